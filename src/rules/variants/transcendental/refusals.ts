import { at, backRank, NO_KIND, NONE, PAWN, pieceKind, type Square, squareName, squareRank } from "../../board.js";
import {
  type Exchange,
  fits,
  isBare,
  moversFor,
  originSquare,
  type Pattern,
  type Travel,
} from "../../notation/pattern.js";
import { kindName, pieceOn } from "../../notation/words.js";
import { whyInCheck } from "../../refusals/explain.js";
import { isEnemyChecked, type State } from "../../state.js";
import type { Move } from "../../types.js";
import { bishopsShareColor, candidates, playAsTurn, remainingTempi, transposers, transposition } from "./opening.js";

const SPENT = "transposition is spent: a player has one, as a tempo or as his first move. Make an ordinary move.";

export function explain(state: State, pattern: Pattern): string | undefined {
  if (pattern.type === "exchange") return whyNoExchange(state, pattern);
  if (pattern.type !== "travel") return undefined;
  return whyNotOntoOwnPiece(state, pattern) ?? (remainingTempi(state) > 0 ? whyNoTempo(state, pattern) : undefined);
}

function mayTranspose(state: State): boolean {
  return (transposers(state) & state.side) !== 0;
}

function isOwnOnBackRank({ board, side }: State, square: Square): boolean {
  return square !== NONE && squareRank(square) === backRank(side) && (at(board, square) & side) !== 0;
}

function whyNoExchange(state: State, { ends }: Exchange): string {
  if (!mayTranspose(state)) return `Your ${SPENT}`;
  if (!ends.every(({ square }) => isOwnOnBackRank(state, square))) {
    return "A transposition exchanges two of your own pieces on your back rank. Name two such squares.";
  }
  const misnamed = ends.find(({ kind, square }) => kind !== NO_KIND && kind !== pieceKind(at(state.board, square)));
  if (misnamed) {
    const { kind, square } = misnamed;
    return `You have no ${kindName(state.rules, kind)} on ${squareName(square)}. Look at the board again.`;
  }
  return whyNoTransposition(state, ends[0].square, ends[1].square);
}

/** A move from one piece of the back rank onto another is most likely meant for a transposition. */
function whyNotOntoOwnPiece(state: State, pattern: Travel): string | undefined {
  const { to } = pattern;
  const from = originSquare(pattern);
  if (!isOwnOnBackRank(state, from) || !isOwnOnBackRank(state, to) || from === to) return undefined;
  const blocked = `Your own ${pieceOn(state, to)} is in the way`;
  if (!mayTranspose(state)) return `${blocked}, and your ${SPENT}`;
  if (isBare(pattern)) return whyNoTransposition(state, from, to);
  return `${blocked}. To exchange the two, write ${squareName(from)}=${squareName(to)}.`;
}

function whyNoTransposition(state: State, one: Square, other: Square): string {
  const { board, side } = state;
  if (at(board, one) === at(board, other)) {
    return "Two pieces of one kind cannot be exchanged, as that would be a pass. Choose two different pieces.";
  }
  const move = transposition(board, Math.min(one, other), Math.max(one, other));
  if (bishopsShareColor(playAsTurn(state, move).board, side)) {
    return "That would leave your bishops on squares of one colour. Exchange a bishop only with a piece on its own colour.";
  }
  return whyCheckForbids(state, move);
}

function whyNoTempo(state: State, pattern: Travel): string | undefined {
  if (moversFor(state, pattern).some((square) => pieceKind(at(state.board, square)) !== PAWN)) {
    const transposition = mayTranspose(state) ? ", transpose" : "";
    return `Only pawns move in a tempo. Move a pawn${transposition} or send -- to waive the tempi that you have left.`;
  }
  const move = candidates(state, PAWN).find((move) => fits(state.board, pattern, move));
  return move && whyCheckForbids(state, move);
}

function whyCheckForbids(state: State, move: Move): string {
  if (isEnemyChecked(playAsTurn(state, move))) return whyInCheck(state, move);
  return "A tempo may not give check. Choose another, or send -- to waive the tempi that you have left.";
}
