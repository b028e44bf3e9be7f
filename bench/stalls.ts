// Others' moves beside each costly client or job: npm run bench:stalls [-- --only leave,start] [--database embedded]
// docs/performance.md has the method.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { cpus } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { MAX_PLAYERS, MAX_ROUND_ROBIN_PLAYERS, MAX_ROUNDS, MAX_SECTION_SIZE } from "../src/club/tournaments/schemas.js";
import { ENDLESS_START, endlessChakra } from "../test/support/endless.js";
import { startPostgres } from "../test/support/postgres.js";
import { buildServer } from "../test/support/process.js";
import type { Club } from "./moves/club.js";
import { openClient, type Script } from "./moves/load.js";
import { scriptsFor } from "./moves/rates.js";
import { residentMegabytes, Stage } from "./moves/stage.js";
import { median, shown } from "./numbers.js";

/** A cold server would be slow while it is quiet, and flatter every ratio. */
const WARM_UP_MOVES = 2000;
const WINDOW_MS = 3000;
const PAUSE_BETWEEN_MOVES_MS = 10;
/** Of the nearly 1,800 that a start causes. */
const WEBHOOK_CALLS = 100;
const LONGEST_WAIT_MS = 1000;

type Send = (
  method: string,
  path: string,
  token?: string,
  body?: object,
) => Promise<{ id: string; status: string; text: string }>;

interface Load {
  what: string;
  /** How many times the quiet median others' moves may take. */
  bound: number;
  /** Fills the database before the server starts. What it returns runs beside the moves until `going` is false. */
  prepare(club: Club): Promise<(send: Send, going: () => boolean) => Promise<unknown>>;
}

function lines(plies: number): Load {
  return {
    what: `Eight connections asking for lines of ${shown(plies)} moves`,
    bound: 3,
    async prepare() {
      const body = { ...ENDLESS_START, moves: endlessChakra(plies) };
      return (send, going) =>
        Promise.all(
          Array.from({ length: 8 }, async () => {
            while (going()) await send("POST", "positions", undefined, body);
          }),
        );
    },
  };
}

function tournament(what: string, withWebhooks: boolean): Load {
  return {
    what,
    bound: 3,
    async prepare(club) {
      const tokens = [...(await club.enrol(MAX_ROUND_ROBIN_PLAYERS)).values()];
      return async (send) => {
        let calls = 0;
        const receiver = createServer((request, response) =>
          request.resume().on("end", () => response.end(String(++calls))),
        );
        await once(receiver.listen(0, "127.0.0.1").unref(), "listening");
        const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
        const terms = { name: "Largest", variant: "transcendental", format: "matches", rated: true };
        const { id } = await send("POST", "tournaments", tokens[0], terms);
        let status = "";
        for (const token of tokens) {
          if (withWebhooks) await send("POST", "me/webhooks", token, { url });
          ({ status } = await send("POST", `tournaments/${id}/join`, token));
        }
        if (status !== "running") throw new Error("The last entry did not start the tournament");
        await pause(WINDOW_MS);
        for (let waited = 0; withWebhooks && calls < WEBHOOK_CALLS; waited += 100) {
          if (waited > 60_000) throw new Error(`Only ${calls} webhook calls came in a minute`);
          await pause(100);
        }
      };
    },
  };
}

/** The entries are stored beforehand, so that only the start is timed. It lasts until the last pairing has begun. */
function largestField(what: string, system: object): Load {
  return {
    what,
    bound: 3,
    async prepare(club) {
      const [[, token], ...others] = [...(await club.enrol(MAX_PLAYERS))] as [[number, string], ...[number, string][]];
      const payload = { name: "Largest", variant: "transcendental", format: "matches", rated: true, ...system };
      const headers = { authorization: `Bearer ${token}` };
      const { id } = (
        await club.app.server.inject({ method: "POST", url: "/v1/tournaments", headers, payload })
      ).json();
      const data = others.map(([playerId]) => ({ tournamentId: id, playerId, joinedAt: new Date() }));
      await club.database.prisma.entry.createMany({ data });
      return async (send) => {
        let answer = await send("POST", `tournaments/${id}/join`, token);
        if (answer.status !== "running") throw new Error("The last entry did not start the tournament");
        do {
          await pause(WINDOW_MS);
          answer = await send("GET", `tournaments/${id}`);
        } while (answer.text.includes('"status":"waiting"'));
      };
    },
  };
}

const LOADS: Record<string, Load> = {
  lines: lines(250),
  "long-lines": lines(2000),
  "long-game": {
    what: "A game of 19,990 plies, read again and again",
    bound: 3,
    async prepare(club) {
      const plan = await club.planEndless(19_990);
      await club.advance(plan, plan.moves.length);
      await club.app.runtime.context().db.outboxEvent.deleteMany();
      return async (send, going) => {
        while (going()) await send("GET", `games/${plan.game.id}`);
      };
    },
  },
  leave: {
    what: "A player with 500 games taking and ending leave, again and again",
    bound: 3,
    async prepare(club) {
      const [[playerId, token]] = [...(await club.enrol(1))] as [[number, string]];
      await club.startFor(playerId, 250);
      for (const opponent of [...club.tokens.keys()].slice(0, 5)) await club.startFor(opponent, 50, playerId);
      return async (send, going) => {
        for (let parts = 0; going() && parts < 100; parts++) {
          const { id } = await send("POST", "me/leave", token, { duration: "P1D" });
          await send("DELETE", `me/leave/${id}`, token);
        }
      };
    },
  },
  start: tournament("The largest round robin's start", false),
  sections: largestField("The start of 256 players' sections, of 4,788 games", {
    system: "sections",
    sectionSize: MAX_SECTION_SIZE,
    advance: 2,
  }),
  swiss: largestField("The start of 256 players' Swiss", { system: "swiss", rounds: MAX_ROUNDS }),
  computers: {
    what: "200 games waiting for the computer, at all levels",
    bound: 1.5,
    async prepare(club) {
      const tokens = [...(await club.enrol(20)).values()];
      return async (send) => {
        for (let games = 0; games < 200; games++) {
          const terms = { variant: "cylinder", color: "black", computer: 5 - (games % 5) };
          await send("POST", "games", tokens[games % tokens.length], terms);
        }
        await pause(2 * WINDOW_MS);
      };
    },
  },
  webhooks: tournament("The largest round robin's start, with a webhook for each player", true),
};

/** One player's moves, a short pause apart, until `work` is done. Returns how long each took. */
async function timeMoves(url: string, stock: Script, work: Promise<unknown>): Promise<number[]> {
  const client = await openClient(url);
  let done = false;
  const ended = work.finally(() => {
    done = true;
  });
  const times: number[] = [];
  while (!done) {
    const [request, start] = [stock.shift(), performance.now()];
    if (!request) throw new Error("The stock of moves ran out");
    await client.send(request);
    times.push(performance.now() - start);
    await Promise.race([pause(PAUSE_BETWEEN_MOVES_MS), ended]);
  }
  client.close();
  return times;
}

async function measure(stage: Stage, database: "embedded" | "postgres", { what, bound, prepare }: Load): Promise<void> {
  const site = await stage.site(database);
  // Single games, whose moves take the quickest path and so show a delay most.
  const plans = (await site.club.plan(120)).filter(({ game }) => !game.matchId);
  const stock = plans.flatMap((plan) => site.club.script(plan)).filter(({ body }) => body);
  const load = await prepare(site.club);
  const { server, round } = await stage.couplet(site, await scriptsFor(site, WARM_UP_MOVES));
  const send: Send = async (method, path, token, body) => {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(`${server.url}/v1/${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
    // Parsing a long answer here would delay the timed client, which shares this thread.
    return { text, id: /"id":"(\w+)"/.exec(text)?.[1] ?? "", status: /"status":"(\w+)"/.exec(text)?.[1] ?? "" };
  };

  await round(WARM_UP_MOVES);
  await timeMoves(server.url, stock, pause(WINDOW_MS / 3));
  const quiet = median(await timeMoves(server.url, stock, pause(WINDOW_MS)));
  const memory = residentMegabytes(server.pid, "now");
  const until = performance.now() + WINDOW_MS;
  const times = await timeMoves(
    server.url,
    stock,
    load(send, () => performance.now() < until),
  );
  const [ratio, longest] = [median(times) / quiet, Math.max(...times)];
  const met = ratio <= bound && longest <= LONGEST_WAIT_MS;
  const cells = [what, database, `${shown(quiet, 1)} ms`, shown(ratio, 2), `${shown(longest)} ms`];
  const grown = `${shown(residentMegabytes(server.pid, "now") - memory)} MB`;
  console.log(`| ${cells.join(" | ")} | ${grown} | ${met ? "" : `over ${bound} times, or over a second`} |`);
  if (!met) process.exitCode = 1;
}

const { values } = parseArgs({ options: { only: { type: "string" }, database: { type: "string" } } });
const chosen = Object.entries(LOADS).filter(([name]) => values.only?.split(",").includes(name) ?? true);
const databases = (["embedded", "postgres"] as const).filter((name) => name === (values.database ?? name));
if (chosen.length === 0 || databases.length === 0) {
  console.error(`Give --only as some of ${Object.keys(LOADS).join()}, and --database as embedded or postgres.`);
  process.exit(1);
}

buildServer();
const postgres = await startPostgres({ fsync: true });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => postgres.remove().finally(() => process.exit(1)));
const stage = new Stage(postgres);
try {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
  console.log("| Beside | Database | Quiet median | Median, times that | Longest | Memory added | Missed |");
  console.log("| --- | --- | --- | --- | --- | --- | --- |");
  for (const database of databases) {
    for (const [, load] of chosen) await measure(stage, database, load).finally(() => stage.clear());
  }
} finally {
  await postgres.remove();
}
