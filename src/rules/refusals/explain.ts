import {
  at,
  backRank,
  EMPTY,
  KING,
  NO_KIND,
  NONE,
  otherSide,
  PAWN,
  pieceKind,
  pieceSide,
  squareName,
  squareRank,
} from "../board.js";
import { CASTLING, isCapture, movedKind, moveSuffix, packMove, restSquare, withTag } from "../move.js";
import { type Alphabet, languageName } from "../notation/languages.js";
import {
  fits,
  fitsCapture,
  fitsRoute,
  moversFor,
  originSquare,
  type Pattern,
  type Travel,
} from "../notation/pattern.js";
import { checkFrom, joinWords, kindName, pieceLetters, pieceOn, sideName } from "../notation/words.js";
import { describeMove } from "../notation/write-move.js";
import { WINGS, type Wing } from "../orthodox/castling.js";
import { hasLegalMove } from "../position.js";
import { isChecked, type State } from "../state.js";
import type { Move } from "../types.js";
import { whyOutOfReach } from "./reach.js";

// Nothing in this folder decides whether a move is legal. It runs after a refusal, to put the reason into words.

/** Why no legal move fits what was written, or why it could not be read at all. */
export function explainRefusal(state: State, alphabet: Alphabet, text: string, pattern?: Pattern): string {
  if (!hasLegalMove(state)) {
    return `The game has ended in ${isChecked(state) ? "checkmate" : "stalemate"}, so there is no move to make.`;
  }
  if (!pattern) return whyUnreadable(alphabet, text);
  const ownReason = state.rules.explain(state, pattern);
  if (ownReason) return ownReason;
  switch (pattern.type) {
    case "travel":
      return whyNoTravel(state, pattern);
    case "castling":
      return whyNoCastling(state, pattern.isShort);
    case "exchange":
      return `There is no transposition in ${state.variant.name}. Move one piece.`;
    case "waiver":
      return "You have no tempi to waive, and a player may not pass. Make a move.";
  }
}

function whyUnreadable(alphabet: Alphabet, text: string): string {
  const { rules, language } = alphabet;
  const { variant } = rules;
  const letters = text.match(/^[A-Z](?=[a-h]?[1-8]?[-x]?[a-h][1-8])|(?<=[a-h][18]=?)[A-Z]$/g);
  const unknown = letters?.find((letter) => !alphabet.kind(letter));
  if (unknown && language === "en") {
    return `No piece is written ${unknown} in ${variant.name}. The letters are ${pieceLetters(rules)}.`;
  }
  if (unknown) {
    return `No piece is written ${unknown} in ${languageName(language)}. The letters are ${joinWords(alphabet.letters, "and")}.`;
  }
  // ½ has become 1⁄2 by now.
  if (/(=|draw|1[/⁄]2)\)?$/i.test(text)) {
    return "That cannot be read as one move. To offer a draw, write (=) after the move; to promote, name the piece, as in e8=Q.";
  }
  if (!rules.hasIccf && /^[1-8]{4,5}$/.test(text))
    return `${variant.name} has no numeric notation. ${variant.notation}`;
  return `That cannot be read as one move. ${variant.notation}`;
}

function whyNoTravel(state: State, pattern: Travel): string {
  const isShort = castlingAttempt(state, pattern);
  if (isShort !== undefined) return whyNoCastling(state, isShort);
  const routes = state.rules.candidates(state, pattern.kind).filter((move) => fitsRoute(pattern, move));
  const exposing = routes.find((move) => fits(state.board, pattern, move));
  if (exposing) return whyInCheck(state, exposing);
  const legal = routes.filter((move) => state.rules.isLegal(state, move));
  if (legal[0]) return `${whyMarksDiffer(state, pattern, legal[0])} ${suggest(state, legal)}`;
  if (routes[0]) return whyInCheck(state, routes[0]);
  const movers = moversFor(state, pattern);
  return movers.length === 0 ? whyNoMover(state, pattern) : whyOutOfReach(state, pattern, movers);
}

function suggest(state: State, moves: readonly Move[]): string {
  const sans = moves.map((move) => describeMove(state, move).san);
  return `If you mean ${joinWords(sans, "or")}, send that.`;
}

/** The piece can go there, but the text claims something more of the move that is not so. */
function whyMarksDiffer(state: State, pattern: Travel, move: Move): string {
  const { rules } = state;
  if (!fitsCapture(pattern, move)) return `There is nothing to capture on ${squareName(restSquare(move))}.`;
  if (pattern.suffix === NO_KIND || pattern.suffix === moveSuffix(move)) {
    return `That move ${isCapture(move) ? "captures" : "ends"} on ${squareName(restSquare(move))}.`;
  }
  const pawn = kindName(rules, PAWN);
  if (movedKind(move) !== PAWN || moveSuffix(move) === NO_KIND)
    return `Only a ${pawn} that ends on the last rank promotes.`;
  return `No ${pawn} can promote to the ${kindName(rules, pattern.suffix)}.`;
}

function whyNoMover(state: State, pattern: Travel): string {
  const { rules, board, side } = state;
  const origin = originSquare(pattern);
  const advice = "Look at the board again.";
  if (origin === NONE) {
    const file = pattern.fromFile === NONE ? "" : ` on the ${squareName(pattern.fromFile).charAt(0)}-file`;
    const rank = pattern.fromRank === NONE ? "" : ` on rank ${pattern.fromRank + 1}`;
    return `You have no ${kindName(rules, pattern.kind)}${file}${rank}. ${advice}`;
  }
  const cell = at(board, origin);
  if (pieceSide(cell) === side) {
    return `You have no ${kindName(rules, pattern.kind)} on ${squareName(origin)}: that is your ${kindName(rules, pieceKind(cell))}. ${advice}`;
  }
  if (pieceSide(cell) === otherSide(side)) {
    return `The ${pieceOn(state, origin)} is ${sideName(otherSide(side))}'s, and it is ${sideName(side)}'s move. Move a piece of your own.`;
  }
  return `There is no piece on ${squareName(origin)}. ${advice}`;
}

/** Names the piece that would give check after a move that leaves the mover's king open to it. */
export function whyInCheck(state: State, move: Move): string {
  const { rules, side } = state;
  const next = rules.play(state, move);
  // After a tempo the turn may not have passed.
  const king = next.side === side ? next.king : next.enemyKing;
  const check = checkFrom(next, king, rules.attacker(next, king, otherSide(side)));
  const name = kindName(rules, KING);
  if (king !== state.king)
    return `Your ${name} would be in check on ${squareName(king)} from ${check}. Choose a safe square.`;
  if (isChecked(state)) return `Your ${name} would still be in check from ${check}. Choose a move that ends the check.`;
  return `Your ${name} would be in check from ${check}. Choose a move that does not expose him.`;
}

/** Whether a king's move such as e1g1, e1h1 or Kg1 is a try at castling short or long; undefined if it is neither. */
function castlingAttempt({ side, king }: State, pattern: Travel): boolean | undefined {
  const origin = originSquare(pattern);
  const isKing = origin === NONE ? pattern.kind === KING : origin === king && [NO_KIND, KING].includes(pattern.kind);
  const wing = WINGS.find((wing) => wing.king === king && [wing.kingTo, wing.rook].includes(pattern.to));
  return isKing && wing && squareRank(king) === backRank(side) ? wing.kingTo > king : undefined;
}

function whyNoCastling(state: State, isShort: boolean): string {
  if (!state.rules.hasCastling) return `There is no castling in ${state.variant.name}. Choose another move.`;
  const wing = WINGS.find(({ side, king, kingTo }) => side === state.side && kingTo > king === isShort) as Wing;
  const hindrance = hindranceTo(state, wing);
  if (hindrance) return `You cannot castle ${isShort ? "kingside" : "queenside"}: ${hindrance}. Choose another move.`;
  return `To castle, write ${isShort ? "O-O" : "O-O-O"} or ${squareName(wing.king)}${squareName(wing.kingTo)}.`;
}

function hindranceTo(state: State, wing: Wing): string | undefined {
  if (!(state.castling & wing.bit)) return "the right is gone once the king or that rook has moved or been taken";
  const blocker = wing.between.find((square) => at(state.board, square) !== EMPTY);
  if (blocker !== undefined) return `the ${pieceOn(state, blocker)} is in the way`;
  const castled = state.rules.play(state, withTag(packMove(KING, wing.king, wing.kingTo, false), CASTLING));
  for (const [when, square, fault] of [
    [state, wing.king, "is in check"],
    [state, wing.rookTo, `would pass through check on ${squareName(wing.rookTo)}`],
    [castled, wing.kingTo, `would be in check on ${squareName(wing.kingTo)}`],
  ] as const) {
    const attacker = state.rules.attacker(when, square, otherSide(state.side));
    if (attacker !== NONE) return `your king ${fault} from ${checkFrom(when, square, attacker)}`;
  }
  return undefined;
}
