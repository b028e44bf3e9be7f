import { z } from "zod";
import { type Context, Fen, invalidField, type Route, route, VariantId } from "../../platform/index.js";
import { positionKey, readFen } from "../../play/index.js";
import { makeFen, parseMove, play, variants } from "../../rules/index.js";
import { Computers, Imported, importedFlags } from "../search/filters.js";
import { pacedQuery } from "../steps.js";
import { computerKey, readTallies } from "./store.js";
import { parsePlayed } from "./visits.js";

const ExplorerQuery = z.strictObject({
  variant: VariantId.default("standard"),
  fen: Fen.optional().describe("The variant's start if left out. Counters and transposition rights do not matter."),
  imported: Imported.default("false"),
  computers: Computers,
});
type ExplorerQuery = z.infer<typeof ExplorerQuery>;

const ExploredMove = z
  .object({
    uci: z.string(),
    san: z.string(),
    fen: z
      .string()
      .nullable()
      .describe("The position after it. Null for a transposition that your FEN does not allow."),
    games: z.int().describe("The finished games that played it here, those with no result included."),
    white: z.int().describe("How many of them White won."),
    draws: z.int(),
    black: z.int(),
  })
  .meta({ id: "ExploredMove" });

const Exploration = z
  .object({ variant: VariantId, fen: z.string(), moves: z.array(ExploredMove).describe("The most played first.") })
  .meta({ id: "Exploration" });
type Exploration = z.infer<typeof Exploration>;

export const explorerRoute: Route = route({
  id: "explore",
  method: "GET",
  url: "/v1/explorer",
  access: "anyone",
  tag: "Archive",
  summary: "See the moves played from a position, with their results",
  description: "It counts the public games that are finished. `GET /v1/games?fen=` lists the games themselves.",
  query: ExplorerQuery,
  answers: { 200: { description: "The moves.", schema: Exploration } },
  refusals: ["invalid-position"],
  handle: ({ ctx, query }) => explore(ctx, query),
});

async function explore(ctx: Context, query: ExplorerQuery): Promise<Exploration> {
  const { variant, fen = variants[variant].startFen, imported } = query;
  if (!fen) throw invalidField("fen", `${variants[variant].name} has no one start position. Give the position`);
  const position = readFen(variant, fen);
  const key = positionKey(position);
  const sources = importedFlags(imported).map((imported) => ({ key, imported }));
  if (query.computers) sources.push({ key: computerKey(key), imported: false });
  const tallies = await pacedQuery(ctx, () => readTallies(ctx, sources));
  const moves = tallies.map(({ played, ...counts }) => {
    const named = parsePlayed(played);
    const move = parseMove(position, named.uci);
    return { ...named, fen: move.ok ? makeFen(play(position, move.value)) : null, ...counts };
  });
  return { variant, fen: makeFen(position), moves };
}
