import type { Schemas } from "../api/types.js";
import { SIDES, tempi } from "./play.js";

/** The engine's, from White's side. */
export type Score = Pick<Schemas["EngineLine"], "cp" | "mate">;

/** From so many hundredths of a pawn on. */
const LEADS = [
  [300, "is winning"],
  [100, "is better"],
  [35, "is a little better"],
] as const;

function pawns(cp: number): string {
  return (Math.abs(cp) / 100).toFixed(1);
}

/** "+1.2", or "−M3" for Black's mate in three. */
export function scoreSign({ cp, mate }: Score): string {
  const size = mate === null ? pawns(cp ?? 0) : `M${Math.abs(mate)}`;
  return size === "0.0" ? size : `${(mate ?? cp ?? 0) > 0 ? "+" : "−"}${size}`;
}

export function describeScore(score: Score): string {
  const { cp, mate } = score;
  const leader = (mate ?? cp ?? 0) > 0 ? "White" : "Black";
  if (mate !== null) return `${leader} mates in ${Math.abs(mate)}`;
  const lead = LEADS.find(([least]) => Math.abs(cp ?? 0) >= least)?.[1];
  return `${lead ? `${leader} ${lead}` : "The game is level"} (${scoreSign(score)})`;
}

export function describeWorth({ favours, cp, tempi: count }: Schemas["SetupWorth"]): string {
  const side = SIDES[favours];
  if (count === 0) return "The engine finds this setup about even: neither side is worth a tempo.";
  return `The engine finds ${side} better by about ${pawns(cp)} pawns. It is worth giving ${tempi(count)} to play ${side}.`;
}
