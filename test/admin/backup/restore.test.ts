import { existsSync, readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { listObjects } from "../../../src/admin/backup/catalog.js";
import { verifyBackupFile } from "../../../src/admin/backup/file.js";
import { restore } from "../../../src/admin/backup/restore.js";
import type { DatabaseOptions } from "../../../src/platform/database/open.js";
import { withPostgresSession } from "../../../src/platform/database/postgres.js";
import { column, LEDGER, migration, open, refusalOf, storage } from "../../platform/database/support.js";
import { backupOf, fileOf, LEDGER_LINES, newFile, textOf } from "./support.js";

async function expectEmpty({ databaseUrl, dataDir }: DatabaseOptions) {
  if (databaseUrl) expect(await withPostgresSession(databaseUrl, listObjects)).toEqual([]);
  expect(existsSync(dataDir) ? readdirSync(dataDir) : []).toEqual([]);
}

test("a damaged file is refused before anything is touched", async () => {
  const good = backupOf(LEDGER_LINES);
  await verifyBackupFile(good);
  const [bytes, text] = [readFileSync(good), textOf(good)];
  const target = await storage({ migrations: null });
  for (const content of [
    "",
    "1. e4 e5",
    text,
    bytes.subarray(0, bytes.length / 2),
    bytes.subarray(0, -1),
    Buffer.from(bytes.map((byte, index) => (index === 100 ? byte ^ 1 : byte))),
    Buffer.concat([bytes, bytes]),
    gzipSync(""),
    gzipSync('{"some":"json"}\n'),
    gzipSync(text.replace("e4", "d4")),
    gzipSync(text.replace('["1","e4"]\n', "")),
    gzipSync(text.replace(/\{"sha256.*\n/, "")),
  ]) {
    expect(await refusalOf(restore(target, fileOf(content), [LEDGER]))).toMatch(/is damaged, cut short or not a/);
  }
  expect(await refusalOf(restore(target, newFile(), [LEDGER]))).toMatch(/^Cannot read .*no such file/);
  await expectEmpty(target);
});

test("a file from a later release is refused", async () => {
  const target = await storage({ migrations: null });
  const migrations = [LEDGER, { name: "2_future", checksum: "0" }];
  for (const file of [backupOf([], { version: 2, migrations: "changed" }), backupOf([], { migrations })]) {
    expect(await refusalOf(restore(target, file, [LEDGER]))).toMatch(/is newer than this release/);
  }
  await expectEmpty(target);
});

test("a database in use is refused, and so is one that is not empty", async () => {
  const target = await storage();
  const database = await open(target);
  await database.pool.query("INSERT INTO entries (note) VALUES ('kept')");
  const attempt = () => refusalOf(restore(target, backupOf(LEDGER_LINES), [LEDGER]));
  expect(await attempt()).toMatch(/is in use/);
  expect(await column(database, "SELECT note FROM entries")).toEqual(["kept"]);
  await database.close();
  await expect.poll(attempt).toMatch(/is not empty/);
});

test("a restore that fails at its last step leaves nothing", async () => {
  const target = await storage({ migrations: null });
  const migrations = [
    LEDGER,
    migration("2_more", "CREATE TYPE mood AS ENUM (); CREATE FUNCTION one() RETURNS int LANGUAGE sql AS 'SELECT 1'"),
    migration("3_broken", "SELECT 1 / 0"),
  ];
  expect(await refusalOf(restore(target, backupOf(LEDGER_LINES), migrations))).toMatch(/3_broken failed/);
  await expectEmpty(target);
});
