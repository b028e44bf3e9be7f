import { api, ask } from "../api/client.js";
import { browserStore } from "../api/storage.js";
import type { Puzzle, VariantId } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { readFen } from "../board/fen.js";
import { SIDES } from "../words/play.js";

export const PUZZLE_VARIANTS: VariantId[] = ["cylinder", "chakra", "transcendental"];

const SOLVED_KEY = "couplet-puzzles-solved";

/** The easiest first. One page holds several times as many as there are. */
export async function loadPuzzles(variant: VariantId): Promise<Puzzle[]> {
  return (await ask(api.GET("/v1/puzzles", { params: { query: { variant, limit: 200 } } }))).items;
}

/** "Black mates in 2". */
export function describeTask({ variant, fen, mateIn }: Puzzle): string {
  return `${SIDES[readFen(variantOf(variant), fen).turn]} mates in ${mateIn}`;
}

/** The ids are kept by the browser, as a solver needs no account. */
export function solvedPuzzles(): string[] {
  return browserStore.get(SOLVED_KEY)?.split(" ") ?? [];
}

export function markSolved(id: string): void {
  browserStore.set(SOLVED_KEY, [...new Set([...solvedPuzzles(), id])].join(" "));
}
