// The rules module beside chess.js, chessops and kokopu: npm run bench:rules [-- games.pgn]

import { deepStrictEqual } from "node:assert";
import { cpus } from "node:os";
import { variants } from "../src/rules/index.js";
import { median } from "./numbers.js";
import { couplet, type Engine, peers } from "./rules/engines.js";
import {
  answering,
  counting,
  type Material,
  orthodoxMaterial,
  replaying,
  variantMaterial,
  type Work,
} from "./rules/work.js";

const ROUNDS = 9;
const WARM_UP_ROUNDS = 2;
const SLICE_SECONDS = 0.15;

interface Runner {
  engine: Engine;
  material: Material;
}

const orthodox = orthodoxMaterial(process.argv[2] ?? new URL("rules/games.pgn", import.meta.url));
const ours: Runner = { engine: couplet(variants.standard), material: orthodox };
const rivals: Runner[] = peers.map((engine) => ({ engine, material: orthodox }));
const others: Runner[] = (["cylinder", "chakra"] as const).map((id) => ({
  engine: couplet(variants[id]),
  material: variantMaterial(id),
}));
const runners = [...rivals, ours, ...others];
const works = [answering, counting, replaying];

/** CPU time, not wall time, so that other load on the machine counts for little. It includes garbage collection. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function rateOf(work: Work, { engine, material }: Runner): number {
  const start = cpuSeconds();
  let units = 0;
  do units += work.run(engine, material).units;
  while (cpuSeconds() - start < SLICE_SECONDS);
  return units / (cpuSeconds() - start);
}

// Speed counts only if the answers agree.
for (const work of works) {
  const { outcome } = work.run(ours.engine, orthodox);
  for (const { engine } of rivals) {
    deepStrictEqual(work.run(engine, orthodox).outcome, outcome, `${engine.name} disagrees on ${work.title}`);
  }
}

// Every round runs everything, so that a busy spell falls on all alike, and the code is as mixed as a server's.
const samples = works.flatMap((work) => runners.map((runner) => ({ work, runner, rates: [] as number[] })));
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const { work, runner, rates } of samples) {
    const rate = rateOf(work, runner);
    if (round >= 0) rates.push(rate);
  }
}

function rate(work: Work, runner: Runner): number {
  return median(samples.find((sample) => sample.work === work && sample.runner === runner)?.rates ?? []);
}

function fastest(work: Work, among: Runner[]): Runner {
  return among.reduce((best, runner) => (rate(work, runner) > rate(work, best) ? runner : best));
}

const targets = [
  { work: answering, runner: ours, against: fastest(answering, rivals), target: 5 },
  { work: counting, runner: ours, against: fastest(counting, rivals), target: 3 },
  { work: replaying, runner: ours, against: fastest(replaying, rivals), target: 1 },
  ...others.flatMap((runner) => works.map((work) => ({ work, runner, against: ours, target: 1 / 3 }))),
];

console.log(`Node ${process.version} on ${cpus()[0]?.model}; ${orthodox.plies.length} plies of orthodox games.`);
console.log(`Per second of CPU time, the median of ${ROUNDS} rounds:\n`);
console.log("".padEnd(20) + works.map(({ title }) => title.padStart(16)).join(""));
for (const runner of runners) {
  const figures = works.map((work) => rate(work, runner).toLocaleString("en", { maximumSignificantDigits: 3 }));
  console.log(runner.engine.name.padEnd(20) + figures.map((figure) => figure.padStart(16)).join(""));
}
console.log();
for (const { work, runner, against, target } of targets) {
  const ratio = rate(work, runner) / rate(work, against);
  const verdict = `target ${target.toFixed(2)}, ${ratio >= target ? "met" : "MISSED"}`;
  console.log(`${runner.engine.name}, ${work.title}: ${ratio.toFixed(2)} times ${against.engine.name} (${verdict})`);
  if (ratio < target) process.exitCode = 1;
}
