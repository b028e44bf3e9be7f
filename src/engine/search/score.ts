// Inside the search a score is for the side to move: hundredths of a pawn, or `MATE` less the plies to the mate.

export const MAX_PLY = 100;
export const MAX_DEPTH = 64;
export const MATE = 32_000;
export const INFINITE = MATE + 1;
/** No evaluation goes beyond this, so whatever does is a mate. */
export const MAX_EVALUATION = 20_000;

export function isMate(score: number): boolean {
  return Math.abs(score) > MAX_EVALUATION;
}

/** A mate counted from `plies` further on. The table counts from the position, and the search from the root. */
export function shiftMate(score: number, plies: number): number {
  if (!isMate(score)) return score;
  return score > 0 ? score + plies : score - plies;
}

/** The hundredths of a pawn that multiply the odds of winning by e. The weights are fitted to this scale. */
export const LOGISTIC_SCALE = 190;

/** The share of the points that a side with this score can expect. */
export function expectedPoints(score: number): number {
  return 1 / (1 + Math.exp(-score / LOGISTIC_SCALE));
}
