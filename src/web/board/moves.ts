import type { LegalMove, Variant } from "../api/types.js";
import { FACE_NAMES, type Layout, type Piece, pieceOf, readFen } from "./fen.js";

/** The squares that a move touches. A waiver touches none. */
export interface Path extends Pick<LegalMove, "from" | "to" | "exit"> {
  /** The piece that a transmission takes at its exit. */
  victim?: Piece;
}

/** From the position before the move. */
export function withVictim({ from, to, exit }: Path, before: Layout): Path {
  return { from, to, exit, victim: before.pieces.get(exit ?? "") };
}

export const WAIVER = "0000";

/** For a move that is known only by its UCI. A transmission's path then ends at its entry. */
export function uciPath(uci: string): Path {
  return uci === WAIVER
    ? { from: null, to: null, exit: null }
    : { from: uci.slice(0, 2), to: uci.slice(2, 4), exit: null };
}

/** The path of the move that made this ply. A piece that is not where it went has come out of the other chakra. */
export function playedPath(
  variant: Variant,
  initialFen: string,
  moves: { uci: string; fen: string }[],
  ply: number,
): Path | undefined {
  const move = moves[ply - 1];
  if (!move) return undefined;
  const path = uciPath(move.uci);
  const [before, after] = [readFen(variant, moves[ply - 2]?.fen ?? initialFen), readFen(variant, move.fen)];
  const entry = before.chakras.get(path.to ?? "");
  if (!entry || !before.pieces.has(path.from ?? "") || after.pieces.has(path.to ?? "")) return path;
  const [exit = null] =
    [...before.chakras].find(([square, { color }]) => square !== path.to && color === entry.color) ?? [];
  return withVictim({ ...path, exit }, before);
}

/** The moves that start on a square, by the square to pick next. A transposition starts on either of its two. */
export function movesFrom(legalMoves: LegalMove[], square: string | undefined): Map<string, LegalMove[]> {
  const targets = new Map<string, LegalMove[]>();
  for (const move of legalMoves) {
    const { from, to, kind } = move;
    const target = from === square ? to : kind === "transposition" && to === square ? from : undefined;
    if (target) targets.set(target, [...(targets.get(target) ?? []), move]);
  }
  return targets;
}

/** A move in plain words, from the position before it. */
export function describeMove(variant: Variant, fen: string, move: LegalMove): string {
  const { kind, from, to, exit, promotion, face } = move;
  if (!from || !to) return "The tempi that are left are waived.";
  if (kind === "chakra") {
    return `The chakra goes from ${from} to ${to}${face ? `, and flips to its ${FACE_NAMES[face]} face` : ""}.`;
  }
  const { pieces, turn } = readFen(variant, fen);
  const mover = pieces.get(from)?.name;
  if (kind === "transposition")
    return `The ${mover} on ${from} and the ${pieces.get(to)?.name} on ${to} change places.`;
  const taken = kind === "en-passant" ? "pawn en passant" : (pieces.get(exit ?? to)?.name ?? "chakra");
  const phrases = [
    exit
      ? `The ${mover} enters the chakra on ${to} and comes out on ${exit}`
      : `The ${mover} goes from ${from} to ${to}`,
    kind === "castling" && "castling",
    move.captures && `taking the ${taken}`,
    promotion && `and is promoted to ${pieceOf(variant, promotion, turn).name}`,
  ];
  return [`${phrases.filter(Boolean).join(", ")}.`, move.remark?.text].filter(Boolean).join(" ");
}

/** What the transmitter would do with the piece that is picked, on each of its moves that meets a chakra. */
export function describePicked({ pieces }: Layout, moves: LegalMove[]): string[] {
  const sentences = moves.flatMap(({ to, exit, remark }) => {
    if (!exit) return remark?.text ?? [];
    const victim = pieces.get(exit);
    return `In at ${to}, out at ${exit}${victim ? `, taking the ${victim.name}` : ""}.`;
  });
  return [...new Set(sentences)];
}
