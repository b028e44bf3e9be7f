// Faults that stop play: a full disk and a wrong clock. None may cost a player time.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { storageFault } from "../../src/platform/database/errors.js";
import { openDatabase } from "../../src/platform/database/open.js";
import { withPostgresSession } from "../../src/platform/database/postgres.js";
import { HOUR, SECOND } from "../../src/platform/time.js";
import { createTestStorage } from "../support/database.js";
import { freePort, startPostgres } from "../support/postgres.js";
import { runCommand, type ServerProcess, spawnServer } from "../support/process.js";
import { Disk } from "./disk.js";
import { checkInstallation } from "./verify.js";
import { Wire } from "./wire.js";

type Env = Record<string, string>;
export type Defer = (cleanUp: () => Promise<unknown>) => void;

const PATIENCE_MS = 60 * SECOND;
const MAX_MEGABYTES = 1024;

/** Returns a line for each fault that was withstood. `fullFor` is how long a disk stays full, in seconds. */
export async function runOutages(kind: string, fullFor: number, defer: Defer): Promise<string[]> {
  const disk = Disk.mount(256);
  if (disk) defer(disk.unmount);
  const storage = await createStorage(kind, disk, defer);
  const site = new Site({ ...storage, PORT: String(await freePort()), RATE_LIMIT: "off", LOG_LEVEL: "warn" }, defer);
  await site.open();
  const lines = [await (kind === "embedded" ? fastClockAlone(site) : fastClockBesideAnother(site, defer))];
  if (disk) lines.push(await fullDisk(site, disk, fullFor));
  else lines.push("NOT RUN: a full disk. It needs Linux and the right to mount a tmpfs, as root has.");
  if (disk && kind === "postgres") lines.push(await sessionOnFullDisk(site, disk));
  await site.stop();
  if (disk && kind === "embedded") lines.push(await engineOnFullDisk(site.env, disk, fullFor));
  if (disk && kind === "postgres") lines.push(await fullLogDisk(site, defer));
  await checkInstallation(site.env);
  return lines.map((line) => `${kind}: ${line}`);
}

async function createStorage(kind: string, disk: Disk | undefined, defer: Defer): Promise<Env> {
  // Both choose their folder before they first wait.
  const { TMPDIR = "" } = process.env;
  process.env.TMPDIR = disk?.path ?? TMPDIR;
  const creating = kind === "postgres" ? startPostgres() : createTestStorage({ server: null });
  process.env.TMPDIR = TMPDIR;
  const storage = await creating;
  defer(storage.remove);
  return "url" in storage ? { DATABASE_URL: storage.url } : storage.env;
}

/** A server and two players. */
class Site {
  server!: ServerProcess;
  readonly wire: Wire;
  private readonly tokens: string[] = [];

  constructor(
    readonly env: Env,
    defer: Defer,
  ) {
    this.wire = new Wire([`http://127.0.0.1:${env.PORT}`]);
    defer(async () => this.server?.stop("SIGKILL"));
  }

  async open() {
    await this.start();
    for (const name of ["white", "black"].map((color) => `plays-${color}`)) {
      const { body } = await this.wire.send({ path: "/v1/players", body: { name, password: "correct horse battery" } });
      this.tokens.push(body.token);
    }
  }

  async start(nodeFlags: string[] = []) {
    this.server = await spawnServer(this.env, { built: true, nodeFlags });
    await this.wire.get("/readyz");
  }

  async stop() {
    assert.equal(await this.server.stop(), 0, this.server.output());
  }

  async startGame(perMove: string) {
    const terms = { variant: "standard", opponent: "plays-black", color: "white", timeControl: { perMove } };
    const { id } = (await this.wire.send({ path: "/v1/games", token: this.tokens[0], body: terms })).body;
    await this.wire.send({ path: `/v1/challenges/${id}/accept`, token: this.tokens[1] });
    return {
      move: { path: `/v1/games/${id}/moves`, token: this.tokens[0], body: { move: "e4", ply: 1 } },
      /** Fails if the game has ended. */
      deadline: async () => {
        const { status, deadline } = await this.wire.get(`/v1/games/${id}`);
        assert.equal(status, "active", "A game was lost to the fault");
        return Date.parse(deadline);
      },
    };
  }
}

/** Sets Node's clock, and so the embedded database's, two hours ahead. */
const SET_CLOCK = `
  const { now } = Date;
  Date.now = () => now() + ${2 * HOUR};
  globalThis.Date = new Proxy(Date, { construct: (Real, args) => new Real(...(args.length ? args : [Date.now()])) });`;
const FAST_CLOCK = ["--import", `data:text/javascript,${encodeURIComponent(SET_CLOCK)}`];

async function fastClockAlone(site: Site) {
  const game = await site.startGame("PT1H");
  for (const flags of [FAST_CLOCK, []]) {
    await site.stop();
    await site.start(flags);
  }
  assert.match(site.server.output(), /The clock has been set back/);
  await restartIsCredited(site, game.deadline);
  return "a start with a clock two hours fast lost no game, and the next restart was credited.";
}

async function fastClockBesideAnother(site: Site, defer: Defer) {
  const game = await site.startGame("PT1H");
  const deadline = await game.deadline();
  const fast = await spawnServer(
    { ...site.env, PORT: String(await freePort()) },
    { built: true, nodeFlags: FAST_CLOCK },
  );
  defer(() => fast.stop("SIGKILL"));
  for (const request of [{ method: "GET", path: "/readyz" } as const, game.move]) {
    const { status, body } = await new Wire([fast.url]).once(request);
    assert.deepEqual([status, /clock is \d+ s ahead/.test(body.detail)], [503, true], body.detail);
  }
  assert.equal(await fast.stop(), 0);
  assert.match(fast.output(), /ahead of its database's/);
  assert.equal(await game.deadline(), deadline);
  await restartIsCredited(site, game.deadline);
  return "a second server two hours fast said so and judged nothing, and the next restart was credited.";
}

async function restartIsCredited(site: Site, deadline: () => Promise<number>) {
  const before = await deadline();
  await site.stop();
  const stopped = Date.now();
  await site.start();
  const [down, credit] = [Date.now() - stopped, (await deadline()) - before];
  assert.ok(credit > down / 2 && credit < down + 15 * SECOND, `A restart of ${down} ms gave back ${credit} ms`);
}

/** The game's deadline passes while the disk is full. */
async function fullDisk(site: Site, disk: Disk, seconds: number) {
  const game = await site.startGame(`PT${seconds}S`);
  const deadline = await game.deadline();
  disk.fill();
  const filled = Date.now();
  const readiness = () => site.wire.once({ method: "GET", path: "/readyz" });
  const noticed = await until("/readyz says why", async () => /disk is full/.test((await readiness()).body.detail));
  do {
    assert.equal((await site.wire.once(game.move)).status, 503);
    await pause(200);
  } while (Date.now() < deadline + 2 * SECOND);
  disk.free();
  const full = Date.now() - filled;
  const recovered = await until("it is ready again", async () => (await readiness()).status === 200);
  const credit = (await game.deadline()) - deadline;
  assert.ok(credit >= full, `A disk that was full for ${full} ms gave back ${credit} ms`);
  await site.wire.send(game.move);
  return `a disk full for ${full} ms was noticed in ${noticed} ms and over in ${recovered} ms, and gave back ${credit} ms.`;
}

/** Vacuum removes the cache of the catalog now and then, and the next session must write it again. */
async function sessionOnFullDisk({ env, wire }: Site, disk: Disk) {
  await withPostgresSession(env.DATABASE_URL, async (client) => {
    const { rows } = await client.query(`
      SELECT current_setting('data_directory') || '/base/' || oid AS folder FROM pg_database
      WHERE datname = current_database()`);
    rmSync(join(rows[0].folder, "pg_internal.init"), { force: true });
    disk.fill();
    await client.query(`
      SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
      WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`);
  });
  await until("/readyz says why", async () => {
    assert.notEqual((await wire.once({ method: "GET", path: "/v1/players/plays-white" })).status, 500);
    return /disk is full/.test((await wire.once({ method: "GET", path: "/readyz" })).body.detail);
  });
  disk.free();
  await wire.get("/readyz");
  return "a disk too full to open a session gave 503s that named it.";
}

/** The engine stops when its log needs a new segment. It runs in this process, and is asked without pause. */
async function engineOnFullDisk(env: Env, disk: Disk, seconds: number) {
  const { pool, close } = await openDatabase({ dataDir: env.DATA_DIR });
  const write = () => pool.query("UPDATE heartbeat SET at = at");
  const descriptors = () => readdirSync("/proc/self/fd").length;
  const before = descriptors();
  // The next segment may have been made already.
  await until("the engine stops", async () => {
    disk.fill();
    const switched = pool.query("SELECT pg_switch_wal()").then(write);
    return !(await switched.catch(() => false));
  });
  let megabytes = 0;
  for (const end = Date.now() + seconds * SECOND; Date.now() < end; await pause(1)) {
    await assert.rejects(write(), (error) => storageFault(error) === "its disk is full");
    megabytes = Math.max(megabytes, Math.round(process.memoryUsage.rss() / 2 ** 20));
  }
  assert.ok(megabytes < MAX_MEGABYTES, `The engine took ${megabytes} MB`);
  assert.ok(descriptors() <= before, `${before} descriptors became ${descriptors()}`);
  disk.free();
  await until("the engine is back", () => write().then(Boolean, () => false));
  await close();

  disk.fill();
  const { code, output } = await runCommand(["serve"], env, { built: true });
  assert.deepEqual([code, /^.*disk is full.*\n$/.test(output)], [1, true], output);
  disk.free();
  return `an engine stopped by a full disk for ${seconds} s took ${megabytes} MB and came back, and a start named the cause.`;
}

async function fullLogDisk({ env, wire }: Site, defer: Defer) {
  const disk = Disk.mount(1) as Disk;
  defer(disk.unmount);
  const log = join(disk.path, "log");
  const file = openSync(log, "a");
  disk.fill();
  const server = spawn(process.execPath, ["dist/cli.js", "serve"], {
    env: { ...env, LOG_LEVEL: "info" },
    stdio: ["ignore", file, file],
  });
  closeSync(file);
  defer(async () => server.kill("SIGKILL"));
  const fillLog = async () => {
    for (let n = 0; n < 100; n++) await wire.get("/readyz");
  };
  await fillLog();
  disk.free();
  await until(
    "the log goes on",
    async () => (await wire.get("/readyz")) && readFileSync(log, "utf8").includes("readyz"),
  );
  disk.fill();
  await fillLog();
  server.kill("SIGTERM");
  assert.deepEqual(await once(server, "exit", { signal: AbortSignal.timeout(PATIENCE_MS) }), [0, null]);
  return "with its log's disk full the server answered, logged again when there was room, and obeyed SIGTERM.";
}

/** Returns how many milliseconds it took. */
async function until(what: string, holds: () => Promise<boolean>) {
  const began = Date.now();
  for (; !(await holds()); await pause(50))
    assert.ok(Date.now() - began < PATIENCE_MS, `Gave up waiting until ${what}`);
  return Date.now() - began;
}
