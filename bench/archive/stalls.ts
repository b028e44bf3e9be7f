// Others' moves beside each kind of the archive's bulk work, on the embedded database.
import { strictEqual } from "node:assert";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAX_PLIES } from "../../src/archive/pgn/game.js";
import { wander } from "../../test/archive/wander.js";
import { shown } from "../numbers.js";
import { generatePgn } from "./games.js";
import { importGames, percentile, startPlaying, timeBeside } from "./measure.js";
import { Site } from "./site.js";

const GAMES = 200;
const CLIENTS = 8;
const REQUESTS_PER_CLIENT = 5;
const MAX_SLOWDOWN = 3;
const MAX_WAIT_MS = 1000;

export async function benchStalls(): Promise<void> {
  const dataDir = await mkdtemp(join(tmpdir(), "couplet-bench-"));
  const site = await Site.start({ DATA_DIR: dataDir });
  try {
    const token = await site.register("importer");
    const nextMove = await startPlaying(site);
    const [file, longest] = [generatePgn(1, GAMES), wander(MAX_PLIES).pgn];
    const imports: string[] = [];
    const read = async (path: string): Promise<unknown> => (await site.send(path)).arrayBuffer();
    const jobs: Record<string, () => Promise<unknown>> = {
      [`Import of ${GAMES} games`]: async () => imports.push(await importGames(site, token, file, GAMES)),
      [`Import of a game of ${shown(MAX_PLIES)} plies`]: async () =>
        imports.push(await importGames(site, token, longest, 1)),
      "Four exports of them all": () =>
        Promise.all(["pgn", "pgn", "ndjson", "ndjson"].map((format) => read(`/v1/archive.${format}?imported=true`))),
      [`${CLIENTS} clients searching, 200 games a page`]: () =>
        Promise.all(
          Array.from({ length: CLIENTS }, async () => {
            for (let sent = 0; sent < REQUESTS_PER_CLIENT; sent++) await read("/v1/games?imported=any&limit=200");
          }),
        ),
      async "Deleting both imports"() {
        const request = { method: "DELETE", headers: { authorization: `Bearer ${token}` } };
        for (const id of imports)
          strictEqual((await fetch(`${site.server.url}/v1/imports/${id}`, request)).status, 204);
      },
    };

    console.log(
      "| beside | it takes | median move | quiet | longest move | |\n| --- | ---: | ---: | ---: | ---: | --- |",
    );
    for (const [name, work] of Object.entries(jobs)) {
      const { time, idle, busy } = await timeBeside(nextMove, work);
      const [median, quiet, slowest] = [percentile(busy, 0.5), percentile(idle, 0.5), Math.max(...busy)];
      const met = median <= MAX_SLOWDOWN * quiet && slowest <= MAX_WAIT_MS;
      const moves = [median, quiet, slowest].map((ms) => `${shown(ms)} ms`).join(" | ");
      console.log(`| ${name} | ${(time / 1000).toFixed(1)} s | ${moves} | ${met ? "met" : "MISSED"} |`);
      if (!met) process.exitCode = 1;
    }
  } finally {
    await site.server.stop("SIGKILL");
    await rm(dataDir, { recursive: true, force: true });
  }
}
