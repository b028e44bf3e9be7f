// A seeded bracket. A player who has gone keeps his place in it, and forfeits the pairing when it starts.
import { rankBy, rankPlayers } from "./ranking.js";
import {
  type Course,
  colorsPlayed,
  countTo,
  type Draw,
  drawBye,
  inRound,
  isPlaying,
  lastRound,
  type Pairing,
  playersOf,
  roundsReached,
  type System,
  sum,
} from "./system.js";

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

export const knockout: System = {
  hasReplays: true,
  draw(course) {
    const round = lastRound(course);
    const replays = deciders(course, round).filter(needsReplay);
    if (replays.length > 0) return replays.map((pairing) => drawReplay(course, pairing));
    return isPlaying(course) || round === countRounds(course) ? [] : drawRound(course, round + 1);
  },

  contenders(course) {
    const round = lastRound(course);
    return deciders(course, round).flatMap((pairing) => {
      if (!pairing.over || needsReplay(pairing)) return playersOf(pairing);
      return round === countRounds(course) ? [] : (goesOn(course, pairing) ?? []);
    });
  },

  /** By the round reached, so the losers of one round share a rank. */
  rank(course) {
    const reached = roundsReached(course);
    const round = lastRound(course);
    const stillIn = new Set([...knockout.contenders(course), ...survivors(course, round)]);
    const totals = rankPlayers(course.players, course.pairings);
    return rankBy(totals, ({ playerId }) => [reached.get(playerId) ?? 0, Number(stillIn.has(playerId))]);
  },

  winners: (course) => survivors(course, countRounds(course)),

  nameRounds(course) {
    const last = countRounds(course);
    return countTo(last).map((round) => LAST_ROUNDS[last - round] ?? `Round ${round}`);
  },

  /** Nothing in the bracket is left to chance, so each round is drawn again and compared. */
  *audit(course) {
    const last = lastRound(course);
    if (last > countRounds(course)) yield "has a round after its final";
    for (const round of countTo(last)) {
      const before = { ...course, pairings: course.pairings.filter((pairing) => pairing.round < round) };
      const firsts = inRound(course, round).filter(({ replay }) => !replay);
      if (firsts.map(describe).join() !== drawRound(before, round).map(describe).join()) {
        yield `has pairings in round ${round} that do not follow from the bracket`;
      }
      const due = firsts.filter(needsReplay).map((pairing) => describe(drawReplay(course, pairing)));
      for (const pairing of inRound(course, round)) {
        if (pairing.replay && !due.includes(describe(pairing))) yield `has a wrong replay in round ${round}`;
      }
      if (round < last && deciders(course, round).some(needsReplay)) yield `lacks a replay in round ${round}`;
    }
  },
};

function countRounds({ players }: Course): number {
  return Math.ceil(Math.log2(players.length));
}

/** The seeds from the top of the bracket down, placed so that the best meet last: 1 8 4 5 2 7 3 6. */
function seedOrder(rounds: number): number[] {
  return rounds === 0 ? [1] : seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}

/** A line of the bracket is empty where there is no such seed, or nobody came through. */
function drawRound(course: Course, round: number): Draw[] {
  const before = new Map(deciders(course, round - 1).map((pairing) => [pairing.board, goesOn(course, pairing)]));
  const lines =
    round === 1
      ? seedOrder(countRounds(course)).map((seed) => course.players[seed - 1])
      : countTo(2 ** (countRounds(course) - round + 1)).map((board) => before.get(board));
  const balance = (id: number): number => sum(colorsPlayed(course.pairings, id));
  return countTo(lines.length / 2).flatMap((board) => {
    const pair = lines.slice(2 * board - 2, 2 * board);
    const [higher, lower] = course.players.filter((id) => pair.includes(id));
    if (higher === undefined) return [];
    if (lower === undefined) return drawBye(round, board, higher);
    // Between equal claims the lower seed has White, as he is the one who must win.
    const lowerFirst = course.kind === "game" && balance(lower) <= balance(higher);
    const [firstId, secondId] = lowerFirst ? [lower, higher] : [higher, lower];
    return { round, section: null, board, replay: false, kind: course.kind, firstId, secondId };
  });
}

function drawReplay({ replayKind: kind }: Course, { round, board, firstId, secondId }: Pairing): Draw {
  return { round, section: null, board, replay: true, kind, firstId: secondId as number, secondId: firstId };
}

/** The pairing that counts at each board of a round: the replay, where there is one. */
function deciders(course: Course, round: number): Pairing[] {
  return [...new Map(inRound(course, round).map((pairing) => [pairing.board, pairing])).values()];
}

function survivors(course: Course, round: number): number[] {
  return deciders(course, round).flatMap((pairing) => goesOn(course, pairing) ?? []);
}

function lead({ scores }: Pairing): number {
  return sum(scores.map(([first, second]) => first - second));
}

function isDoubleForfeit({ scores }: Pairing): boolean {
  return scores.length > 0 && sum(scores.flat()) === 0;
}

function needsReplay(pairing: Pairing): boolean {
  const { over, replay, kind } = pairing;
  return over && !replay && kind !== "bye" && lead(pairing) === 0 && !isDoubleForfeit(pairing);
}

/** Nobody while it is undecided, or after a double forfeit. */
export function goesOn({ players }: Course, pairing: Pairing): number | undefined {
  const { over, firstId, secondId, forfeitedBy } = pairing;
  if (!over || needsReplay(pairing) || isDoubleForfeit(pairing)) return undefined;
  if (secondId === null) return forfeitedBy.length > 0 ? undefined : firstId;
  if (lead(pairing) === 0) return players.find((id) => id === firstId || id === secondId);
  return lead(pairing) > 0 ? firstId : secondId;
}

function describe({ board, kind, firstId, secondId }: Draw): string {
  return `${board} ${kind} ${firstId} ${secondId}`;
}
