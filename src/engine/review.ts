import type { Color, Move, Position } from "../rules/index.js";
import { describeLine, type Line, type NamedMove, type Score } from "./analysis.js";
import type { Replay } from "./game.js";
import { expectedPoints } from "./search/score.js";
import type { ScoredLine, Searcher } from "./search/searcher.js";

/** A move of the game, with the score that it led to. A mating move has a `mate` of 1 or -1. */
export interface ReviewedMove extends NamedMove, Score {
  /** From 1 for the game's first move. */
  ply: number;
  color: Color;
  judgement: "inaccuracy" | "mistake" | "blunder" | null;
  /** What should have been played; null unless there is a judgement. */
  better: Line | null;
}

export interface ReviewOptions {
  /** The time for the whole game, which its moves share equally. Give the same in every slice. */
  ms?: number;
  /** The same in nodes, for a review that comes out alike on every machine. */
  nodes?: number;
  /** How many moves earlier slices have reviewed: the last slice's `next`. */
  from?: number;
  /** A slice ends with the move that takes it past this time. Without it, one slice is the whole game. */
  sliceMs?: number;
}

export interface ReviewSlice {
  moves: ReviewedMove[];
  /** The `from` of the next slice, or null if this was the last. */
  next: number | null;
}

/** By the share of the game's point that a move throws away. A pawn lost matters less in a game that is decided. */
const JUDGEMENTS = [
  ["blunder", 0.25],
  ["mistake", 0.15],
  ["inaccuracy", 0.08],
] as const;
/** Of a move's budget. The rest is for the move that was played, which the table makes cheap. */
const BEST_MOVE_SHARE = 0.65;
const MAX_BETTER_PLIES = 8;

function reviewMove(searcher: Searcher, game: Replay, index: number, ms: number, nodes: number): ReviewedMove {
  const positions = game.positions.slice(0, index + 1);
  const position = positions[index] as Position;
  const move = game.moves[index] as Move;
  const { depth, lines } = searcher.search(positions, { ms: ms * BEST_MOVE_SHARE, nodes: nodes * BEST_MOVE_SHARE });
  const best = lines[0] as ScoredLine;
  let played = best;
  if (best.moves[0] !== move) {
    // To the same depth, so that the two scores can be compared.
    const limits = { ms: ms * (1 - BEST_MOVE_SHARE), nodes: nodes * (1 - BEST_MOVE_SHARE), depth: Math.max(depth, 1) };
    played = searcher.search(positions, { ...limits, among: [move], remembers: true }).lines[0] as ScoredLine;
  }
  const loss = expectedPoints(best.score) - expectedPoints(played.score);
  const judgement = JUDGEMENTS.find(([, least]) => loss >= least)?.[0] ?? null;
  const { cp, mate, moves } = describeLine(position, played);
  const better = judgement && describeLine(position, best);
  better?.moves.splice(MAX_BETTER_PLIES);
  return { ply: index + 1, color: position.turn, ...(moves[0] as NamedMove), cp, mate, judgement, better };
}

export function reviewGame(searcher: Searcher, game: Replay, options: ReviewOptions): ReviewSlice {
  const { ms = Infinity, nodes = Infinity, from = 0, sliceMs = Infinity } = options;
  const plies = game.moves.length;
  const end = searcher.now() + sliceMs;
  const moves: ReviewedMove[] = [];
  for (let index = from; index < plies; index++) {
    if (index > from && searcher.now() >= end) return { moves, next: index };
    moves.push(reviewMove(searcher, game, index, ms / plies, nodes / plies));
  }
  return { moves, next: null };
}
