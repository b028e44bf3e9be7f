// The archive at two sizes, on a PostgreSQL of its own: npm run bench:archive [-- --sizes 1000,5000]
// Others' moves beside its bulk work, on the embedded database: npm run bench:archive -- --stalls

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import pg from "pg";
import { startPostgres } from "../test/support/postgres.js";
import { PLAYERS } from "./archive/games.js";
import { loadGames } from "./archive/load.js";
import { type Archive, percentile, reads, timeExport, timeImport, timeRead } from "./archive/measure.js";
import { Site } from "./archive/site.js";
import { benchStalls } from "./archive/stalls.js";
import { shown } from "./numbers.js";

const MAX_SLOWDOWN = 2;
const MIN_EXPORT_RATE = 3000;
const MIN_IMPORT_RATE = 200;
const MAX_MEMORY_GROWTH = 1.1;
const MAX_MOVE_MS = 100;
/** NDJSON is ten times the size of PGN, so only so many of its games are read. */
const NDJSON_GAMES = 20_000;

const { values } = parseArgs({
  options: { sizes: { type: "string", default: "10000,100000" }, stalls: { type: "boolean" } },
});
if (values.stalls) {
  await benchStalls();
  process.exit();
}
const sizes = values.sizes.split(",").map(Number);
const [small = 0, large = 0] = sizes;
if (sizes.length !== 2 || !sizes.every(Number.isInteger) || small < 1000 || large <= small) {
  console.error("Give two sizes from 1000 up, the smaller first: --sizes 1000,5000");
  process.exit(1);
}
const importedGames = Math.min(2000, Math.floor(small / 2));

const table = [`| | ${shown(small)} games | ${shown(large)} games | target | |`, "| --- | ---: | ---: | --- | --- |"];

function report(what: string, figures: string[], target: string, met: boolean): void {
  table.push(`| ${what} | ${figures.join(" | ")} | ${target} | ${met ? "met" : "MISSED"} |`);
  if (!met) process.exitCode = 1;
}

function reportGrowth(what: string, [first = 0, second = 0]: number[], unit: string, limit: number): void {
  const figures = [first, second].map((figure) => `${figure.toFixed(1)} ${unit}`);
  report(what, figures, `×${(second / first).toFixed(2)}, at most ×${limit}`, second <= limit * first);
}

function reportRates(what: string, results: { rate: number }[], least: number): void {
  const figures = results.map(({ rate }) => `${shown(rate)} games/s`);
  const met = results.every(({ rate }) => rate >= least);
  report(what, figures, `at least ${shown(least)}`, met);
}

function reportMoves(what: string, results: { idle: number[]; busy: number[] }[]): void {
  const slow = (times: number[]): number => percentile(times, 0.95);
  const [first = "", second = ""] = results.map(
    ({ idle, busy }) => `${shown(slow(busy))} ms (${shown(slow(idle))} idle)`,
  );
  const met = results.every(({ busy }) => slow(busy) <= MAX_MOVE_MS);
  report(what, [first, second], `at most ${MAX_MOVE_MS} ms`, met);
}

async function inTurn<T>(archives: Archive[], measure: (archive: Archive) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const archive of archives) results.push(await measure(archive));
  return results;
}

async function query(url: string, sql: string): Promise<Record<string, string>> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows[0];
}

function progress(step: string): void {
  console.error(`${shown(process.uptime())} s: ${step}`);
}

const postgres = await startPostgres();
const sites: Site[] = [];
const cleanUp = async (): Promise<void> => {
  await Promise.all(sites.map(({ server }) => server.stop("SIGKILL")));
  await postgres.remove();
};
process.once("SIGINT", () => cleanUp().finally(() => process.exit(130)));

async function start(env: Record<string, string>): Promise<Site> {
  const site = await Site.start(env);
  sites.push(site);
  return site;
}

try {
  const databaseUrl = (name: string): string => postgres.url.replace(/postgres$/, name);
  await query(postgres.url, "CREATE DATABASE large");
  const first = await start({ DATABASE_URL: databaseUrl("large") });
  const token = await first.register("player1");
  await first.stop();
  await query(
    databaseUrl("large"),
    `INSERT INTO players (name, "nameKey", "nameDigest", "createdAt")
     SELECT 'player' || n, 'player' || n, n, now() FROM generate_series(2, ${PLAYERS}) n`,
  );

  progress("loading games");
  await loadGames(databaseUrl("large"), 1, small);
  await query(postgres.url, "CREATE DATABASE small TEMPLATE large");
  await loadGames(databaseUrl("large"), small + 1, large);
  const { version, bytes, plies } = await query(
    databaseUrl("large"),
    "SELECT split_part(version(), ' ', 2) AS version, pg_database_size('large') AS bytes, avg(ply) AS plies FROM game_states",
  );
  const archives = await Promise.all(
    Object.entries({ small, large }).map(async ([name, size]) => ({
      size,
      site: await start({ DATABASE_URL: databaseUrl(name) }),
    })),
  );

  progress("reading");
  for (const [what, path] of Object.entries(await reads((archives[0] as Archive).site))) {
    reportGrowth(what, await timeRead(archives, token, path), "ms", MAX_SLOWDOWN);
  }

  progress("exporting");
  await inTurn(archives, (archive) => timeExport(archive, "pgn", 1000));
  const pgn = await inTurn(archives, (archive) => timeExport(archive, "pgn"));
  const ndjson = await inTurn(archives, (archive) =>
    timeExport(archive, "ndjson", Math.min(archive.size, NDJSON_GAMES)),
  );
  reportRates("Export as PGN", pgn, MIN_EXPORT_RATE);
  reportRates("Export as NDJSON", ndjson, MIN_EXPORT_RATE);
  const megabytes = pgn.map(({ memory }) => memory / 2 ** 20);
  reportGrowth("Memory in use, half-way through the PGN", megabytes, "MB", MAX_MEMORY_GROWTH);

  progress("importing");
  const imports = await inTurn(archives, ({ site }) => timeImport(site, importedGames));
  reportRates("Import", imports, MIN_IMPORT_RATE);
  reportMoves("Others' moves during it, 95th percentile", imports);

  progress("done");
  console.log(`${table.join("\n")}\n`);
  console.log(
    `Node ${process.versions.node}, PostgreSQL ${version}, ${cpus().length} cores of ${cpus()[0]?.model}. ` +
      `A game has ${shown(Number(plies))} plies on average, and takes ${shown(Number(bytes) / large / 1024)} KB.`,
  );
} finally {
  await cleanUp();
}
