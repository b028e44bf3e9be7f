import { at, BLACK, type Board, KING, parseSquare, ROOK, type Side, SQUARES, type Square, WHITE } from "../board.js";

/** One of the four ways to castle. */
export interface Wing {
  /** Its bit in `State.castling`, and its letters in a FEN: the usual one, then its rook's file. */
  readonly bit: number;
  readonly letters: readonly string[];
  readonly side: Side;
  readonly king: Square;
  readonly kingTo: Square;
  readonly rook: Square;
  /** Also the square that the king passes over. */
  readonly rookTo: Square;
  readonly between: readonly Square[];
}

function wing(bit: number, letters: string, side: Side, squares: string): Wing {
  const [king, kingTo, rook, rookTo] = squares.split(" ").map(parseSquare) as [Square, Square, Square, Square];
  const between = SQUARES.slice(Math.min(king, rook) + 1, Math.max(king, rook));
  return { bit, letters: [...letters], side, king, kingTo, rook, rookTo, between };
}

export const WINGS: readonly Wing[] = [
  wing(1, "KH", WHITE, "e1 g1 h1 f1"),
  wing(2, "QA", WHITE, "e1 c1 a1 d1"),
  wing(4, "kh", BLACK, "e8 g8 h8 f8"),
  wing(8, "qa", BLACK, "e8 c8 a8 d8"),
];

export function findWing(kingTo: Square): Wing {
  return WINGS.find((wing) => wing.kingTo === kingTo) as Wing;
}

function wingRights(wings: readonly Wing[]): number {
  return wings.reduce((rights, wing) => rights | wing.bit, 0);
}

const RIGHTS_AT = SQUARES.map((square) =>
  wingRights(WINGS.filter(({ king, rook }) => square === king || square === rook)),
);

/** The rights that a move from or to this square ends. */
export function rightsAt(square: Square): number {
  return RIGHTS_AT[square] as number;
}

/** The rights that a FEN names, as KQkq or by the rooks' files, less those whose king or rook is not at home. */
export function readRights(letters: string, board: Board): number {
  const atHome = ({ side, king, rook }: Wing): boolean =>
    at(board, king) === (side | KING) && at(board, rook) === (side | ROOK);
  return wingRights(WINGS.filter((wing) => wing.letters.some((letter) => letters.includes(letter)) && atHome(wing)));
}

export function writeRights(rights: number): string {
  let letters = "";
  for (const wing of WINGS) if (rights & wing.bit) letters += wing.letters[0];
  return letters || "-";
}
