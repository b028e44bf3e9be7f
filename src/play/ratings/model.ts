// Glicko-2 with each game rated as it ends. The ledger is replayed with this file, so its numbers can never change.

import glicko2 from "glicko2-lite";
import { between, DAY } from "../../platform/index.js";
import { pointsFor } from "../positions/reading.js";

export interface Strength {
  rating: number;
  deviation: number;
  volatility: number;
}

/** A player's strength as his last rated game left it. */
export interface Rating extends Strength {
  games: number;
  ratedAt: Date;
}

export const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };
export const PROVISIONAL_ABOVE = 110;
/** Idle time adds the volatility to the deviation once in this long. */
export const RATING_PERIOD = 7 * DAY;
/** Rating points in one unit of Glicko-2's own scale, in which volatility is given. */
export const SCALE = 173.7178;

const TAU = 0.5;
/** Bounds that honest play never meets. They keep arranged results from driving the arithmetic to infinity. */
const LOWEST_RATING = 100;
const HIGHEST_RATING = 4000;
const HIGHEST_VOLATILITY = 0.1;

/** One rating period, as in Glickman's paper. */
export function ratePeriod(player: Strength, results: { opponent: Strength; score: number }[]): Strength {
  const { rating, rd, vol } = glicko2(
    player.rating,
    player.deviation,
    player.volatility,
    results.map(({ opponent, score }) => [opponent.rating, opponent.deviation, score]),
    { tau: TAU },
  );
  return {
    rating: rounded(Math.min(Math.max(rating, LOWEST_RATING), HIGHEST_RATING), 6),
    deviation: rounded(Math.min(rd, NEWCOMER.deviation), 6),
    volatility: rounded(Math.min(vol, HIGHEST_VOLATILITY), 9),
  };
}

/** The deviation grows while a player is idle, up to a newcomer's. */
export function strengthAt(last: Rating | undefined, now: Date): Strength {
  if (!last) return NEWCOMER;
  const { rating, deviation, volatility, ratedAt } = last;
  const periods = Math.max(0, between(ratedAt, now)) / RATING_PERIOD;
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2);
  return { rating, deviation: Math.min(grown, NEWCOMER.deviation), volatility };
}

/** White's and Black's ratings after a game, from what they were before it. */
export function afterGame(
  white: Rating | undefined,
  black: Rating | undefined,
  result: string | null,
  endedAt: Date,
): [white: Rating, black: Rating] {
  const after = (own: Rating | undefined, other: Rating | undefined, score: number): Rating => ({
    ...ratePeriod(strengthAt(own, endedAt), [{ opponent: strengthAt(other, endedAt), score }]),
    games: (own?.games ?? 0) + 1,
    // Games that end together may be rated in another order than their times.
    ratedAt: own && own.ratedAt > endedAt ? own.ratedAt : endedAt,
  });
  const score = pointsFor(result, "white");
  return [after(white, black, score), after(black, white, 1 - score)];
}

/** Drops the last bits, in which one machine's `exp` and `pow` may differ from another's. */
function rounded(value: number, places: number): number {
  return Number(value.toFixed(places));
}
