// The parts that measure memory, disk and the sweep.

import { get, type IncomingMessage } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { gameSweeps } from "../../src/play/games/timekeeping.js";
import { createTestStorage } from "../../test/support/database.js";
import { spawnServer } from "../../test/support/process.js";
import { median, shown } from "../numbers.js";
import { multiplyGames } from "./copies.js";
import { atMost, type Figure } from "./figures.js";
import { scriptsFor } from "./rates.js";
import { cpuSeconds, residentMegabytes, type Site, type Stage } from "./stage.js";

export async function start(): Promise<Figure[]> {
  const [rounds, bound] = [5, 512];
  const [peaks, times]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    const storage = await createTestStorage({ server: null, migrations: null });
    try {
      const first = await spawnServer(storage.env, { built: true });
      // The first runs of the background jobs belong to a start.
      await pause(3000);
      peaks.push(residentMegabytes(first.pid, "peak"));
      await first.stop();
      const later = await spawnServer(storage.env, { built: true });
      times.push(cpuSeconds(later.pid));
      await later.stop();
    } finally {
      await storage.remove();
    }
  }
  const [peak, time] = [median(peaks), median(times)];
  return [
    {
      what: "Peak memory of the embedded server's first start",
      value: `${shown(peak)} MB`,
      target: atMost(peak, bound),
    },
    { what: "CPU of a later start, until it listens", value: `${shown(time, 1)} s`, target: atMost(time, 2.5) },
  ];
}

export async function memory(stage: Stage): Promise<Figure[]> {
  const [streams, moves, bound] = [1000, 8000, 300];
  const site = await stage.site();
  const scripts = await scriptsFor(site, moves);
  const listeners = await site.club.enrol(streams);
  const { server, round } = await stage.couplet(site, scripts);
  const open: IncomingMessage[] = [];
  try {
    for (const token of listeners.values()) open.push(await openStream(server.url, token));
    await pause(2000);
    const idle = residentMegabytes(server.pid, "now");
    await round(moves);
    if (open.some(({ closed }) => closed)) throw new Error("The server closed an idle stream");
    const peak = residentMegabytes(server.pid, "peak");
    return [
      { what: `Resident memory with ${shown(streams)} idle streams`, value: `${shown(idle)} MB` },
      {
        what: "Its peak, with moves at full speed as well",
        value: `**${shown(peak)} MB**`,
        target: { text: `under ${bound}`, met: peak < bound },
      },
    ];
  } finally {
    for (const stream of open) stream.destroy();
  }
}

function openStream(url: string, token: string): Promise<IncomingMessage> {
  const headers = { authorization: `Bearer ${token}`, accept: "text/event-stream" };
  return new Promise((resolve, reject) => {
    get(`${url}/v1/me/events`, { headers, agent: false }, (stream) => {
      if (stream.headers["content-type"]?.startsWith(headers.accept)) resolve(stream.on("error", () => {}).resume());
      else reject(new Error(`A stream was refused with ${stream.statusCode}`));
    }).on("error", reject);
  });
}

export async function sweep(stage: Stage): Promise<Figure[]> {
  const [few, many, due] = [1000, 100_000, 50];
  const running = async (games: number): Promise<Site> => {
    const site = await stage.site();
    await site.club.start(100);
    await stage.sql(site.storage, async (client) => {
      await multiplyGames(client, games / 100);
      await client.query("VACUUM ANALYZE");
    });
    return site;
  };
  const sites = [await running(many), await running(few)];
  const compare = async (due: number, rounds: number): Promise<Figure> => {
    const times: number[][] = sites.map(() => []);
    for (let round = 0; round < rounds; round++) {
      for (const [index, site] of sites.entries()) times[index]?.push(await timeSweep(site, due));
    }
    const [large, small] = times.map(median) as [number, number];
    return {
      what: `A sweep with ${due || "none"} due among ${shown(many)} running games`,
      value: `${shown(large, 1)} ms, among ${shown(few)} ${shown(small, 1)} ms: **${shown(large / small, 2)}**`,
      target: atMost(large / small, 1.5),
    };
  };
  return [await compare(0, 201), await compare(due, 7)];
}

async function timeSweep({ club: { app, database } }: Site, due: number): Promise<number> {
  const overdue = `SELECT "gameSeq" FROM game_states WHERE deadline IS NOT NULL ORDER BY "gameSeq" DESC LIMIT ${due}`;
  await database.pool.query(`UPDATE game_states SET deadline = now() - interval '1 s' WHERE "gameSeq" IN (${overdue})`);
  const start = performance.now();
  for (const job of gameSweeps) await app.run(job);
  const ms = performance.now() - start;
  const left = await database.prisma.gameState.count({ where: { deadline: { lte: new Date() } } });
  if (left > 0) throw new Error(`The sweep left ${left} games overdue`);
  return ms;
}
