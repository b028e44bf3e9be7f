import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import type { Migration } from "../../../src/platform/database/migrations.js";
import { type Database, type DatabaseOptions, openDatabase } from "../../../src/platform/database/open.js";
import { StartupError } from "../../../src/platform/startup-error.js";
import { createTestStorage } from "../../support/database.js";

export function migration(name: string, sql: string): Migration {
  return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
}

/** A small schema, so that these tests do not change with the real one. Each entry adds one to the total. */
export const LEDGER = migration(
  "1_ledger",
  `CREATE TABLE event_log (epoch text NOT NULL);
   INSERT INTO event_log VALUES ('first');
   CREATE TABLE heartbeat (restored boolean);
   CREATE TABLE entries (id serial PRIMARY KEY, note text UNIQUE);
   CREATE TABLE totals (entries integer NOT NULL);
   INSERT INTO totals VALUES (0);`,
);

// What these make is closed or removed when the test ends.

export async function storage(choices: Parameters<typeof createTestStorage>[0] = {}): Promise<DatabaseOptions> {
  const { options, remove } = await createTestStorage({ migrations: [LEDGER], ...choices });
  onTestFinished(remove);
  return options;
}

export async function open(options: DatabaseOptions, migrations = [LEDGER]): Promise<Database> {
  const database = await openDatabase(options, migrations);
  onTestFinished(database.close);
  return database;
}

/** Starts writer.ts. `acknowledged` grows by the id of each entry that it has committed. */
export function startWriter(options: DatabaseOptions) {
  const script = fileURLToPath(new URL("writer.ts", import.meta.url));
  const child = spawn(process.execPath, ["--import", "tsx", script, JSON.stringify([options, [LEDGER]])], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const acknowledged: number[] = [];
  createInterface(child.stdout).on("line", (line) => acknowledged.push(Number(line)));
  const closed = once(child, "close");
  const kill = async () => {
    child.kill("SIGKILL");
    await closed;
  };
  onTestFinished(kill);
  const reach = (count: number) => expect.poll(() => acknowledged.length, { timeout: 90_000 }).toBeGreaterThan(count);
  return { acknowledged, reach, kill };
}

/** The first column of a query's rows. */
export async function column(database: Database, sql: string): Promise<unknown[]> {
  return (await database.pool.query({ text: sql, rowMode: "array" })).rows.map(([value]) => value);
}

export function failureOf(work: PromiseLike<unknown>): Promise<unknown> {
  return Promise.resolve(work).then(
    () => expect.unreachable("It should have failed"),
    (error) => error,
  );
}

/** The one line that the operator would be told. */
export async function refusalOf(work: Promise<unknown>): Promise<string> {
  const error = await failureOf(work);
  expect(error).toBeInstanceOf(StartupError);
  expect((error as Error).message).not.toContain("\n");
  return (error as Error).message;
}
