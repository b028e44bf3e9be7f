import { pageSchema, type Route, route, toPage } from "../../platform/index.js";
import { GameView, loadGames, viewGame } from "../../play/index.js";
import { planSearch } from "./plan.js";
import { GameQuery } from "./schemas.js";
import { findSeqs } from "./store.js";

export const searchRoutes: Route[] = [
  route({
    id: "listGames",
    method: "GET",
    url: "/v1/games",
    access: "anyone",
    tag: "Archive",
    summary: "Search the games",
    description: "The filters combine. Your private games are listed only when `player` is your own name.",
    query: GameQuery,
    answers: {
      200: { description: "A page of games, the last to be started or imported first.", schema: pageSchema(GameView) },
    },
    refusals: ["invalid-position", "invalid-setup"],
    async handle({ ctx, caller, query }) {
      const branches = await planSearch(ctx, query, caller);
      const seqs = await findSeqs(ctx, branches, { order: "newest", past: query.cursor, limit: query.limit + 1 });
      const found = seqs.map((seq) => ({ seq }));
      const { items, next } = toPage(query, found, ({ seq }) => seq);
      return { items: (await loadGames(ctx, items)).map((game) => viewGame(game, ctx.now)), next };
    },
  }),
];
