// Written by scripts/mine-puzzles.ts.

import type { VariantId } from "../rules/index.js";

type Theme = "seam" | "transmitter" | "courtesan" | "transposition" | "setup";

// biome-ignore format: a puzzle to a line
export const PUZZLE_ROWS: readonly (readonly [id: string, variant: VariantId, theme: Theme, fen: string, solution: string])[] = [
];
