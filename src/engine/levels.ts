import { boardView, legalMoves, moveNumber, type Position } from "../rules/index.js";
import { WAIVER } from "../rules/search.js";
import { randomSeed, seededRandom } from "./random.js";
import type { Limits, SearchOptions } from "./search/searcher.js";

export const levels = [1, 2, 3, 4, 5] as const;
export type Level = (typeof levels)[number];

export interface Style {
  level: Level;
  /** Any whole number. It decides which of the good moves is played and which mistakes are made. */
  seed: number;
}

interface Strength extends Required<Limits> {
  /** By how many hundredths of a pawn it may misjudge a position. */
  noise: number;
  /** The share of its moves that it makes without asking what can then be taken. */
  carelessness: number;
}

/** Nodes set the strength, so that it is the same on any machine. Time only caps the wait on a slow or busy one. */
export const STRENGTHS: Record<Level, Strength> = {
  1: { depth: 1, nodes: 1000, ms: 200, noise: 90, carelessness: 0.3 },
  2: { depth: 2, nodes: 2000, ms: 300, noise: 90, carelessness: 0.05 },
  3: { depth: 64, nodes: 2000, ms: 400, noise: 45, carelessness: 0 },
  4: { depth: 64, nodes: 20_000, ms: 1500, noise: 15, carelessness: 0 },
  5: { depth: 64, nodes: 300_000, ms: 3300, noise: 0, carelessness: 0 },
};

/** In the first moves every level has this much noise at least, so that no two games need begin alike. */
const OPENING_NOISE = 20;
const OPENING_MOVES = 5;

function facesBareKing(position: Position): boolean {
  return boardView(position).pieces.filter(({ color }) => color !== position.turn).length === 1;
}

/** How a level searches the last of a game's positions. */
export function levelOptions(positions: readonly Position[], { level, seed }: Style): SearchOptions {
  const position = positions.at(-1) as Position;
  const { carelessness, noise, ...limits } = STRENGTHS[level];
  const random = seededRandom(seed + 7919 * positions.length);
  const moves = legalMoves(position);
  // A shallow search cannot see what a tempo is for, and would waive it by chance.
  const among = level < 4 && moves.length > 1 ? moves.filter((move) => move !== WAIVER) : moves;
  // Noise would drown the small gains by which a bare king is driven to mate.
  if (facesBareKing(position)) return { ...limits, depth: limits.depth + 2, among };
  return {
    ...limits,
    among,
    noise: moveNumber(position) <= OPENING_MOVES ? Math.max(noise, OPENING_NOISE) : noise,
    seed: randomSeed(random),
    isCareless: random() < carelessness,
  };
}
