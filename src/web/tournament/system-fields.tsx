import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Tournament } from "../api/types.js";
import { Choices, Field, type Fields, numberOf } from "../ui/form.js";
import { SYSTEMS } from "../words/systems.js";

type System = Tournament["system"];
type SystemTerms = Pick<Tournament, "system" | "sectionSize" | "advance" | "rounds" | "minPlayers" | "maxPlayers">;

const HINTS: Record<System, string> = {
  "round-robin": "All play all, at once",
  sections: "Groups, whose best go on to a final",
  swiss: "A few rounds, between like scores",
  knockout: "The loser of each pairing is out",
};
const OPTIONS = (Object.keys(HINTS) as System[]).map((system) => [system, SYSTEMS[system], HINTS[system]] as const);

/** The system, what it needs, and the size of the field. */
export function SystemFields({ initial }: { initial?: SystemTerms }): VNode {
  const [system, setSystem] = useState<System>(initial?.system ?? "round-robin");
  const count = (value: number | null | undefined, min: number) =>
    ({ type: "number", min, defaultValue: value?.toString() }) as const;
  return (
    <>
      <div class="systems">
        <Choices<System> legend="System" name="system" options={OPTIONS} value={system} onChange={setSystem} />
      </div>
      <div class="fields">
        {system === "sections" && (
          <>
            <Field label="Most in a section" name="sectionSize" {...count(initial?.sectionSize ?? 7, 3)} required />
            <Field label="How many go on" name="advance" {...count(initial?.advance ?? 2, 1)} required />
          </>
        )}
        {system === "swiss" && <Field label="Rounds" name="rounds" {...count(initial?.rounds ?? 5, 1)} required />}
        <Field label="Fewest players" name="minPlayers" {...count(initial?.minPlayers, 2)} placeholder="2" />
        <Field
          label="Most players"
          name="maxPlayers"
          {...count(initial?.maxPlayers, 2)}
          placeholder={system === "round-robin" ? "30" : "256"}
        />
      </div>
    </>
  );
}

export function readSystem(
  fields: Fields,
): { system: System } & Partial<Record<Exclude<keyof SystemTerms, "system">, number>> {
  return {
    system: fields.system as System,
    sectionSize: numberOf(fields.sectionSize),
    advance: numberOf(fields.advance),
    rounds: numberOf(fields.rounds),
    minPlayers: numberOf(fields.minPlayers),
    maxPlayers: numberOf(fields.maxPlayers),
  };
}
