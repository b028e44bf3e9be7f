import { type Route, route } from "../../platform/index.js";
import { Exploration, ExplorerQuery } from "./schemas.js";
import { explore } from "./service.js";

export const explorerRoutes: Route[] = [
  route({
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
  }),
];
