import { z } from "zod";
import {
  type Caller,
  type Context,
  invalidField,
  pageQuery,
  pageSchema,
  Refusal,
  type Route,
  route,
  toPage,
} from "../../platform/index.js";
import { GameView, loadGames, viewGame } from "../../play/index.js";
import { findPlayer } from "../../players/index.js";
import { findTags } from "../import/store.js";
import { knownDate } from "../pgn/dates.js";
import { pacedQuery } from "../steps.js";
import { type GameFilters, gameFilters } from "./filters.js";
import { planSearch, runSearch } from "./search.js";

const ListedGame = GameView.extend({
  date: z
    .string()
    .nullable()
    .describe("An imported game's date, as far as it is known: `1959-10-05`, `1959-10` or `1959`."),
}).meta({ id: "ListedGame" });

const SearchHint = z
  .object({
    message: z.string(),
    query: z
      .object({ imported: z.literal("any").optional(), names: z.literal("part").optional() })
      .describe("What to add to the search."),
  })
  .meta({ id: "SearchHint", description: "Given when a search finds nothing, and a wider one would." });
type SearchHint = z.infer<typeof SearchHint>;

const HINTS: SearchHint[] = [
  { query: { imported: "any" }, message: "No game that was played here fits, but imported games do." },
  { query: { names: "part" }, message: "That is nobody's whole name, but it is a part of one." },
  { query: { imported: "any", names: "part" }, message: "That is a part of a name in imported games." },
];

export const searchRoute: Route = route({
  id: "listGames",
  method: "GET",
  url: "/v1/games",
  access: "anyone",
  tag: "Archive",
  summary: "Search the games",
  description: "The filters combine. Your private games are listed only when `player` is your own name.",
  query: z.strictObject({
    ...gameFilters,
    sort: z
      .enum(["added", "ended"])
      .default("added")
      .describe("The last to be started or imported first, or the last to end. `ended` lists only games with an end."),
    ...pageQuery,
  }),
  answers: {
    200: { description: "A page of games.", schema: pageSchema(ListedGame).extend({ hint: SearchHint.nullable() }) },
  },
  refusals: ["invalid-position", "invalid-setup"],
  async handle({ ctx, caller, query }) {
    const { sort, cursor, limit } = query;
    if (sort === "ended" && cursor !== undefined && (await loadGames(ctx, [cursor])).length === 0) {
      throw invalidField("cursor", "The last game of the page before has been deleted. Begin again at the first page");
    }
    const search = await planSearch(ctx, query, caller);
    const order = sort === "ended" ? "ended" : "newest";
    const found = (await runSearch(ctx, search, { order, past: cursor, limit: limit + 1 })).map((seq) => ({ seq }));
    const { items, next } = toPage(query, found, ({ seq }) => seq);
    const games = await pacedQuery(ctx, () => loadGames(ctx, items));
    const importedSeqs = games.filter(({ imported }) => imported).map(({ seq }) => seq);
    const tags = await findTags(ctx, importedSeqs);
    return {
      items: games.map((game) => ({ ...viewGame(game, ctx.now), date: knownDate(tags.get(game.seq) ?? {}) })),
      next,
      hint: items.length === 0 && cursor === undefined ? await findHint(ctx, query, caller) : null,
    };
  },
});

async function findHint(ctx: Context, filters: GameFilters, caller: Caller | null): Promise<SearchHint | null> {
  const { player, opponent, imported, importedBy, names } = filters;
  const mayAddImported = !imported && !importedBy && !filters.import;
  const mayBePart = !names && ((await isUnknown(ctx, player)) || (await isUnknown(ctx, opponent)));
  for (const hint of HINTS) {
    if ((hint.query.imported && !mayAddImported) || (hint.query.names && !mayBePart)) continue;
    try {
      const wider = await planSearch(ctx, { ...filters, ...hint.query }, caller);
      if ((await runSearch(ctx, wider, { order: "newest", past: undefined, limit: 1 })).length > 0) return hint;
    } catch (error) {
      // A part that too many names have is no hint, and no fault of the search that was asked for.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return null;
}

async function isUnknown(ctx: Context, name: string | undefined): Promise<boolean> {
  return name !== undefined && !(await findPlayer(ctx, name));
}
