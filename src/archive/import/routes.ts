import { setTimeout as pause } from "node:timers/promises";
import { IdParams, Refusal, type Route, type Runtime, route } from "../../platform/index.js";
import { MAX_PLIES } from "../pgn/limits.js";
import { deleteImportedGame } from "./erase.js";
import { ImportReport, MAX_IMPORT_BYTES } from "./schemas.js";
import { importGames } from "./service.js";
import { explainLostLines, readUpload } from "./upload.js";

/** Imports at once, counted by each server on its own. Each may hold one of its ten connections. */
export const MAX_IMPORTS = 4;

/** A batch holds the embedded database's one connection, so it is small, and a whole request fits in the rest after it. */
const BATCHES = {
  postgres: { pliesPerBatch: 4000, restMs: 0 },
  embedded: { pliesPerBatch: 250, restMs: 8 },
};

export function importRoutes({ database, clock }: Runtime, stopping: AbortSignal): Route[] {
  const { pliesPerBatch, restMs } = BATCHES[database.kind];
  let running = 0;

  return [
    route({
      id: "importGames",
      method: "POST",
      url: "/v1/imports",
      access: "player",
      tag: "Archive",
      summary: "Import a PGN file",
      description:
        `The body is the file, or a form with it: up to ${MAX_IMPORT_BYTES / 2 ** 20} MB, and ${MAX_PLIES} plies a game. ` +
        "Every move is checked, a bad game does not stop the rest, and sending a file twice adds nothing. " +
        "Imported games are public: find them with `GET /v1/games?imported=true`.",
      upload: { maxBytes: MAX_IMPORT_BYTES, mediaTypes: ["application/octet-stream", "application/x-chess-pgn"] },
      commitsInSteps: true,
      answers: { 200: { description: "What became of each game.", schema: ImportReport } },
      refusals: ["import-running"],
      async handle({ ctx, caller, request, reply }) {
        if (running >= MAX_IMPORTS) throw interrupted(`The server is running ${MAX_IMPORTS} imports already.`);
        async function rest(): Promise<void> {
          await pause(restMs * running);
          if (stopping.aborted) throw interrupted("The server is stopping.");
          if (reply.raw.destroyed) throw interrupted("The connection was closed.");
        }
        running++;
        try {
          const type = request.headers["content-type"];
          const text = await readUpload(request.body, type);
          return explainLostLines(await importGames(ctx, caller.id, text, { pliesPerBatch, clock, rest }), text, type);
        } finally {
          running--;
        }
      },
    }),
    route({
      id: "deleteGame",
      method: "DELETE",
      url: "/v1/games/:id",
      access: "player",
      tag: "Archive",
      summary: "Delete a game that you imported",
      params: IdParams,
      openToSuspended: true,
      answers: { 204: { description: "It is gone, from searches and the explorer too." } },
      handle: ({ ctx, caller, params }) => deleteImportedGame(ctx, params.id, caller),
    }),
  ];
}

function interrupted(cause: string): Refusal {
  return new Refusal("unavailable", `${cause} Send the file again shortly: no game is added twice.`, { retryAfter: 5 });
}
