import {
  at,
  BLACK,
  type Board,
  type Cell,
  KING,
  type Kind,
  KNIGHT,
  NONE,
  otherSide,
  PIECE_BITS,
  parseSquare,
  type Side,
  type Square,
  sideToColor,
  squareName,
  WHITE,
} from "../../board.js";
import { sideName } from "../../notation/words.js";
import { createState, type SeventhField, type State } from "../../state.js";
import type { Color, SquareName } from "../../types.js";

// A chakra lives in its square's cell, above the bits of the piece that may stand on it.

const KNIGHT_FACE = 256;

/** The bit of a side's chakras. */
export function chakraBit(side: Side): Cell {
  return side << 2;
}

export function chakraCell(side: Side, face: Kind): Cell {
  return chakraBit(side) | (face === KNIGHT ? KNIGHT_FACE : 0);
}

export function chakraFace(cell: Cell): Kind {
  return cell & KNIGHT_FACE ? KNIGHT : KING;
}

export function otherFace(face: Kind): Kind {
  return face === KING ? KNIGHT : KING;
}

export function isVacantChakra(cell: Cell, side: Side): boolean {
  return (cell & (PIECE_BITS | chakraBit(side))) === chakraBit(side);
}

/** The bits of whatever ends a slide by this side: any piece, or an enemy chakra. */
export function obstaclesTo(side: Side): Cell {
  return PIECE_BITS | chakraBit(otherSide(side));
}

/** The other chakra of the side that has one on this square. */
export function twinSquare(board: Board, square: Square, side: Side): Square {
  const chakra = chakraBit(side);
  for (let twin = 0; twin < 64; twin++) if (at(board, twin) & chakra && twin !== square) return twin;
  return NONE;
}

export function chakraSquares(board: Board, side: Side): Square[] {
  const squares: Square[] = [];
  for (let square = 0; square < 64; square++) if (at(board, square) & chakraBit(side)) squares.push(square);
  return squares;
}

export interface ChakraView {
  square: SquareName;
  color: Color;
  face: "K" | "N";
}

/** White's first, each side's from a1 to h8. */
export function listChakras(board: Board): ChakraView[] {
  const chakras: ChakraView[] = [];
  for (const side of [WHITE, BLACK]) {
    for (const square of chakraSquares(board, side)) {
      const face = chakraFace(at(board, square)) === KING ? "K" : "N";
      chakras.push({ square: squareName(square), color: sideToColor(side), face });
    }
  }
  return chakras;
}

function read(state: State, field: string | undefined): State | string {
  if (field === "-") return state;
  if (field === undefined || !/^[KNkn][a-h][1-8](,[KNkn][a-h][1-8])*$/.test(field)) {
    return "The seventh field must list the chakras by face and square, as in Ka2,Nh2,ka7,kh7, or be - if there are none.";
  }
  const board = state.board.slice();
  for (const entry of field.split(",")) {
    const square = parseSquare(entry.slice(1));
    if (at(board, square) & ~PIECE_BITS)
      return `There are two chakras on ${squareName(square)}; a square holds one at most.`;
    const side = /^[KN]/.test(entry) ? WHITE : BLACK;
    board[square] = at(board, square) | chakraCell(side, /^k/i.test(entry) ? KING : KNIGHT);
  }
  for (const side of [WHITE, BLACK]) {
    const count = chakraSquares(board, side).length;
    if (count !== 0 && count !== 2) {
      return `A side has two chakras or none, but ${sideName(side)} has ${count}.`;
    }
  }
  return createState({ ...state, board });
}

function write({ board }: State): string {
  const entries = listChakras(board).map(
    ({ square, color, face }) => (color === "white" ? face : face.toLowerCase()) + square,
  );
  return entries.join(",") || "-";
}

export const chakrasField: SeventhField = { read, write, searchKey: write };
