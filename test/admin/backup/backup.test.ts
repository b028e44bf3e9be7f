import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { backup } from "../../../src/admin/backup/backup.js";
import { restore } from "../../../src/admin/backup/restore.js";
import { column, migration, open, refusalOf, startWriter, storage } from "../../platform/database/support.js";
import { AWKWARD, contentsOf, fileOf, fillAwkwardly, newFile, textOf } from "./support.js";

test("a backup of a running server restores exactly, into a later release, with a new epoch", async () => {
  const source = await storage();
  const original = await open(source, AWKWARD);
  await fillAwkwardly(original);
  const file = newFile();
  expect(await backup(source, file)).toMatchObject({ tables: 6, rows: 2403 });
  expect(readdirSync(dirname(file))).toEqual(["club.backup"]);
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);

  const later = [...AWKWARD, migration("4_later", "CREATE TABLE census AS SELECT count(*) FROM members")];
  const target = await storage({ migrations: null });
  expect(await restore(target, file, later)).toMatchObject({ tables: 6, rows: 2403, skippedTables: [] });
  const restored = await open(target, later);
  expect(await contentsOf(restored)).toEqual({ ...(await contentsOf(original)), census: ["(1200)"] });
  expect(await column(restored, "SELECT epoch FROM event_log")).toEqual([expect.stringMatching(/^[0-9A-Za-z]{12}$/)]);

  const [id] = await column(restored, "INSERT INTO members (club) VALUES (1) RETURNING id");
  expect(id).toBeGreaterThan(1200);
  expect(await column(restored, "SELECT entries FROM totals")).toEqual([1201]);
  expect(await column(restored, "SELECT nextval('unused')")).toEqual(["1"]);
});

test("a backup shows one moment of another process's writing, with all that it had acknowledged", async () => {
  const source = await storage();
  const writer = startWriter(source);
  await writer.reach(30);
  const acknowledged = [...writer.acknowledged];
  const file = newFile();
  await backup(source, file);
  expect(writer.acknowledged.length).toBeGreaterThan(acknowledged.length);
  await writer.kill();

  const text = textOf(file);
  const ids = [...text.matchAll(/^\["(\d+)",/gm)].map(([, id]) => Number(id));
  expect(ids).toEqual(expect.arrayContaining(acknowledged));
  expect(text).toContain(`{"table":"totals","columns":["entries"]}\n["${ids.length}"]\n`);
});

test("a backup that cannot be made leaves no file, and replaces none", async () => {
  const empty = await storage({ migrations: null });
  const file = newFile();
  expect(await refusalOf(backup(empty, file))).toMatch(/There is no database in|holds no Couplet data/);
  expect(await refusalOf(backup(empty, join(file, "deeper")))).toMatch(/There is no folder/);
  expect(readdirSync(dirname(file))).toEqual([]);

  const existing = fileOf("precious");
  expect(await refusalOf(backup(empty, existing))).toMatch(/already exists/);
  expect(readFileSync(existing, "utf8")).toBe("precious");
});
