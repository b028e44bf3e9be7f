// Whether a setup's worth foretells its games, and what a tempo is worth in play.

import { playGame, readPosition, searchingPlayer } from "../../scripts/engine/self-play.js";
import { Engine } from "../../src/engine/index.js";
import { type Random, randomBelow, randomSeed } from "../../src/engine/random.js";
import { LOGISTIC_SCALE } from "../../src/engine/search/score.js";
import { Searcher } from "../../src/engine/search/searcher.js";
import { type Color, drawSetup, opposite, type Setup, setupFen } from "../../src/rules/index.js";
import { median, shown } from "../numbers.js";
import { estimate, percent } from "./match.js";

const NODES = 500;
/** Enough to make the games on one setup differ. */
const NOISE = 8;
const GAMES_PER_SETUP = 4;
const TEMPI_TRIED = 4;

const searcher = new Searcher(() => 0, 4);

/** A side's mean points in some games on a setup, with the other side given `tempi`. */
async function points(setup: Setup, side: Color, tempi: number, games: number, random: Random): Promise<number> {
  const start = readPosition("transcendental", setupFen(setup, { color: opposite(side), count: tempi }));
  let sum = 0;
  for (let game = 0; game < games; game++) {
    const player = searchingPlayer(searcher, { nodes: NODES, noise: NOISE, seed: randomSeed(random) });
    sum += (await playGame(start, [], { white: player, black: player }, { decisive: 500 })).points;
  }
  return side === "white" ? sum / games : 1 - sum / games;
}

/** Each setup is played twice, with the tempi given once to each side. */
export async function measureTempo(setups: number, random: Random): Promise<string> {
  const held: number[] = [];
  while (held.length < setups) {
    const setup = drawSetup((bound) => randomBelow(random, bound));
    const given =
      (await points(setup, "white", TEMPI_TRIED, 1, random)) + (await points(setup, "black", TEMPI_TRIED, 1, random));
    held.push(1 - given / 2);
  }
  const { mean, margin } = estimate(held);
  const cp = (share: number): string => shown((LOGISTIC_SCALE * Math.log(share / (1 - share))) / TEMPI_TRIED);
  return `${TEMPI_TRIED} tempi score ${percent(held)} in ${2 * setups} games: ${cp(mean)} cp each (${cp(mean - margin)} to ${cp(mean + margin)})`;
}

export async function proveWorth(setups: number, random: Random): Promise<string> {
  const engine = new Engine();
  const rows: { cp: number; tempi: number; even: number; paid: number }[] = [];
  while (rows.length < setups) {
    const setup = drawSetup((bound) => randomBelow(random, bound));
    const { favours, cp, tempi } = engine.weighSetup(setup);
    const even = await points(setup, favours, 0, GAMES_PER_SETUP, random);
    rows.push({
      cp,
      tempi,
      even,
      paid: tempi === 0 ? even : await points(setup, favours, tempi, GAMES_PER_SETUP, random),
    });
  }
  const describe = (label: string, least: number, most: number): string => {
    const group = rows.filter(({ tempi }) => tempi >= least && tempi <= most);
    const [even, paid] = [percent(group.map((row) => row.even)), percent(group.map((row) => row.paid))];
    return `  ${label}: ${group.length} setups. The favoured side scores ${even}, and after giving the tempi ${paid}`;
  };
  const leads = rows.map(({ cp }) => Math.abs(cp));
  return [
    `White is favoured in ${rows.filter(({ cp }) => cp >= 0).length} of ${setups}. The median lead is ${median(leads)} cp, the largest ${Math.max(...leads)}`,
    describe("All", 0, 8),
    describe("0 tempi", 0, 0),
    describe("1 tempo", 1, 1),
    describe("2 tempi", 2, 2),
    describe("3 or more", 3, 8),
    describe("1 or more", 1, 8),
  ].join("\n");
}
