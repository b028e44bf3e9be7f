// A set number of rounds between players with like scores, each paired by a maximum-weight matching.
// It is not FIDE's Dutch system, though it too sets the top half of a score group against the bottom half.
import blossom from "edmonds-blossom-fixed";
import { leaders, rankPlayers } from "./ranking.js";
import {
  type Course,
  colorsPlayed,
  countTo,
  type Draw,
  drawBye,
  gamesIn,
  inRound,
  isPlaying,
  lastRound,
  pairKey,
  playersOf,
  type System,
  sum,
} from "./system.js";

export const swiss: System = {
  hasReplays: false,
  draw(course) {
    if (isPlaying(course) || swiss.contenders(course).length < 2) return [];
    const round = lastRound(course) + 1;
    const field = lineUp(course);
    const size = field.length + (field.length % 2);
    const pairs = matchWithForesight(allowedPairs(field), size, countRounds(course) - round);
    const byeLast = pairs.toSorted((a, b) => Number(a.lower === field.length) - Number(b.lower === field.length));
    return byeLast.map((pair, index): Draw => {
      const [higher, lower, board] = [field[pair.higher] as Player, field[pair.lower], index + 1];
      if (!lower) return drawBye(round, board, higher.id);
      const claim = claimToWhite(higher) - claimToWhite(lower) || (board % 2 === 1 ? 1 : -1);
      const [firstId, secondId] = claim > 0 ? [higher.id, lower.id] : [lower.id, higher.id];
      return { round, section: null, board, replay: false, kind: course.kind, firstId, secondId };
    });
  },

  contenders: (course) =>
    lastRound(course) < countRounds(course) ? course.players.filter((id) => !course.gone.has(id)) : [],

  rank: ({ players, pairings, kind }) =>
    rankPlayers(players, pairings, { by: ["points", "buchholz", "wins", "sonnebornBerger"], byePoints: gamesIn(kind) }),

  winners: (course) => leaders(swiss.rank(course)),

  nameRounds: (course) => countTo(countRounds(course)).map((round) => `Round ${round}`),

  *audit(course, name) {
    if (lastRound(course) > course.rounds) yield `has more than its ${course.rounds} rounds`;
    const seen = new Set<string>();
    for (const { firstId, secondId } of course.pairings) {
      const key = pairKey(firstId, secondId ?? firstId);
      if (seen.has(key) && secondId === null) yield `gives ${name(firstId)} two byes`;
      if (seen.has(key) && secondId !== null) yield `pairs ${name(firstId)} and ${name(secondId)} twice`;
      seen.add(key);
    }
    for (const round of countTo(lastRound(course))) {
      const pairings = inRound(course, round);
      const paired = new Set(pairings.flatMap(playersOf));
      const earlier = course.pairings.filter((pairing) => pairing.round < round);
      if (pairings.filter(({ kind }) => kind === "bye").length > 1) yield `has more than one bye in round ${round}`;
      if (paired.size < pairings.flatMap(playersOf).length) yield `pairs a player twice in round ${round}`;
      for (const id of course.players) {
        if (!paired.has(id) && !course.gone.has(id)) yield `leaves ${name(id)} out of round ${round}`;
      }
      const claim = (id: number): number => claimToWhite({ colors: colorsPlayed(earlier, id) });
      for (const { firstId, secondId } of pairings) {
        if (secondId === null || claim(firstId) >= claim(secondId)) continue;
        yield `gives ${name(firstId)} White in round ${round}, when it was due to ${name(secondId)}`;
      }
    }
  },
};

/** After so many rounds everyone has met everyone, and had the bye if there is one. */
export function mostRounds(players: number): number {
  return players - 1 + (players % 2);
}

function countRounds({ rounds, players }: Course): number {
  return Math.min(rounds, mostRounds(players.length));
}

interface Player {
  id: number;
  points: number;
  colors: number[];
  /** Null stands for the bye. */
  met: Set<number | null>;
}

/** Two places in the line-up. The place after the last is the bye. */
interface Pair {
  higher: number;
  lower: number;
  /** By how many places it misses the ideal opponent. */
  offset: number;
  cost: number;
}

/** By points, and then by seed. */
function lineUp(course: Course): Player[] {
  const points = new Map(swiss.rank(course).map(({ playerId, points }) => [playerId, points]));
  const field = swiss.contenders(course).map((id) => {
    const own = course.pairings.filter(({ firstId, secondId }) => firstId === id || secondId === id);
    const met = new Set(own.map(({ firstId, secondId }) => (firstId === id ? secondId : firstId)));
    return { id, points: points.get(id) ?? 0, colors: colorsPlayed(own, id), met };
  });
  return field.sort((a, b) => b.points - a.points);
}

/** Above 0 if he is due White and below if Black: by a barred colour, his count of each, and then his last games. */
function claimToWhite({ colors }: Pick<Player, "colors">): number {
  return -32 * barredColor({ colors }) - 4 * sum(colors) - sum(colors.slice(-2)) - (colors.at(-1) ?? 0);
}

/** The colour, as 1 or -1, that would be his third in a row or put him three out of balance. Otherwise 0. */
function barredColor({ colors }: Pick<Player, "colors">): number {
  return Math.sign([sum(colors), sum(colors.slice(-2))].find((excess) => Math.abs(excess) >= 2) ?? 0);
}

// Each cost outweighs those below it, summed over a whole round. All sums stay exact in a double.
const BARRED_COLOR = 2 ** 42;
const HALF_POINT_APART = 2 ** 24;
const SAME_COLOR_DUE = 2 ** 16;

function allowedPairs(field: Player[]): Pair[] {
  const [due, barred] = [field.map((player) => Math.sign(claimToWhite(player))), field.map(barredColor)];
  const clash = (colors: number[], one: number, other: number): number =>
    Number(colors[one] !== 0 && colors[one] === colors[other]);
  const fewestPoints = field.at(-1)?.points ?? 0;
  const pairs: Pair[] = [];
  for (const [higher, { points, met }] of field.entries()) {
    const half = Math.floor(field.filter((other) => other.points === points).length / 2);
    const apart = (others: number): number => HALF_POINT_APART * (2 * (points - others)) ** 2;
    for (const [lower, other] of field.entries()) {
      if (lower <= higher || met.has(other.id)) continue;
      const offset = Math.abs(lower - higher - (other.points === points ? half : 1));
      const colors = BARRED_COLOR * clash(barred, higher, lower) + SAME_COLOR_DUE * clash(due, higher, lower);
      pairs.push({ higher, lower, offset, cost: colors + apart(other.points) + Math.min(offset ** 2, 255) });
    }
    if (field.length % 2 === 0 || met.has(null)) continue;
    // The bye counts as an opponent below the last, and weighs so that it goes to the lowest who may have it.
    const offset = field.length - 1 - higher;
    pairs.push({ higher, lower: field.length, offset, cost: apart(fewestPoints - 1) + SAME_COLOR_DUE * offset });
  }
  return pairs;
}

/** Trying only pairs this near the ideal keeps the largest field's matching short. */
const NEAR = 16;

/** The cheapest pairs that seat everyone once, the top board first. None if that cannot be done. */
function match(allowed: Pair[], size: number): Pair[] {
  const among = (pairs: Pair[]): Pair[] => {
    const partners = blossom(
      pairs.map(({ higher, lower, cost }) => [higher, lower, 2 * BARRED_COLOR - cost]),
      true,
    );
    const chosen = pairs.filter(({ higher, lower }) => partners[higher] === lower);
    return 2 * chosen.length === size ? chosen : [];
  };
  const near = size > 4 * NEAR ? among(allowed.filter(({ offset }) => offset <= NEAR)) : [];
  return near.length > 0 && near.every(({ cost }) => cost < BARRED_COLOR) ? near : among(allowed);
}

/** How many rounds are looked ahead. */
const FORESIGHT = 3;

/**
 * In a small field the best round may leave no way to pair a later one: six players can fall into two threes.
 * Then it is paired again without one of its pairs, from the bottom board up, until the rest can be paired too.
 */
function matchWithForesight(allowed: Pair[], size: number, roundsAfter: number): Pair[] {
  const without = (pairs: Pair[], used: Pair[]): Pair[] => pairs.filter((pair) => !used.includes(pair));
  const best = match(allowed, size);
  // While each may still meet half of the field, a round can always be paired (Dirac's theorem).
  const opponents = new Array<number>(size).fill(0);
  for (const place of allowed.flatMap(({ higher, lower }) => [higher, lower])) (opponents[place] as number)++;
  const fewest = Math.min(...opponents);
  if (fewest - roundsAfter >= size / 2) return best;

  const leavesEnough = (round: Pair[]): boolean => {
    let left = without(allowed, round);
    for (let more = Math.min(roundsAfter, fewest - 1, FORESIGHT); more > 0; more--) {
      const next = match(left, size);
      if (next.length === 0) return false;
      left = without(left, next);
    }
    return true;
  };
  if (leavesEnough(best)) return best;
  for (const pair of best.toReversed()) {
    const other = match(without(allowed, [pair]), size);
    if (other.length > 0 && leavesEnough(other)) return other;
  }
  return best;
}
