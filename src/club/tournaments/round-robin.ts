/**
 * Every pair of players once, White first, with places drawn by lot.
 * Colours alternate along each row of the crosstable, so nobody has two more of one than of the other.
 */
export function drawPairings<T>(players: T[], randomBelow: (bound: number) => number): [white: T, black: T][] {
  const places: T[] = [];
  for (const player of players) places.splice(randomBelow(places.length + 1), 0, player);
  return places.flatMap((first, place) =>
    places.slice(place + 1).map((second, gap): [T, T] => (gap % 2 === 0 ? [first, second] : [second, first])),
  );
}

// Points and tie-breaks. All are multiples of a quarter, so they add up and compare exactly.

export interface Score {
  points: number;
  played: number;
  wins: number;
  draws: number;
  losses: number;
  sonnebornBerger: number;
  directEncounter: number;
}

const BEFORE_DIRECT_ENCOUNTER = ["points", "wins", "sonnebornBerger"] as const;
const CRITERIA = [...BEFORE_DIRECT_ENCOUNTER, "directEncounter"] as const;

/**
 * Best first. Players whom nothing parts share a rank, and keep the order in which they were given.
 * `results` gives what a player scored in each decided game against an opponent.
 */
export function rankPlayers<P>(
  players: P[],
  results: (player: P, opponent: P) => number[],
): (Score & { player: P; rank: number })[] {
  const against = (player: P, opponent: P): number[] => (player === opponent ? [] : results(player, opponent));
  const totals = players.map((player) => {
    const games = players.flatMap((opponent) => against(player, opponent));
    const count = (score: number): number => games.filter((game) => game === score).length;
    return { player, points: sum(games), played: games.length, wins: count(1), draws: count(0.5), losses: count(0) };
  });
  const weighted = totals.map((own) => ({
    ...own,
    sonnebornBerger: sum(totals.map((other) => other.points * sum(against(own.player, other.player)))),
  }));
  const scores = weighted.map((own) => {
    const level = weighted.filter((other) => compare(own, other, BEFORE_DIRECT_ENCOUNTER) === 0);
    return { ...own, directEncounter: sum(level.flatMap((other) => against(own.player, other.player))) };
  });
  return scores
    .map((own) => ({ ...own, rank: 1 + scores.filter((other) => compare(other, own, CRITERIA) > 0).length }))
    .sort((a, b) => a.rank - b.rank);
}

/** Positive if `a` is ahead by the first criterion in which the two differ. */
function compare<Key extends string>(a: Record<Key, number>, b: Record<Key, number>, by: readonly Key[]): number {
  const deciding = by.find((key) => a[key] !== b[key]);
  return deciding ? a[deciding] - b[deciding] : 0;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
