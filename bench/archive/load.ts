// Fills a database by SQL with the rows that playing the games would have left.
import { strictEqual } from "node:assert";
import { availableParallelism } from "node:os";
import pg from "pg";
import { POPULAR_FROM, tallyPopular } from "../../src/archive/explorer/store.js";
import type { Context } from "../../src/platform/context.js";
import { openDatabase } from "../../src/platform/database/open.js";
import { runCommand } from "../../test/support/process.js";

const LOADERS = Math.min(availableParallelism(), 8);

/** Adds the games numbered from `first` to `last`. */
export async function loadGames(url: string, first: number, last: number): Promise<void> {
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
      TRUNCATE explorer_tallies`);
    await client.query("VACUUM ANALYZE");
    const popular = await client.query(
      `SELECT key FROM game_positions GROUP BY key HAVING count(*) >= ${POPULAR_FROM}`,
    );
    await tally(url, popular.rows);
    await client.query("VACUUM ANALYZE explorer_tallies");
    await client.query("CHECKPOINT");
  } finally {
    await client.end();
  }
}

async function tally(databaseUrl: string, positions: { key: string }[]): Promise<void> {
  const database = await openDatabase({ databaseUrl, dataDir: "" });
  try {
    for (let start = 0; start < positions.length; start += 100) {
      const keys = positions.slice(start, start + 100).map(({ key }) => BigInt(key));
      const ctx = { db: database.prisma } as unknown as Context;
      await tallyPopular(ctx, false, keys);
    }
  } finally {
    await database.close();
  }
}
