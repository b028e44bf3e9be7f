import { type Pairing, type Place, type Score, sum } from "./system.js";

type Results = Pick<Pairing, "firstId" | "secondId" | "scores" | "forfeitedBy">[];

interface Scoring {
  /** What is compared before the direct encounter, in order. */
  by: (keyof Score)[];
  byePoints: number;
}

const ALL_PLAY_ALL: Scoring = { by: ["points", "wins", "sonnebornBerger"], byePoints: 0 };

/** Best first. Players whom nothing parts share a rank, and keep the order in which they were given. */
export function rankPlayers(players: number[], pairings: Results, { by, byePoints } = ALL_PLAY_ALL): Place[] {
  const meetings = new Map(players.map((id) => [id, [] as { opponentId: number; games: number[] }[]]));
  const byes: number[] = [];
  for (const { firstId, secondId, scores, forfeitedBy } of pairings) {
    if (secondId !== null) {
      meetings.get(firstId)?.push({ opponentId: secondId, games: scores.map(([first]) => first) });
      meetings.get(secondId)?.push({ opponentId: firstId, games: scores.map(([, second]) => second) });
    } else if (forfeitedBy.length === 0) byes.push(firstId);
  }

  const totals = [...meetings].map(([playerId, met]) => {
    const games = met.flatMap(({ games }) => games);
    const count = (score: number): number => games.filter((game) => game === score).length;
    const points = sum(games) + byePoints * byes.filter((id) => id === playerId).length;
    return { playerId, met, points, played: games.length, wins: count(1), draws: count(0.5), losses: count(0) };
  });
  const points = new Map(totals.map(({ playerId, points }) => [playerId, points]));
  const weighted = totals.map((own) => ({
    ...own,
    buchholz: sum(own.met.map(({ opponentId }) => points.get(opponentId) ?? 0)),
    sonnebornBerger: sum(own.met.map(({ opponentId, games }) => (points.get(opponentId) ?? 0) * sum(games))),
    directEncounter: 0,
  }));
  const criteria = (score: Score): number[] => by.map((key) => score[key]);
  const level = new Map(weighted.map((score) => [score.playerId, criteria(score).join()]));
  const scores = weighted.map(({ met, ...own }) => {
    const direct = met.filter(({ opponentId }) => level.get(opponentId) === level.get(own.playerId));
    return { ...own, directEncounter: sum(direct.flatMap(({ games }) => games)) };
  });
  return rankBy(scores, (score) => [...criteria(score), score.directEncounter]);
}

/** Orders by the first of the criteria in which two differ, the higher first. Equals share a rank. */
export function rankBy<T>(items: T[], criteria: (item: T) => number[]): (T & { rank: number })[] {
  const compare = (a: number[], b: number[]): number => a.map((own, at) => (b[at] ?? 0) - own).find(Boolean) ?? 0;
  const sorted = items.map((item) => ({ item, key: criteria(item) })).sort((a, b) => compare(a.key, b.key));
  let rank = 0;
  return sorted.map(({ item, key }, index) => {
    const above = sorted[index - 1];
    if (!above || compare(above.key, key) !== 0) rank = index + 1;
    return { ...item, rank };
  });
}

/** Those who share first place. Where nobody has scored, nobody has won. */
export function leaders(places: Place[]): number[] {
  return places.filter(({ rank, points }) => rank === 1 && points > 0).map(({ playerId }) => playerId);
}
