// Fills a database by SQL with the rows that playing the games would have left.
import { strictEqual } from "node:assert";
import { availableParallelism } from "node:os";
import pg from "pg";
import { POPULAR_FROM, tallyPopular } from "../../src/archive/explorer/store.js";
import { cutUp } from "../../src/archive/steps.js";
import type { Context } from "../../src/platform/context.js";
import { withPostgresSession } from "../../src/platform/database/postgres.js";
import { createPrisma } from "../../src/platform/database/prisma.js";
import { runCommand } from "../../test/support/process.js";
import { PLAYERS } from "./games.js";
import { Site } from "./site.js";

const LOADERS = Math.min(availableParallelism(), 8);

/** Makes two databases, `small` and `large`, of which the second begins with the games of the first. */
export async function loadArchives(serverUrl: string, small: number, large: number): Promise<void> {
  await runSql(serverUrl, "CREATE DATABASE draft");
  const url = databaseUrl(serverUrl, "draft");
  const site = await Site.start({ DATABASE_URL: url });
  await site.register("player1").finally(() => site.stop());
  await runSql(
    url,
    `INSERT INTO players (name, "nameKey", "nameDigest", "createdAt")
     SELECT 'player' || n, 'player' || n, n, now() FROM generate_series(2, ${PLAYERS}) n;
     INSERT INTO imports (id, "importerId", "createdAt") VALUES ('sample', ${PLAYERS}, now());
     UPDATE event_log SET head = 1, "prunedThrough" = 1`,
  );
  await loadGames(url, 1, small);
  await runSql(serverUrl, "CREATE DATABASE small TEMPLATE draft");
  await loadGames(url, small + 1, large);
  await runSql(serverUrl, "ALTER DATABASE draft RENAME TO large");
}

export function databaseUrl(serverUrl: string, name: string): string {
  return serverUrl.replace(/postgres$/, name);
}

/** Gives the first row. */
export async function runSql(url: string, sql: string): Promise<Record<string, string> | undefined> {
  return (await withPostgresSession(url, (client) => client.query(sql))).rows?.[0];
}

/** Adds the games numbered from `first` to `last`. */
async function loadGames(url: string, first: number, last: number): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    await client.query(
      "SET maintenance_work_mem = '512MB'; ALTER TABLE game_positions DROP CONSTRAINT game_positions_pkey",
    );
    const program = ["--import", "tsx", "bench/archive/insert.ts"];
    const loaders = Array.from({ length: LOADERS }, (_, share) =>
      runCommand([url, first, last, share, LOADERS].map(String), {}, { program }),
    );
    for (const { code, output } of await Promise.all(loaders)) strictEqual(code, 0, output);
    // An index that has grown by random inserts is about 70% full.
    await client.query(`
      ALTER TABLE game_positions ADD PRIMARY KEY (key, imported, "gameSeq") WITH (fillfactor = 70);
      ALTER INDEX game_positions_pkey RESET (fillfactor);
      SELECT setval(pg_get_serial_sequence('games', 'seq'), ${last});
      TRUNCATE explorer_tallies, imported_names;
      INSERT INTO imported_names
      SELECT key, count(*) FROM games, unnest(ARRAY["whiteKey", "blackKey"]) key WHERE imported GROUP BY key`);
    await client.query("VACUUM ANALYZE");
    const popular = await client.query(
      `SELECT key, imported FROM game_positions GROUP BY key, imported HAVING count(*) >= ${POPULAR_FROM}`,
    );
    await tally(url, popular.rows);
    await client.query("VACUUM ANALYZE explorer_tallies");
    await client.query("CHECKPOINT");
  } finally {
    await client.end();
  }
}

async function tally(url: string, positions: { key: string; imported: boolean }[]): Promise<void> {
  // Not the server's own pool, whose time limit the commonest positions would pass.
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  try {
    const ctx = { db: createPrisma(pool) } as unknown as Context;
    for (const imported of [false, true]) {
      const keys = positions.filter((position) => position.imported === imported).map(({ key }) => BigInt(key));
      for (const some of cutUp(keys, 20)) await tallyPopular(ctx, imported, some);
    }
  } finally {
    await pool.end();
  }
}
