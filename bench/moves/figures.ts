import { median } from "../numbers.js";
import type { Runner, TimedRound } from "./stage.js";

/** A row of the table. */
export interface Figure {
  what: string;
  value: string;
  target?: { text: string; met: boolean };
}

export function atMost(value: number, bound: number): Figure["target"] {
  return { text: `at most ${bound}`, met: value <= bound };
}

export class Series {
  readonly rounds: TimedRound[] = [];

  get rates(): number[] {
    return this.rounds.map(({ latencies, seconds }) => latencies.length / seconds);
  }

  get rate(): number {
    return median(this.rates);
  }

  /** Over the moves of all rounds. */
  get p99(): number {
    const all = this.rounds.flatMap(({ latencies }) => latencies).sort((one, other) => one - other);
    return all[Math.floor(all.length * 0.99)] ?? Number.NaN;
  }

  cpuMs(whose: "serverCpu" | "databaseCpu"): number {
    const total = (of: (round: TimedRound) => number): number => this.rounds.reduce((sum, round) => sum + of(round), 0);
    return (1000 * total((round) => round[whose])) / total(({ latencies }) => latencies.length);
  }

  /** The median ratio of neighbouring rounds, which a drift in the machine's speed touches least. */
  rateAgainst({ rates }: Series): number {
    return median(this.rates.map((rate, round) => rate / (rates[round] as number)));
  }
}

/** Rounds in the order A B B A A B …, so that neither always comes after the other. */
export async function alternate(
  a: Runner,
  b: Runner,
  rounds: number,
  moves: number,
  connections?: number,
): Promise<[Series, Series]> {
  const turns = [a, b].map((runner) => ({ runner, series: new Series() }));
  for (let round = 0; round < rounds; round++) {
    for (const { runner, series } of round % 2 ? turns.toReversed() : turns)
      series.rounds.push(await runner.round(moves, connections));
  }
  return turns.map(({ series }) => series) as [Series, Series];
}
