// What the pieces are worth, by the tuned evaluation.

import { tunedEvaluator } from "../../src/engine/evaluation/boards.js";
import type { Variant } from "../../src/rules/index.js";
import {
  asState,
  BLACK,
  CHAKRA,
  chakraBit,
  KING,
  kindToLetter,
  PAWN,
  PIECE_BITS,
  pieceKind,
  pieceSide,
  WHITE,
} from "../../src/rules/search.js";
import type { Sample } from "./fit.js";

/** Positions that are decided say little, and the rules for endings would distort them. */
const MAX_SCORE = 300;
const LEAST_MEN = 12;

/**
 * Each piece's worth in pawns: how far the evaluation falls on average when one is lifted off the board. That counts
 * what it does as well as its material weight, which alone means little.
 */
export function pieceValues(samples: readonly Sample[], variant: Variant): Record<string, number> {
  const evaluator = tunedEvaluator(variant);
  const losses = new Map<number, number[]>();
  for (const { position, score } of samples) {
    const state = asState(position);
    if (Math.abs(score) > MAX_SCORE || state.board.filter(pieceSide).length < LEAST_MEN) continue;
    const whole = evaluator.evaluate(state);
    const lift = (kind: number, side: number, board: number[]): void => {
      const loss = whole - evaluator.evaluate({ ...state, board });
      if (!losses.has(kind)) losses.set(kind, []);
      losses.get(kind)?.push(side === state.side ? loss : -loss);
    };
    for (const [square, cell] of state.board.entries()) {
      if (pieceSide(cell) && pieceKind(cell) !== KING)
        lift(pieceKind(cell), pieceSide(cell), state.board.with(square, cell & ~PIECE_BITS));
    }
    for (const side of [WHITE, BLACK].filter((side) => state.board.some((cell) => cell & chakraBit(side)))) {
      lift(
        CHAKRA,
        side,
        state.board.map((cell) => (cell & chakraBit(side) ? cell & PIECE_BITS : cell)),
      );
    }
  }
  const mean = (kind: number): number =>
    (losses.get(kind) ?? []).reduce((sum, loss, _, all) => sum + loss / all.length, 0);
  const name = (kind: number): string =>
    variant.pieces.find(({ letter }) => letter === kindToLetter(kind))?.name ?? "transmitter";
  const kinds = [...losses.keys()].sort((one, other) => mean(one) - mean(other));
  return Object.fromEntries([
    ...kinds.map((kind) => [name(kind), Number((mean(kind) / mean(PAWN)).toFixed(2))]),
    ["cp of a pawn", Math.round(mean(PAWN))],
  ]);
}
