import type { Readable } from "node:stream";
import { z } from "zod";
import { type Call, IdParams, notFound, paced, type Route, route } from "../../platform/index.js";
import { getMatch, visibleGame } from "../../play/index.js";
import { AnnotatorName } from "../notes/schemas.js";
import { annotateRecord } from "../notes/service.js";
import type { PgnDialect } from "../pgn/game.js";
import { type GameFilters, gameFilters } from "../search/filters.js";
import { type Order, planSearch } from "../search/search.js";
import { pacedQuery, readAhead } from "../steps.js";
import type { Downloads } from "./downloads.js";
import { type Format, NDJSON, PGN } from "./formats.js";
import { findRecords, type GameRecord, hasTournament, loadRecords } from "./store.js";

const Dialect = z
  .enum(["couplet", "portable"])
  .optional()
  .describe(
    "`couplet`, the default, keeps every move and imports again to the same game. `portable` is for ordinary " +
      "chess programs: a Transcendental game starts after its last tempo or transposition.",
  );

const CONTENTS = {
  pgn: "PGN in the standard's export format.",
  ndjson:
    "A line for each game: a Game with its `moves`, and its `bids` or an imported game's `tags`, comments, `nags` and `variations`.",
};

type Export = Pick<Call, "ctx" | "caller" | "request" | "reply"> & { query: { dialect?: PgnDialect } };

export function exportRoutes(downloads: Downloads): Route[] {
  return [PGN, NDJSON].flatMap((format) => routesFor(format, downloads));
}

function routesFor(format: Format, downloads: Downloads): Route[] {
  const { extension, mediaType } = format;
  const [title, suffix] = format === PGN ? ["PGN", "Pgn"] : ["NDJSON", "Ndjson"];
  const options = (format === PGN ? { dialect: Dialect } : {}) as { dialect: typeof Dialect };
  const notes = (format === PGN ? { annotator: AnnotatorName } : {}) as { annotator: typeof AnnotatorName };
  const answers = { 200: { description: CONTENTS[extension], mediaTypes: [mediaType], streamed: true } } as const;
  const shared = { method: "GET", access: "anyone", tag: "Archive", answers } as const;
  const ofOne = { ...shared, params: IdParams, query: z.strictObject(options) };

  function write({ ctx, query }: Export, records: GameRecord[]): Promise<string> {
    return paced(ctx, () => records.map((record) => format.write(ctx, record, query.dialect ?? "couplet")).join(""));
  }

  function asFile<Body>({ reply }: Export, name: string, body: Body): Body {
    reply.type(`${mediaType}; charset=utf-8`).header("cache-control", "private, no-cache");
    reply.header("content-disposition", `attachment; filename="couplet-${name}.${extension}"`);
    return body;
  }

  async function sendGames(call: Export, name: string, ids: string[], annotator?: string): Promise<string> {
    const games = await Promise.all(ids.map((id) => visibleGame(call.ctx, id, call.caller)));
    const records = await pacedQuery(call.ctx, () => loadRecords(call.ctx, games, format));
    const annotated = records.map((each) =>
      annotator ? annotateRecord(call.ctx, each, call.caller, annotator) : each,
    );
    return asFile(call, name, await write(call, await Promise.all(annotated)));
  }

  async function streamSearch(call: Export, name: string, filters: GameFilters, order: Order): Promise<Readable> {
    const search = await planSearch(call.ctx, filters, call.caller);
    async function* chunks(): AsyncGenerator<string> {
      for await (const records of readAhead(findRecords(call.ctx, search, order, format))) yield write(call, records);
    }
    return asFile(call, name, downloads.start(call, chunks()));
  }

  return [
    route({
      ...ofOne,
      id: `exportGame${suffix}`,
      url: `/v1/games/:id/${extension}`,
      summary: `Export a game as ${title}`,
      query: z.strictObject({ ...options, ...notes }),
      handle: (call) => sendGames(call, `game-${call.params.id}`, [call.params.id], call.query.annotator),
    }),
    route({
      ...ofOne,
      id: `exportMatch${suffix}`,
      url: `/v1/matches/:id/${extension}`,
      summary: `Export both games of a match as ${title}`,
      async handle(call) {
        const { id, gameIds } = await getMatch(call.ctx, call.params.id, call.caller);
        return sendGames(call, `match-${id}`, gameIds);
      },
    }),
    route({
      ...ofOne,
      id: `exportTournament${suffix}`,
      url: `/v1/tournaments/:id/${extension}`,
      summary: `Export a tournament's games as ${title}`,
      async handle(call) {
        const { id } = call.params;
        if (!(await hasTournament(call.ctx, id))) throw notFound("tournament");
        return streamSearch(call, `tournament-${id}`, { tournament: id }, "oldest");
      },
    }),
    route({
      ...shared,
      id: `exportArchive${suffix}`,
      url: `/v1/archive.${extension}`,
      summary: `Export a search as ${title}`,
      description:
        "The games of `GET /v1/games`, unpaged, and streamed as fast as you read. " +
        "If the server fails or stops meanwhile it resets the connection, so a download that ends well is whole.",
      query: z.strictObject({ ...gameFilters, ...options }),
      refusals: ["invalid-position", "invalid-setup"],
      handle: (call) => streamSearch(call, "games", call.query, "newest"),
    }),
  ];
}
