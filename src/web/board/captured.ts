import type { Variant } from "../api/types.js";
import { hasChakras, type Piece, pieceOf } from "./fen.js";

/**
 * The pieces that have been taken from each of these positions to the next, in the variant's order.
 * In Chakra a promotion brings one of them back.
 */
export function capturedPieces(variant: Variant, fens: string[]): Piece[] {
  const boards = fens.map((fen) => [...(fen.split(" ")[0] ?? "").replace(/[\d/]/g, "")].sort().join(""));
  let taken: string[] = [];
  boards.forEach((after, ply) => {
    const before = boards[ply - 1] ?? after;
    if (before === after) return;
    const promoted = without([...after], [...before]);
    const pawns = promoted.map((letter) => (isWhite(letter) ? "P" : "p"));
    taken.push(...without([...before], [...after, ...pawns]));
    if (hasChakras(variant)) taken = without(taken, promoted);
  });
  const order = variant.pieces.map(({ letter }) => letter);
  return taken
    .map((letter) => pieceOf(variant, letter, isWhite(letter) ? "white" : "black"))
    .sort((one, other) => order.indexOf(one.letter) - order.indexOf(other.letter));
}

function isWhite(letter: string): boolean {
  return letter === letter.toUpperCase();
}

/** Each of `removed` takes away one letter, and not all that are like it. */
function without(letters: string[], removed: string[]): string[] {
  return [...removed.reduce((left, letter) => left.replace(letter, ""), letters.join(""))];
}
