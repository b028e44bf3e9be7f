// What the engine's answers cost, in processor time and in memory.

import { Engine, levels } from "../../src/engine/index.js";
import { type Random, randomBelow } from "../../src/engine/random.js";
import { drawSetup, setupFen, variantIds, variants } from "../../src/rules/index.js";
import { shown } from "../numbers.js";

/** Processor time, so that other work on the machine counts for little. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function measureCost(rounds: number, random: Random): Promise<string> {
  const before = process.memoryUsage.rss();
  const engine = new Engine({ now: cpuMs });
  const setup = () => drawSetup((bound) => randomBelow(random, bound));
  const longest = (work: (round: number) => unknown): string => {
    const times = Array.from({ length: rounds }, (_, round) => {
      const started = cpuMs();
      work(round);
      return cpuMs() - started;
    });
    return `${shown(Math.max(...times))} ms`;
  };
  const game = (round: number) => {
    const variant = variantIds.at(-1 - (round % variantIds.length)) ?? "standard";
    return { variant, fen: variants[variant].startFen ?? setupFen(setup()) };
  };
  const moves = levels.map(
    (level) => `level ${level} ${longest((seed) => engine.decide(game(seed), { level, seed }))}`,
  );
  const worth = longest(() => engine.weighSetup(setup()));
  const grown = (process.memoryUsage.rss() - before) / 2 ** 20;
  return `the longest first move at ${moves.join(", ")}; a setup's worth ${worth}. Memory grew by ${shown(grown)} MB`;
}
