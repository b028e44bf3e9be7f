import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type pg from "pg";
import {
  asStartupError,
  type DatabaseOptions,
  inTransaction,
  lockMigrations,
  readHistory,
  refuseUnfinishedRestore,
  StartupError,
  unlockMigrations,
  withPostgresSession,
  withSnapshot,
} from "../../platform/index.js";
import { listSequences, listTables, quote, type Table, TEXT_SETTINGS } from "./catalog.js";
import { type Append, type BackupSummary, FORMAT, FORMAT_VERSION, writeBackupFile } from "./file.js";

/** Writes the database, as of one moment, to the new file `file`. Servers may be running. Throws a `StartupError`. */
export async function backup({ databaseUrl, dataDir }: DatabaseOptions, file: string): Promise<BackupSummary> {
  // Whoever types `backup` for `restore` must not lose the only copy.
  if (existsSync(file)) throw new StartupError(`${file} already exists. Give the backup a new name.`);
  if (!existsSync(dirname(file)))
    throw new StartupError(`There is no folder ${resolve(dirname(file))}. Create it first.`);
  try {
    return await writeBackupFile(file, (append) => {
      const work = (client: pg.ClientBase): Promise<BackupSummary> => dump(client, append);
      return databaseUrl
        ? withPostgresSession(databaseUrl, work)
        : withSnapshot(dataDir, (copy) => copy.withSession(work));
    });
  } catch (error) {
    throw asStartupError(error, `The backup to ${file} failed`);
  }
}

const ROWS_PER_FETCH = 500;

/** Appends the whole database as of one moment. It holds up no reader or writer, only a migration. */
export async function dump(client: pg.ClientBase, append: Append): Promise<BackupSummary> {
  await client.query(TEXT_SETTINGS);
  await lockMigrations(client);
  await refuseUnfinishedRestore(client);
  return inTransaction(client, async () => {
    await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    const createdAt = new Date();
    const migrations = await readHistory(client);
    if (migrations.length === 0) throw new StartupError("The database holds no Couplet data to back up.");
    const tables = await listTables(client);
    // From here on the tables' own locks keep their shape, and a server with nothing to migrate may start.
    await client.query(`LOCK TABLE ${tables.map(({ name }) => quote(name)).join()} IN ACCESS SHARE MODE`);
    await unlockMigrations(client);

    await append({ format: FORMAT, version: FORMAT_VERSION, createdAt: createdAt.toISOString(), migrations });
    let rows = 0;
    for (const table of tables) rows += await dumpTable(client, table, append);
    // Sequences ignore the snapshot. They are read after it was taken, so they are past every value in it.
    for (const sequence of await listSequences(client)) await dumpSequence(client, sequence, append);
    return { createdAt, tables: tables.length, rows };
  });
}

async function dumpTable(client: pg.ClientBase, table: Table, append: Append): Promise<number> {
  const columns = table.columns.map(({ name }) => name);
  await append({ table: table.name, columns });
  const values = columns.map((name) => `${quote(name)}::text`).join();
  await client.query(
    `DECLARE dump NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${values}])::text AS line FROM ONLY ${quote(table.name)}`,
  );
  let count = 0;
  for (;;) {
    const { rows } = await client.query<{ line: string }>(`FETCH ${ROWS_PER_FETCH} FROM dump`);
    await append(rows.map(({ line }) => line));
    count += rows.length;
    if (rows.length < ROWS_PER_FETCH) break;
  }
  await client.query("CLOSE dump");
  return count;
}

async function dumpSequence(client: pg.ClientBase, sequence: string, append: Append): Promise<void> {
  const { rows } = await client.query<{ lastValue: string; isCalled: boolean }>(
    `SELECT last_value::text AS "lastValue", is_called AS "isCalled" FROM ${quote(sequence)}`,
  );
  for (const row of rows) await append({ sequence, ...row });
}
