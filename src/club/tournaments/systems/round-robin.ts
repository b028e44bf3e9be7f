// Everyone plays everyone, all at once.
import { leaders, rankPlayers } from "./ranking.js";
import {
  type Draw,
  lastRound,
  type NameOf,
  pairKey,
  playersOf,
  type RandomBelow,
  type System,
  shuffle,
} from "./system.js";

export const roundRobin: System = {
  hasReplays: false,
  draw({ players, pairings, kind }, randomBelow) {
    if (pairings.length > 0) return [];
    return pairAll(players, randomBelow).map(([firstId, secondId], index) => {
      return { round: 1, section: null, board: index + 1, replay: false, kind, firstId, secondId };
    });
  },
  contenders: () => [],
  rank: ({ players, pairings }) => rankPlayers(players, pairings),
  winners: (course) => leaders(roundRobin.rank(course)),
  nameRounds: () => ["All play all"],
  *audit(course, name) {
    if (lastRound(course) > 1) yield "is a round robin with a second round";
    yield* auditAllPlayAll(course.players, course.pairings, name);
  },
};

/**
 * Every pair of players once, White first, with places drawn by lot.
 * Colours alternate along each row of the crosstable, so nobody has two more of one than of the other.
 */
export function pairAll<T>(players: T[], randomBelow: RandomBelow): [white: T, black: T][] {
  const places = shuffle(players, randomBelow);
  return places.flatMap((first, place) =>
    places.slice(place + 1).map((second, gap): [T, T] => (gap % 2 === 0 ? [first, second] : [second, first])),
  );
}

export function* auditAllPlayAll(players: number[], pairings: Draw[], name: NameOf): Iterable<string> {
  const size = players.length;
  if (pairings.length !== (size * (size - 1)) / 2) yield `has ${pairings.length} pairings for ${size} players`;
  const met = new Set(pairings.map(({ firstId, secondId }) => pairKey(firstId, secondId ?? firstId)));
  for (const [place, id] of players.entries()) {
    for (const other of players.slice(place + 1)) {
      if (!met.has(pairKey(id, other))) yield `does not pair ${name(id)} and ${name(other)}`;
    }
    const games = pairings.filter((pairing) => pairing.kind === "game" && playersOf(pairing).includes(id));
    const whites = games.filter(({ firstId }) => firstId === id).length;
    if (Math.abs(2 * whites - games.length) > 1) yield `gives ${name(id)} White in ${whites} of ${games.length} games`;
  }
}
