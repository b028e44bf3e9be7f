import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { isRetryable, isUnavailable } from "../../src/platform/database/errors.js";
import { readMigrations } from "../../src/platform/database/migrations.js";
import type { Database, DatabaseOptions } from "../../src/platform/database/open.js";
import { openPostgres, POSTGRES_LIMITS, type PostgresLimits } from "../../src/platform/database/postgres.js";
import { createPrisma } from "../../src/platform/database/prisma.js";
import { LONGEST_GAP } from "../../src/platform/heartbeat.js";
import {
  column,
  failureOf,
  migration,
  open as openUntilTestEnds,
  refusalOf,
  storage,
} from "../platform/database/support.js";
import { startNetwork } from "../support/network.js";
import { startPostgres, type TestPostgres } from "../support/postgres.js";

type Clients = Pick<Database, "prisma" | "pool">;

let postgres: TestPostgres;

beforeAll(async () => {
  const settings = { timezone: "Asia/Tokyo", synchronous_commit: "off", max_prepared_transactions: 1 };
  postgres = await startPostgres({ settings });
});
afterAll(() => postgres.remove());

const MIGRATIONS = [...readMigrations(), migration("9_totals", "CREATE TABLE totals AS SELECT 0 AS entries")];

const migrated = () => storage({ server: postgres.url, migrations: MIGRATIONS });
const open = (options: DatabaseOptions, migrations = MIGRATIONS) => openUntilTestEnds(options, migrations);
const changed = (url: string, parts: Partial<URL>) => Object.assign(new URL(url), parts).href;

/** Every way in which the server asks the database. */
function ask({ prisma, pool }: Clients): Promise<unknown>[] {
  return [
    prisma.eventLog.findMany(),
    prisma.$queryRaw`SELECT epoch FROM event_log`,
    prisma.$transaction((tx) => tx.eventLog.findMany()),
    prisma.$transaction([prisma.eventLog.findMany(), prisma.eventLog.count()]),
    pool.query("SELECT epoch FROM event_log"),
  ].map((query) => Promise.resolve(query));
}

async function expectUnavailable(queries: Promise<unknown>[]) {
  for (const error of await Promise.all(queries.map(failureOf))) expect(error).toSatisfy(isUnavailable);
}

function openWith(url: string, limits: Partial<PostgresLimits>) {
  const backend = openPostgres(url, () => {}, { ...POSTGRES_LIMITS, ...limits });
  onTestFinished(backend.close);
  return { ...backend, prisma: createPrisma(backend.pool) };
}

/**
 * Makes every query of `ask` wait, until the test ends or `release` is called. The lock belongs to no session, because
 * a stop ends sessions one by one, and a query could slip through between the holder's end and its own.
 */
async function blockQueries({ pool }: Clients) {
  await pool.query("BEGIN; LOCK TABLE event_log; PREPARE TRANSACTION 'blocker'");
  const release = vi.fn(() => pool.query("ROLLBACK PREPARED 'blocker'"));
  onTestFinished(async () => void (release.mock.calls.length || (await release())));
  const waiters = async () => (await pool.query("SELECT FROM pg_locks WHERE NOT granted")).rowCount;
  return { release, waitFor: (count: number) => expect.poll(waiters).toBe(count) };
}

async function networkTo(url = "") {
  const network = await startNetwork(url);
  onTestFinished(network.close);
  return network;
}

describe("starting", () => {
  test("servers that start at once apply a migration once", async () => {
    const options = await storage({ server: postgres.url, migrations: null });
    const slow = migration("9_slow", "SELECT pg_sleep(0.2); UPDATE totals SET entries = entries + 1");
    for (const database of await Promise.all([1, 2, 3].map(() => open(options, [...MIGRATIONS, slow])))) {
      expect(await column(database, "SELECT entries FROM totals")).toEqual([1]);
    }
  });

  test("sessions are in UTC and wait for the disk, whatever the server's defaults", async () => {
    const database = await open(await migrated());
    expect(await column(database, "SHOW TimeZone")).toEqual(["UTC"]);
    expect(await column(database, "SHOW synchronous_commit")).toEqual(["on"]);
  });

  test("a stricter synchronous_commit is kept", async () => {
    const { databaseUrl, dataDir } = await migrated();
    const database = await open({ databaseUrl: `${databaseUrl}?options=-c synchronous_commit=remote_apply`, dataDir });
    expect(await column(database, "SHOW synchronous_commit")).toEqual(["remote_apply"]);
  });

  test("what is wrong is said in one line, without the password", async () => {
    const { pool } = await open(await migrated());
    await pool.query("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'");
    const { password, host } = new URL(postgres.url);
    for (const [databaseUrl, expected] of [
      [changed(postgres.url, { password: `${password}x` }), /refused the password of user "postgres"/],
      [changed(postgres.url, { password: "" }), /wants a password/],
      [changed(postgres.url, { pathname: "/nowhere" }), /has no database "nowhere"/],
      [changed(postgres.url, { pathname: "/latin" }), /encoded in LATIN1/],
      [changed(postgres.url, { search: "?schema=club" }), /names a schema/],
      [changed(postgres.url, { search: "?sslmode=verify-full" }), /does not support SSL/],
      [`postgresql://postgres:${password}#x@${host}/postgres`, /not a valid URL/],
      [postgres.url.replace("postgresql", "mysql"), /must look like/],
    ] as const) {
      const message = await refusalOf(open({ databaseUrl, dataDir: "" }));
      expect(message).toMatch(expected);
      expect(message).not.toContain(password);
    }
  });
});

describe("while the database is away", () => {
  test.for(["fast", "immediate"] as const)("a stop (%s) fails every kind of query until it is back", async (mode) => {
    const onError = vi.fn();
    const options = await migrated();
    const database = await open({ ...options, onError });
    await Promise.all([...ask(database), ...ask(database)]);
    const blocker = await blockQueries(database);
    const inFlight = expectUnavailable(ask(database));
    await blocker.waitFor(5);
    const betweenStatements = database.prisma.$transaction(async (tx) => {
      await tx.$executeRaw`UPDATE totals SET entries = 1`;
      await postgres.stop(mode);
    });
    try {
      await expectUnavailable([betweenStatements]);
      await inFlight;
      await expectUnavailable(ask(database));
      expect(await refusalOf(open(options))).toMatch(/^Cannot reach PostgreSQL at 127\.0\.0\.1/);
    } finally {
      await postgres.start();
    }
    await blocker.release();
    await Promise.all(ask(database));
    expect(await column(database, "SELECT entries FROM totals")).toEqual([0]);
    expect(onError).toHaveBeenCalled();
    expect(onError.mock.calls[0]?.[0]).not.toHaveProperty("client");
  });

  test("connections that are reset in mid-query", async () => {
    const options = await migrated();
    const network = await networkTo(options.databaseUrl);
    const database = openWith(network.url, {});
    const blocker = await blockQueries(await open(options));
    const inFlight = expectUnavailable(ask(database));
    await blocker.waitFor(5);
    network.reset();
    await inFlight;
    await blocker.release();
    await Promise.all(ask(database));
  });

  test("a network that goes silent, for old connections and new ones", async () => {
    const network = await networkTo((await migrated()).databaseUrl);
    const database = openWith(network.url, { connectMs: 1_500, silenceMs: 1_500 });
    await Promise.all(ask(database));
    network.silence();
    await expectUnavailable([...ask(database), ...ask(database)]);
    network.mend();
    await Promise.all(ask(database));
  });

  test("a server that is cut off keeps its locks for less time than an outage that is not given back", async () => {
    const options = await migrated();
    const network = await networkTo(options.databaseUrl);
    const { prisma } = openWith(network.url, { silenceMs: 1_500, idleTransactionMs: 1_500 });
    const silent = network.silenceBeforeCommit("UPDATE totals");
    const lost = expectUnavailable([prisma.$transaction((tx) => tx.$executeRaw`UPDATE totals SET entries = 10`)]);
    await silent;
    const other = await open(options);
    expect(await column(other, "UPDATE totals SET entries = entries + 1 RETURNING entries")).toEqual([1]);
    network.mend();
    await lost;
    expect(await column(other, "SELECT entries FROM totals")).toEqual([1]);

    expect(POSTGRES_LIMITS.idleTransactionMs).toBeLessThan(LONGEST_GAP);
    // Or one of its statements that waits for such a lock would get it, and hold it as long again.
    expect(POSTGRES_LIMITS.idleTransactionMs).toBeGreaterThan(POSTGRES_LIMITS.statementMs);
  });
});

describe("under load", () => {
  test("a statement is cancelled when its time is up, but long work is not", async () => {
    const options = await migrated();
    const database = openWith(options.databaseUrl ?? "", { statementMs: 200 });
    await blockQueries(await open(options));
    await expectUnavailable(ask(database));
    await database.withSession((client) => client.query("SELECT pg_sleep(0.4)"));
  });

  test("an exhausted pool", async () => {
    const database = openWith((await migrated()).databaseUrl ?? "", { connections: 1, connectMs: 1_000 });
    const only = await database.pool.connect();
    await expectUnavailable([...ask(database), database.prisma.$transaction(async () => {}, { maxWait: 10 })]);
    only.release();
    await database.pool.query("SELECT 1");
  });

  test("a deadlock can be retried", async () => {
    const { prisma } = await open(await migrated());
    let holding = 0;
    const lockBoth = (first: number, second: number) =>
      prisma.$transaction(async (tx) => {
        await tx.$executeRaw`SELECT pg_advisory_xact_lock(${first})`;
        holding++;
        await vi.waitUntil(() => holding === 2, { timeout: 15_000 });
        await tx.$executeRaw`SELECT pg_advisory_xact_lock(${second})`;
      });
    const error = await failureOf(Promise.all([lockBoth(1, 2), lockBoth(2, 1)]));
    expect([isRetryable(error), isUnavailable(error)]).toEqual([true, false]);
  });

  test("a serialization failure can be retried", async () => {
    const { prisma, pool } = await open(await migrated());
    await prisma.eventLog.createMany({ data: { epoch: "first" }, skipDuplicates: true });
    const stale = prisma.$transaction(
      async (tx) => {
        await tx.eventLog.count();
        await pool.query("UPDATE event_log SET epoch = 'other'");
        await tx.eventLog.updateMany({ data: { epoch: "mine" } });
      },
      { isolationLevel: "RepeatableRead" },
    );
    expect(await failureOf(stale)).toSatisfy(isRetryable);
  });
});
