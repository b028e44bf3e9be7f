import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasEngine } from "../api/computers.js";
import type { TimeControl, Variant } from "../api/types.js";
import { Check, Field, type Fields, Select } from "./form.js";

const CLOCKS = [
  ["perMove", "Per move"],
  ["bank", "A bank"],
] as const;

export function ClockFields(): VNode {
  const [clock, setClock] = useState("perMove");
  const count = { type: "number", min: 1, required: true } as const;
  return (
    <div class="fields">
      <Select label="Clock" name="clock" options={CLOCKS} onChange={setClock} />
      {clock === "perMove" ? (
        <Field
          key="perMove"
          label="Days a move"
          name="perMove"
          path="timeControl.perMove"
          defaultValue="3"
          {...count}
        />
      ) : (
        <>
          <Field label="Days to start with" name="bank" path="timeControl.bank" defaultValue="50" {...count} />
          <Field label="Days added" name="add" path="timeControl.add" defaultValue="50" {...count} min={0} />
          <Field label="Every so many moves" name="every" path="timeControl.every" defaultValue="10" {...count} />
        </>
      )}
    </div>
  );
}

export function readClock({ perMove, bank, add, every }: Fields): Partial<TimeControl> {
  if (perMove) return { perMove: `P${perMove}D` };
  return Number(add) > 0 ? { bank: `P${bank}D`, add: `P${add}D`, every: Number(every) } : { bank: `P${bank}D` };
}

/** A start of one's own choosing: two back ranks, or a FEN. */
export function StartFields({ variant }: { variant: Variant }): VNode {
  const hint = "Leave it empty for the usual start. Play from a chosen start is not rated.";
  if (!variant.hasSetups) return <Field label="Starting position (FEN)" name="fen" hint={hint} spellcheck={false} />;
  return (
    <div class="fields">
      <Field
        label="White's back rank"
        name="white"
        path="setup.white"
        hint="Such as BRNKRNQB. Empty for a random setup."
      />
      <Field label="Black's back rank" name="black" path="setup.black" hint="Play from a chosen setup is not rated." />
    </div>
  );
}

export function readStart({ fen, white, black }: Fields): { fen?: string; setup?: { white: string; black: string } } {
  return white || black ? { setup: { white: white ?? "", black: black ?? "" } } : { fen };
}

export function EnginesCheck(): VNode | null {
  return hasEngine() ? (
    <Check label="Engines allowed: the players may ask this server's engine" name="engines" />
  ) : null;
}
