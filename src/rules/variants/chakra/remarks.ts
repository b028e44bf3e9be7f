// Nothing here decides what is legal. It puts into words what the transmitters are doing.
import {
  at,
  BLACK,
  findPieces,
  forward,
  KING,
  lastRank,
  NONE,
  otherSide,
  PAWN,
  type Side,
  type Square,
  sideToColor,
  squareName,
  squareRank,
  WHITE,
} from "../../board.js";
import { FLAT } from "../../geometry.js";
import { isCapture, movedKind, moveFrom, moveTag, moveTo, TRANSMISSION } from "../../move.js";
import { joinWords, kindName, pieceOn, sideName } from "../../notation/words.js";
import { createState, leavesKingSafe, type State } from "../../state.js";
import type { Move, Remark } from "../../types.js";
import { attackerThroughTransmitter } from "./attacks.js";
import { arrival, lostKinds } from "./moves.js";
import { chakraBit, chakraSquares, isVacantChakra, twinSquare } from "./transmitter.js";

function remark(kind: Remark["kind"], side: Side, squares: Square[], text: string): Remark {
  return { kind, color: sideToColor(side), squares: squares.map(squareName), text };
}

export function onPosition(state: State): Remark[] {
  return [WHITE, BLACK].flatMap((side) => [...onTransmitter(state, side), ...onPromotion(state, side)]);
}

function onTransmitter(state: State, side: Side): Remark[] {
  const { board } = state;
  const chakras = chakraSquares(board, side);
  const whose = `${sideName(side)}'s`;
  if (chakras.length === 0) return [remark("captured", side, [], `${sideName(side)} has no transmitter left.`)];

  const remarks: Remark[] = [];
  const blocked = chakras.filter((square) => at(board, square) & side);
  if (blocked.length > 0) {
    const blockers = blocked.map((square) => pieceOn(state, square));
    const text = `${whose} transmitter is blocked by his own ${joinWords(blockers, "and")}.`;
    remarks.push(remark("blocked", side, blocked, text));
  }
  for (const square of chakras) {
    const name = squareName(square);
    const from = at(board, square) & otherSide(side) ? attackerThroughTransmitter(board, square, side) : NONE;
    if (from !== NONE) {
      const entry = squareName(twinSquare(board, square, side));
      const text = `${whose} ${pieceOn(state, from)} attacks the ${pieceOn(state, square)} through the chakra on ${entry}.`;
      remarks.push(remark("exposed", side, [square], text));
    }
    if (emperorCanTake(state, square, side)) {
      const text = `${sideName(otherSide(side))}'s emperor threatens the chakra on ${name}. If he takes it, the whole transmitter is lost.`;
      remarks.push(remark("threatened", side, [square], text));
    }
  }
  return remarks;
}

/** Whether the enemy emperor could take this chakra if it were his move. */
function emperorCanTake(state: State, square: Square, owner: Side): boolean {
  const { king, enemyKing, side } = state;
  const his =
    side === owner ? createState({ ...state, side: otherSide(side), king: enemyKing, enemyKing: king }) : state;
  if (!isVacantChakra(at(his.board, square), owner) || !FLAT.kingSteps(his.king).includes(square)) return false;
  return leavesKingSafe(his, arrival(his, KING, his.king, square));
}

/** With nothing lost there is nothing to say, until a sword stands before the last rank. */
function onPromotion({ board, rules }: State, side: Side): Remark[] {
  const swords = findPieces(board, side, PAWN);
  const near = swords.filter((square) => squareRank(square + forward(side)) === lastRank(side));
  const lost = lostKinds(board, side).map((kind) => kindName(rules, kind));
  if ((lost.length > 0 ? swords : near).length === 0) return [];
  const text =
    lost.length > 0
      ? `${sideName(side)}'s swords can promote only to what he has lost: ${joinWords(lost, "or")}.`
      : `${sideName(side)} has lost no piece to promote to, so no sword of his can go to the last rank.`;
  return [remark("promotion", side, near, text)];
}

export function onMove(state: State, move: Move): Remark | null {
  const { board, side, rules } = state;
  const to = moveTo(move);
  const enemy = otherSide(side);
  if (movedKind(move) === KING && isVacantChakra(at(board, to), enemy)) {
    const twin = twinSquare(board, to, enemy);
    const text = `Taking the chakra on ${squareName(to)} captures the whole transmitter: the one on ${squareName(twin)} goes too.`;
    return remark("captured", enemy, [to, twin], text);
  }
  if (!(at(board, to) & chakraBit(side)) || moveTag(move) === TRANSMISSION) return null;

  const stays = `so the ${kindName(rules, movedKind(move))} stays on ${squareName(to)}`;
  if (isCapture(move)) return remark("occupied", side, [to], `Only a vacant chakra transmits, ${stays}.`);
  const exit = twinSquare(board, to, side);
  const cause =
    exit === moveFrom(move)
      ? "A piece that starts on one chakra blocks the transmitter itself"
      : `The ${pieceOn(state, exit)} blocks the transmitter`;
  return remark("blocked", side, [exit], `${cause}, ${stays}.`);
}
