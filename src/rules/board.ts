import type { Color, SquareName } from "./types.js";

/** 0 is a1, 1 is b1, 63 is h8. */
export type Square = number;
/** No square, no file, no rank. */
export const NONE = -1;

/** A kind of piece, or the chakra, which is not a piece but moves and is written like one. */
export type Kind = number;
export const NO_KIND = 0;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;
export const SAMURAI = 7;
export const MONK = 8;
export const COURTESAN = 9;
export const CHAKRA = 10;
const LETTERS = " PNBRQKSMCO";

/** One bit each, so that `cell & side` asks whether that side has a piece there. */
export type Side = number;
export const WHITE = 16;
export const BLACK = 32;

/** What a square holds: `side | kind` for its piece, and above those bits whatever token lies under it. */
export type Cell = number;
export const EMPTY = 0;
export const PIECE_BITS = 63;
export type Board = readonly Cell[];

export function at(board: Board, square: Square): Cell {
  return board[square] as Cell;
}

export function pieceKind(cell: Cell): Kind {
  return cell & 15;
}

/** 0 where no piece stands. */
export function pieceSide(cell: Cell): Side {
  return cell & (WHITE | BLACK);
}

export function otherSide(side: Side): Side {
  return side ^ (WHITE | BLACK);
}

export function sideToColor(side: Side): Color {
  return side === WHITE ? "white" : "black";
}

export function colorToSide(color: Color): Side {
  return color === "white" ? WHITE : BLACK;
}

export function kindToLetter(kind: Kind): string {
  return LETTERS.charAt(kind);
}

const KINDS_BY_CODE = new Uint8Array(128);
for (const [kind, letter] of [...LETTERS].entries()) {
  KINDS_BY_CODE[letter.charCodeAt(0)] = kind;
  KINDS_BY_CODE[letter.toLowerCase().charCodeAt(0)] = kind;
}

/** The kind that a letter of either case stands for, or `NO_KIND`. */
export function letterToKind(letter: string): Kind {
  return KINDS_BY_CODE[letter.charCodeAt(0)] ?? NO_KIND;
}

export function squareFile(square: Square): number {
  return square & 7;
}

export function squareRank(square: Square): number {
  return square >> 3;
}

export function squareAt(file: number, rank: number): Square {
  return rank * 8 + file;
}

/** 0 on a dark square, 1 on a light one. */
export function squareShade(square: Square): number {
  return (squareFile(square) + squareRank(square)) & 1;
}

export function backRank(side: Side): number {
  return side === WHITE ? 0 : 7;
}

export function lastRank(side: Side): number {
  return side === WHITE ? 7 : 0;
}

/** What a pawn's step adds to its square. */
export function forward(side: Side): number {
  return side === WHITE ? 8 : -8;
}

export const SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, square) => square);
const NAMES = SQUARES.map((square) => "abcdefgh".charAt(squareFile(square)) + (squareRank(square) + 1));

export function squareName(square: Square): SquareName {
  return NAMES[square] as SquareName;
}

/** The name must be well formed and in lower case. */
export function parseSquare(name: SquareName): Square {
  return squareAt(name.charCodeAt(0) - 97, name.charCodeAt(1) - 49);
}

/** Where a side has pieces of one kind. */
export function findPieces(board: Board, side: Side, kind: Kind): Square[] {
  return SQUARES.filter((square) => (at(board, square) & PIECE_BITS) === (side | kind));
}
