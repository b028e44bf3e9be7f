import { resolve } from "node:path";
import type pg from "pg";
import {
  APPLICATION_NAME,
  applyMigrations,
  asStartupError,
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
import { listObjects } from "./catalog.js";
import { type BackupSummary, readEntries, verifyBackupFile } from "./file.js";
import { type Loaded, load } from "./load.js";

export type RestoreSummary = BackupSummary & Loaded;

type Fill = (client: pg.ClientBase) => Promise<Loaded>;

const EPOCH_LENGTH = 12;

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
    return await createCluster(dataDir, fill);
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
