import {
  at,
  BISHOP,
  backRank,
  type Cell,
  EMPTY,
  forward,
  KING,
  type Kind,
  KNIGHT,
  lastRank,
  NO_KIND,
  NONE,
  otherSide,
  PAWN,
  pieceKind,
  QUEEN,
  ROOK,
  type Square,
  squareRank,
} from "../board.js";
import { rayStart, reach } from "../geometry.js";
import {
  CASTLING,
  EN_PASSANT,
  isCapture,
  movedKind,
  moveFrom,
  moveSuffix,
  moveTag,
  moveTo,
  PLAIN,
  packMove,
  withSuffix,
  withTag,
} from "../move.js";
import { isChecked, isEnemyChecked, leavesKingSafe, passTurn, type State } from "../state.js";
import type { Move } from "../types.js";
import { attacker, findAttacker } from "./attacks.js";
import { findWing, rightsAt, WINGS } from "./castling.js";

const PROMOTIONS = [QUEEN, ROOK, BISHOP, KNIGHT];

export function candidates(state: State, only: Kind, toward: Square = NONE): Move[] {
  const { rules, board, side } = state;
  const moves: Move[] = [];
  if (only === NO_KIND) {
    for (let from = 0; from < 64; from++) if ((board[from] as Cell) & side) addMoves(moves, state, from);
  } else {
    // Reading a move asks for one kind, which indexOf finds several times faster than a loop does.
    const piece = side | only;
    for (let from = board.indexOf(piece); from !== NONE; from = board.indexOf(piece, from + 1)) {
      if (toward === NONE || only === KING || rules.geometry.mayReach(only, from, toward)) addMoves(moves, state, from);
    }
  }
  return moves;
}

export function captures(state: State): Move[] {
  const { board, side } = state;
  const moves: Move[] = [];
  for (let from = 0; from < 64; from++) {
    const cell = at(board, from);
    if (!(cell & side)) continue;
    const kind = pieceKind(cell);
    if (kind !== PAWN) addPieceCaptures(moves, state, kind, from);
    else if (squareRank(from + forward(side)) === lastRank(side)) addPawnMoves(moves, state, from);
    else addPawnCaptures(moves, state, from);
  }
  return moves;
}

function addPieceCaptures(moves: Move[], { rules, board, side }: State, kind: Kind, from: Square): void {
  const { geometry } = rules;
  const enemy = otherSide(side);
  if (kind === KNIGHT) {
    for (const to of geometry.knightLeaps(from)) if (at(board, to) & enemy) moves.push(packMove(kind, from, to, true));
    return;
  }
  for (let direction = 0; direction < 8; direction++) {
    const ray = geometry.ray(from, direction);
    const end = Math.min(reach(kind, direction), ray.length);
    for (let index = 0; index < end; index++) {
      const to = ray[index] as Square;
      const cell = at(board, to);
      if (cell === EMPTY) continue;
      const move = packMove(kind, from, to, true);
      if (cell & enemy && !(geometry.wraps && moves.includes(move))) moves.push(move);
      break;
    }
  }
}

function addMoves(moves: Move[], state: State, from: Square): void {
  const kind = pieceKind(at(state.board, from));
  if (kind === PAWN) addPawnMoves(moves, state, from);
  else if (kind === KNIGHT) addSteps(moves, state, kind, from, state.rules.geometry.knightLeaps(from));
  else if (kind === KING) addSteps(moves, state, kind, from, state.rules.geometry.kingSteps(from));
  else addLines(moves, state, kind, from);
  if (kind === KING && state.castling !== 0) addCastling(moves, state);
}

export function isLegal(state: State, move: Move): boolean {
  if (moveTag(move) === PLAIN) {
    const from = moveFrom(move);
    const to = moveTo(move);
    const king = from === state.king ? to : state.king;
    return findAttacker(state.rules.geometry, state.board, king, otherSide(state.side), from, to) === NONE;
  }
  if (moveTag(move) === CASTLING) {
    const passed = findWing(moveTo(move)).rookTo;
    if (isChecked(state) || attacker(state, passed, otherSide(state.side)) !== NONE) return false;
  }
  // Castling is played out too: on a cylinder the rook that leaves its corner can open the rank behind the king.
  return leavesKingSafe(state, move);
}

function addLines(moves: Move[], { rules, board, side }: State, kind: Kind, from: Square): void {
  const { raySquares, wraps } = rules.geometry;
  const first = moves.length;
  const end = kind === ROOK ? 4 : 8;
  for (let direction = kind === BISHOP ? 4 : 0; direction < end; direction++) {
    for (let index = rayStart(from, direction); ; index++) {
      const to = raySquares[index] as Square;
      if (to < 0) break;
      const cell = board[to] as Cell;
      if (cell & side) break;
      const move = packMove(kind, from, to, cell !== 0);
      // Two routes to one square are one move.
      if (!wraps || !moves.includes(move, first)) moves.push(move);
      if (cell) break;
    }
  }
}

function addSteps(moves: Move[], { board, side }: State, kind: Kind, from: Square, targets: readonly Square[]): void {
  for (let index = 0; index < targets.length; index++) {
    const to = targets[index] as Square;
    const cell = board[to] as Cell;
    if (!(cell & side)) moves.push(packMove(kind, from, to, cell !== 0));
  }
}

function addPawnMoves(moves: Move[], state: State, from: Square): void {
  const { board, side } = state;
  const step = forward(side);
  if (at(board, from + step) === EMPTY) {
    addPawnMove(moves, state, packMove(PAWN, from, from + step, false));
    const isAtHome = squareRank(from - step) === backRank(side);
    if (isAtHome && at(board, from + 2 * step) === EMPTY) moves.push(packMove(PAWN, from, from + 2 * step, false));
  }
  addPawnCaptures(moves, state, from);
}

function addPawnCaptures(moves: Move[], state: State, from: Square): void {
  const { rules, board, side } = state;
  const targets = rules.geometry.pawnCaptures(from, side);
  for (let index = 0; index < targets.length; index++) {
    const to = targets[index] as Square;
    if (at(board, to) & otherSide(side)) addPawnMove(moves, state, packMove(PAWN, from, to, true));
    else if (to === state.enPassant) moves.push(withTag(packMove(PAWN, from, to, true), EN_PASSANT));
  }
}

function addPawnMove(moves: Move[], { side }: State, move: Move): void {
  if (squareRank(moveTo(move)) !== lastRank(side)) moves.push(move);
  else for (const kind of PROMOTIONS) moves.push(withSuffix(move, kind));
}

function addCastling(moves: Move[], { board, side, castling }: State): void {
  for (const wing of WINGS) {
    if (castling & wing.bit && wing.side === side && wing.between.every((square) => at(board, square) === EMPTY)) {
      moves.push(withTag(packMove(KING, wing.king, wing.kingTo, false), CASTLING));
    }
  }
}

export function play(state: State, move: Move): State {
  const { side } = state;
  const from = moveFrom(move);
  const to = moveTo(move);
  const kind = movedKind(move);
  const board = state.board.slice();
  board[from] = EMPTY;
  board[to] = side | (moveSuffix(move) || kind);
  if (moveTag(move) === EN_PASSANT) {
    board[to - forward(side)] = EMPTY;
  } else if (moveTag(move) === CASTLING) {
    const wing = findWing(to);
    board[wing.rook] = EMPTY;
    board[wing.rookTo] = side | ROOK;
  }

  const next = passTurn(state, board, kind === KING ? to : state.king, kind === PAWN || isCapture(move));
  next.castling &= ~(rightsAt(from) | rightsAt(to));
  if (kind === PAWN && Math.abs(to - from) === 16) next.enPassant = legalEnPassant(next, from + forward(side));
  return next;
}

/** The square that an enemy pawn has just passed over, if the side to move can legally take it there; else `NONE`. */
export function legalEnPassant(state: State, passed: Square): Square {
  for (const from of state.rules.geometry.pawnCaptures(passed, otherSide(state.side))) {
    if (at(state.board, from) !== (state.side | PAWN)) continue;
    if (!isEnemyChecked(play(state, withTag(packMove(PAWN, from, passed, true), EN_PASSANT)))) return passed;
  }
  return NONE;
}
