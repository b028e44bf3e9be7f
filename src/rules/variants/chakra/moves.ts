import {
  at,
  type Board,
  CHAKRA,
  COURTESAN,
  EMPTY,
  findPieces,
  forward,
  KING,
  type Kind,
  KNIGHT,
  lastRank,
  MONK,
  NO_KIND,
  otherSide,
  PAWN,
  PIECE_BITS,
  pieceKind,
  QUEEN,
  SAMURAI,
  type Side,
  type Square,
  squareRank,
} from "../../board.js";
import { FLAT, reach } from "../../geometry.js";
import {
  isCapture,
  isTactical,
  movedKind,
  moveFrom,
  moveSuffix,
  packMove,
  restSquare,
  withExit,
  withSuffix,
} from "../../move.js";
import { passTurn, type State } from "../../state.js";
import type { Move } from "../../types.js";
import { courtesanReach } from "./attacks.js";
import {
  chakraBit,
  chakraCell,
  chakraFace,
  isVacantChakra,
  obstaclesTo,
  otherFace,
  twinSquare,
} from "./transmitter.js";

// biome-ignore format: a table
const AT_THE_START = [[QUEEN, 1], [SAMURAI, 1], [MONK, 1], [KNIGHT, 2], [COURTESAN, 2]] as const;

/** The kinds of which a side has fewer than it started with: all that its swords may promote to. */
export function lostKinds(board: Board, side: Side): Kind[] {
  return AT_THE_START.filter(([kind, count]) => findPieces(board, side, kind).length < count).map(([kind]) => kind);
}

export function candidates(state: State, only: Kind): Move[] {
  const { board, side } = state;
  const moves: Move[] = [];
  const own = side | chakraBit(side);
  for (let from = 0; from < 64; from++) {
    const cell = at(board, from);
    if (!(cell & own) || cell & otherSide(side)) continue;
    const kind = pieceKind(cell) || CHAKRA;
    if (only !== NO_KIND && kind !== only) continue;
    if (kind === PAWN) addSwordMoves(moves, state, from);
    else if (kind === KNIGHT) addLeaps(moves, state, from);
    else if (kind === CHAKRA) addChakraMoves(moves, board, from);
    else addLines(moves, state, kind, from);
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
    if (kind === PAWN) addSwordMoves(moves, state, from);
    else if (kind === KNIGHT) addLeaps(moves, state, from);
    else addLines(moves, state, kind, from);
  }
  return moves.filter(isTactical);
}

/** The move of a piece onto a square that none of its own side holds, with whatever follows from arriving there. */
export function arrival({ board, side }: State, kind: Kind, from: Square, to: Square): Move {
  const cell = at(board, to);
  if (cell === EMPTY) return packMove(kind, from, to, false);
  if (isVacantChakra(cell, side)) {
    const exit = twinSquare(board, to, side);
    const isBlocked = at(board, exit) & side;
    if (!isBlocked) return withExit(packMove(kind, from, to, pieceKind(at(board, exit)) !== NO_KIND), exit);
  }
  const enemy = otherSide(side);
  return packMove(kind, from, to, (cell & enemy) !== 0 || (kind === KING && isVacantChakra(cell, enemy)));
}

function addLines(moves: Move[], state: State, kind: Kind, from: Square): void {
  const { board, side } = state;
  const obstacles = obstaclesTo(side);
  for (let direction = 0; direction < 8; direction++) {
    const ray = FLAT.ray(from, direction);
    const range =
      kind === COURTESAN ? courtesanReach(board, from, direction, side, state.king) : reach(kind, direction);
    const end = Math.min(range, ray.length);
    for (let index = 0; index < end; index++) {
      const to = ray[index] as Square;
      const cell = at(board, to);
      if (cell & side) break;
      moves.push(arrival(state, kind, from, to));
      if (cell & obstacles) break;
    }
  }
}

function addLeaps(moves: Move[], state: State, from: Square): void {
  for (const to of FLAT.knightLeaps(from)) {
    if (!(at(state.board, to) & state.side)) moves.push(arrival(state, KNIGHT, from, to));
  }
}

function addSwordMoves(moves: Move[], state: State, from: Square): void {
  const { board, side } = state;
  const ahead = from + forward(side);
  if (!(at(board, ahead) & PIECE_BITS)) addSwordMove(moves, state, arrival(state, PAWN, from, ahead));
  for (const to of FLAT.pawnCaptures(from, side)) {
    if (at(board, to) & otherSide(side)) addSwordMove(moves, state, packMove(PAWN, from, to, true));
  }
}

function addSwordMove(moves: Move[], { board, side }: State, move: Move): void {
  if (squareRank(restSquare(move)) !== lastRank(side)) moves.push(move);
  else for (const kind of lostKinds(board, side)) moves.push(withSuffix(move, kind));
}

export function chakraTargets(board: Board, from: Square): readonly Square[] {
  return chakraFace(at(board, from)) === KING ? FLAT.kingSteps(from) : FLAT.knightLeaps(from);
}

function addChakraMoves(moves: Move[], board: Board, from: Square): void {
  const flipped = otherFace(chakraFace(at(board, from)));
  for (const to of chakraTargets(board, from)) {
    if (at(board, to) !== EMPTY) continue;
    const move = packMove(CHAKRA, from, to, false);
    moves.push(move, withSuffix(move, flipped));
  }
}

export function play(state: State, move: Move): State {
  const { side } = state;
  const from = moveFrom(move);
  const rest = restSquare(move);
  const kind = movedKind(move);
  const board = state.board.slice();
  if (kind === CHAKRA) {
    board[rest] = chakraCell(side, moveSuffix(move) || chakraFace(at(board, from)));
    board[from] = EMPTY;
    return passTurn(state, board, state.king, false);
  }
  if (kind === KING && isVacantChakra(at(board, rest), otherSide(side))) {
    const twin = twinSquare(board, rest, otherSide(side));
    board[twin] = at(board, twin) & PIECE_BITS;
    board[rest] = EMPTY;
  }
  board[from] = at(board, from) & ~PIECE_BITS;
  board[rest] = (at(board, rest) & ~PIECE_BITS) | side | (moveSuffix(move) || kind);
  return passTurn(state, board, kind === KING ? rest : state.king, kind === PAWN || isCapture(move));
}
