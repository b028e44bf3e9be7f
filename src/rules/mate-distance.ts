// The order in which the search for a helpmate looks at positions. The weights were tuned for the fewest moves tried.

import {
  at,
  BISHOP,
  KING,
  type Kind,
  KNIGHT,
  lastRank,
  NO_KIND,
  NONE,
  otherSide,
  PAWN,
  pieceKind,
  type Side,
  type Square,
  squareFile,
  squareRank,
  squareShade,
} from "./board.js";
import type { State } from "./state.js";

/** By shade: a1 and h8, then h1 and a8. */
const CORNERS_BY_SHADE: readonly (readonly Square[])[] = [
  [0, 63],
  [7, 56],
];
const CORNERS = CORNERS_BY_SHADE.flat();

/** A guess, 0 or more, that falls as the winner's pieces gather round a king with few squares to flee to. */
export function distanceToMate(state: State, winner: Side): number {
  const { rules, board } = state;
  const { geometry } = rules;
  const loser = otherSide(winner);
  const king = state.side === loser ? state.king : state.enemyKing;
  let distance = 200;
  let hasMajor = false;
  let toPromote = Number.POSITIVE_INFINITY;
  let defenders = 0;
  for (let square = 0; square < 64; square++) {
    const cell = at(board, square);
    const kind = pieceKind(cell);
    if (kind === NO_KIND) continue;
    if (cell & loser) {
      defenders++;
    } else if (kind === PAWN) {
      toPromote = Math.min(toPromote, ranksToGo(square, winner));
    } else {
      distance += kingSteps(square, king, geometry.wraps) - 10;
      hasMajor ||= kind !== KING && !isMinor(kind);
    }
  }
  // Defenders only hinder a major piece, or a pawn on its way to become one.
  if (hasMajor) distance += 3 * defenders;
  else if (toPromote < 8) distance += 40 + 2 * (toPromote + defenders);
  else distance += 200 + distanceToSmother(state, king, loser);

  for (const square of geometry.kingSteps(king)) {
    const isFlight = !(at(board, square) & loser) && rules.attacker(state, square, winner) === NONE;
    distance += isFlight ? 2 : 1;
  }
  return Math.max(distance, 0);
}

/** Minor pieces mate in a corner that they can check, where the king's own men shut him in and cannot interpose. */
function distanceToSmother({ rules, board }: State, king: Square, loser: Side): number {
  const { wraps } = rules.geometry;
  let distance = 0;
  let corners: readonly Square[] = CORNERS;
  for (let square = 0; square < 64; square++) {
    const cell = at(board, square);
    const kind = pieceKind(cell);
    if (cell & loser) {
      const away =
        kind === PAWN ? ranksToGo(square, loser) + 4 : kingSteps(square, king, wraps) + (isMinor(kind) ? 0 : 6);
      distance += away - 12;
    } else if (kind === BISHOP) {
      corners = CORNERS_BY_SHADE[squareShade(square)] ?? CORNERS;
    }
  }
  if (wraps) return distance;
  return distance + 3 * Math.min(...corners.map((corner) => filesApart(corner, king) + ranksApart(corner, king)));
}

function isMinor(kind: Kind): boolean {
  return kind === KNIGHT || kind === BISHOP;
}

function ranksToGo(pawn: Square, side: Side): number {
  return Math.abs(lastRank(side) - squareRank(pawn));
}

function filesApart(one: Square, other: Square): number {
  return Math.abs(squareFile(one) - squareFile(other));
}

function ranksApart(one: Square, other: Square): number {
  return Math.abs(squareRank(one) - squareRank(other));
}

function kingSteps(one: Square, other: Square, wraps: boolean): number {
  const files = filesApart(one, other);
  return Math.max(wraps ? Math.min(files, 8 - files) : files, ranksApart(one, other));
}
