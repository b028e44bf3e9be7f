import {
  at,
  type Board,
  KING,
  type Kind,
  NO_KIND,
  NONE,
  PAWN,
  pieceKind,
  type Side,
  SQUARES,
  type Square,
  squareAt,
  squareFile,
  squareRank,
} from "../board.js";
import {
  CASTLING,
  isCapture,
  movedKind,
  moveFrom,
  moveSuffix,
  moveTag,
  moveTo,
  restSquare,
  TRANSMISSION,
  TRANSPOSITION,
  WAIVER,
} from "../move.js";
import { findWing } from "../orthodox/castling.js";
import type { Move } from "../types.js";

/** What a written move says, whatever its notation. `NONE` and `NO_KIND` stand for what it leaves unsaid. */
export type Pattern = Travel | Exchange | { type: "castling"; isShort: boolean } | { type: "waiver" };

export interface Travel {
  type: "travel";
  kind: Kind;
  fromFile: number;
  fromRank: number;
  to: Square;
  exit: Square;
  captures: boolean;
  suffix: Kind;
}

export interface Exchange {
  type: "exchange";
  ends: readonly [End, End];
}

interface End {
  kind: Kind;
  square: Square;
}

/** The from-square, if all of it was written; else `NONE`. */
export function originSquare({ fromFile, fromRank }: Travel): Square {
  return fromFile === NONE || fromRank === NONE ? NONE : squareAt(fromFile, fromRank);
}

export function startsAt({ fromFile, fromRank }: Travel, square: Square): boolean {
  return (
    (fromFile === NONE || fromFile === squareFile(square)) && (fromRank === NONE || fromRank === squareRank(square))
  );
}

/** The mover's pieces that the text might mean, whether or not they can go where it says. */
export function moversFor({ board, side }: { board: Board; side: Side }, pattern: Travel): Square[] {
  return SQUARES.filter((square) => {
    const cell = at(board, square);
    return cell & side && startsAt(pattern, square) && (pattern.kind === NO_KIND || pattern.kind === pieceKind(cell));
  });
}

export function fits(board: Board, pattern: Pattern, move: Move): boolean {
  switch (pattern.type) {
    case "travel":
      if (moveTag(move) === TRANSPOSITION) return isBare(pattern) && joins(move, originSquare(pattern), pattern.to);
      if (moveTo(move) !== pattern.to) return moveTag(move) === CASTLING && isKingOntoRook(pattern, move);
      return fitsRoute(pattern, move) && fitsMarks(pattern, move);
    case "exchange": {
      const [one, other] = pattern.ends;
      const isNamedRightly = pattern.ends.every(({ kind, square }) => !kind || kind === pieceKind(at(board, square)));
      return moveTag(move) === TRANSPOSITION && joins(move, one.square, other.square) && isNamedRightly;
    }
    case "castling":
      return moveTag(move) === CASTLING && pattern.isShort === moveTo(move) > moveFrom(move);
    case "waiver":
      return move === WAIVER;
  }
}

function joins(move: Move, one: Square, other: Square): boolean {
  return moveFrom(move) === Math.min(one, other) && moveTo(move) === Math.max(one, other);
}

/** e1h1 or Kxh1. A king who may castle is never next to that rook, on a cylinder either, so it can mean nothing else. */
function isKingOntoRook(pattern: Travel, castling: Move): boolean {
  const { kind, to, suffix, exit } = pattern;
  const isKing = (kind === KING || kind === NO_KIND) && startsAt(pattern, moveFrom(castling));
  return isKing && to === findWing(moveTo(castling)).rook && suffix === NO_KIND && exit === NONE;
}

/** Two bare squares name a transposition. Rb1 or Ra1xb1 is an attempt at some other move. */
export function isBare({ kind, captures, suffix, exit }: Travel): boolean {
  return kind === NO_KIND && !captures && suffix === NO_KIND && exit === NONE;
}

/** Whether the move takes the piece that was named to the square that was named. */
export function fitsRoute(pattern: Travel, move: Move): boolean {
  if (moveTo(move) !== pattern.to || move === WAIVER || moveTag(move) === TRANSPOSITION) return false;
  if ((pattern.kind !== NO_KIND && pattern.kind !== movedKind(move)) || !startsAt(pattern, moveFrom(move)))
    return false;
  // Kg1 is not castling, and d5 is not exd5.
  if (moveTag(move) === CASTLING) return originSquare(pattern) !== NONE;
  return !isPush(pattern) || squareFile(moveFrom(move)) === squareFile(pattern.to);
}

function isPush({ kind, fromFile, captures, exit }: Travel): boolean {
  return kind === PAWN && fromFile === NONE && (!captures || exit !== NONE);
}

function fitsMarks(pattern: Travel, move: Move): boolean {
  return fitsCapture(pattern, move) && fitsExit(pattern, move) && fitsSuffix(pattern, move);
}

/** An x may be missing. One too many suggests that the player has another board in mind, unless he names both squares. */
export function fitsCapture(pattern: Travel, move: Move): boolean {
  return !pattern.captures || isCapture(move) || originSquare(pattern) !== NONE;
}

export function fitsExit({ exit }: Travel, move: Move): boolean {
  return exit === NONE || (moveTag(move) === TRANSMISSION && restSquare(move) === exit);
}

/** With no suffix a pawn fits each of its promotions, but a chakra only the move that does not flip it. */
function fitsSuffix({ suffix }: Travel, move: Move): boolean {
  return suffix === moveSuffix(move) || (suffix === NO_KIND && movedKind(move) === PAWN);
}
