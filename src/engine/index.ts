// A computer player, an analyst and a problem solver for every variant. It imports only the rules, and uses no Node API.

export type { Analysis, AnalysisOptions, Line, NamedMove, Score } from "./analysis.js";
export type { Bid, BidDecision, SetupWorth } from "./auction.js";
export { Engine, type EngineOptions, MAX_HASH_MB } from "./engine.js";
export type { GameRecord } from "./game.js";
export { type Level, levels, type Style } from "./levels.js";
export type { Decision, Turn } from "./opponent.js";
export { type Puzzle, type PuzzleMove, puzzles } from "./puzzles.js";
export type { ReviewedMove, ReviewOptions, ReviewSlice } from "./review.js";
export type { Limits } from "./search/searcher.js";
export { type Key, MAX_MATE_IN, type Solution } from "./solver.js";
