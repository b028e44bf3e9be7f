import { z } from "zod";
import { Challenge } from "../events/index.js";
import { type Context, type Route, route } from "../platform/index.js";
import { awaited } from "./auctions/model.js";
import { AuctionView } from "./auctions/schemas.js";
import { findBiddingAuctions } from "./auctions/store.js";
import { viewAuction } from "./auctions/view.js";
import { findReceivedChallenges } from "./challenges/store.js";
import { findWaitingGames } from "./games/load.js";
import { GameView } from "./games/schemas.js";
import { viewGame } from "./games/view.js";

/** Of each kind. The most urgent are kept. */
export const MAX_INBOX_ITEMS = 500;

export const Inbox = z
  .object({
    games: z.array(GameView).describe("Where it is your move, or a draw is offered to you."),
    auctions: z.array(AuctionView).describe("Where you may bid."),
    challenges: z.array(Challenge).describe("Those sent to you."),
  })
  .meta({ id: "Inbox" });

export async function readInbox(ctx: Context, playerId: number): Promise<z.infer<typeof Inbox>> {
  const games = await findWaitingGames(ctx, playerId, MAX_INBOX_ITEMS);
  const auctions = await findBiddingAuctions(ctx, playerId, MAX_INBOX_ITEMS);
  return {
    games: games.map((game) => viewGame(game, ctx.now)),
    auctions: auctions
      .filter((auction) => awaited(auction).some(({ id }) => id === playerId))
      .map((auction) => viewAuction(auction, ctx.now)),
    challenges: await findReceivedChallenges(ctx, playerId, MAX_INBOX_ITEMS),
  };
}

export const inboxRoutes: Route[] = [
  route({
    id: "getInbox",
    method: "GET",
    url: "/v1/me/inbox",
    access: "player",
    tag: "Players",
    summary: "See all that waits for you",
    answers: { 200: { description: "Each list has the most urgent first.", schema: Inbox } },
    handle: ({ ctx, caller }) => readInbox(ctx, caller.id),
  }),
];
