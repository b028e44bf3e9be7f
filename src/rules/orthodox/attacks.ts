import {
  type Board,
  type Cell,
  KNIGHT,
  NONE,
  otherSide,
  PAWN,
  pieceKind,
  QUEEN,
  type Side,
  type Square,
} from "../board.js";
import { FAR, type Geometry, rayStart, reach } from "../geometry.js";
import { movedKind, moveFrom, moveSuffix, moveTag, moveTo, PLAIN } from "../move.js";
import type { State } from "../state.js";
import type { Move } from "../types.js";

/**
 * A piece of side `by` that attacks the square, or `NONE`. Looks outward from the square.
 * With `vacated` and `filled`, it sees the board as after the other side's move from one to the other.
 */
export function findAttacker(
  geometry: Geometry,
  board: Board,
  square: Square,
  by: Side,
  vacated: Square = NONE,
  filled: Square = NONE,
): Square {
  const { raySquares } = geometry;
  for (let direction = 0; direction < 8; direction++) {
    const start = rayStart(square, direction);
    for (let index = 0; ; index++) {
      const from = raySquares[start + index] as Square;
      if (from < 0 || from === filled) break;
      const cell = board[from] as Cell;
      if (!cell || from === vacated) continue;
      if (cell & by && index < reach(pieceKind(cell), direction)) return from;
      break;
    }
  }
  const knight = findAmong(board, geometry.knightLeaps(square), by | KNIGHT, filled);
  return knight >= 0 ? knight : findAmong(board, geometry.pawnCaptures(square, otherSide(by)), by | PAWN, filled);
}

function findAmong(board: Board, squares: readonly Square[], piece: Cell, except: Square): Square {
  for (let index = 0; index < squares.length; index++) {
    const square = squares[index] as Square;
    if (board[square] === piece && square !== except) return square;
  }
  return NONE;
}

export function attacker(state: State, square: Square, by: Side): Square {
  return findAttacker(state.rules.geometry, state.board, square, by);
}

/** A plain move checks only from where it lands, or by opening a line. */
export function mayCheck({ rules: { geometry }, enemyKing }: State, move: Move): boolean {
  return (
    moveTag(move) !== PLAIN ||
    geometry.mayReach(moveSuffix(move) || movedKind(move), moveTo(move), enemyKing) ||
    geometry.mayReach(QUEEN, moveFrom(move), enemyKing)
  );
}

/**
 * The mover's pieces that stand alone between their king and an enemy slider. Where they may still go is left to
 * `isLegal`, since on a cylinder one piece can be pinned along two lines, and one rook can pin two pieces.
 */
export function pinnedPieces({ rules, board, side, king }: State): Square[] {
  const pinned: Square[] = [];
  for (let direction = 0; direction < 8; direction++) {
    let shield = NONE;
    for (let index = rayStart(king, direction); ; index++) {
      const square = rules.geometry.raySquares[index] as Square;
      if (square < 0) break;
      const cell = board[square] as Cell;
      if (!cell) continue;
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
