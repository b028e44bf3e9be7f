import type { Context, Feature, Runtime } from "../platform/index.js";
import { explorerRoutes } from "./explorer/routes.js";
import { explorerJob } from "./explorer/service.js";
import type { Downloads } from "./export/downloads.js";
import { NDJSON, viewRecord } from "./export/formats.js";
import { exportRoutes } from "./export/routes.js";
import { findRecords } from "./export/store.js";
import { importRoutes } from "./import/routes.js";
import { planOwnGames } from "./search/plan.js";
import { searchRoutes } from "./search/routes.js";
import { statisticsRoutes } from "./statistics/routes.js";

export { archiveGames } from "./explorer/service.js";
export { Downloads } from "./export/downloads.js";
export { eraseImportsOf } from "./import/erase.js";
export { ImportReport } from "./import/schemas.js";
export { splitPgn } from "./pgn/split.js";

export function createArchive(runtime: Runtime, downloads: Downloads): Feature {
  const stop = new AbortController();
  return {
    routes: [
      ...searchRoutes,
      ...explorerRoutes,
      ...statisticsRoutes,
      ...importRoutes(runtime, stop.signal),
      ...exportRoutes(downloads),
    ],
    jobs: [explorerJob],
    async close() {
      stop.abort();
      downloads.close();
    },
  };
}

/** The games that a player has played, private ones too, or imported: oldest first, each as in an NDJSON export. */
export async function* exportGamesOf(ctx: Context, playerId: number): AsyncIterable<object> {
  for await (const records of findRecords(ctx, planOwnGames(playerId), "oldest", NDJSON)) {
    for (const record of records) yield viewRecord(ctx, record);
  }
}
