// Whether a side could ever mate if the other helped, which is what FIDE's articles 5.2.2 and 6.9 ask.
//
// One search serves both answers. It visits every position that can follow, once, so running out of them proves that
// there is no mate. It visits those that look nearest to mate first, so an ordinary game shows one within about a
// thousand moves. The order decides how soon the answer comes, and can never make it wrong.

import { at, type Board, EMPTY, KING, NO_KIND, NONE, pieceKind, type Side, SQUARES } from "./board.js";
import { distanceToMate } from "./mate-distance.js";
import { isCapture, moveSuffix } from "./move.js";
import { findLegalMoves, hasLegalMove } from "./position.js";
import { createState, isChecked, type Rules, type State } from "./state.js";

/** Whether there is a mate; "unknown" when the search gave up. */
export type MateVerdict = "possible" | "impossible" | "unknown";

/** Work that pauses about every 2 ms. Call `next` until it is done, and take its last value. */
export type Search<T> = Generator<void, T, void>;

/** The count of plies at which the 75-move rule draws. */
export const DRAWN_HALFMOVES = 150;
/** Below this count, 25 moves a side are left to mate or start a new count in, and the search ignores it. */
const LATE_HALFMOVES = 100;
const MAX_POSITIONS = 200_000;
const MOVES_PER_STEP = 600;

export function* searchHelpmate(start: State, winner: Side): Search<MateVerdict> {
  if (start.halfmoves >= LATE_HALFMOVES) {
    const verdict = yield* explore(start, winner);
    if (verdict !== "unknown") return verdict;
  }
  // The count multiplies the positions, so a locked board may still be exhausted without it.
  const verdict = yield* explore(createState({ ...start, halfmoves: 0 }), winner);
  return verdict === "possible" && start.halfmoves >= LATE_HALFMOVES ? "unknown" : verdict;
}

function* explore(start: State, winner: Side): Search<MateVerdict> {
  const { rules } = start;
  if (isMated(start, winner)) return "possible";
  if (!rules.canMate(start.board, winner)) return "impossible";
  const seen = new Set([pack(start)]);
  const frontier = new Frontier();
  let work = 0;
  for (let key: string | undefined = pack(start); key !== undefined; key = frontier.pop()) {
    const state = unpack(rules, key);
    if (state.halfmoves >= DRAWN_HALFMOVES) continue;
    for (const move of findLegalMoves(state)) {
      if (++work % MOVES_PER_STEP === 0) yield;
      const next = rules.play(state, move);
      const nextKey = pack(next);
      if (seen.has(nextKey)) continue;
      if (isMated(next, winner)) return "possible";
      if ((isCapture(move) || moveSuffix(move) !== NO_KIND) && !rules.canMate(next.board, winner)) continue;
      if (seen.add(nextKey).size > MAX_POSITIONS) return "unknown";
      frontier.push(nextKey, distanceToMate(next, winner));
    }
  }
  return "impossible";
}

function isMated(state: State, winner: Side): boolean {
  return state.side !== winner && isChecked(state) && !hasLegalMove(state);
}

/** A priority queue for small whole numbers. Among equals the newest comes first, so that a line is followed up. */
class Frontier {
  private readonly buckets: string[][] = [];
  private lowest = 0;

  push(key: string, priority: number): void {
    while (this.buckets.length <= priority) this.buckets.push([]);
    this.buckets[priority]?.push(key);
    this.lowest = Math.min(this.lowest, priority);
  }

  pop(): string | undefined {
    while (this.buckets[this.lowest]?.length === 0) this.lowest++;
    return this.buckets[this.lowest]?.pop();
  }
}

// The search keeps a position as a short string: five characters of state, and one for each square that holds
// anything. That is a fraction of a `State`'s size, and unlike a hash it never takes two positions for one.

const EMPTY_BOARD: Board = SQUARES.map(() => EMPTY);

function pack({ board, side, castling, enPassant, halfmoves, extra }: State): string {
  const codes = [
    side,
    castling,
    enPassant - NONE,
    halfmoves >= LATE_HALFMOVES ? Math.min(halfmoves, DRAWN_HALFMOVES) : 0,
    extra,
  ];
  for (let square = 0; square < 64; square++) {
    const cell = at(board, square);
    if (cell !== EMPTY) codes.push((cell << 6) | square);
  }
  return String.fromCharCode(...codes);
}

function unpack(rules: Rules, key: string): State {
  const side = key.charCodeAt(0);
  const board = EMPTY_BOARD.slice();
  let king = NONE;
  let enemyKing = NONE;
  for (let index = 5; index < key.length; index++) {
    const square = key.charCodeAt(index) & 63;
    const cell = key.charCodeAt(index) >> 6;
    board[square] = cell;
    if (pieceKind(cell) !== KING) continue;
    if (cell & side) king = square;
    else enemyKing = square;
  }
  return createState({
    rules,
    board,
    side,
    king,
    enemyKing,
    castling: key.charCodeAt(1),
    enPassant: key.charCodeAt(2) + NONE,
    halfmoves: key.charCodeAt(3),
    fullmoves: 1,
    extra: key.charCodeAt(4),
  });
}
