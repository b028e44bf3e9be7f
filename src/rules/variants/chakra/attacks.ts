import {
  at,
  type Board,
  COURTESAN,
  forward,
  KING,
  KNIGHT,
  NONE,
  otherSide,
  PAWN,
  PIECE_BITS,
  pieceKind,
  type Side,
  SQUARES,
  type Square,
} from "../../board.js";
import { DIRECTIONS, type Direction, FAR, FLAT, reach, reverse } from "../../geometry.js";
import type { State } from "../../state.js";
import { chakraBit, obstaclesTo, twinSquare } from "./transmitter.js";

function holds(board: Board, square: Square, piece: number): boolean {
  return (at(board, square) & PIECE_BITS) === piece;
}

/** The first square in a direction that would end a slide by this side, or `NONE`. */
export function firstObstacle(board: Board, from: Square, direction: Direction, side: Side): Square {
  const obstacles = obstaclesTo(side);
  for (const square of FLAT.ray(from, direction)) if (at(board, square) & obstacles) return square;
  return NONE;
}

/** Whether an open line joins a courtesan to her emperor in this direction or its reverse. */
export function isOnOpenLine(board: Board, courtesan: Square, direction: Direction, side: Side): boolean {
  const ahead = firstObstacle(board, courtesan, direction, side);
  if (ahead !== NONE && holds(board, ahead, side | KING)) return true;
  const behind = firstObstacle(board, courtesan, reverse(direction), side);
  return behind !== NONE && holds(board, behind, side | KING);
}

/** Which of the four lines joins two squares, as either of its directions halved; or `NONE`. */
const LINES = new Int8Array(64 * 64).fill(NONE);
for (const from of SQUARES) {
  for (const direction of DIRECTIONS)
    for (const to of FLAT.ray(from, direction)) LINES[from * 64 + to] = direction >> 1;
}

/** How many squares a courtesan may go in a direction, with her emperor on `king`. */
export function courtesanReach(board: Board, from: Square, direction: Direction, side: Side, king: Square): number {
  return LINES[from * 64 + king] === direction >> 1 && isOnOpenLine(board, from, direction, side) ? FAR : 1;
}

/** A piece of side `by`, other than a sword, whose move reaches the square; or `NONE`. */
function pieceReaching(board: Board, square: Square, by: Side): Square {
  const obstacles = obstaclesTo(by);
  for (let direction = 0; direction < 8; direction++) {
    const ray = FLAT.ray(square, direction);
    for (let index = 0; index < ray.length; index++) {
      const from = ray[index] as Square;
      const cell = at(board, from);
      if (!(cell & obstacles)) continue;
      if (!(cell & by)) break;
      if (index < reach(pieceKind(cell), direction)) return from;
      if (pieceKind(cell) === COURTESAN && isOnOpenLine(board, from, direction, by)) return from;
      break;
    }
  }
  for (const from of FLAT.knightLeaps(square)) if (holds(board, from, by | KNIGHT)) return from;
  return NONE;
}

/** A piece of side `by` that could enter the twin of its chakra on this square, and so capture here; or `NONE`. */
export function attackerThroughTransmitter(board: Board, square: Square, by: Side): Square {
  if (!(at(board, square) & chakraBit(by))) return NONE;
  const entry = twinSquare(board, square, by);
  if (at(board, entry) & PIECE_BITS) return NONE;
  const behind = entry - forward(by);
  if (behind >= 0 && behind < 64 && holds(board, behind, by | PAWN)) return behind;
  return pieceReaching(board, entry, by);
}

export function attacker({ board }: State, square: Square, by: Side): Square {
  // A sword gives check even where it could not capture for want of a piece to promote to.
  for (const from of FLAT.pawnCaptures(square, otherSide(by))) if (holds(board, from, by | PAWN)) return from;
  const direct = pieceReaching(board, square, by);
  return direct === NONE ? attackerThroughTransmitter(board, square, by) : direct;
}

/** The mover's pieces and chakras whose leaving might open a line to their emperor. */
export function shields({ board, side, king }: State): Square[] | null {
  const enemy = otherSide(side);
  // On an enemy chakra he can be exposed from anywhere, by way of its twin.
  if (at(board, king) & chakraBit(enemy)) return null;
  const squares: Square[] = [];
  for (let direction = 0; direction < 8; direction++) {
    const near = firstObstacle(board, king, direction, enemy);
    const far = near === NONE ? NONE : firstObstacle(board, near, direction, enemy);
    if (far === NONE) continue;
    const [nearCell, farCell] = [at(board, near), at(board, far)];
    if (nearCell & enemy) {
      // What cuts an enemy courtesan off from her emperor is a shield too, though it stands behind her.
      if (pieceKind(nearCell) === COURTESAN) squares.push(far);
    } else if (farCell & enemy && (pieceKind(farCell) === COURTESAN || reach(pieceKind(farCell), direction) === FAR)) {
      squares.push(near);
    }
  }
  return squares;
}
