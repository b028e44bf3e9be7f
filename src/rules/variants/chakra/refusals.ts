import {
  at,
  CHAKRA,
  COURTESAN,
  EMPTY,
  forward,
  KING,
  kindToLetter,
  lastRank,
  NO_KIND,
  NONE,
  otherSide,
  PAWN,
  PIECE_BITS,
  pieceKind,
  type Square,
  squareName,
  squareRank,
} from "../../board.js";
import { DIRECTIONS, type Direction, FAR, FLAT, reach, reverse } from "../../geometry.js";
import { moveFrom, moveTag, moveTo, restSquare, TRANSMISSION } from "../../move.js";
import {
  fits,
  fitsExit,
  fitsRoute,
  moversFor,
  originSquare,
  type Pattern,
  startsAt,
  type Travel,
} from "../../notation/pattern.js";
import { joinWords, kindName, pieceOn } from "../../notation/words.js";
import type { State } from "../../state.js";
import { firstObstacle, isOnOpenLine } from "./attacks.js";
import { arrival, candidates, chakraTargets, lostKinds } from "./moves.js";
import { chakraBit, chakraFace, chakraSquares, isVacantChakra, otherFace, twinSquare } from "./transmitter.js";

export function explain(state: State, pattern: Pattern): string | undefined {
  if (pattern.type !== "travel") return undefined;
  const moves = candidates(state, pattern.kind);
  // Then only check can be the matter, and that is told as in any variant.
  if (moves.some((move) => fits(state.board, pattern, move))) return undefined;
  if (meansChakra(state, pattern)) return whyChakraStays(state, pattern);

  const movers = moversFor(state, pattern);
  const noPromotion = firstReason(movers, (from) => whyNoPromotion(state, pattern, from));
  if (noPromotion) return noPromotion;
  const route = moves.find((move) => fitsRoute(pattern, move));
  if (route) return fitsExit(pattern, route) ? undefined : whyNoExit(state, pattern);
  if (at(state.board, pattern.to) & state.side) return undefined;
  const carried = moves.find(
    (move) => moveTag(move) === TRANSMISSION && restSquare(move) === pattern.to && movers.includes(moveFrom(move)),
  );
  if (carried) {
    const entry = squareName(moveTo(carried));
    return `A transmission is written by its entry, here ${entry}, not by its exit. If you mean that, send ${squareName(moveFrom(carried))}${entry}.`;
  }
  return firstReason(movers, (from) => whyNoSlide(state, from, pattern.to));
}

function firstReason(
  squares: readonly Square[],
  reasonFor: (square: Square) => string | undefined,
): string | undefined {
  return squares.map(reasonFor).find((reason) => reason !== undefined);
}

function meansChakra({ board, side }: State, pattern: Travel): boolean {
  if (pattern.kind !== NO_KIND) return pattern.kind === CHAKRA;
  const cell = at(board, originSquare(pattern));
  return !(cell & side) && (cell & chakraBit(side)) !== 0;
}

function whyChakraStays(state: State, pattern: Travel): string {
  const { board, side } = state;
  const { to, suffix } = pattern;
  const own = chakraSquares(board, side);
  if (own.length === 0) return "You have no transmitter any more. Move a piece.";
  const named = own.filter((square) => startsAt(pattern, square));
  if (named.length === 0) return `Your chakras lie on ${joinWords(own.map(squareName), "and")}. Name one of those.`;
  if (named.includes(to) && suffix !== NO_KIND)
    return "A chakra cannot be flipped without moving. Name a square to move it to.";
  const inRange = named.filter((square) => chakraTargets(board, square).includes(to));
  const from = inRange.find((square) => isVacantChakra(at(board, square), side)) ?? inRange[0];
  if (from === undefined) {
    const faces = named.map(
      (square) => `on ${squareName(square)} moves as a ${chakraFace(at(board, square)) === KING ? "king" : "knight"}`,
    );
    return `No chakra can go to ${squareName(to)} that way: the one ${faces.join(" and the one ")}, by the face that is up.`;
  }
  if (at(board, from) & PIECE_BITS) {
    return `That chakra is not vacant: the ${pieceOn(state, from)} stands on it. Only a vacant chakra can move.`;
  }
  if (at(board, to) !== EMPTY || pattern.captures || pattern.exit !== NONE) {
    const occupant = at(board, to) === EMPTY ? "" : `, and there is the ${pieceOn(state, to)}`;
    return `A chakra never captures and moves only to a square with nothing on it${occupant}. Choose another move.`;
  }
  const uci = squareName(from) + squareName(to);
  const flipped = kindToLetter(otherFace(chakraFace(at(board, from)))).toLowerCase();
  return `A suffix names the chakra's new face, and only in a flip. Send ${uci} to keep its face, or ${uci}${flipped} to flip it.`;
}

function whyNoPromotion(state: State, pattern: Travel, from: Square): string | undefined {
  const { rules, board, side } = state;
  const { to } = pattern;
  if (pieceKind(at(board, from)) !== PAWN) return undefined;
  const steps = to === from + forward(side) && !(at(board, to) & PIECE_BITS);
  const captures = FLAT.pawnCaptures(from, side).includes(to) && at(board, to) & otherSide(side);
  if (!(steps || captures) || squareRank(restSquare(arrival(state, PAWN, from, to))) !== lastRank(side))
    return undefined;
  const lost = lostKinds(board, side);
  if (lost.length === 0) {
    return "A sword promotes only to a piece that you have lost. You have lost none, so it cannot go to the last rank yet.";
  }
  if (pattern.suffix === NO_KIND || lost.includes(pattern.suffix)) return undefined;
  const choices = lost.map((kind) => `the ${kindName(rules, kind)} (${kindToLetter(kind)})`);
  return `A sword promotes only to a piece that you have lost. Choose ${joinWords(choices, "or")}.`;
}

function whyNoExit(state: State, { to }: Travel): string {
  const { board, side } = state;
  const entry = squareName(to);
  const advice = "Leave the exit out if you still want the move.";
  if (!(at(board, to) & chakraBit(side))) return `You have no chakra on ${entry} to carry the piece. ${advice}`;
  if (at(board, to) & PIECE_BITS)
    return `The chakra on ${entry} is not vacant, so a piece that captures there stays. ${advice}`;
  const exit = twinSquare(board, to, side);
  if (!(at(board, exit) & side))
    return `Your other chakra lies on ${squareName(exit)}, so the piece would come out there. ${advice}`;
  return `Your ${pieceOn(state, exit)} blocks the transmitter, so the piece would stay on ${entry}. ${advice}`;
}

function whyNoSlide(state: State, from: Square, to: Square): string | undefined {
  const { board, side } = state;
  const kind = pieceKind(at(board, from));
  const direction = DIRECTIONS.find((direction) => FLAT.ray(from, direction).includes(to));
  if (direction === undefined || (kind !== COURTESAN && reach(kind, direction) !== FAR)) return undefined;
  const refusal = `The ${pieceOn(state, from)} cannot go to ${squareName(to)}`;
  if (kind === COURTESAN && !isOnOpenLine(board, from, direction, side)) {
    return `${refusal}: she slides only along an open line to her emperor${closure(state, from, direction)}. Choose another move.`;
  }
  const obstacle = firstObstacle(board, from, direction, side);
  if (at(board, obstacle) & PIECE_BITS)
    return `${refusal}: the ${pieceOn(state, obstacle)} is in the way. Choose another move.`;
  return `${refusal}: the enemy chakra on ${squareName(obstacle)} stops it. A piece may move onto an enemy chakra, but not over it.`;
}

function closure(state: State, from: Square, direction: Direction): string {
  const toward = [direction, reverse(direction)].find((way) => FLAT.ray(from, way).includes(state.king));
  if (toward === undefined) return ", and he is not on this line";
  return `, and the ${pieceOn(state, firstObstacle(state.board, from, toward, state.side))} closes this one`;
}
