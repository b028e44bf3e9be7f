import { resolve } from "node:path";
import type pg from "pg";
import {
  APPLICATION_NAME,
  applyMigrations,
  asStartupError,
  connectEmbedded,
  createCluster,
  type DatabaseOptions,
  hasCluster,
  inTransaction,
  lockDataDir,
  type Migration,
  newId,
  pendingMigrations,
  RESTORE_MARKER,
  readMigrations,
  StartupError,
  tableExists,
  tryLockMigrations,
  withPostgresSession,
} from "../../platform/index.js";
import { listObjects, listRowChecks, listSequences, listTables, quote, type Table, TEXT_SETTINGS } from "./catalog.js";
import { type BackupSummary, type Entry, type Rows, readEntries, verifyBackupFile } from "./file.js";

interface Loaded {
  tables: number;
  rows: number;
  /** Tables in the backup that no migration makes: someone added them to that database by hand. */
  skippedTables: string[];
}

export type RestoreSummary = BackupSummary & Loaded;

type Fill = (client: pg.ClientBase) => Promise<Loaded>;

const EPOCH_LENGTH = 12;
/** Characters of JSON to one INSERT. */
const BATCH_LENGTH = 1 << 20;

/** Loads `file` into an empty database and brings it up to date, wholly or not at all. Throws a `StartupError`. */
export async function restore(
  { databaseUrl, dataDir }: DatabaseOptions,
  file: string,
  migrations: Migration[] = readMigrations(),
): Promise<RestoreSummary> {
  const header = await verifyBackupFile(file);
  const later = pendingMigrations(header.migrations, migrations, file);
  const earlier = migrations.filter((migration) => !later.includes(migration));
  const fill: Fill = async (client) => {
    await applyMigrations(client, earlier);
    const loaded = await load(client, readEntries(file));
    await applyMigrations(client, migrations);
    await markRestored(client);
    return loaded;
  };
  try {
    const loaded = await (databaseUrl
      ? withPostgresSession(databaseUrl, (client) => fillPostgres(client, fill))
      : fillEmbedded(dataDir, fill));
    return { createdAt: new Date(header.createdAt), ...loaded };
  } catch (error) {
    throw asStartupError(error, `The restore of ${file} failed`);
  }
}

async function markRestored(client: pg.ClientBase): Promise<void> {
  // Positions in the event log will be used again for other events, so a cursor from before must not be honoured.
  await client.query("UPDATE event_log SET epoch = $1", [newId().slice(0, EPOCH_LENGTH)]);
  // The first server to start gives back the time since the backup, and tells the players.
  await client.query("UPDATE heartbeat SET restored = true");
}

async function fillEmbedded(dataDir: string, fill: Fill): Promise<Loaded> {
  const lock = await lockDataDir(dataDir);
  try {
    if (hasCluster(dataDir)) {
      throw new StartupError(`${resolve(dataDir)} is not empty: it holds a database. Restore into a new DATA_DIR.`);
    }
    return await createCluster(dataDir, async (folder) => {
      const backend = await connectEmbedded(folder, "scratch");
      return backend.withSession(fill).finally(backend.close);
    });
  } finally {
    await lock.release();
  }
}

/**
 * One transaction will not do, as rows cannot use an enum's value in the transaction that adds it. So a marker keeps
 * servers away until the end, and tells the next restore that what it finds is the remains of an interrupted one.
 */
async function fillPostgres(client: pg.ClientBase, fill: Fill): Promise<Loaded> {
  if (!(await tryLockMigrations(client)) || (await isServing(client))) {
    throw new StartupError("The database is in use by another Couplet process. Restore into a new, empty database.");
  }
  if (await tableExists(client, RESTORE_MARKER)) await dropEverything(client);
  const [found] = await listObjects(client);
  if (found) {
    throw new StartupError(
      `The database is not empty: it has the ${found.type} ${found.identity}. Restore into a new, empty database.`,
    );
  }
  await client.query(`CREATE TABLE ${RESTORE_MARKER} ()`);
  try {
    const loaded = await fill(client);
    await client.query(`DROP TABLE ${RESTORE_MARKER}`);
    return loaded;
  } catch (error) {
    // If the connection is gone, the marker stays and does its job.
    await dropEverything(client).catch(() => {});
    throw error;
  }
}

async function isServing(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query(
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1 AND pid <> pg_backend_pid()",
    [APPLICATION_NAME],
  );
  return rows.length > 0;
}

function dropEverything(client: pg.ClientBase): Promise<void> {
  return inTransaction(client, async () => {
    for (const { type, identity } of await listObjects(client)) {
      await client.query(`DROP ${type} IF EXISTS ${identity} CASCADE`);
    }
  });
}

/**
 * Replaces the contents of the tables with `entries`, in one transaction. Foreign keys may form a cycle, so no order of
 * tables or rows need suit them: they are dropped for the load, and checked in full as they are put back.
 * So are the indexes, since building one is far quicker than adding to it row by row.
 */
async function load(client: pg.ClientBase, entries: AsyncIterable<Entry>): Promise<Loaded> {
  await client.query(TEXT_SETTINGS);
  const tables = await listTables(client);
  const names = tables.map(({ name }) => quote(name)).join();
  const checks = await listRowChecks(client);
  return inTransaction(client, async () => {
    for (const { off } of checks) await client.query(off);
    // The backup has its own copy of any row that a migration inserts.
    await client.query(`TRUNCATE ${names}`);
    const loaded = await insertAll(client, tables, entries);
    await client.query(`ANALYZE ${names}`);
    for (const { on } of checks.toReversed()) await client.query(on);
    return loaded;
  });
}

async function insertAll(client: pg.ClientBase, tables: Table[], entries: AsyncIterable<Entry>): Promise<Loaded> {
  const sequences = await listSequences(client);
  const loaded: Loaded = { tables: 0, rows: 0, skippedTables: [] };
  let batch: Batch | undefined;
  for await (const entry of entries) {
    if (Array.isArray(entry)) {
      if (!batch) continue;
      await batch.add(entry);
      loaded.rows += entry.length;
    } else if ("table" in entry) {
      await batch?.flush();
      const table = tables.find(({ name }) => name === entry.table);
      batch = table && createBatch(client, insertStatement(table, entry.columns));
      if (table) loaded.tables++;
      else loaded.skippedTables.push(entry.table);
    } else if (sequences.includes(entry.sequence)) {
      await client.query("SELECT setval($1, $2, $3)", [quote(entry.sequence), entry.lastValue, entry.isCalled]);
    }
  }
  await batch?.flush();
  return loaded;
}

/** Inserts a JSON array of rows. Names and types come from the catalog, so nothing in a file ever runs as SQL. */
function insertStatement(table: Table, columns: string[]): string {
  const values = columns.map((name, index) => {
    const column = table.columns.find((candidate) => candidate.name === name);
    if (!column) throw new Error(`no migration gives table "${table.name}" the column "${name}"`);
    return `(value ->> ${index})::${column.type}`;
  });
  return `INSERT INTO ${quote(table.name)} (${columns.map(quote).join()}) OVERRIDING SYSTEM VALUE
    SELECT ${values.join()} FROM jsonb_array_elements($1)`;
}

interface Batch {
  add(rows: Rows): Promise<void>;
  flush(): Promise<void>;
}

function createBatch(client: pg.ClientBase, insert: string): Batch {
  let json = "";
  const flush = async (): Promise<void> => {
    if (json) await client.query(insert, [`[${json}]`]);
    json = "";
  };
  return {
    flush,
    async add(rows) {
      json += (json ? "," : "") + rows.join();
      if (json.length >= BATCH_LENGTH) await flush();
    },
  };
}
