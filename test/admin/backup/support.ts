import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { listTables, quote } from "../../../src/admin/backup/catalog.js";
import type { Database } from "../../../src/platform/database/open.js";
import { column, LEDGER, migration } from "../../platform/database/support.js";
import { scratchFolder } from "../../support/folder.js";

/** All that makes a table hard to copy: a cycle of keys, a trigger, computed columns, awkward names and types. */
export const AWKWARD = [
  LEDGER,
  migration(
    "2_awkward",
    `CREATE TYPE "Colour" AS ENUM ('white');
     CREATE TABLE "a ""club""" (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, "order" integer);
     CREATE TABLE members (
       id serial PRIMARY KEY, club bigint NOT NULL REFERENCES "a ""club""", mentor integer REFERENCES members,
       name text, letters integer GENERATED ALWAYS AS (length(name)) STORED, colours "Colour"[], tags text[],
       rating float8, joined timestamptz, key bytea, extra jsonb, active boolean, big bigint);
     ALTER TABLE "a ""club""" ADD FOREIGN KEY ("order") REFERENCES members;
     CREATE SEQUENCE unused;
     CREATE FUNCTION count_member() RETURNS trigger LANGUAGE plpgsql
       AS 'BEGIN UPDATE totals SET entries = entries + 1; INSERT INTO entries DEFAULT VALUES; RETURN NEW; END';
     CREATE TRIGGER counted AFTER INSERT ON members FOR EACH ROW EXECUTE FUNCTION count_member();`,
  ),
  migration("3_black", `ALTER TYPE "Colour" ADD VALUE 'black'`),
];

export async function fillAwkwardly({ pool }: Database): Promise<void> {
  await pool.query(`INSERT INTO "a ""club""" DEFAULT VALUES`);
  await pool.query(
    `INSERT INTO members (club, name, colours, tags, rating, joined, key, extra, active, big) VALUES
       (1, $1, '{black,white}', $2, 0.1::float8 + 0.2, '2026-03-29 01:30:00.123456+05', '\\x00ff0a', $3, true,
        9007199254740993),
       (1, '', '{}', NULL, 'NaN', 'infinity', '', 'null', false, NULL)`,
    ['\'; \\N "♞"\r\n\u2028😀\t', ["NULL", null, "a,b", "{}"], '{"n": 1.000000000000000000001, "sha256": "\\n"}'],
  );
  await pool.query(`INSERT INTO members (club, name) SELECT 1, repeat('♞', 1000) FROM generate_series(3, 1200)`);
  await pool.query(`UPDATE "a ""club""" SET "order" = 2; UPDATE members SET mentor = 1200 WHERE id < 9`);
}

/** Every row and foreign key, but for the two marks that a restore leaves. */
export async function contentsOf(database: Database): Promise<Record<string, unknown[]>> {
  const client = await database.pool.connect();
  const tables = await listTables(client).finally(() => client.release());
  const keys = await column(database, "SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'");
  const contents: Record<string, unknown[]> = { keys: keys.sort() };
  for (const { name } of tables) {
    const row = ["event_log", "heartbeat"].includes(name) ? "to_jsonb(t) - 'epoch' - 'restored'" : "t";
    contents[name] = (await column(database, `SELECT (${row})::text FROM ${quote(name)} t`)).sort();
  }
  return contents;
}

export function newFile(): string {
  return join(scratchFolder(), "club.backup");
}

export function fileOf(content: string | Buffer): string {
  const file = newFile();
  writeFileSync(file, content);
  return file;
}

export function textOf(file: string): string {
  return gunzipSync(readFileSync(file)).toString();
}

/** A backup with these lines and the right checksum, written without the code under test. */
export function backupOf(lines: unknown[], header: object = {}): string {
  const migrations = [{ name: LEDGER.name, checksum: LEDGER.checksum }];
  const first = { format: "couplet-backup", version: 1, createdAt: "2026-01-02T03:04:05.000Z", migrations, ...header };
  const text = [first, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
  return fileOf(gzipSync(`${text}{"sha256":"${createHash("sha256").update(text).digest("hex")}"}\n`));
}

export const LEDGER_LINES = [
  { table: "entries", columns: ["id", "note"] },
  ["1", "e4"],
  { table: "event_log", columns: ["epoch"] },
  ["first"],
  { sequence: "entries_id_seq", lastValue: "1", isCalled: true },
];
