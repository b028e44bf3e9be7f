import type { Move } from "../../rules/index.js";
import {
  at,
  CHAKRA,
  isCapture,
  isPromotion,
  KNIGHT,
  movedKind,
  moveFrom,
  moveSuffix,
  NONE,
  obstaclesTo,
  otherSide,
  PAWN,
  PIECE_BITS,
  pieceKind,
  reach,
  restSquare,
  type Side,
  type Square,
  type State,
} from "../../rules/search.js";
import { ROUGH_VALUES } from "../evaluation/pieces.js";

function value(kind: number): number {
  return ROUGH_VALUES[kind] as number;
}

/** What a move wins at once, by capture and by promotion. */
export function materialGain({ board }: State, move: Move): number {
  const promotion = isPromotion(move) ? value(moveSuffix(move)) - value(PAWN) : 0;
  if (!isCapture(move)) return promotion;
  const victim = pieceKind(at(board, restSquare(move))) || (movedKind(move) === PAWN ? PAWN : CHAKRA);
  return promotion + value(victim);
}

/** A square counts as empty while it holds the number of the exchange being weighed. */
const spent = new Float64Array(64);
let exchange = 0;

function cheapestAttacker({ rules, board }: State, square: Square, side: Side): Square {
  const { geometry } = rules;
  const pawns = geometry.pawnCaptures(square, otherSide(side));
  for (let index = 0; index < pawns.length; index++) {
    const from = pawns[index] as Square;
    if ((at(board, from) & PIECE_BITS) === (side | PAWN) && spent[from] !== exchange) return from;
  }
  const leaps = geometry.knightLeaps(square);
  for (let index = 0; index < leaps.length; index++) {
    const from = leaps[index] as Square;
    if ((at(board, from) & PIECE_BITS) === (side | KNIGHT) && spent[from] !== exchange) return from;
  }
  const obstacles = obstaclesTo(side);
  let cheapest = NONE;
  let price = 1 << 20;
  for (let direction = 0; direction < 8; direction++) {
    const ray = geometry.ray(square, direction);
    for (let index = 0; index < ray.length; index++) {
      const from = ray[index] as Square;
      const cell = at(board, from);
      if (!(cell & obstacles) || spent[from] === exchange) continue;
      if (cell & side && index < reach(pieceKind(cell), direction) && value(pieceKind(cell)) < price) {
        cheapest = from;
        price = value(pieceKind(cell));
      }
      break;
    }
  }
  return cheapest;
}

/**
 * Static exchange evaluation: whether a move wins at least `margin` once both sides have taken on its square for as
 * long as it pays. A guess, blind to pins, to a courtesan's slide and to recaptures through the transmitter.
 */
export function winsAtLeast(state: State, move: Move, margin: number): boolean {
  if (movedKind(move) === CHAKRA) return margin <= 0;
  let balance = materialGain(state, move) - margin;
  if (balance < 0) return false;
  let atRisk = value(isPromotion(move) ? moveSuffix(move) : movedKind(move));
  if (balance >= atRisk) return true;
  exchange++;
  spent[moveFrom(move)] = exchange;
  for (let side = otherSide(state.side); ; side = otherSide(side)) {
    const isMover = side === state.side;
    const from = cheapestAttacker(state, restSquare(move), side);
    if (from === NONE) return !isMover;
    balance += isMover ? atRisk : -atRisk;
    // Even this capture leaves him short, so he has lost the exchange.
    if (isMover ? balance < 0 : balance >= 0) return !isMover;
    atRisk = value(pieceKind(at(state.board, from)));
    spent[from] = exchange;
  }
}
