// How long the search for a mate takes when a player runs out of time. No chess library has one to compare with.

import { type Color, type Position, searchMate, variantIds } from "../src/rules/index.js";
import { position } from "../test/rules/helpers.js";
import { randomGame, randomStart, seeded } from "../test/rules/random.js";

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The CPU time of each step of one search. */
function timeSteps(from: Position, winner: Color): number[] {
  const search = searchMate(from, winner);
  const steps: number[] = [];
  for (let done = false; !done; ) {
    const start = cpuMs();
    done = search.next().done === true;
    steps.push(cpuMs() - start);
  }
  return steps;
}

function spread(times: number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): string => (sorted[Math.floor(share * (sorted.length - 1))] ?? 0).toFixed(1);
  return `${times.length}: median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms, most ${at(1)} ms`;
}

const random = seeded(2);
const games = variantIds.flatMap((id) =>
  Array.from({ length: 20 }, () => randomGame(randomStart(id, random), random, 200)),
);
const atPlies = (...plies: number[]): Position[] => games.flatMap((game) => plies.flatMap((ply) => game[ply] ?? []));

const SETS = {
  "warming up": atPlies(4, 20),
  "start positions": atPlies(0),
  "plies 10, 30 and 60": atPlies(10, 30, 60),
  "ply 200": atPlies(200),
  "a wall with bishops, exhausted": [position("standard", "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -")],
  "a wall with more, given up": [position("standard", "2b1k3/3b4/8/1p1p1p1p/1P1P1P1P/8/3B4/2B1K3 w - -")],
};

for (const [name, positions] of Object.entries(SETS)) {
  const searches = positions.flatMap((from) => [timeSteps(from, "white"), timeSteps(from, "black")]);
  const totals = searches.map((steps) => steps.reduce((sum, step) => sum + step));
  console.log(`${name}\n  searches ${spread(totals)}\n  steps ${spread(searches.flat())}`);
}
