// The engine's strength: npm run bench:engine [-- ROW[=COUNT] ...]. docs/performance.md has the method and the figures.

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { searchingPlayer } from "../scripts/engine/self-play.js";
import { ROUGH_VALUES } from "../src/engine/evaluation/pieces.js";
import { type Level, levelOptions, STRENGTHS } from "../src/engine/levels.js";
import { type Random, seededRandom } from "../src/engine/random.js";
import { Searcher, type SearchOptions } from "../src/engine/search/searcher.js";
import type { Evaluation } from "../src/engine/search/tree.js";
import { variantIds } from "../src/rules/index.js";
import { at, CHAKRA, chakraBit, otherSide, pieceKind } from "../src/rules/search.js";
import { measureCost } from "./engine/cost.js";
import { FAIRYMAX, FairyMax } from "./engine/fairymax.js";
import { type Entrant, playMatch, TimeLedger } from "./engine/match.js";
import { measureTempo, proveWorth } from "./engine/setups.js";

const FAIRYMAX_MS = 50;
const CHAKRA_MS = 20;

const materialAlone: Evaluation = {
  evaluate({ board, side }) {
    let score = 0;
    for (let square = 0; square < 64; square++) {
      const cell = at(board, square);
      if (cell === 0) continue;
      score += (cell & side ? 1 : -1) * (ROUGH_VALUES[pieceKind(cell)] as number);
      if (cell & chakraBit(side)) score += (ROUGH_VALUES[CHAKRA] as number) >> 1;
      if (cell & chakraBit(otherSide(side))) score -= (ROUGH_VALUES[CHAKRA] as number) >> 1;
    }
    return score;
  },
};

function timedEngine(ledger: TimeLedger, options: SearchOptions = {}): Entrant {
  const searcher = new Searcher(() => performance.now(), 16);
  return (seed) => {
    let ms = 0;
    const player = searchingPlayer(searcher, () => ({ ...options, seed, ms }));
    return ledger.timed((allowance, ...game) => {
      ms = allowance;
      return player(...game);
    });
  };
}

async function againstFairyMax(id: "standard" | "cylinder", pairs: number, random: Random): Promise<string> {
  if (!existsSync(FAIRYMAX))
    throw new Error(`There is no ${FAIRYMAX}. Install Debian's fairymax, or set FAIRYMAX to its path.`);
  const peer = new FairyMax(id === "standard" ? "normal" : id);
  const [ours, theirs] = [new TimeLedger(FAIRYMAX_MS), new TimeLedger(FAIRYMAX_MS)];
  const opponent: Entrant = () => {
    const ready = peer.newGame();
    const player = theirs.timed((...args) => peer.choose(...args));
    return (...game) => ready.then(() => player(...game));
  };
  const result = await playMatch([id], pairs, timedEngine(ours), opponent, random).finally(() => peer.quit());
  return `${result}\n  A move took ${ours.mean}, and Fairy-Max's ${theirs.mean}`;
}

async function againstMaterial(pairs: number, random: Random): Promise<string> {
  const [ours, theirs] = [new TimeLedger(CHAKRA_MS), new TimeLedger(CHAKRA_MS)];
  // A little noise makes it stronger: among equal moves it then prefers those that leave it more choices.
  const opponent = timedEngine(theirs, { evaluation: materialAlone, noise: 5 });
  const result = await playMatch(["chakra"], pairs, timedEngine(ours), opponent, random);
  return `${result}\n  A move took ${ours.mean}, and that of material alone ${theirs.mean}`;
}

/** Both levels' nodes are divided by `scale`, to keep the match short. */
function againstLevelBelow(level: Level, scale: number): (pairs: number, random: Random) => Promise<string> {
  const entrant = (level: Level): Entrant => {
    const searcher = new Searcher(() => 0, 16);
    const nodes = STRENGTHS[level].nodes / scale;
    return (seed) => (positions, moves) =>
      searchingPlayer(searcher, { ...levelOptions(positions, { level, seed }), nodes })(positions, moves);
  };
  return (pairs, random) => playMatch(variantIds, pairs, entrant(level), entrant((level - 1) as Level), random);
}

/** Each row's title, its pairs of games or its setups, and how it is run. */
const ROWS: Record<string, [string, number, (count: number, random: Random) => Promise<string>]> = {
  cylinder: ["Cylinder against Fairy-Max", 50, (...args) => againstFairyMax("cylinder", ...args)],
  standard: ["Standard against Fairy-Max", 50, (...args) => againstFairyMax("standard", ...args)],
  chakra: ["Chakra, tuned against material alone", 30, againstMaterial],
  level2: ["Level 2 against 1", 30, againstLevelBelow(2, 1)],
  level3: ["Level 3 against 2", 20, againstLevelBelow(3, 1)],
  level4: ["Level 4 against 3, both on a quarter of their nodes", 15, againstLevelBelow(4, 4)],
  level5: ["Level 5 against 4, both on a twentieth of their nodes", 10, againstLevelBelow(5, 20)],
  tempo: ["A tempo", 150, measureTempo],
  setups: ["A setup's worth", 200, proveWorth],
  cost: ["Cost", 3, measureCost],
};

console.log(
  `Node ${process.version}, ${cpus()[0]?.model}. Intervals are 95%. An illegal move or a crash of ours ends the run.`,
);
for (const argument of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS)) {
  const [name = "", given] = argument.split("=");
  const row = Object.hasOwn(ROWS, name) ? ROWS[name] : undefined;
  if (!row || !(Number(given ?? 2) >= 2))
    throw new Error(`The rows are ${Object.keys(ROWS).join(", ")}, each with an optional count, as in chakra=10.`);
  const [title, count, run] = row;
  // Each row has its own seed, and none is one that the weights were fitted on.
  console.log(`${title}: ${await run(Number(given ?? count), seededRandom(1000 + Object.keys(ROWS).indexOf(name)))}`);
}
