import {
  at,
  BISHOP,
  KING,
  KNIGHT,
  kindToLetter,
  NO_KIND,
  PAWN,
  pieceKind,
  QUEEN,
  ROOK,
  SQUARES,
  squareFile,
  squareName,
  squareRank,
} from "../board.js";
import { checkMove, checkPosition } from "../guards.js";
import {
  areAlike,
  CASTLING,
  isCapture,
  movedKind,
  moveFrom,
  moveRoute,
  moveSuffix,
  moveTag,
  moveTo,
  restSquare,
  TRANSMISSION,
  TRANSPOSITION,
  WAIVER,
} from "../move.js";
import { findLegalMoves, hasLegalMove } from "../position.js";
import { isChecked, type State } from "../state.js";
import type { Move, MoveText, Position } from "../types.js";

/** ICCF's fifth digit is an index into this. */
export const ICCF_PROMOTIONS = [NO_KIND, QUEEN, ROOK, BISHOP, KNIGHT];
const ICCF_SQUARES = SQUARES.map((square) => `${squareFile(square) + 1}${squareRank(square) + 1}`);

/** Both squares of every move, by `moveRoute`. A list of moves would otherwise spend most of its time joining strings. */
const UCI_ROUTES = SQUARES.flatMap((to) => SQUARES.map((from) => squareName(from) + squareName(to)));
const ICCF_ROUTES = SQUARES.flatMap((to) => SQUARES.map((from) => `${ICCF_SQUARES[from]}${ICCF_SQUARES[to]}`));

/** A legal move in its written forms, each of which is unique in the position. */
export function describeMove(position: Position, move: Move): MoveText {
  const state = checkMove(position, move);
  const { rules } = state;
  const like = movedKind(move) === PAWN ? [] : rules.candidates(state, movedKind(move), moveTo(move));
  const rivals = like.filter((other) => isRival(move, other) && rules.isLegal(state, other));
  return moveText(state, move, rivals);
}

/** Every legal move in its written forms. */
export function listMoves(position: Position): MoveText[] {
  const state = checkPosition(position);
  const moves = findLegalMoves(state);
  return moves.map((move) => moveText(state, move, moves));
}

/** `legal` holds at least those legal moves from which this one must be told apart. */
function moveText(state: State, move: Move, legal: readonly Move[]): MoveText {
  if (move === WAIVER) return { uci: "0000", san: "--", iccf: null };
  const suffix = moveSuffix(move);
  const route = UCI_ROUTES[moveRoute(move)] as string;
  return {
    uci: suffix ? route + kindToLetter(suffix).toLowerCase() : route,
    san: bareSan(state, move, legal) + checkMark(state, move),
    iccf: state.rules.hasIccf ? makeIccf(move) : null,
  };
}

function makeIccf(move: Move): string {
  const squares = ICCF_ROUTES[moveRoute(move)] as string;
  return moveSuffix(move) ? squares + ICCF_PROMOTIONS.indexOf(moveSuffix(move)) : squares;
}

function checkMark(state: State, move: Move): string {
  if (!state.rules.mayCheck(state, move)) return "";
  const next = state.rules.play(state, move);
  if (!isChecked(next)) return "";
  return hasLegalMove(next) ? "+" : "#";
}

function bareSan(state: State, move: Move, legal: readonly Move[]): string {
  const from = moveFrom(move);
  const to = moveTo(move);
  const kind = movedKind(move);
  const tag = moveTag(move);
  if (tag === CASTLING) return to > from ? "O-O" : "O-O-O";
  if (tag === TRANSPOSITION) {
    return `${kindToLetter(kind)}${squareName(from)}=${kindToLetter(pieceKind(at(state.board, to)))}${squareName(to)}`;
  }
  const x = isCapture(move) ? "x" : "";
  const target = tag === TRANSMISSION ? `${squareName(to)}:${x}${squareName(restSquare(move))}` : x + squareName(to);
  const suffix = moveSuffix(move) ? `=${kindToLetter(moveSuffix(move))}` : "";
  if (kind !== PAWN) return kindToLetter(kind) + (kind === KING ? "" : origin(move, legal)) + target + suffix;
  return (squareFile(from) === squareFile(to) ? "" : squareName(from).charAt(0)) + target + suffix;
}

/** Whether another piece of the same kind makes the other move, to the same square. */
function isRival(move: Move, other: Move): boolean {
  return areAlike(move, other) && moveFrom(other) !== moveFrom(move) && moveTag(other) !== TRANSPOSITION;
}

/** As little of the from-square as tells the move apart: nothing, the file, the rank, or both. */
function origin(move: Move, legal: readonly Move[]): string {
  const from = moveFrom(move);
  let hasRival = false;
  let sharesFile = false;
  let sharesRank = false;
  for (let index = 0; index < legal.length; index++) {
    const other = legal[index] as Move;
    if (!isRival(move, other)) continue;
    hasRival = true;
    sharesFile ||= squareFile(moveFrom(other)) === squareFile(from);
    sharesRank ||= squareRank(moveFrom(other)) === squareRank(from);
  }
  if (!hasRival) return "";
  if (!sharesFile) return squareName(from).charAt(0);
  return sharesRank ? squareName(from) : squareName(from).charAt(1);
}
