import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type pg from "pg";
import { asStartupError, StartupError } from "../startup-error.js";
import { inTransaction, tableExists } from "./pool.js";

export interface MigrationId {
  name: string;
  checksum: string;
}

export interface Migration extends MigrationId {
  sql: string;
}

// The history table and the advisory lock are Prisma Migrate's own, so its tools agree with ours.
export const HISTORY_TABLE = "_prisma_migrations";
const MIGRATION_LOCK = 72707369;

/** Exists from the first step of a restore to its last. */
export const RESTORE_MARKER = "_unfinished_restore";

const SHIPPED = fileURLToPath(new URL("../../../prisma/migrations", import.meta.url));

/** The migrations in `folder`, oldest first. Line endings do not count: git may rewrite them in a checkout. */
export function readMigrations(folder: string = SHIPPED): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name, "migration.sql"), "utf8").replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

/** Waits until no other session migrates or restores. The lock lasts as long as the session. */
export async function lockMigrations(client: pg.ClientBase): Promise<void> {
  await client.query("SELECT pg_advisory_lock($1)", [MIGRATION_LOCK]);
}

export async function tryLockMigrations(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query("SELECT WHERE pg_try_advisory_lock($1)", [MIGRATION_LOCK]);
  return rows.length > 0;
}

export async function unlockMigrations(client: pg.ClientBase): Promise<void> {
  await client.query("SELECT pg_advisory_unlock($1)", [MIGRATION_LOCK]);
}

export async function refuseUnfinishedRestore(client: pg.ClientBase): Promise<void> {
  if (await tableExists(client, RESTORE_MARKER)) {
    throw new StartupError("A restore into this database has not finished. If it was interrupted, run it again.");
  }
}

export async function readHistory(client: pg.ClientBase): Promise<MigrationId[]> {
  if (!(await tableExists(client, HISTORY_TABLE))) return [];
  const { rows } = await client.query<MigrationId & { finished: boolean }>(
    `SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
     FROM ${HISTORY_TABLE} WHERE rolled_back_at IS NULL ORDER BY migration_name COLLATE "C"`,
  );
  const unfinished = rows.find((row) => !row.finished);
  if (unfinished) {
    throw new StartupError(`Another tool left migration ${unfinished.name} half applied. Restore a backup.`);
  }
  return rows.map(({ name, checksum }) => ({ name, checksum }));
}

/** The migrations that `history` lacks. Refuses a history that this release cannot continue. */
export function pendingMigrations(history: MigrationId[], known: Migration[], subject: string): Migration[] {
  for (const { name, checksum } of history) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new StartupError(`${subject} is newer than this release (it has migration ${name}). Upgrade Couplet.`);
    }
    if (migration.checksum !== checksum) {
      throw new StartupError(
        `${subject} had migration ${name} applied, and its file was edited since. Put the original file back.`,
      );
    }
  }
  return known.filter((migration) => !history.some(({ name }) => name === migration.name));
}

/** Applies what is pending, each migration whole or not at all. The caller holds `lockMigrations`. */
export async function applyMigrations(client: pg.ClientBase, known: Migration[]): Promise<void> {
  for (const { name, sql, checksum } of pendingMigrations(await readHistory(client), known, "The database")) {
    await inTransaction(client, async () => {
      await createHistoryTable(client);
      await client.query(sql);
      await client.query(
        `INSERT INTO ${HISTORY_TABLE} (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, clock_timestamp(), 1)`,
        [randomUUID(), checksum, name],
      );
    }).catch((error: unknown) => {
      throw asStartupError(error, `Migration ${name} failed and was undone`);
    });
  }
}

async function createHistoryTable(client: pg.ClientBase): Promise<void> {
  await client.query(`
    CREATE TABLE IF NOT EXISTS ${HISTORY_TABLE} (
      id varchar(36) PRIMARY KEY,
      checksum varchar(64) NOT NULL,
      finished_at timestamptz,
      migration_name varchar(255) NOT NULL,
      logs text,
      rolled_back_at timestamptz,
      started_at timestamptz NOT NULL DEFAULT now(),
      applied_steps_count integer NOT NULL DEFAULT 0
    )`);
}
