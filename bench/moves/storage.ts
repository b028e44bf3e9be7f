// What a move leaves on disk, in an ordinary game and in a very long one.
import { median, shown } from "../numbers.js";
import { atMost, type Figure } from "./figures.js";
import { openClient, type Script } from "./load.js";
import { type Site, type Stage, untilEventsAreLogged } from "./stage.js";

/** Sends the requests one at a time, so that each has a commit of its own, and returns the bytes of log written. */
async function logWritten({ club }: Site, url: string, requests: Script): Promise<number> {
  const { pool } = club.database;
  const position = async (): Promise<number> =>
    (await pool.query("SELECT (pg_current_wal_insert_lsn() - '0/0')::float8 AS bytes")).rows[0].bytes;
  const [before, client] = [await position(), await openClient(url)];
  for (const request of requests) await client.send(request);
  client.close();
  await untilEventsAreLogged(pool);
  for (const job of club.app.jobs) if (job.name === "explorer tallies") await club.app.run(job);
  return (await position()) - before;
}

export async function bytes(stage: Stage): Promise<Figure[]> {
  const site = await stage.site();
  const compacted = (): Promise<number> =>
    stage.sql(site.storage, async (client) => {
      await client.query("VACUUM FULL");
      const total = "SELECT sum(pg_total_relation_size(relid))::float8 AS bytes FROM pg_stat_user_tables";
      return (await client.query(total)).rows[0].bytes;
    });
  const before = await compacted();
  const plans = await site.club.plan(60);
  const { server } = await stage.couplet(site, []);
  const scripts = plans.map((plan) => site.club.script(plan));
  const inTurn = scripts.flatMap((script) => script.map((request, turn) => ({ request, turn })));
  const log = await logWritten(
    site,
    server.url,
    inTurn.sort((a, b) => a.turn - b.turn).map(({ request }) => request),
  );
  const moves = plans.reduce((sum, plan) => sum + plan.moves.length, 0);
  const [kept, logged] = [((await compacted()) - before) / moves, log / moves];
  return [
    { what: "Bytes kept for a move, with events and indexes", value: `**${shown(kept)}**`, target: atMost(kept, 700) },
    { what: "Bytes of write-ahead log for a move", value: `**${shown(logged)}**`, target: atMost(logged, 2500) },
  ];
}

export async function long(stage: Stage): Promise<Figure[]> {
  const [early, late, sample] = [200, 19_990, 40];
  const site = await stage.site();
  const plan = await site.club.planEndless(late);
  const { server } = await stage.couplet(site, []);
  async function logAt(ply: number): Promise<number> {
    await site.club.advance(plan, ply - sample);
    await untilEventsAreLogged(site.club.database.pool);
    // Autovacuum would otherwise write its log for the plies just stored during the sample.
    await stage.sql(site.storage, (client) => client.query("VACUUM ANALYZE"));
    return (await logWritten(site, server.url, site.club.script(plan, ply - sample + 1, ply))) / sample;
  }
  async function timeToGet(path: string): Promise<number> {
    const times: number[] = [];
    while (times.length < 21) {
      const start = performance.now();
      const response = await fetch(server.url + path);
      if (!response.ok || !(await response.text())) throw new Error(`${path} answered ${response.status}`);
      times.push(performance.now() - start);
    }
    return median(times);
  }
  const [small, large] = [await logAt(early), await logAt(late)];
  const byPly = await timeToGet(`/v1/games/${plan.game.id}/board.svg?ply=19970`);
  const byFen = await timeToGet(`/v1/positions/board.svg?variant=chakra&fen=${encodeURIComponent(plan.game.fen)}`);
  return [
    {
      what: `Write-ahead log at ply ${shown(late)} of a Chakra game, against ply ${early}`,
      value: `${shown(large)} bytes against ${shown(small)}: **${shown(large / small, 2)}**`,
      target: atMost(large / small, 2),
    },
    { what: "Its diagram at ply 19,970, and one by FEN", value: `${shown(byPly, 1)} ms and ${shown(byFen, 1)} ms` },
  ];
}
