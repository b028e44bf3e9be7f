// The archive at two sizes, on a PostgreSQL of its own: npm run bench:archive [-- --sizes 1000,5000] [--only reads,check]
// With --keep FOLDER the loaded games stay there for the next run.
// Others' moves beside its bulk work, on the embedded database: npm run bench:archive -- --stalls

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { startPostgres } from "../test/support/postgres.js";
import { buildServer } from "../test/support/process.js";
import { databaseUrl, loadArchives, runSql } from "./archive/load.js";
import { type Archive, percentile, reads, timeExport, timeImport, timeMoves, timeRead } from "./archive/measure.js";
import { Site } from "./archive/site.js";
import { benchStalls } from "./archive/stalls.js";
import { timeUpgrade } from "./archive/upgrade.js";
import { type Run, timeBackupAndRestore, timeCommand } from "./archive/upkeep.js";
import { shown } from "./numbers.js";

const MAX_SLOWDOWN = 2;
const MIN_EXPORT_RATE = 5000;
const MIN_IMPORT_RATE = 600;
const MAX_MEMORY_GROWTH = 1.1;
/** A peak also shows when the collector chose to run. */
const MAX_PEAK_GROWTH = 1.5;
const MAX_MOVE_MS = 100;
/** Only so many games of an export are read. NDJSON is ten times the size of PGN. */
const EXPORTED_GAMES = { pgn: 100_000, ndjson: 20_000 };

const PARTS = ["upgrade", "reads", "export", "import", "backup", "check"];

const { values } = parseArgs({
  options: {
    sizes: { type: "string", default: "10000,100000" },
    only: { type: "string", default: PARTS.join() },
    keep: { type: "string" },
    stalls: { type: "boolean" },
  },
});
buildServer();
if (values.stalls) {
  await benchStalls();
  process.exit();
}
const sizes = values.sizes.split(",").map(Number);
const [small = 0, large = 0] = sizes;
const chosen = values.only.split(",");
if (sizes.length !== 2 || !sizes.every(Number.isInteger) || small < 1000 || large <= small || large > 1_000_000) {
  console.error("Give two sizes from 1000 to 1000000, the smaller first: --sizes 1000,5000");
  process.exit(1);
}
if (!chosen.every((part) => PARTS.includes(part))) {
  console.error(`Give --only as some of ${PARTS.join()}.`);
  process.exit(1);
}
const importedGames = Math.min(2000, Math.floor(small / 2));

// Row by row, so that an hour's figures outlast a failure.
console.log(`| | ${shown(small)} games | ${shown(large)} games | target | |\n| --- | ---: | ---: | --- | --- |`);

function report(what: string, figures: string[], target: string, met: boolean): void {
  console.log(`| ${what} | ${figures.join(" | ")} | ${target} | ${met ? "met" : "MISSED"} |`);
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

function reportRuns(what: string, runs: Run[]): void {
  console.log(`| ${what} | ${runs.map(({ seconds }) => `${shown(seconds)} s`).join(" | ")} | | |`);
  reportGrowth(
    "Its peak memory",
    runs.map(({ megabytes }) => megabytes),
    "MB",
    MAX_PEAK_GROWTH,
  );
}

async function inTurn<T>(archives: Archive[], measure: (archive: Archive) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const archive of archives) results.push(await measure(archive));
  return results;
}

function progress(step: string): void {
  console.error(`${shown(process.uptime())} s: ${step}`);
}

const postgres = await startPostgres({ keptIn: values.keep });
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
  if (!(await runSql(postgres.url, "SELECT FROM pg_database WHERE datname = 'large'"))) {
    progress("loading games");
    await loadArchives(postgres.url, small, large);
  }
  const { version, bytes, plies, games } = (await runSql(
    databaseUrl(postgres.url, "large"),
    `SELECT split_part(version(), ' ', 2) AS version, pg_database_size('large') AS bytes, avg(ply) AS plies,
       count(*) AS games FROM game_states`,
  )) as Record<string, string>;
  if (Math.abs(Number(games) / large - 1) > 0.5) throw new Error(`${values.keep} holds ${games} games.`);
  if (chosen.includes("upgrade")) {
    progress("upgrading");
    const { seconds, games, events } = await timeUpgrade(postgres.url, small);
    console.log(`| Upgrade of ${shown(games)} games and ${shown(events)} events | | ${shown(seconds)} s | | |`);
  }
  const archives = await Promise.all(
    Object.entries({ small, large }).map(async ([name, size]) => {
      const url = databaseUrl(postgres.url, name);
      return { size, url, site: await start({ DATABASE_URL: url }) };
    }),
  );

  if (chosen.includes("reads")) {
    progress("reading");
    const tokens = await inTurn(archives, ({ site }) => site.signIn("player1"));
    for (const [what, path] of Object.entries(await reads((archives[0] as Archive).site))) {
      reportGrowth(what, await timeRead(archives, tokens, path), "ms", MAX_SLOWDOWN);
    }
    reportGrowth("A move", await timeMoves(archives), "ms", MAX_SLOWDOWN);
  }
  if (chosen.includes("export")) {
    progress("exporting");
    const exporting = (format: "pgn" | "ndjson", games: number): Promise<{ rate: number; memory: number }[]> =>
      inTurn(archives, (archive) => timeExport(archive, format, Math.min(archive.size / 2, games)));
    await exporting("pgn", 1000);
    const pgn = await exporting("pgn", EXPORTED_GAMES.pgn);
    console.log(`| Export as PGN | ${pgn.map(({ rate }) => `${shown(rate)} games/s`).join(" | ")} | | |`);
    reportRates("Export as NDJSON", await exporting("ndjson", EXPORTED_GAMES.ndjson), MIN_EXPORT_RATE);
    const megabytes = pgn.map(({ memory }) => memory / 2 ** 20);
    reportGrowth("Memory in use, half-way through the PGN", megabytes, "MB", MAX_MEMORY_GROWTH);
  }
  if (chosen.includes("import")) {
    progress("importing");
    const imports = await inTurn(archives, ({ site }) => timeImport(site, importedGames));
    reportRates(
      "Import",
      imports.map(({ alone }) => ({ rate: alone })),
      MIN_IMPORT_RATE,
    );
    reportRates("Import while two players move", imports, MIN_IMPORT_RATE);
    reportMoves("Others' moves during it, 95th percentile", imports);
  }
  if (chosen.includes("backup")) {
    progress("backing up and restoring");
    const runs = await inTurn(archives, ({ url }) => timeBackupAndRestore(postgres.url, url));
    reportRuns(
      "`couplet backup`",
      runs.map(({ backup }) => backup),
    );
    reportRuns(
      "`couplet restore`",
      runs.map(({ restore }) => restore),
    );
  }
  if (chosen.includes("check")) {
    progress("checking");
    reportRuns("`couplet check`", await inTurn(archives, ({ url }) => timeCommand(["check"], url)));
  }

  progress("done");
  console.log(
    `\nNode ${process.versions.node}, PostgreSQL ${version}, ${cpus().length} cores of ${cpus()[0]?.model}. ` +
      `A game has ${shown(Number(plies))} plies on average, and takes ${shown(Number(bytes) / Number(games) / 1000)} kB.`,
  );
} finally {
  await cleanUp();
}
