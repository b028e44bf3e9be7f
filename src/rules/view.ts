import { at, CHAKRA, kindToLetter, pieceKind, pieceSide, SQUARES, sideToColor, squareName } from "./board.js";
import { checkMove, checkPosition } from "./guards.js";
import {
  CASTLING,
  EN_PASSANT,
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
} from "./move.js";
import { isChecked } from "./state.js";
import type { Color, Move, Position, Remark, SquareName } from "./types.js";
import { type ChakraView, listChakras } from "./variants/chakra/transmitter.js";

interface BoardView {
  /** From a1 to h8; `letter` is in upper case. */
  pieces: { square: SquareName; color: Color; letter: string }[];
  chakras: ChakraView[];
  /** Where the king stands that is in check. */
  check: SquareName | null;
}

/** What a diagram shows. */
export function boardView(position: Position): BoardView {
  const state = checkPosition(position);
  const pieces = SQUARES.filter((square) => pieceSide(at(state.board, square))).map((square) => {
    const cell = at(state.board, square);
    return { square: squareName(square), color: sideToColor(pieceSide(cell)), letter: kindToLetter(pieceKind(cell)) };
  });
  return { pieces, chakras: listChakras(state.board), check: isChecked(state) ? squareName(state.king) : null };
}

/** The squares that a diagram marks for a move: from, to, and a transmission's exit. None for a waiver. */
export function moveSquares(position: Position, move: Move): SquareName[] {
  checkMove(position, move);
  if (move === WAIVER) return [];
  const squares = [moveFrom(move), moveTo(move)];
  if (moveTag(move) === TRANSMISSION) squares.push(restSquare(move));
  return squares.map(squareName);
}

/** A legal move as data, apart from any notation. Letters are in upper case. */
export interface MoveParts {
  kind: "move" | "castling" | "en-passant" | "transposition" | "transmission" | "chakra" | "waiver";
  /** Null for the waiver. The king's square in castling, and the lower file's in a transposition. */
  from: SquareName | null;
  /** Null for the waiver. The entry, in a transmission. */
  to: SquareName | null;
  /** Where a transmitted piece comes out; else null. */
  exit: SquareName | null;
  /** The letter of what stands on `from`, "O" for a chakra; null for the waiver. */
  piece: string | null;
  promotion: string | null;
  /** The face that a chakra is flipped to; null unless it is flipped. */
  face: "K" | "N" | null;
  /** Whether it takes a piece or a chakra. */
  captures: boolean;
}

const KINDS_BY_TAG: Record<number, MoveParts["kind"]> = {
  [EN_PASSANT]: "en-passant",
  [CASTLING]: "castling",
  [TRANSPOSITION]: "transposition",
  [TRANSMISSION]: "transmission",
};

export function moveParts(position: Position, move: Move): MoveParts {
  checkMove(position, move);
  if (move === WAIVER) {
    return {
      kind: "waiver",
      from: null,
      to: null,
      exit: null,
      piece: null,
      promotion: null,
      face: null,
      captures: false,
    };
  }
  const isChakra = movedKind(move) === CHAKRA;
  const suffix = moveSuffix(move) ? kindToLetter(moveSuffix(move)) : null;
  return {
    kind: isChakra ? "chakra" : (KINDS_BY_TAG[moveTag(move)] ?? "move"),
    from: squareName(moveFrom(move)),
    to: squareName(moveTo(move)),
    exit: moveTag(move) === TRANSMISSION ? squareName(restSquare(move)) : null,
    piece: kindToLetter(movedKind(move)),
    promotion: isChakra ? null : suffix,
    face: isChakra ? (suffix as MoveParts["face"]) : null,
    captures: isCapture(move),
  };
}

/** Why a transmitter is blocked or in danger, and what a sword can promote to. White's come first. */
export function positionRemarks(position: Position): Remark[] {
  const state = checkPosition(position);
  return state.rules.remarks?.onPosition(state) ?? [];
}

/** Why a piece that enters its chakra stays there, or that the move captures a transmitter; else null. */
export function moveRemark(position: Position, move: Move): Remark | null {
  const state = checkMove(position, move);
  return state.rules.remarks?.onMove(state, move) ?? null;
}

/** Whether an ordinary chess program, given this position, could replay the move. */
export function isOrthodoxMove(position: Position, move: Move): boolean {
  const state = checkMove(position, move);
  const { rules } = state;
  if (rules.geometry.wraps || !rules.hasOrthodoxPawns) return false;
  return rules.tempiLeft(state) === 0 && moveTag(move) !== TRANSPOSITION;
}
