import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { isRetryable, isUnavailable, isUniqueViolation } from "../../../src/platform/database/errors.js";
import type { Database } from "../../../src/platform/database/open.js";
import { createStatementNamer, GuardedPrismaPg, MAX_NAMED } from "../../../src/platform/database/prisma.js";
import { createTestDatabase } from "../../support/database.js";
import { column, failureOf } from "./support.js";

let database: Database;

beforeAll(async () => {
  database = await createTestDatabase();
  await database.pool.query("CREATE TABLE jottings (note text PRIMARY KEY)");
});
afterAll(() => database.close());

const insert = (note: string, client: Pick<Database["prisma"], "$executeRaw"> = database.prisma) =>
  client.$executeRaw`INSERT INTO jottings VALUES (${note})`;
const kindsOf = (error: unknown) => [isUnavailable, isRetryable, isUniqueViolation].filter((is) => is(error));

test("statements that recur are named, and still work after an error has cost the connection", async () => {
  for (const round of [1, 2, 3]) {
    for (const n of [1, 2, 3, 4]) await insert(`named ${round} ${n}`);
    expect(await column(database, "SELECT statement FROM pg_prepared_statements")).toContain(
      "INSERT INTO jottings VALUES ($1)",
    );
    await failureOf(insert("named 1 1"));
    expect(await column(database, "SHOW TimeZone")).toEqual(["UTC"]);
  }
});

test("only so many statements are ever named, each differently", () => {
  const nameOf = createStatementNamer();
  const statements = Array.from({ length: 5 * MAX_NAMED }, (_, n) => ({ sql: `SELECT $1, ${n}`, args: [0] }));
  const names = statements.map((statement) => [1, 2, 3].map(() => nameOf(statement)).at(-1)).filter(Boolean);
  expect(names).toHaveLength(MAX_NAMED);
  expect(new Set(names).size).toBe(MAX_NAMED);
});

test("transactions that run together commit or roll back each by itself", async () => {
  const numbers = Array.from({ length: 40 }, (_, n) => n + 10);
  await Promise.allSettled(
    numbers.flatMap((n) => [
      insert(`alone ${n}`),
      database.prisma.$transaction(async (tx) => {
        await insert(`together ${n}`, tx);
        if (n % 2 === 1) await insert(`together ${n}`, tx);
      }),
    ]),
  );
  expect(await column(database, "SELECT note FROM jottings WHERE note ~ '^(alone|together)' ORDER BY note")).toEqual([
    ...numbers.map((n) => `alone ${n}`),
    ...numbers.filter((n) => n % 2 === 0).map((n) => `together ${n}`),
  ]);
});

test("a connection given back in mid-transaction does not swallow the next write", async () => {
  const careless = await database.pool.connect();
  await careless.query("BEGIN; INSERT INTO jottings VALUES ('left open')");
  careless.release();
  await insert("left for good");
  await database.pool.query("ROLLBACK");
  expect(await column(database, "SELECT note FROM jottings WHERE note ~ '^left'")).toEqual(["left for good"]);
});

test("a unique violation is known from a model, a raw query, a transaction and pg", async () => {
  const { prisma, pool } = database;
  await insert("twice");
  for (const attempt of [
    () => prisma.eventLog.createMany({ data: [{ epoch: "a" }, { epoch: "b" }] }),
    () => insert("twice"),
    () => prisma.$transaction((tx) => insert("twice", tx)),
    () => pool.query("INSERT INTO jottings VALUES ('twice')"),
  ]) {
    expect(kindsOf(await failureOf(attempt()))).toEqual([isUniqueViolation]);
  }
});

test("a transaction that runs out of time counts as overload, and is undone", async () => {
  const slow = database.prisma.$transaction(
    async (tx) => {
      for (let n = 0; ; n++) await insert(`slow ${n}`, tx);
    },
    { timeout: 50 },
  );
  expect(kindsOf(await failureOf(slow))).toEqual([isUnavailable]);
  expect(await column(database, "SELECT note FROM jottings WHERE note ~ '^slow'")).toEqual([]);
});

test("what is left of a nested write is not sent once Prisma has rolled its transaction back", async () => {
  const adapter = await new GuardedPrismaPg(database.pool).connect();
  const transaction = await adapter.startTransaction();
  const send = (sql: string) => transaction.executeRaw({ sql, args: [], argTypes: [] });
  await send("ROLLBACK");
  await transaction.rollback();
  await failureOf(send("INSERT INTO jottings VALUES ('straggler')"));
  await adapter.dispose();
  expect(await column(database, "SELECT note FROM jottings WHERE note = 'straggler'")).toEqual([]);
});

test("a transaction whose failure was ignored is not reported as committed", async () => {
  const { prisma } = database;
  await failureOf(
    prisma.$transaction(async (tx) => {
      await insert("ignored", tx);
      await insert("ignored", tx).catch(() => {});
    }),
  );
  await prisma.$transaction(async (tx) => {
    await insert("ignored behind a savepoint", tx);
    await tx.$transaction((inner) => insert("ignored behind a savepoint", inner)).catch(() => {});
  });
  expect(await column(database, "SELECT note FROM jottings WHERE note ~ '^ignored'")).toEqual([
    "ignored behind a savepoint",
  ]);
});

test("statements that a transaction is given together reach the connection one at a time, in order", async () => {
  const client = await database.pool.connect();
  client.release();
  const query = client.query.bind(client) as (config: object) => Promise<unknown>;
  const inFlight: number[] = [];
  let running = 0;
  const spy = vi.spyOn(client, "query").mockImplementation((config: object) => {
    inFlight.push(++running);
    return query(config).finally(() => running--);
  });
  await database.prisma
    .$transaction((db) => Promise.all(["turn 1", "turn 2", "turn 3"].map((note) => insert(note, db))))
    .finally(() => spy.mockRestore());
  expect(inFlight).toEqual([1, 1, 1, 1, 1]);
  expect(await column(database, "SELECT note FROM jottings WHERE note LIKE 'turn%' ORDER BY ctid")).toEqual([
    "turn 1",
    "turn 2",
    "turn 3",
  ]);
});

test("a fault of our own is none of the three", async () => {
  const { prisma, pool } = database;
  const finished = await prisma.$transaction(async (tx) => ({ tx }));
  for (const error of [
    await failureOf(prisma.$queryRaw`SELECT nothing FROM jottings`),
    await failureOf(prisma.eventLog.findFirstOrThrow({ where: { epoch: "Connection terminated" } })),
    await failureOf(pool.query("SELECT $1::text", ["\0"])),
    await failureOf(insert("late", finished.tx)),
    new TypeError("oops"),
    "oops",
    null,
  ]) {
    expect(kindsOf(error)).toEqual([]);
  }
});
