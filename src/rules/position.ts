import { NO_KIND } from "./board.js";
import { checkColor, checkCount, checkMove, checkPosition } from "./guards.js";
import { moveFrom, moveTag, PLAIN } from "./move.js";
import { isChecked, type State } from "./state.js";
import type { Color, Move, Position } from "./types.js";

export function opposite(color: Color): Color {
  return checkColor(color) === "white" ? "black" : "white";
}

/** Every legal move. It knows nothing of draws: ask `ending` whether the game goes on. */
export function legalMoves(position: Position): Move[] {
  return findLegalMoves(checkPosition(position));
}

export function findLegalMoves(state: State): Move[] {
  const { rules, king } = state;
  const suspects = isChecked(state) ? null : rules.suspects(state);
  const moves = rules.candidates(state, NO_KIND);
  let kept = 0;
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index] as Move;
    const from = moveFrom(move);
    const isSafe =
      suspects !== null &&
      moveTag(move) === PLAIN &&
      from !== king &&
      (suspects.length === 0 || !suspects.includes(from));
    if (isSafe || rules.isLegal(state, move)) moves[kept++] = move;
  }
  while (moves.length > kept) moves.pop();
  return moves;
}

export function hasLegalMove(state: State): boolean {
  return state.rules.candidates(state, NO_KIND).some((move) => state.rules.isLegal(state, move));
}

/** The position after a move, which must come from `legalMoves` or `parseMove` for this position. */
export function play(position: Position, move: Move): Position {
  const state = checkMove(position, move);
  return state.rules.play(state, move);
}

/** Whether the side to move is in check. */
export function inCheck(position: Position): boolean {
  return isChecked(checkPosition(position));
}

/** The tempi that the side to move has left. Above 0, the next ply is a tempo or the waiver. */
export function tempiLeft(position: Position): number {
  const state = checkPosition(position);
  return state.rules.tempiLeft(state);
}

/** The number of the move being played, from 1. Tempi come before move 1 and do not count. */
export function moveNumber(position: Position): number {
  return checkPosition(position).fullmoves;
}

/** How many runs of legal moves there are of `depth` plies. */
export function perft(position: Position, depth: number): number {
  return countLines(checkPosition(position), checkCount(depth, "The depth"));
}

function countLines(state: State, depth: number): number {
  if (depth === 0) return 1;
  const moves = findLegalMoves(state);
  if (depth === 1) return moves.length;
  let nodes = 0;
  for (const move of moves) nodes += countLines(state.rules.play(state, move), depth - 1);
  return nodes;
}
