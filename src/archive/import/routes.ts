import type { Clock } from "../../platform/index.js";
import { IdParams, PageQuery, pageSchema, Refusal, type Route, route } from "../../platform/index.js";
import { MAX_PLIES } from "../pgn/game.js";
import { pacedQuery } from "../steps.js";
import { deleteImport, deleteImportedGame } from "./delete.js";
import { Import, ImportQuery, ImportReport, MAX_IMPORT_BYTES } from "./schemas.js";
import { importGames } from "./service.js";
import { listImports } from "./store.js";
import { explainLostLines, readUpload } from "./upload.js";

/** Imports at once, counted by each server on its own. Each may hold one of its ten connections. */
export const MAX_IMPORTS = 4;

export function importRoutes(clock: Clock, stopping: AbortSignal): Route[] {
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
      query: ImportQuery,
      upload: { maxBytes: MAX_IMPORT_BYTES, mediaTypes: ["application/octet-stream", "application/x-chess-pgn"] },
      commitsInSteps: true,
      answers: { 200: { description: "What became of each game.", schema: ImportReport } },
      refusals: ["import-running", "not-found"],
      async handle({ ctx, caller, query, request, reply }) {
        if (running >= MAX_IMPORTS) throw interrupted(`The server is running ${MAX_IMPORTS} imports already.`);
        function checkpoint(): void {
          if (stopping.aborted) throw interrupted("The server is stopping.");
          if (reply.raw.destroyed) throw interrupted("The connection was closed.");
        }
        running++;
        try {
          const type = request.headers["content-type"];
          const { text, charset } = await readUpload(ctx, request.body, type, query.charset);
          const report = await importGames(ctx, caller.id, text, { ...query, clock, checkpoint });
          return explainLostLines({ ...report, charset }, text, type);
        } finally {
          running--;
        }
      },
    }),
    route({
      id: "listImports",
      method: "GET",
      url: "/v1/imports",
      access: "player",
      tag: "Archive",
      summary: "List your imports",
      query: PageQuery,
      answers: { 200: { description: "A page of imports, the newest first.", schema: pageSchema(Import) } },
      handle: ({ ctx, caller, query }) => pacedQuery(ctx, () => listImports(ctx, caller.id, query)),
    }),
    route({
      id: "deleteImport",
      method: "DELETE",
      url: "/v1/imports/:id",
      access: "player",
      tag: "Archive",
      summary: "Delete all the games that an import of yours added",
      description:
        "A large import takes a while, and goes on if you stop waiting. If it is still listed after that, send this " +
        "again. Games that it reported as duplicates belong to an earlier import, and stay.",
      params: IdParams,
      openToSuspended: true,
      answers: { 204: { description: "The import and its games are gone." } },
      handle: ({ ctx, caller, params }) =>
        deleteImport(ctx, caller.id, params.id, stopping).catch((error: unknown) => {
          if (error !== stopping.reason) throw error;
          throw new Refusal("unavailable", "The server is stopping. Send this again to delete the rest.", {
            retryAfter: 5,
          });
        }),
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
