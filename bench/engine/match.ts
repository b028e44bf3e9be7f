// Matches on paired openings, and their error bars.

import { type Player, playGame, randomMoves, readPosition, startFen } from "../../scripts/engine/self-play.js";
import { type Random, randomSeed } from "../../src/engine/random.js";
import { Searcher } from "../../src/engine/search/searcher.js";
import { type Move, type Position, play, type VariantId } from "../../src/rules/index.js";
import { shown } from "../numbers.js";

const OPENING_PLIES = 4;
/** An opening is kept if a short search puts neither side further ahead than this. */
const FAIR = 60;

const judge = new Searcher(() => 0, 1);

/** Thrown by a peer whose rules differ from ours in the game at hand. The pair is played again from another opening. */
export class RulesDiffer extends Error {}

/** The mean and its 95% interval, from independent values between 0 and 1. */
export function estimate(values: readonly number[]): { mean: number; margin: number } {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  // Values that are all alike show no spread, and the rule of three stands in.
  return { mean, margin: variance === 0 ? 3 / values.length : 1.96 * Math.sqrt(variance / values.length) };
}

export function percent(values: readonly number[]): string {
  const { mean, margin } = estimate(values);
  return `${shown(100 * mean, 1)}% ± ${shown(100 * margin, 1)}`;
}

function fairOpening(id: VariantId, random: Random): { start: Position; moves: Move[] } {
  for (;;) {
    const start = readPosition(id, startFen(id, random));
    const moves = randomMoves(start, OPENING_PLIES, random);
    const [line] = judge.search([moves.reduce(play, start)], { nodes: 1000 }).lines;
    if (line && Math.abs(line.score) <= FAIR) return { start, moves };
  }
}

/** Makes a player for one game. */
export type Entrant = (seed: number) => Player;

/** Plays each opening with both colours, the variants in turn, and describes the first entrant's result. */
export async function playMatch(
  ids: readonly VariantId[],
  pairs: number,
  first: Entrant,
  second: Entrant,
  random: Random,
): Promise<string> {
  const results: [number, number][] = [];
  const disputes: string[] = [];
  while (results.length < pairs) {
    const { start, moves } = fairOpening(ids[results.length % ids.length] as VariantId, random);
    const seed = randomSeed(random);
    try {
      const asWhite = await playGame(start, moves, { white: first(seed), black: second(seed + 1) });
      const asBlack = await playGame(start, moves, { white: second(seed + 2), black: first(seed + 3) });
      results.push([asWhite.points, 1 - asBlack.points]);
    } catch (error) {
      if (!(error instanceof RulesDiffer) || disputes.length > pairs) throw error;
      disputes.push(`\n  Pair replaced: ${error.message}`);
    }
  }
  const [wins, draws, losses] = [1, 0.5, 0].map((points) => results.flat().filter((each) => each === points).length);
  // The games of a pair share an opening, so it is the pairs that are independent.
  return `${percent(results.map(([one, other]) => (one + other) / 2))} (+${wins} =${draws} -${losses})${disputes.join("")}`;
}

/** Keeps a player's mean time a move at a target, by taking what one move overspends from the next. */
export class TimeLedger {
  private moves = 0;
  private spent = 0;

  constructor(private readonly target: number) {}

  get mean(): string {
    return `${shown(this.spent / this.moves, 1)} ms`;
  }

  /** Times a player, which is told its allowance for each move. */
  timed(withAllowance: (ms: number, ...game: Parameters<Player>) => ReturnType<Player>): Player {
    return async (...game) => {
      const owed = this.target * (this.moves + 1) - this.spent;
      const allowance = Math.max(this.target / 3, Math.min(this.target + (owed - this.target) / 20, 2 * this.target));
      const started = performance.now();
      const choice = await withAllowance(allowance, ...game);
      this.spent += performance.now() - started;
      this.moves++;
      return choice;
    };
  }
}
