// Checks of what a caller passes, for those whom no type checker stops. A fault in the calling program throws; a fault
// in a player's text is a refusal, and is not judged here.

import { NO_KIND, sideToColor } from "./board.js";
import { movedKind, moveTag, TRANSPOSITION, WAIVER } from "./move.js";
import type { State } from "./state.js";
import type { Color, Move, Position } from "./types.js";

/** Names a wrong argument in a message, briefly. */
function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if ("ok" in value) return "a result: check its ok, and pass its value";
  return Array.isArray(value) ? "an array" : "another object";
}

export function misuse(expected: string, value: unknown): TypeError {
  return new TypeError(`Expected ${expected}, but got ${show(value)}.`);
}

/** The inside of a position. A copy through JSON, or with another `turn` or `variant`, is none. */
export function checkPosition(position: Position): State {
  const state = position as State | undefined;
  const isWhole = typeof state?.rules?.play === "function";
  if (isWhole && state.variant === state.rules.variant && state.turn === sideToColor(state.side)) return state;
  throw misuse("a position from parseFen or play", position);
}

// A move is mostly read, played and described in a row. Remembering the last legal one saves proving it three times.
let provenState: State | undefined;
let provenMove: Move | undefined;

/** Spares `checkMove` its work, for a move that is known to be legal. */
export function rememberLegal(state: State, move: Move): Move {
  provenState = state;
  provenMove = move;
  return move;
}

/** The inside of a position in which the move is legal. */
export function checkMove(position: Position, move: Move): State {
  if (provenState !== undefined && position === provenState && move === provenMove) return provenState;
  const state = checkPosition(position);
  if (typeof move !== "number") throw misuse("a move from parseMove or legalMoves", move);
  const kind = move === WAIVER || moveTag(move) === TRANSPOSITION ? NO_KIND : movedKind(move);
  if (!state.rules.candidates(state, kind).includes(move) || !state.rules.isLegal(state, move)) {
    throw new RangeError(
      "That is no legal move in this position. Take it from parseMove or legalMoves for the same position.",
    );
  }
  rememberLegal(state, move);
  return state;
}

/** `what` is such as "the FEN". */
export function checkText(text: string, what: string): string {
  if (typeof text !== "string") throw misuse(`${what} as a string`, text);
  return text;
}

export function checkColor(color: Color): Color {
  if (color !== "white" && color !== "black") throw misuse('"white" or "black"', color);
  return color;
}

export function checkCount(count: number, what: string): number {
  if (!Number.isInteger(count) || count < 0) throw new RangeError(`${what} must be a whole number, 0 or more.`);
  return count;
}
