import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasEngine } from "../api/computers.js";
import type { TimeControl, Tournament, Variant } from "../api/types.js";
import { describeClock } from "../words/time.js";
import { Check, Field, type Fields, Select } from "./form.js";

const PRESETS: Record<string, [name: string, control: TimeControl]> = {
  brisk: ["Brisk", { perMove: "P1D" }],
  usual: ["Usual", { perMove: "P3D" }],
  leisurely: ["Leisurely", { perMove: "P7D" }],
  increment: ["Increment", { bank: "P14D", add: "P1D", every: 1 }],
  iccf: ["ICCF", { bank: "P50D", add: "P50D", every: 10 }],
};

const CLOCKS = [
  ...Object.entries(PRESETS).map(([id, [name, control]]) => [id, `${name}: ${describeClock(control)}`] as const),
  ["perMove", "Your own: per move"],
  ["bank", "Your own: a bank"],
] as const;

/** With a `present` clock, the first choice is to keep it, for which `readClock` gives nothing. */
export function ClockFields({ present }: { present?: TimeControl }): VNode {
  const [clock, setClock] = useState(present ? "present" : "usual");
  const options = present ? [["present", `As it is: ${describeClock(present)}`] as const, ...CLOCKS] : CLOCKS;
  const count = { type: "number", min: 1, required: true } as const;
  const path = clock in PRESETS ? "timeControl" : undefined;
  return (
    <div class="stack">
      <Select label="Clock" name="clock" path={path} options={options} initial={clock} onChange={setClock} />
      {clock === "perMove" && (
        <Field label="Days a move" name="perMove" path="timeControl.perMove" defaultValue="3" {...count} />
      )}
      {clock === "bank" && (
        <div class="fields">
          <Field label="Days to start with" name="bank" path="timeControl.bank" defaultValue="50" {...count} />
          <Field label="Days added" name="add" path="timeControl.add" defaultValue="50" {...count} min={0} />
          <Field label="Every so many moves" name="every" path="timeControl.every" defaultValue="10" {...count} />
        </div>
      )}
    </div>
  );
}

export function readClock({ clock, perMove, bank, add, every }: Fields): Partial<TimeControl> | undefined {
  if (perMove) return { perMove: `P${Number(perMove)}D` };
  if (!bank) return PRESETS[clock ?? ""]?.[1];
  const start = { bank: `P${Number(bank)}D` };
  return Number(add) > 0 ? { ...start, add: `P${Number(add)}D`, every: Number(every) } : start;
}

/** A start of one's own choosing: two back ranks, or a FEN. */
export function StartFields({
  variant,
  initial,
}: {
  variant: Variant;
  initial?: Pick<Tournament, "fen" | "setup">;
}): VNode {
  const hint = "Leave it empty for the usual start. Play from a chosen start is not rated.";
  if (!variant.hasSetups)
    return (
      <Field
        label="Starting position (FEN)"
        name="fen"
        defaultValue={initial?.fen ?? undefined}
        hint={hint}
        spellcheck={false}
      />
    );
  return (
    <div class="fields">
      <Field
        label="White's back rank"
        name="white"
        defaultValue={initial?.setup?.white}
        path="setup.white"
        hint="Such as BRNKRNQB. Empty for a random setup."
      />
      <Field
        label="Black's back rank"
        name="black"
        defaultValue={initial?.setup?.black}
        path="setup.black"
        hint="Play from a chosen setup is not rated."
      />
    </div>
  );
}

export function readStart({ fen, white, black }: Fields): { fen?: string; setup?: { white: string; black: string } } {
  return white || black ? { setup: { white: white ?? "", black: black ?? "" } } : { fen };
}

export function EnginesCheck({ initial }: { initial?: boolean }): VNode | null {
  return hasEngine() ? (
    <Check label="Engines allowed: the players may ask this server's engine" name="engines" initial={initial} />
  ) : null;
}
