import {
  at,
  backRank,
  forward,
  otherSide,
  PAWN,
  PIECE_BITS,
  pieceKind,
  type Square,
  squareFile,
  squareName,
  squareRank,
} from "../board.js";
import { DIRECTIONS, FAR, reach } from "../geometry.js";
import type { Travel } from "../notation/pattern.js";
import { howItMoves, joinWords, kindName, pieceOn } from "../notation/words.js";
import type { State } from "../state.js";

const ADVICE = "Choose another move.";

/** Why none of the pieces that the text might mean, of which there is at least one, can go to its square. */
export function whyOutOfReach(state: State, { to }: Travel, movers: readonly Square[]): string {
  const { rules, board, side } = state;
  if (at(board, to) & side) return `Your own ${pieceOn(state, to)} is in the way. ${ADVICE}`;
  const first = movers[0] as Square;
  const kind = pieceKind(at(board, first));
  // For a pawn, the one on the file that was named is the likeliest to be meant.
  const likeliest = movers.toSorted(
    (one, other) => Number(squareFile(other) === squareFile(to)) - Number(squareFile(one) === squareFile(to)),
  );
  for (const from of likeliest) {
    const hindrance = kind === PAWN ? pawnHindrance(state, from, to) : lineHindrance(state, from, to);
    if (hindrance) return `The ${pieceOn(state, from)} cannot go to ${squareName(to)}${hindrance}`;
  }
  const subject =
    movers.length === 1 ? `The ${pieceOn(state, first)} cannot` : `No ${kindName(rules, kind)} of yours can`;
  return `${subject} go to ${squareName(to)}. ${howItMoves(rules, kind)}`;
}

function inTheWay(state: State, blockers: readonly Square[]): string | undefined {
  if (blockers.length === 0) return undefined;
  const pieces = blockers.map((square) => `the ${pieceOn(state, square)}`);
  return `: ${joinWords(pieces, "and")} ${blockers.length === 1 ? "is" : "are"} in the way. ${ADVICE}`;
}

/** Names the first piece on each line that leads there; a cylinder can have two. */
function lineHindrance(state: State, from: Square, to: Square): string | undefined {
  const kind = pieceKind(at(state.board, from));
  const blockers = DIRECTIONS.filter((direction) => reach(kind, direction) === FAR)
    .map((direction) => state.rules.geometry.ray(from, direction))
    .filter((ray) => ray.includes(to))
    .flatMap((ray) => ray.find((square) => at(state.board, square) & PIECE_BITS) ?? []);
  return inTheWay(state, blockers);
}

function pawnHindrance(state: State, from: Square, to: Square): string | undefined {
  const { rules, board, side } = state;
  const step = forward(side);
  const pawn = kindName(rules, PAWN);
  if (to === from + step) return `: a ${pawn} does not capture straight ahead. ${ADVICE}`;
  if (to === from + 2 * step) {
    if (!rules.hasOrthodoxPawns) return `: a ${pawn} has no double step. ${ADVICE}`;
    if (squareRank(from - step) !== backRank(side))
      return `: a pawn steps twice only from its starting rank. ${ADVICE}`;
    return inTheWay(state, [at(board, from + step) & PIECE_BITS ? from + step : to]);
  }
  if (!rules.geometry.pawnCaptures(from, side).includes(to)) return undefined;
  if (at(board, to) & otherSide(side) || to === state.enPassant) {
    return ` unless you write it as a capture. If you mean that, send ${squareName(from).charAt(0)}x${squareName(to)}.`;
  }
  const isBesidePawn = (at(board, to - step) & PIECE_BITS) === (otherSide(side) | PAWN);
  if (!isBesidePawn) return `: there is nothing to capture there. ${ADVICE}`;
  if (!rules.hasOrthodoxPawns) return `: there is no en passant in ${state.variant.name}. ${ADVICE}`;
  return `: en passant is allowed only straight after a double step, and only if it leaves your king safe. ${ADVICE}`;
}
