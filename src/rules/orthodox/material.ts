import {
  at,
  BISHOP,
  type Board,
  KING,
  type Kind,
  KNIGHT,
  PAWN,
  pieceKind,
  pieceSide,
  QUEEN,
  type Side,
  SQUARES,
  squareShade,
} from "../board.js";

interface Man {
  side: Side;
  kind: Kind;
  shade: number;
}

/** Every piece but the kings. */
export function listMen(board: Board): Man[] {
  const men: Man[] = [];
  for (const square of SQUARES) {
    const cell = at(board, square);
    if (pieceSide(cell) && pieceKind(cell) !== KING)
      men.push({ side: pieceSide(cell), kind: pieceKind(cell), shade: squareShade(square) });
  }
  return men;
}

export function isInsufficient(board: Board): boolean {
  const men = listMen(board);
  if (men.length === 1 && men[0]?.kind === KNIGHT) return true;
  return men.every((man) => man.kind === BISHOP && man.shade === men[0]?.shade);
}

/** Whether a side could give mate with its material, if the other helped by blocking its own king in. */
export function canMate(board: Board, side: Side): boolean {
  const men = listMen(board);
  const own = men.filter((man) => man.side === side);
  const [first] = own;
  if (!first) return false;
  if (own.length === 1 && first.kind === KNIGHT) return men.some((man) => man.side !== side && man.kind !== QUEEN);
  if (own.some((man) => man.kind !== BISHOP)) return true;
  return men.some(({ kind, shade }) => kind === PAWN || kind === KNIGHT || (kind === BISHOP && shade !== first.shade));
}
