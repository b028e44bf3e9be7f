// Play goes on while the server is killed and its database taken away; then all that was acknowledged must be there.
// Then the disk fills and the clock goes wrong, and no player may lose time.
// npm run test:faults [-- --short] [--seed N] [--only embedded|postgres] [--outages]
import { setMaxListeners } from "node:events";
import { parseArgs } from "node:util";
import { seeded } from "../rules/random.js";
import { createTestStorage } from "../support/database.js";
import { freePort, startPostgres, type TestPostgres } from "../support/postgres.js";
import { buildServer } from "../support/process.js";
import { REPLIES } from "../support/reply.js";
import { addressOf, MailServer } from "../support/smtp.js";
import { Follower } from "./follower.js";
import { runOutages } from "./outages.js";
import { PostalTable } from "./postal.js";
import { Saboteur } from "./saboteur.js";
import { Ledger, type Player, Table } from "./table.js";
import { checkInstallation, verify } from "./verify.js";
import { Wire } from "./wire.js";

const PLAYERS = 8;
const TABLES = 16;

const { values } = parseArgs({
  options: {
    short: { type: "boolean" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
    outages: { type: "boolean" },
  },
});
const kinds = ["embedded", "postgres"].filter((kind) => kind === (values.only ?? kind));
if (kinds.length === 0 || !/^\d+$/.test(values.seed)) {
  console.error("Give --only as embedded or postgres, and --seed as a whole number.");
  process.exit(1);
}
const seed = Number(values.seed);
const [kills, databaseFaults, secondsFull] = values.short ? [3, 3, 8] : [50, 30, 60];

const cleanUps: (() => Promise<unknown>)[] = [];
async function cleanUp() {
  for (const step of cleanUps.splice(0).reverse()) await step();
}

async function trial(postgres?: TestPostgres) {
  const storage = await createTestStorage({ server: postgres?.url ?? null });
  if (!postgres) cleanUps.push(storage.remove);
  const smtp = await new MailServer().start();
  cleanUps.push(() => smtp.stop());
  const env = {
    ...storage.env,
    ...smtp.env,
    ...REPLIES,
    PORT: String(await freePort()),
    RATE_LIMIT: "off",
    LOG_LEVEL: "error",
  };
  const wire = new Wire(`http://127.0.0.1:${env.PORT}`);
  const random = seeded(seed);
  const saboteur = new Saboteur(wire, env, random);
  await saboteur.start();
  cleanUps.push(() => saboteur.server.stop("SIGKILL"));

  const players: Player[] = [];
  while (players.length < PLAYERS) players.push(await register(wire, `player${players.length}`));
  const ledger = new Ledger();
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const correspondents: [Player, Player] = [
    await register(wire, "writer", addressOf({ name: "writer" })),
    await register(wire, "reader"),
  ];
  const postal = new PostalTable(wire, smtp, correspondents, ledger, seeded(seed));
  await postal.open(kills + (postgres ? databaseFaults : 0));
  const followers = [...players, ...correspondents].map((player) => new Follower(wire, player));
  const clients = Promise.all([
    ...followers.map((follower, n) => (n % 2 ? follower.poll(closing.signal) : follower.stream(closing.signal))),
    ...Array.from({ length: TABLES }, () =>
      new Table(wire, ledger, seeded(random.below(2 ** 32)), closing.signal).run(players),
    ),
  ]);
  clients.catch((error) => closing.abort(error));

  const faults = Array.from({ length: kills }, () => () => saboteur.kill());
  if (postgres) {
    const kinds = [
      () => saboteur.restartDatabase(postgres, "immediate", players[0]),
      () => saboteur.restartDatabase(postgres, "fast", players[0]),
      () => saboteur.cutConnections(),
    ];
    for (let n = 0; n < databaseFaults; n++) faults.splice(random.below(faults.length + 1), 0, kinds[n % kinds.length]);
  }
  try {
    for (const fault of faults) {
      await saboteur.letPlay(closing.signal);
      await postal.reply();
      await fault();
    }
    // The audit must be right in the middle of play too.
    await (values.short ? saboteur.letPlay(closing.signal) : checkInstallation(env));
    closing.abort();
    await clients;
    const byMail = await postal.finish();
    return {
      byMail,
      ...saboteur.counts,
      ...(await verify(wire, ledger, followers, env)),
      ...wire.counts,
      ...saboteur.slowest,
    };
  } catch (error) {
    console.error(`The last server's log:\n${saboteur.server.output().slice(-4000)}`);
    throw error;
  }
}

async function register(wire: Wire, name: string, email?: string): Promise<Player> {
  const { body } = await wire.send({ path: "/v1/players", body: { name, email, password: "correct horse battery" } });
  return { name, token: body.token };
}

type Report = Awaited<ReturnType<typeof trial>>;

const ROWS: [string, (report: Report) => (number | string)[]][] = [
  ["SIGKILLs in play / during a start", (r) => [r.kills, r.killsAtStart]],
  ["Database restarts / connections cut", (r) => [r.restarts, r.cuts]],
  ["Requests cut off / refused with 503", (r) => [r.cut, r.unavailable]],
  ["Writes stored without an answer, and sent again", (r) => [r.storedUnanswered]],
  ["Games / moves / bids / events, each found once", (r) => [r.games, r.moves, r.bids, r.events]],
  ["Of those moves, by mail", (r) => [r.byMail]],
  ["Tournaments / their rounds, each started once", (r) => [r.tournaments, r.rounds]],
  ["Slowest start, ms", (r) => [r.start]],
  ["Slowest 503 / recovery, ms", (r) => (r.restarts ? [r.refusal, r.recovery] : [])],
];

async function runCrashes() {
  const reports: Report[] = [];
  for (const kind of kinds) {
    const postgres = kind === "postgres" ? await startPostgres({ fsync: true }) : undefined;
    if (postgres) cleanUps.push(postgres.remove);
    reports.push(await trial(postgres));
    await cleanUp();
  }
  const line = (cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
  line([`Seed ${seed}`, ...kinds]);
  line(["---", ...kinds.map(() => "---")]);
  for (const [title, cells] of ROWS) {
    line([
      title,
      ...reports.map((report) =>
        cells(report)
          .map((value) => value.toLocaleString("en"))
          .join(" / "),
      ),
    ]);
  }
  console.log("\nNothing acknowledged was lost.\n");
}

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cleanUp().finally(() => process.exit(1)));
try {
  buildServer();
  if (!values.outages) await runCrashes();
  // Side by side, as they mostly wait.
  const outages = await Promise.all(kinds.map((kind) => runOutages(kind, secondsFull, (step) => cleanUps.push(step))));
  await cleanUp();
  console.log(outages.flat().join("\n"));
} catch (error) {
  console.error(`Failed with --seed ${seed}:`, error);
  await cleanUp();
  // The clients would go on resending.
  process.exit(1);
}
