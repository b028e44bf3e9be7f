// The rules as a search needs them: the inside of a position, a hash, and legality one move at a time.
// Only src/engine imports this. It is no package export, and may change with any release.

import {
  at,
  BISHOP,
  EMPTY,
  KING,
  KNIGHT,
  NO_KIND,
  NONE,
  otherSide,
  PAWN,
  pieceKind,
  QUEEN,
  ROOK,
  type Square,
  WHITE,
} from "./board.js";
import { FAR, reach } from "./geometry.js";
import {
  CASTLING,
  EN_PASSANT,
  isCapture,
  movedKind,
  moveFrom,
  moveSuffix,
  moveTag,
  PLAIN,
  restSquare,
  TRANSPOSITION,
} from "./move.js";
import { isEnemyChecked, passTurn, type State } from "./state.js";
import type { Move } from "./types.js";

export * from "./board.js";
export * from "./geometry.js";
export * from "./move.js";
export { asState, isChecked, type State } from "./state.js";
export { courtesanReach } from "./variants/chakra/attacks.js";
export { chakraBit, chakraFace, obstaclesTo } from "./variants/chakra/transmitter.js";

/** The position after one of `rules.candidates` or `rules.captures`, or null if it is not legal. */
export function playIfLegal(state: State, move: Move): State | null {
  const { rules } = state;
  const tag = moveTag(move);
  if (tag === CASTLING || tag === TRANSPOSITION || rules.tempiLeft(state) > 0) {
    return rules.isLegal(state, move) ? rules.play(state, move) : null;
  }
  // Of every other move `isLegal` asks only this, and asking it here saves playing the move twice.
  const next = rules.play(state, move);
  return isEnemyChecked(next) ? null : next;
}

/** In `checkCandidates`, the mark of a piece that may uncover a check. Each kind's is `1 << kind`. */
const UNCOVERS = 1;
const marks = new Int32Array(64);

/** The candidates less most of those that give no check, found without playing them. No check is left out. */
export function checkCandidates(state: State): Move[] {
  const { rules, board, side, enemyKing } = state;
  const moves = rules.candidates(state, NO_KIND);
  // Through a transmitter or a courtesan, a check can come from anywhere.
  if (!rules.hasOrthodoxPawns) return moves;
  marks.fill(0);
  const mark = (square: Square, bits: number): void => {
    marks[square] = (marks[square] as number) | bits;
  };
  for (const square of rules.geometry.knightLeaps(enemyKing)) mark(square, 1 << KNIGHT);
  for (const square of rules.geometry.pawnCaptures(enemyKing, otherSide(side))) mark(square, 1 << PAWN);
  for (let direction = 0; direction < 8; direction++) {
    const sliders = (1 << QUEEN) | (1 << (reach(ROOK, direction) ? ROOK : BISHOP));
    let shield = NONE;
    for (const square of rules.geometry.ray(enemyKing, direction)) {
      const cell = at(board, square);
      if (shield === NONE) mark(square, sliders);
      if (cell === EMPTY) continue;
      if (shield !== NONE && cell & side && reach(pieceKind(cell), direction) === FAR) mark(shield, UNCOVERS);
      if (shield !== NONE || !(cell & side)) break;
      shield = square;
    }
  }
  return moves.filter(
    (move) =>
      moveTag(move) !== PLAIN ||
      moveSuffix(move) !== NO_KIND ||
      (marks[moveFrom(move)] as number) & UNCOVERS ||
      (marks[restSquare(move)] as number) & (1 << movedKind(move)),
  );
}

/** The position if the side to move could pass. It must not be in check, nor have tempi left. */
export function playNullMove(state: State): State {
  return passTurn(state, state.board, state.king, false);
}

// A hash is a sum of signed 48-bit keys, where Zobrist has an exclusive or: a double adds them exactly, and
// JavaScript has no fast 64-bit integer.

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

function makeKeys(count: number, salt: number): Float64Array {
  return new Float64Array(count).map((_, index) => {
    const high = scramble(salt + index);
    return high * 2 ** 16 + (scramble(high + salt) & 0xffff);
  });
}

/** By cell, then square. An empty square counts for nothing. */
const CELL_KEYS = makeKeys(512 * 64, 1 << 20).fill(0, 0, 64);
const TURN_KEYS = makeKeys(32, 2 << 20);
const EN_PASSANT_KEYS = makeKeys(64, 3 << 20);
const EXTRA_KEYS = makeKeys(64, 4 << 20);

function cellKey({ board }: State, square: Square): number {
  return CELL_KEYS[at(board, square) * 64 + square] as number;
}

function rightsKey({ side, castling, enPassant, extra }: State): number {
  const key = (TURN_KEYS[castling | (side & WHITE)] as number) + (EXTRA_KEYS[extra] as number);
  return enPassant === NONE ? key : key + (EN_PASSANT_KEYS[enPassant] as number);
}

/** Equal for positions of a variant that are the same for the rule of repetition. Never stored. */
export function hashPosition(state: State): number {
  let hash = rightsKey(state);
  for (let square = 0; square < 64; square++) hash += cellKey(state, square);
  return hash;
}

/** `hashPosition(after)`, from the hash of `before`. The move is null for `playNullMove`. */
export function hashAfter(hash: number, before: State, move: Move | null, after: State): number {
  const turned = hash - rightsKey(before) + rightsKey(after);
  if (move === null) return turned;
  const tag = moveTag(move);
  // These can change a third square: an emperor who takes a chakra removes its twin.
  if (tag === CASTLING || tag === EN_PASSANT || (movedKind(move) === KING && isCapture(move)))
    return hashPosition(after);
  const from = moveFrom(move);
  const to = restSquare(move);
  return turned + (cellKey(after, from) - cellKey(before, from)) + (cellKey(after, to) - cellKey(before, to));
}
