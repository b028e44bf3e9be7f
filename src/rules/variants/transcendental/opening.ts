import {
  at,
  BISHOP,
  BLACK,
  type Board,
  backRank,
  findPieces,
  type Kind,
  NO_KIND,
  NONE,
  PAWN,
  pieceKind,
  type Side,
  type Square,
  squareAt,
  squareShade,
  WHITE,
} from "../../board.js";
import { moveFrom, moveTag, moveTo, packMove, TRANSPOSITION, WAIVER, withTag } from "../../move.js";
import { orthodox } from "../../orthodox/rules.js";
import { createState, isChecked, isEnemyChecked, passTurn, type SeventhField, type State } from "../../state.js";
import type { Move } from "../../types.js";

export const MAX_TEMPI = 8;

// `State.extra` holds the bit of each side that may still transpose, and below them the mover's tempi.
// Once both sides have made their first real move it is 0, and the game is orthodox.

export function remainingTempi(state: State): number {
  return state.extra & 15;
}

export function transposers(state: State): Side {
  return state.extra & (WHITE | BLACK);
}

/** The sides that have yet to make move 1. */
function yetToMove({ side, fullmoves }: State, tempi: number): Side {
  if (fullmoves > 1) return 0;
  return side === WHITE || tempi > 0 ? WHITE | BLACK : BLACK;
}

function read(state: State, field: string | undefined): State | string {
  if (field === undefined) return createState({ ...state, extra: yetToMove(state, 0) });
  const [, rights, count] = /^(Tt|T|t|-)(\d*)$/.exec(field) ?? [];
  if (rights === undefined) {
    return "The seventh field must say who may still transpose (Tt, T, t or -), then any tempi left, as in Tt2.";
  }
  const tempi = Number(count);
  if (tempi > MAX_TEMPI) return `A side has ${MAX_TEMPI} tempi at most.`;
  if (tempi > 0 && (state.fullmoves > 1 || state.halfmoves > 0)) {
    return "Tempi are made before move 1, so with tempi left the counters must be 0 1.";
  }
  if (tempi > 0 && isChecked(state)) return "No king can be in check while there are tempi left.";
  // Like a castling right with no rook, a right that its owner's first move has ended is dropped.
  const named = (rights.includes("T") ? WHITE : 0) | (rights.includes("t") ? BLACK : 0);
  const extra = (named & yetToMove(state, tempi)) | tempi;
  return createState({ ...state, enPassant: tempi > 0 ? NONE : state.enPassant, extra });
}

function write(state: State): string {
  if (state.extra === yetToMove(state, 0)) return "";
  const rights = (state.extra & WHITE ? "T" : "") + (state.extra & BLACK ? "t" : "");
  return (rights || "-") + (remainingTempi(state) || "");
}

export const openingField: SeventhField = { read, write, searchKey: (state) => String(remainingTempi(state) || "") };

export function candidates(state: State, only: Kind, toward?: Square): Move[] {
  if (state.extra === 0) return orthodox.candidates(state, only, toward);
  const isTempo = remainingTempi(state) > 0;
  if (isTempo && only !== NO_KIND && only !== PAWN) return [];
  const moves = orthodox.candidates(state, isTempo ? PAWN : only);
  if (only !== NO_KIND) return moves;
  if (transposers(state) & state.side) moves.push(...transpositions(state));
  if (isTempo) moves.push(WAIVER);
  return moves;
}

export function transposition(board: Board, left: Square, right: Square): Move {
  return withTag(packMove(pieceKind(at(board, left)), left, right, false), TRANSPOSITION);
}

function transpositions({ board, side }: State): Move[] {
  const moves: Move[] = [];
  const corner = squareAt(0, backRank(side));
  for (let left = corner; left < corner + 8; left++) {
    for (let right = left + 1; right < corner + 8; right++) {
      const [one, other] = [at(board, left), at(board, right)];
      if (one & side && other & side && one !== other) {
        moves.push(transposition(board, left, right));
      }
    }
  }
  return moves;
}

export function bishopsShareColor(board: Board, side: Side): boolean {
  const shades = findPieces(board, side, BISHOP).map(squareShade);
  return shades.length > 1 && shades.every((shade) => shade === shades[0]);
}

export function isLegal(state: State, move: Move): boolean {
  if (state.extra === 0) return orthodox.isLegal(state, move);
  if (move === WAIVER) return true;
  const next = playAsTurn(state, move);
  if (moveTag(move) === TRANSPOSITION && bishopsShareColor(next.board, state.side)) return false;
  return !isEnemyChecked(next) && !(remainingTempi(state) > 0 && isChecked(next));
}

export function play(state: State, move: Move): State {
  if (state.extra === 0) return orthodox.play(state, move);
  if (move === WAIVER) return withTurn(state, WHITE, transposers(state));
  const next = playAsTurn(state, move);
  const tempi = remainingTempi(state);
  const keepsRight = tempi > 0 && moveTag(move) !== TRANSPOSITION;
  next.extra = transposers(state) & ~(keepsRight ? 0 : state.side);
  if (tempi === 0) return next;
  return withTurn(next, tempi > 1 ? state.side : WHITE, next.extra | (tempi - 1));
}

/** Plays a move as though it were a real one, so that the turn passes. */
export function playAsTurn(state: State, move: Move): State {
  if (moveTag(move) !== TRANSPOSITION) return orthodox.play(state, move);
  const [left, right] = [moveFrom(move), moveTo(move)];
  const board = state.board.with(left, at(state.board, right)).with(right, at(state.board, left));
  const king = state.king === left ? right : state.king === right ? left : state.king;
  return passTurn(state, board, king, false);
}

/** The state after a tempo, which leaves no en passant right and does not move the counters. */
function withTurn(state: State, side: Side, extra: number): State {
  const [king, enemyKing] = side === state.side ? [state.king, state.enemyKing] : [state.enemyKing, state.king];
  return createState({ ...state, side, king, enemyKing, enPassant: NONE, halfmoves: 0, fullmoves: 1, extra });
}
