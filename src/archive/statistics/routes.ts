import { type Route, route } from "../../platform/index.js";
import { NameParams } from "../../players/index.js";
import { AuctionStatistics, AuctionStatisticsQuery, Results, ResultsQuery } from "./schemas.js";
import { readAuctionStatistics, readResults } from "./service.js";

export const statisticsRoutes: Route[] = [
  route({
    id: "getResults",
    method: "GET",
    url: "/v1/players/:name/results",
    access: "anyone",
    tag: "Archive",
    summary: "Read a player's results by variant, colour and opponent",
    description: "It counts the public games that he has finished here, and no imported one.",
    params: NameParams,
    query: ResultsQuery,
    answers: { 200: { description: "The results.", schema: Results } },
    handle: ({ ctx, params, query }) => readResults(ctx, params.name, query.opponent),
  }),
  route({
    id: "getAuctionStatistics",
    method: "GET",
    url: "/v1/auctions/statistics",
    access: "anyone",
    tag: "Archive",
    summary: "See what a side has cost in tempi, and how the winning bidder scored",
    query: AuctionStatisticsQuery,
    answers: { 200: { description: "The figures of the public auctions.", schema: AuctionStatistics } },
    refusals: ["invalid-setup", "not-found"],
    handle: ({ ctx, query }) => readAuctionStatistics(ctx, query),
  }),
];
