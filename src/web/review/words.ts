import type { GameDetail, ReviewedMove } from "../api/types.js";
import { describeScore } from "../words/scores.js";

export const JUDGEMENTS = {
  inaccuracy: { sign: "?!", one: "an inaccuracy", many: "inaccuracies" },
  mistake: { sign: "?", one: "a mistake", many: "mistakes" },
  blunder: { sign: "??", one: "a blunder", many: "blunders" },
} as const;

/** "12. Nf3", "12… Nf6", or "e4 (tempo)". */
export function numberedMove({ moves, initialFen }: GameDetail, ply: number): string {
  const move = moves[ply - 1];
  if (!move) return "The start";
  if (move.tempo) return `${move.san} (tempo)`;
  const number = (moves[ply - 2]?.fen ?? initialFen).split(" ")[5];
  return `${number}${move.color === "white" ? "." : "…"} ${move.san}`;
}

/** "12. Nf3 is a blunder". */
export function describeVerdict(game: GameDetail, { ply, judgement }: ReviewedMove): string {
  return numberedMove(game, ply) + (judgement ? ` is ${JUDGEMENTS[judgement].one}` : "");
}

/** How the game stands after the move. The engine's count to mate includes the move itself. */
export function describeOutlook({ cp, mate, color }: ReviewedMove): string {
  if (mate === null) return describeScore({ cp, mate });
  const left = mate > 0 === (color === "white") ? mate - Math.sign(mate) : mate;
  return left === 0 ? "Checkmate" : describeScore({ cp, mate: left });
}
