import { type Kind, NO_KIND, PAWN, type Square } from "./board.js";
import type { Move } from "./types.js";

// A move is a tagged union packed into one small integer, so that generating moves allocates nothing but their list:
//   bits 0-5 from, 6-11 to, 12-15 the mover's kind, 16-19 suffix, 20-25 exit, 26 captures, 27-29 tag.

export type Tag = number;
export const PLAIN = 0;
export const EN_PASSANT = 1;
/** From and to are the king's. */
export const CASTLING = 2;
/** From is the lower file. */
export const TRANSPOSITION = 3;
/** To is the entry. */
export const TRANSMISSION = 4;
const WAIVING = 5;

export const WAIVER = (WAIVING << 27) as Move;

export function packMove(kind: Kind, from: Square, to: Square, captures: boolean): Move {
  return (from | (to << 6) | (kind << 12) | (captures ? 1 << 26 : 0)) as Move;
}

export function withTag(move: Move, tag: Tag): Move {
  return (move | (tag << 27)) as Move;
}

export function withSuffix(move: Move, suffix: Kind): Move {
  return (move | (suffix << 16)) as Move;
}

export function withExit(move: Move, exit: Square): Move {
  return withTag((move | (exit << 20)) as Move, TRANSMISSION);
}

export function moveFrom(move: Move): Square {
  return move & 63;
}

export function moveTo(move: Move): Square {
  return (move >> 6) & 63;
}

/** The two squares as one number, below 4,096. */
export function moveRoute(move: Move): number {
  return move & 4095;
}

export function movedKind(move: Move): Kind {
  return (move >> 12) & 15;
}

/** What a pawn promotes to, or the face that a chakra is flipped to; else `NO_KIND`. */
export function moveSuffix(move: Move): Kind {
  return (move >> 16) & 15;
}

/** Where the mover comes to rest: a transmission's exit, or else the square that it moves to. */
export function restSquare(move: Move): Square {
  return moveTag(move) === TRANSMISSION ? (move >> 20) & 63 : moveTo(move);
}

/** Whether two moves take the same kind of piece to the same square. */
export function areAlike(one: Move, other: Move): boolean {
  return ((one ^ other) & 0xffc0) === 0;
}

export function isCapture(move: Move): boolean {
  return (move & (1 << 26)) !== 0;
}

export function isPromotion(move: Move): boolean {
  return moveSuffix(move) !== NO_KIND && movedKind(move) === PAWN;
}

/** Whether a move changes the material: it captures or promotes. */
export function isTactical(move: Move): boolean {
  return isCapture(move) || isPromotion(move);
}

export function moveTag(move: Move): Tag {
  return move >> 27;
}
