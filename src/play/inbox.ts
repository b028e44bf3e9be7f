import { z } from "zod";
import { type Context, Prisma, type Route, route } from "../platform/index.js";
import { awaited } from "./auctions/model.js";
import { AuctionView } from "./auctions/schemas.js";
import { findAuctions } from "./auctions/store.js";
import { viewAuction } from "./auctions/view.js";
import { Challenge } from "./challenges/schemas.js";
import { include, viewChallenge } from "./challenges/store.js";
import { GameView } from "./games/schemas.js";
import { activeGamesOf, selectGames } from "./games/store.js";
import { viewGame } from "./games/view.js";
import { pairWith } from "./pairs.js";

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
  const color = Prisma.sql`CASE g."whiteId" WHEN ${playerId} THEN 'white' ELSE 'black' END`;
  const games = await selectGames(
    ctx,
    Prisma.sql`WHERE ${activeGamesOf(playerId)} AND (s.turn = ${color} OR s."drawOffer" <> ${color})
      ORDER BY s.turn <> ${color}, s.deadline, g.seq LIMIT ${MAX_INBOX_ITEMS}`,
  );
  const auctions = await findAuctions(ctx, {
    where: { status: "bidding", ...pairWith(playerId) },
    orderBy: { deadline: "asc" },
    take: MAX_INBOX_ITEMS,
  });
  const challenges = await ctx.db.challenge.findMany({
    where: { opponentId: playerId, status: "open", challenger: { blockedBy: { none: { blockerId: playerId } } } },
    orderBy: { expiresAt: "asc" },
    take: MAX_INBOX_ITEMS,
    include,
  });
  return {
    games: games.map((game) => viewGame(game, ctx.now)),
    auctions: auctions
      .filter((auction) => awaited(auction).some(({ id }) => id === playerId))
      .map((auction) => viewAuction(auction, ctx.now)),
    challenges: challenges.map((challenge) => viewChallenge(challenge, playerId)),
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
