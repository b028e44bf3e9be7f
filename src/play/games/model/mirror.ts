// The mirror-move rule: passing the opponent's moves from one board of a match to the other would force 1–1.
import { legalMoves, type Position } from "../../../rules/index.js";
import type { Game, Line, Mirror } from "./game.js";

export const WARNED_FROM_PLY = 10;
export const BARRED_AFTER_PLY = 20;

export function compareGames(own: Line, other: Line): Mirror | null {
  const shared = Math.min(own.length, other.length);
  const same = own.slice(0, shared).every((uci, index) => uci === other[index]);
  return same ? { shared, ahead: other.slice(shared) } : null;
}

export function mirrorAfter(mirror: Mirror | null, uci: string): Mirror | null {
  if (!mirror || mirror.ahead.length === 0) return mirror;
  return mirror.ahead[0] === uci ? { shared: mirror.shared + 1, ahead: mirror.ahead.slice(1) } : null;
}

/** The move that the player may not make. With no other to play he may, and the rule passes to the next ply. */
export function barredMove(mirror: Mirror | null, position: Position): string | undefined {
  if (!mirror || mirror.shared < BARRED_AFTER_PLY || legalMoves(position).length < 2) return undefined;
  return mirror.ahead[0];
}

/**
 * Whether a move that the other game makes meanwhile could have changed what was decided for this one. Games that
 * differ stay different, and the rule says nothing of the first plies.
 */
export function dependsOnOtherGame({ mirror, ply }: Game): boolean {
  return mirror !== null && ply >= WARNED_FROM_PLY;
}
