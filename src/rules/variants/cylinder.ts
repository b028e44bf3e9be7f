import {
  at,
  BISHOP,
  type Board,
  EMPTY,
  KNIGHT,
  NONE,
  pieceKind,
  pieceSide,
  QUEEN,
  ROOK,
  type Side,
  type Square,
} from "../board.js";
import { CYLINDER, FLAT } from "../geometry.js";
import { moversFor, type Pattern } from "../notation/pattern.js";
import { pieceOn } from "../notation/words.js";
import { findAttacker } from "../orthodox/attacks.js";
import { canMate, listMen } from "../orthodox/material.js";
import { ORTHODOX_PIECES, ORTHODOX_START, orthodox } from "../orthodox/rules.js";
import type { Rules, State } from "../state.js";

/** With no corner to drive him into, a lone knight or bishop cannot mate a king who has one other man. */
function canMateWithoutCorners(board: Board, side: Side): boolean {
  const men = listMen(board);
  const own = men.filter((man) => man.side === side);
  const isLoneMinor = own.length === 1 && own.every(({ kind }) => kind === KNIGHT || kind === BISHOP);
  return canMate(board, side) && !(isLoneMinor && men.length === 2);
}

function checkRoute({ board }: State, king: Square, attacker: Square): string {
  const by = pieceSide(at(board, attacker));
  // The other pieces stay as obstacles, of no side, so that only this one can be found.
  const alone = board.map((cell, square) => (square === attacker || cell === EMPTY ? cell : KNIGHT));
  return findAttacker(FLAT, alone, king, by) === NONE ? " across the seam" : "";
}

function explain(state: State, pattern: Pattern): string | undefined {
  if (pattern.type !== "travel" || ![ROOK, QUEEN].includes(pieceKind(at(state.board, pattern.to)))) return undefined;
  if (!moversFor(state, pattern).includes(pattern.to)) return undefined;
  return `The ${pieceOn(state, pattern.to)} may not go all the way round onto its own square. Choose another move.`;
}

const onCylinder = { ...orthodox, geometry: CYLINDER, canMate: canMateWithoutCorners, explain, checkRoute };

const SEAM_RULES = [
  "The a-file and the h-file are neighbours. Pieces move, capture, check and pin across this seam.",
  "Pawns capture across the seam, en passant too.",
  "Two routes to one square are one move. A piece can check by both at once, and then one block is not enough.",
  "Ruling: a rook or a queen may not go all the way round onto its own square.",
];
const NOTATION =
  "Write a move as in standard chess (Nf3, g1f3 or 7163), with no mark for crossing the seam: axh6, or a5h6.";

export const cylinder: Rules = {
  ...onCylinder,
  variant: {
    id: "cylinder",
    name: "Cylinder",
    summary: "Chess on a board whose a-file and h-file are joined, as Ron Porter describes it.",
    rules: [...SEAM_RULES, "Castling is orthodox, and attacks across the seam count against it."],
    notation: NOTATION,
    startFen: ORTHODOX_START,
    hasSetups: false,
    wraps: true,
    pieces: ORTHODOX_PIECES,
  },
};

export const wraparound: Rules = {
  ...onCylinder,
  hasCastling: false,
  variant: {
    id: "wraparound",
    name: "Wraparound",
    summary: "Cylinder chess as Cliff Lundberg plays it: the setup is turned by four files, and there is no castling.",
    rules: [
      ...SEAM_RULES,
      "The rooks start in the middle, the king and the queen in the corners. There is no castling.",
    ],
    notation: NOTATION,
    startFen: "kbnrrnbq/pppppppp/8/8/8/8/PPPPPPPP/KBNRRNBQ w - - 0 1",
    hasSetups: false,
    wraps: true,
    pieces: ORTHODOX_PIECES,
  },
};
