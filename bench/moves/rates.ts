// The parts that time moves.
import { randomUUID } from "node:crypto";
import { shown } from "../numbers.js";
import { MEAN_PLIES } from "./club.js";
import { multiplyGames } from "./copies.js";
import { alternate, atMost, type Figure, Series } from "./figures.js";
import { CONNECTIONS, type Script } from "./load.js";
import type { Runner, Site, Stage } from "./stage.js";

const WARM_UP = 4000;

/** Whole games, enough for so many moves. */
export async function scriptsFor({ club }: Site, moves: number): Promise<Script[]> {
  const plans = await club.plan(Math.ceil((1.1 * moves) / MEAN_PLIES) + 2 * CONNECTIONS);
  return plans.map((plan) => club.script(plan));
}

export async function rate(stage: Stage): Promise<Figure[]> {
  const [rounds, moves, singly] = [7, 2000, 300];
  const site = await stage.site();
  const scripts = await scriptsFor(site, WARM_UP + rounds * (moves + singly));
  const runners = [await stage.couplet(site, scripts), await stage.baseline(scripts)] as const;
  for (const runner of runners) await runner.round(WARM_UP);
  const [ours, bare] = await alternate(...runners, rounds, moves);
  const [oursAlone, bareAlone] = await alternate(...runners, rounds, singly, 1);
  const [speed, delay, alone] = [ours.rateAgainst(bare), ours.p99 / bare.p99, bareAlone.rateAgainst(oursAlone)];
  const cpu = (series: Series): string =>
    `${shown(series.cpuMs("serverCpu"), 2)} + ${shown(series.cpuMs("databaseCpu"), 2)} ms`;
  return [
    {
      what: "Moves a second on PostgreSQL",
      value: `ours ${shown(ours.rate)}, the baseline's ${shown(bare.rate)}: **${shown(speed, 2)}**`,
      target: { text: "at least 1", met: speed >= 1 },
    },
    {
      what: "p99 of a move",
      value: `ours ${shown(ours.p99)} ms, the baseline's ${shown(bare.p99)} ms: **${shown(delay, 2)}**`,
      target: atMost(delay, 1.5),
    },
    { what: "CPU for a move (server + database)", value: `ours ${cpu(ours)}, the baseline's ${cpu(bare)}` },
    {
      what: "A move from one client at a time",
      value: `ours ${each(oursAlone)}, the baseline's ${each(bareAlone)}: **${shown(alone, 2)}**`,
      target: atMost(alone, 1.5),
    },
  ];
}

/** Moves as careful clients send them, beside plain ones in single games on the same server. */
export async function careful(stage: Stage): Promise<Figure[]> {
  const [warmUp, rounds, moves] = [1000, 5, 1000];
  const site = await stage.site();
  const games = Math.ceil((1.1 * (warmUp + rounds * moves)) / MEAN_PLIES) + 2 * CONNECTIONS;
  // A third of the games are in matches.
  const plans = await site.club.plan(7 * games);
  const scripts = (inMatch: boolean): Script[] =>
    plans.filter(({ game }) => Boolean(game.matchId) === inMatch).map((plan) => site.club.script(plan));
  const singles = scripts(false);
  const changed = (change: (request: Script[number]) => object): Script[] =>
    singles.splice(0, games).map((script) => script.map((each) => (each.body ? { ...each, ...change(each) } : each)));
  const kinds = {
    "with an `Idempotency-Key`": changed(() => ({ idempotencyKey: randomUUID() })),
    "with a message": changed(({ body }) => ({ body: { ...body, message: "Thank you for the move. Here is mine." } })),
    "in a rated match": scripts(true),
  };
  const plain = await stage.couplet(site, [...singles, ...(await plainScripts(site, 2 * rounds * moves + WARM_UP))]);
  await plain.round(WARM_UP);
  const figures: Figure[] = [];
  for (const [kind, scripts] of Object.entries(kinds)) {
    const runner = plain.also(scripts);
    await runner.round(warmUp);
    const [series, plainSeries] = await alternate(runner, plain, rounds, moves);
    const cost = plainSeries.rateAgainst(series);
    const value = `${each(series)}, a plain one ${each(plainSeries)}: **${shown(cost, 2)}**`;
    figures.push({ what: `A move ${kind}`, value, target: atMost(cost, 1.5) });
  }
  return figures;
}

async function plainScripts({ club }: Site, moves: number): Promise<Script[]> {
  const plans = await club.plan(Math.ceil((1.5 * moves) / MEAN_PLIES));
  return plans.filter(({ game }) => !game.matchId).map((plan) => club.script(plan));
}

function each({ rate }: Series): string {
  return `${shown(1000 / rate, 2)} ms`;
}

export async function embedded(stage: Stage): Promise<Figure[]> {
  const [warmUp, rounds, moves] = [1500, 3, 1000];
  const site = await stage.site("embedded");
  const runner = await stage.couplet(site, await scriptsFor(site, warmUp + rounds * moves));
  await runner.round(warmUp);
  const series = new Series();
  for (let round = 0; round < rounds; round++) series.rounds.push(await runner.round(moves));
  return [
    { what: "Moves a second on the embedded database", value: `${shown(series.rate)}, p99 ${shown(series.p99)} ms` },
  ];
}

export async function ply(stage: Stage): Promise<Figure[]> {
  const [games, span, rounds] = [6 * CONNECTIONS, 20, 5];
  const site = await stage.site();
  const { club } = site;
  const around = async (middle: number): Promise<Script[]> => {
    const [before, last] = [middle - span / 2, middle + span / 2];
    const plans = (await club.plan(1.5 * games, last)).filter(({ ends }) => !ends).slice(0, games);
    await club.fastForward(plans, before);
    return plans.map((plan) => club.script(plan, before + 1, last));
  };
  const [young, old] = [await around(10), await around(200)];
  const server = await stage.couplet(site, await scriptsFor(site, WARM_UP));
  await server.round(WARM_UP);
  const [late, early] = await alternate(
    server.also(old),
    server.also(young),
    rounds,
    Math.floor(((games - CONNECTIONS) * span) / rounds),
  );
  const cost = early.rateAgainst(late);
  return [
    {
      what: "Time for a move at plies 191–210",
      value: `${each(late)}, at plies 1–20 ${each(early)}: **${shown(cost, 2)}**`,
      target: atMost(cost, 1.3),
    },
  ];
}

export async function stored(stage: Stage): Promise<Figure[]> {
  const [originals, fewer, rounds, moves] = [100, 2000, 5, 1500];
  const holding = async (games: number): Promise<Runner> => {
    const site = await stage.site();
    await site.club.fastForward(await site.club.plan(originals));
    await stage.sql(site.storage, (client) => multiplyGames(client, games / originals, 1));
    return stage.couplet(site, await scriptsFor(site, WARM_UP + rounds * moves));
  };
  const runners = [await holding(10 * fewer), await holding(fewer)] as const;
  for (const runner of runners) await runner.round(WARM_UP);
  const [large, small] = await alternate(...runners, rounds, moves);
  const change = large.rateAgainst(small);
  return [
    {
      what: `Moves a second with ${shown(10 * fewer)} games stored`,
      value: `${shown(large.rate)}, with ${shown(fewer)} games ${shown(small.rate)}: **${shown(change, 2)}**`,
      target: { text: "0.8 to 1.2", met: Math.abs(change - 1) < 0.2 },
    },
  ];
}
