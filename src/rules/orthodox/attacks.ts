import { at, type Board, EMPTY, KNIGHT, NONE, otherSide, PAWN, pieceKind, type Side, type Square } from "../board.js";
import { FAR, type Geometry, reach } from "../geometry.js";
import type { State } from "../state.js";

/** A piece of side `by` that attacks the square, or `NONE`. Looks outward from the square. */
export function findAttacker(geometry: Geometry, board: Board, square: Square, by: Side): Square {
  for (let direction = 0; direction < 8; direction++) {
    const ray = geometry.ray(square, direction);
    for (let index = 0; index < ray.length; index++) {
      const from = ray[index] as Square;
      const cell = at(board, from);
      if (cell === EMPTY) continue;
      if (cell & by && index < reach(pieceKind(cell), direction)) return from;
      break;
    }
  }
  for (const from of geometry.knightLeaps(square)) if (at(board, from) === (by | KNIGHT)) return from;
  for (const from of geometry.pawnCaptures(square, otherSide(by))) if (at(board, from) === (by | PAWN)) return from;
  return NONE;
}

export function attacker(state: State, square: Square, by: Side): Square {
  return findAttacker(state.rules.geometry, state.board, square, by);
}

/**
 * The mover's pieces that stand alone between their king and an enemy slider. Where they may still go is left to
 * `isLegal`, since on a cylinder one piece can be pinned along two lines, and one rook can pin two pieces.
 */
export function pinnedPieces({ rules, board, side, king }: State): Square[] {
  const pinned: Square[] = [];
  for (let direction = 0; direction < 8; direction++) {
    let shield = NONE;
    for (const square of rules.geometry.ray(king, direction)) {
      const cell = at(board, square);
      if (cell === EMPTY) continue;
      if (cell & side && shield === NONE) {
        shield = square;
        continue;
      }
      if (shield !== NONE && !(cell & side) && reach(pieceKind(cell), direction) === FAR) pinned.push(shield);
      break;
    }
  }
  return pinned;
}
