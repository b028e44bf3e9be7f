import { IdParams, pageSchema, type Route, route } from "../../platform/index.js";
import { abortGame, ownGame } from "../games/service.js";
import { Match, MatchQuery } from "./schemas.js";
import { getMatch, listMatches } from "./service.js";

export const matchRoutes: Route[] = [
  route({
    id: "listMatches",
    method: "GET",
    url: "/v1/matches",
    access: "anyone",
    tag: "Matches",
    summary: "List matches",
    query: MatchQuery,
    answers: { 200: { description: "A page of the public ones and your own.", schema: pageSchema(Match) } },
    handle: ({ ctx, caller, query }) => listMatches(ctx, query, caller),
  }),
  route({
    id: "getMatch",
    method: "GET",
    url: "/v1/matches/:id",
    access: "anyone",
    tag: "Matches",
    summary: "Read a match: its two games and the score",
    params: IdParams,
    answers: { 200: { description: "The match.", schema: Match } },
    handle: ({ ctx, caller, params }) => getMatch(ctx, params.id, caller),
  }),
  route({
    id: "abortMatch",
    method: "POST",
    url: "/v1/matches/:id/abort",
    access: "player",
    tag: "Matches",
    summary: "Abort both games",
    description: "Only while both could be aborted, and never in a rated or tournament match.",
    params: IdParams,
    answers: { 200: { description: "The aborted match.", schema: Match } },
    refusals: ["cannot-abort", "game-over"],
    async handle({ ctx, caller, params }) {
      const [gameId = ""] = (await getMatch(ctx, params.id, caller)).gameIds;
      await abortGame(ctx, (await ownGame(ctx, gameId, caller)).game);
      return getMatch(ctx, params.id, caller);
    },
  }),
];
