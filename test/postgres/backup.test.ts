import { afterAll, beforeAll, expect, test } from "vitest";
import { backup } from "../../src/admin/backup/backup.js";
import { restore } from "../../src/admin/backup/restore.js";
import { readMigrations } from "../../src/platform/database/migrations.js";
import { withPostgresSession } from "../../src/platform/database/postgres.js";
import { AWKWARD, backupOf, contentsOf, fillAwkwardly, LEDGER_LINES, newFile } from "../admin/backup/support.js";
import { column, LEDGER, migration, open, refusalOf, storage } from "../platform/database/support.js";
import { startPostgres, type TestPostgres } from "../support/postgres.js";

let postgres: TestPostgres;

beforeAll(async () => {
  const settings = { timezone: "Asia/Tokyo", datestyle: "SQL, DMY" };
  postgres = await startPostgres({ fsync: false, settings });
});
afterAll(() => postgres.remove());

const emptyDatabase = () => storage({ server: postgres.url, migrations: null });
const run = (url: string | undefined, sql: string) => withPostgresSession(url ?? "", (client) => client.query(sql));

test("data goes from a stopped embedded database to PostgreSQL, and back", async () => {
  let from = await storage({ server: null });
  const original = await open(from, AWKWARD);
  await fillAwkwardly(original);
  const contents = await contentsOf(original);
  await original.close();

  for (const to of [await emptyDatabase(), await storage({ server: null, migrations: null })]) {
    const file = newFile();
    await backup(from, file);
    await restore(to, file, AWKWARD);
    expect(await contentsOf(await open(to, AWKWARD))).toEqual(contents);
    from = to;
  }
});

test("the real schema is backed up and restored by a user who merely owns the databases", async () => {
  await run(postgres.url, "CREATE ROLE club LOGIN PASSWORD 'club'");
  const owned = async (name: string) => {
    await run(postgres.url, `CREATE DATABASE ${name} OWNER club`);
    const url = Object.assign(new URL(postgres.url), { username: "club", password: "club", pathname: `/${name}` });
    return { databaseUrl: url.href, dataDir: "" };
  };
  const [from, to, file] = [await owned("before"), await owned("after"), newFile()];
  const original = await open(from, readMigrations());
  await original.prisma.eventLog.createMany({ data: { epoch: "first" }, skipDuplicates: true });
  await backup(from, file);
  await restore(to, file);
  const restored = await open(to, readMigrations());
  expect(await contentsOf(restored)).toEqual(await contentsOf(original));
  const [before, after] = await Promise.all(
    [original, restored].map(({ prisma }) => prisma.eventLog.findFirstOrThrow()),
  );
  expect(after?.epoch).not.toBe(before?.epoch);
});

test("an interrupted restore keeps servers and backups away, and can be run again", async () => {
  const target = await emptyDatabase();
  const file = backupOf(LEDGER_LINES);
  const cut = migration("2_cut", "SELECT pg_terminate_backend(pg_backend_pid())");
  expect(await refusalOf(restore(target, file, [LEDGER, cut]))).toMatch(/terminating connection/);
  expect(await refusalOf(open(target))).toMatch(/restore into this database has not finished/);
  expect(await refusalOf(backup(target, newFile()))).toMatch(/has not finished/);

  await restore(target, file, [LEDGER]);
  expect(await column(await open(target), "SELECT note FROM entries")).toEqual(["e4"]);
});

test("somebody else's table makes a database not empty, and is left alone; an extension does not", async () => {
  const target = await emptyDatabase();
  await run(target.databaseUrl, "CREATE EXTENSION citext; CREATE TABLE accounts ()");
  expect(await refusalOf(restore(target, backupOf(LEDGER_LINES), [LEDGER]))).toMatch(/the table public\.accounts/);
  await run(target.databaseUrl, "DROP TABLE accounts");
  expect(await restore(target, backupOf(LEDGER_LINES), [LEDGER])).toMatchObject({ rows: 2 });
});

test("a table that no migration makes is skipped, and named", async () => {
  const file = backupOf([{ table: "by_hand", columns: ["x"] }, ["1"], ...LEDGER_LINES]);
  expect(await restore(await emptyDatabase(), file, [LEDGER])).toEqual({
    createdAt: new Date("2026-01-02T03:04:05Z"),
    tables: 2,
    rows: 2,
    skippedTables: ["by_hand"],
  });
});

test("a row that breaks a foreign key fails the restore", async () => {
  const file = backupOf([{ table: "members", columns: ["id", "club"] }, ["1", "7"]], { migrations: AWKWARD });
  expect(await refusalOf(restore(await emptyDatabase(), file, AWKWARD))).toMatch(/violates foreign key/);
});
