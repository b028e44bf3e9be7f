import { BidView } from "../../events/index.js";
import { IdParams, pageSchema, type Route, route } from "../../platform/index.js";
import { AuctionQuery, AuctionView, BidParams, BidRequest } from "./schemas.js";
import { acceptBid, listAuctions, placeBid, visibleAuction } from "./service.js";
import { viewAuction } from "./view.js";

export const auctionRoutes: Route[] = [
  route({
    id: "listAuctions",
    method: "GET",
    url: "/v1/auctions",
    access: "anyone",
    tag: "Auctions",
    summary: "List auctions",
    query: AuctionQuery,
    answers: { 200: { description: "A page of the public ones and your own.", schema: pageSchema(AuctionView) } },
    handle: ({ ctx, caller, query }) => listAuctions(ctx, query, caller),
  }),
  route({
    id: "getAuction",
    method: "GET",
    url: "/v1/auctions/:id",
    access: "anyone",
    tag: "Auctions",
    summary: "Read an auction: its setup and the bids",
    params: IdParams,
    answers: { 200: { description: "The auction.", schema: AuctionView } },
    handle: async ({ ctx, caller, params }) => viewAuction(await visibleAuction(ctx, params.id, caller), ctx.now),
  }),
  route({
    id: "placeBid",
    method: "POST",
    url: "/v1/auctions/:id/bids",
    access: "player",
    tag: "Auctions",
    summary: "Bid tempi for a side",
    description: "Either player may open. After that they alternate, and each bid offers more tempi, for either side.",
    params: IdParams,
    body: BidRequest,
    answers: {
      201: { description: "The bid stands.", schema: BidView },
      200: { description: "This bid was made under this `number` already. Nothing has changed.", schema: BidView },
    },
    refusals: ["not-your-turn", "stale-bid", "auction-closed", "bid-too-low"],
    async handle({ ctx, caller, params, body, reply }) {
      const { bid, repeated } = await placeBid(ctx, params.id, caller, body);
      reply.code(repeated ? 200 : 201);
      return bid;
    },
  }),
  route({
    id: "acceptBid",
    method: "POST",
    url: "/v1/auctions/:id/bids/:number/accept",
    access: "player",
    tag: "Auctions",
    summary: "Accept the standing bid, and start the game",
    description: "The bidder plays the side that he named. You play the other, and get the tempi.",
    params: BidParams,
    answers: { 200: { description: "The settled auction, with its `gameId`.", schema: AuctionView } },
    refusals: ["not-your-turn", "stale-bid", "auction-closed"],
    handle: ({ ctx, caller, params }) => acceptBid(ctx, params.id, caller, params.number),
  }),
];
