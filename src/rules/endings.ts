import { colorToSide } from "./board.js";
import { checkColor, checkCount, checkPosition } from "./guards.js";
import { DRAWN_HALFMOVES, type MateVerdict, type Search, searchHelpmate } from "./helpmate.js";
import { hasLegalMove, opposite } from "./position.js";
import { isChecked } from "./state.js";
import type { Color, GameResult, Position } from "./types.js";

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
  const state = checkPosition(position);
  checkCount(occurrences, "The number of occurrences");
  if (!hasLegalMove(state)) {
    return isChecked(state)
      ? { result: lossFor(state.turn), termination: "checkmate" }
      : { result: DRAW, termination: "stalemate" };
  }
  if (state.rules.isInsufficient(state.board)) return { result: DRAW, termination: "insufficient-material" };
  if (occurrences >= 5) return { result: DRAW, termination: "repetition" };
  if (state.halfmoves >= DRAWN_HALFMOVES) return { result: DRAW, termination: "fifty-moves" };
  return null;
}

/** The draw that may be claimed here, if any. After mate or stalemate there is nothing to claim. */
export function claimableDraw(position: Position, occurrences = 1): "repetition" | "fifty-moves" | null {
  const state = checkPosition(position);
  checkCount(occurrences, "The number of occurrences");
  const claim = occurrences >= 3 ? "repetition" : state.halfmoves >= 100 ? "fifty-moves" : null;
  return claim && hasLegalMove(state) ? claim : null;
}

/** Whether a side has the material to mate, with help. Release 0.1.0 judged a loss on time by this alone. */
export function hasMatingMaterial(position: Position, color: Color): boolean {
  const { rules, board } = checkPosition(position);
  return rules.canMate(board, colorToSide(checkColor(color)));
}

/** Whether any series of legal moves lets `winner` mate. It gives up after 200,000 positions. */
export function searchMate(position: Position, winner: Color): Search<MateVerdict> {
  return searchHelpmate(checkPosition(position), colorToSide(checkColor(winner)));
}

/** A loss for the side that is out of time, or a draw if the other is shown never to be able to mate. */
export function searchTimeout(position: Position, outOfTime: Color): Search<GameResult> {
  const search = searchMate(position, opposite(outOfTime));
  return (function* () {
    return (yield* search) === "impossible" ? DRAW : lossFor(outOfTime);
  })();
}

/** `searchTimeout` without its pauses. That mostly takes a few milliseconds, but can take seconds. */
export function timeoutResult(position: Position, outOfTime: Color): GameResult {
  const search = searchTimeout(position, outOfTime);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** Whether neither side can ever mate, so that the player to move may claim a draw. */
export function searchDeadPosition(position: Position): Search<boolean> {
  const [white, black] = [searchMate(position, "white"), searchMate(position, "black")];
  return (function* () {
    return (yield* white) === "impossible" && (yield* black) === "impossible";
  })();
}

/** True only if no position up to `before` can ever recur, so that a count of repetitions may start afresh. */
export function isIrreversible(before: Position, after: Position): boolean {
  const [earlier, later] = [checkPosition(before), checkPosition(after)];
  if (earlier.rules !== later.rules) throw new RangeError("The two positions must be of one variant.");
  return earlier.rules.isIrreversible(earlier, later);
}
