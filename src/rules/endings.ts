import { colorToSide } from "./board.js";
import { hasLegalMove } from "./position.js";
import { asState, isChecked } from "./state.js";
import { type Color, type GameResult, opposite, type Position } from "./types.js";

interface Ending {
  result: GameResult;
  termination: "checkmate" | "stalemate" | "insufficient-material" | "repetition" | "fifty-moves";
}

const DRAW = "1/2-1/2";

function lossFor(color: Color): GameResult {
  return color === "white" ? "0-1" : "1-0";
}

/**
 * How the game ends here without a claim, or null if it goes on. Mate outranks every draw.
 * `occurrences` is how often this position has stood, this time included.
 */
export function ending(position: Position, occurrences = 1): Ending | null {
  const state = asState(position);
  if (!hasLegalMove(state)) {
    return isChecked(state)
      ? { result: lossFor(state.turn), termination: "checkmate" }
      : { result: DRAW, termination: "stalemate" };
  }
  if (state.rules.isInsufficient(state.board)) return { result: DRAW, termination: "insufficient-material" };
  if (occurrences >= 5) return { result: DRAW, termination: "repetition" };
  if (state.halfmoves >= 150) return { result: DRAW, termination: "fifty-moves" };
  return null;
}

/** The draw that may be claimed here, if any. After mate or stalemate there is nothing to claim. */
export function claimableDraw(position: Position, occurrences: number): "repetition" | "fifty-moves" | null {
  const state = asState(position);
  const claim = occurrences >= 3 ? "repetition" : state.halfmoves >= 100 ? "fifty-moves" : null;
  return claim && hasLegalMove(state) ? claim : null;
}

/** A loss for the side that is out of time, or a draw if the other lacks the material to mate. */
export function timeoutResult(position: Position, outOfTime: Color): GameResult {
  const { rules, board } = asState(position);
  return rules.canMate(board, colorToSide(opposite(outOfTime))) ? lossFor(outOfTime) : DRAW;
}

/** True only if no position up to `before` can ever recur, so that a count of repetitions may start afresh. */
export function isIrreversible(before: Position, after: Position): boolean {
  return asState(before).rules.isIrreversible(asState(before), asState(after));
}
