import { PageQuery, pageFrom, pageSchema, type Route, route } from "../../platform/index.js";
import { NameParams } from "../../players/index.js";
import {
  HistoryParams,
  LeaderboardQuery,
  RankedRating,
  RatingChangeView,
  RatingView,
  VariantParams,
} from "./schemas.js";
import { leaderboard, listRatingHistory, listRatings } from "./service.js";

const reading = { method: "GET", access: "anyone", tag: "Ratings" } as const;

export const ratingRoutes: Route[] = [
  route({
    ...reading,
    id: "getLeaderboard",
    url: "/v1/ratings/:variant",
    summary: "List a variant's ratings, best first",
    description: "Everyone who has finished a rated game in it, but for closed and suspended accounts.",
    params: VariantParams,
    query: LeaderboardQuery,
    answers: { 200: { description: "A page of the leaderboard.", schema: pageSchema(RankedRating) } },
    handle: ({ ctx, params, query }) => leaderboard(ctx, params.variant, query),
  }),
  route({
    ...reading,
    id: "listPlayerRatings",
    url: "/v1/players/:name/ratings",
    summary: "Read a player's ratings",
    description: "One for each variant in which he has finished a rated game. In any other he counts as 1500.",
    params: NameParams,
    query: PageQuery,
    answers: { 200: { description: "The most played first.", schema: pageSchema(RatingView) } },
    handle: async ({ ctx, params, query }) => pageFrom(query, await listRatings(ctx, params.name)),
  }),
  route({
    ...reading,
    id: "listRatingHistory",
    url: "/v1/players/:name/ratings/:variant/history",
    summary: "List a player's rating after each game",
    params: HistoryParams,
    query: PageQuery,
    answers: { 200: { description: "A page of the changes, newest first.", schema: pageSchema(RatingChangeView) } },
    handle: ({ ctx, params, query }) => listRatingHistory(ctx, params.name, params.variant, query),
  }),
];
