import { z } from "zod";
import { Challenge, MoveView } from "../events/index.js";
import { type Context, Duration, Id, makeDuration, type Route, route } from "../platform/index.js";
import { timeLeft } from "../players/index.js";
import type { Color } from "../rules/index.js";
import { type Auction, awaited, stoppingLeave } from "./auctions/model.js";
import { AuctionView } from "./auctions/schemas.js";
import { findBiddingAuctions } from "./auctions/store.js";
import { viewAuction } from "./auctions/view.js";
import { findReceivedChallenges } from "./challenges/store.js";
import { findWaitingGames } from "./games/load.js";
import { findUnreadMessages } from "./games/messages.js";
import { remainingTime } from "./games/model/clock.js";
import { type Game, playerColor } from "./games/model/game.js";
import { replayPlies } from "./games/replay.js";
import { GameView, UnreadMessages } from "./games/schemas.js";
import { viewGame } from "./games/view.js";

/** Of each kind. The most urgent are kept. */
export const MAX_INBOX_ITEMS = 500;

const MatchScore = z.object({ id: Id, you: z.number(), opponent: z.number() });
type MatchScore = z.infer<typeof MatchScore>;

const InboxGame = GameView.extend({
  lastMove: MoveView.nullable().describe("The opponent's, unless you played a tempo or he offers a draw on his turn."),
  timeLeft: Duration.describe("Yours. `clock` has both players'."),
  unreadMessages: z.int(),
  match: MatchScore.nullable().describe("The score so far of the game's match."),
}).meta({ id: "InboxGame" });
type InboxGame = z.infer<typeof InboxGame>;

const InboxAuction = AuctionView.extend({ timeLeft: Duration }).meta({ id: "InboxAuction" });

export const Inbox = z
  .object({
    games: z.array(InboxGame).describe("Where it is your move, or a draw is offered to you."),
    auctions: z.array(InboxAuction).describe("Where you may bid."),
    challenges: z.array(Challenge).describe("Those sent to you."),
    unread: z.array(UnreadMessages).describe("Every game with unread messages, waiting for you or not; newest first."),
  })
  .meta({ id: "Inbox" });
export type Inbox = z.infer<typeof Inbox>;

export async function readInbox(ctx: Context, playerId: number): Promise<Inbox> {
  const games = await findWaitingGames(ctx, playerId, MAX_INBOX_ITEMS);
  const auctions = await findBiddingAuctions(ctx, playerId, MAX_INBOX_ITEMS);
  const unread = await findUnreadMessages(ctx, playerId, MAX_INBOX_ITEMS);
  return {
    games: await viewWaitingGames(ctx, playerId, games, unread),
    auctions: auctions
      .filter((auction) => awaited(auction).some(({ id }) => id === playerId))
      .map((auction) => ({ ...viewAuction(auction, ctx.now), timeLeft: makeDuration(timeToBid(auction, ctx.now)) })),
    challenges: await findReceivedChallenges(ctx, playerId, MAX_INBOX_ITEMS),
    unread,
  };
}

async function viewWaitingGames(
  ctx: Context,
  playerId: number,
  games: Game[],
  unread: UnreadMessages[],
): Promise<InboxGame[]> {
  const begun = games.filter(({ ply }) => ply > 0).map((game) => ({ game, ply: game.ply }));
  const plies = await replayPlies(ctx, begun);
  const lastMoves = new Map(begun.map(({ game }, index) => [game.id, plies[index]?.view]));
  const counts = new Map(unread.map(({ gameId, count }) => [gameId, count]));
  const scores = await findMatchScores(ctx, playerId, games);
  return games.map((game) => ({
    ...viewGame(game, ctx.now),
    lastMove: lastMoves.get(game.id) ?? null,
    timeLeft: makeDuration(remainingTime(game, playerColor(game, playerId) as Color, ctx.now)),
    unreadMessages: counts.get(game.id) ?? 0,
    match: scores.get(game.matchId) ?? null,
  }));
}

async function findMatchScores(ctx: Context, playerId: number, games: Game[]): Promise<Map<string | null, MatchScore>> {
  const ids = games.flatMap(({ matchId }) => matchId ?? []);
  const matches = ids.length > 0 ? await ctx.db.match.findMany({ where: { id: { in: ids } } }) : [];
  return new Map(
    matches.map(({ id, firstId, firstPoints: first, secondPoints: second }) => [
      id,
      firstId === playerId ? { id, you: first, opponent: second } : { id, you: second, opponent: first },
    ]),
  );
}

function timeToBid(auction: Auction, now: Date): number {
  return auction.timer ? timeLeft(now, auction.timer.deadline, stoppingLeave(auction)) : 0;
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
