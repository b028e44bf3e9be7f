import { resolve } from "node:path";
import type pg from "pg";
import { asStartupError } from "../../startup-error.js";
import type { Backend, ErrorListener } from "../pool.js";
import { connectEmbedded } from "./connect.js";
import { checkDiskFormat, clusterIn, createCluster, hasCluster, lockDataDir } from "./folder.js";
import { isLocked } from "./lock.js";

/** Opens the embedded database in `dataDir`, or creates it, and keeps other processes out until it is closed. */
export async function openEmbedded(dataDir: string, onError: ErrorListener): Promise<Backend> {
  const lock = await lockDataDir(dataDir);
  try {
    if (!hasCluster(dataDir)) await createCluster(dataDir, async () => {});
    await checkDiskFormat(dataDir);
    const backend = await connectEmbedded(clusterIn(dataDir), "durable", onError);
    return {
      ...backend,
      maintain: createMaintenance(backend.pool, dataDir),
      close: () => backend.close().finally(lock.release),
    };
  } catch (error) {
    await lock.release();
    throw asStartupError(error, `Cannot open the embedded database in ${resolve(dataDir)}`);
  }
}

/** As autovacuum would choose: the tables of which a tenth, or 50,000 rows, have changed. With $1, all of ours. */
const TABLES_DUE = `
  SELECT relid::regclass::text AS name FROM pg_stat_all_tables JOIN pg_class ON pg_class.oid = relid
  WHERE relkind = 'r' AND (
    greatest(n_dead_tup, n_mod_since_analyze) > least(50 + reltuples / 10, 50000) OR ($1 AND schemaname = 'public'))`;

/** The work of the background processes that PGlite lacks. */
function createMaintenance(pool: pg.Pool, dataDir: string): () => Promise<void> {
  // PGlite forgets its counts of changed rows when it stops.
  let countsAreIncomplete = true;
  return async () => {
    await pool.query("SELECT pg_stat_force_next_flush()");
    const { rows } = await pool.query<{ name: string }>(TABLES_DUE, [countsAreIncomplete]);
    // A statement for each table, so that requests get their turn in between.
    for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
    countsAreIncomplete = false;
    // A checkpoint would make a backup start its copy of the folder again.
    if (!(await isLocked(dataDir, "backup"))) await pool.query("CHECKPOINT");
  };
}
