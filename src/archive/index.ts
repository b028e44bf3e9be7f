// Finished and imported games: search, the explorer, statistics, export and import. Notes on any game.
import type { Context, Feature, Runtime } from "../platform/index.js";
import { explorerRoute } from "./explorer/routes.js";
import { explorerJob } from "./explorer/visits.js";
import type { Downloads } from "./export/downloads.js";
import { NDJSON, viewRecord } from "./export/formats.js";
import { exportRoutes } from "./export/routes.js";
import { findRecords } from "./export/store.js";
import { eraseImports, leftoverSweep } from "./import/delete.js";
import { importRoutes } from "./import/routes.js";
import { notesRoutes } from "./notes/routes.js";
import { eraseNotes, everyOwnNotes } from "./notes/store.js";
import { searchRoute } from "./search/routes.js";
import { planOwnGames } from "./search/search.js";
import { statisticsRoutes } from "./statistics.js";

export { archiveGames, recountGame } from "./explorer/visits.js";
export { Downloads } from "./export/downloads.js";
export { makeDate, nameEvent } from "./export/formats.js";
export type { ImportReport } from "./import/schemas.js";
export { hideGame } from "./import/store.js";
export { DownloadedNotes } from "./notes/schemas.js";
export { unpublishAllNotes } from "./notes/store.js";
export { decodePgn, isCharset } from "./pgn/decode.js";
export { splitPgn } from "./pgn/split.js";
export { escapeComment, escapeTagValue } from "./pgn/text.js";

export function createArchive(runtime: Runtime, downloads: Downloads): Feature {
  const stop = new AbortController();
  return {
    routes: [
      searchRoute,
      explorerRoute,
      ...statisticsRoutes,
      ...importRoutes(runtime.clock, stop.signal),
      ...exportRoutes(downloads),
      ...notesRoutes,
    ],
    jobs: [explorerJob, leftoverSweep],
    personalData: {
      export: async (ctx, { id }) => ({ notes: everyOwnNotes(ctx, id), games: everyOwnGame(ctx, id) }),
      async erase(ctx, playerId, stopping) {
        await eraseNotes(ctx, playerId);
        await eraseImports(ctx, playerId, stopping);
      },
    },
    async close() {
      stop.abort();
      downloads.close();
    },
  };
}

/** The games that a player has played, private ones too, or imported: oldest first, each as in an NDJSON export. */
export async function* everyOwnGame(ctx: Context, playerId: number): AsyncIterable<object> {
  for await (const records of findRecords(ctx, planOwnGames(playerId), "oldest", NDJSON)) {
    for (const record of records) yield viewRecord(ctx, record);
  }
}
