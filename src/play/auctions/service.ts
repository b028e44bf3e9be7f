import { type BidView, recordEvents } from "../../events/index.js";
import {
  type Caller,
  type Context,
  commitThenRefuse,
  newId,
  notFound,
  type Page,
  pageArgs,
  Refusal,
  toPage,
  transaction,
} from "../../platform/index.js";
import { backAt, holdSeats, returnFromLeave } from "../../players/index.js";
import { drawSetup, type Setup } from "../../rules/index.js";
import { startGames, type Terms } from "../games/start.js";
import { visiblePairs } from "../pairs.js";
import { makeSetupText } from "../positions/reading.js";
import { refuseIfUnheard } from "../unheard.js";
import {
  type Auction,
  acceptableBid,
  agreedGame,
  auctionClosed,
  type Bid,
  bidTimer,
  isOverdue,
  nextBid,
  repeatedBid,
} from "./model.js";
import type { AuctionQuery, AuctionView, BidRequest } from "./schemas.js";
import { insertAuctions, lockBiddingAuctions, lockToSettle, saveAuction, selectAuctions } from "./store.js";
import { auctionEvent, viewAuction, viewBid } from "./view.js";

export interface NewAuction extends Terms {
  id: string;
  firstId: number;
  secondId: number;
  /** Drawn at random unless given. */
  setup?: Setup | null;
}

/** Opens any number of auctions. Call it in a transaction. */
export async function startAuctions(ctx: Context, plans: NewAuction[]): Promise<void> {
  const seat = await holdSeats(
    ctx,
    plans.flatMap((plan) => [plan.firstId, plan.secondId]),
  );
  const drafts = plans.map((plan) => {
    const opening = { ...plan, status: "bidding", startedAt: ctx.now } as const;
    const bidding: Pick<Auction, "seats" | "bids"> = { seats: [seat(plan.firstId), seat(plan.secondId)], bids: [] };
    const setup = plan.setup ?? drawSetup(ctx.randomBelow);
    const timer = bidTimer(bidding, plan.timeControl, ctx.now);
    const auction = {
      ...opening,
      ...bidding,
      setup,
      timer,
      worth: null,
      gameId: null,
      forfeiterId: null,
      endedAt: null,
    };
    return { row: { ...opening, ...timer, setup: makeSetupText(setup) }, auction };
  });
  await insertAuctions(
    ctx,
    drafts.map(({ row }) => row),
  );
  await recordEvents(
    ctx,
    drafts.map(({ auction }) => auctionEvent(auction, "auction.started")),
  );
}

export async function visibleAuction(ctx: Context, id: string, caller: Caller | null): Promise<Auction> {
  const [auction] = await selectAuctions(ctx, { where: { id, ...visiblePairs(caller) } });
  if (!auction) throw notFound("auction");
  return auction;
}

export async function listAuctions(
  ctx: Context,
  query: AuctionQuery,
  caller: Caller | null,
): Promise<Page<AuctionView>> {
  const where = { status: query.status, tournamentId: query.tournament, ...visiblePairs(caller, query.player) };
  return toPage(query, await selectAuctions(ctx, pageArgs(query, where)), (auction) => viewAuction(auction, ctx.now));
}

export async function placeBid(
  ctx: Context,
  id: string,
  caller: Caller,
  request: BidRequest,
): Promise<{ bid: BidView; repeated: boolean }> {
  const repeat = (auction: Auction): { bid: BidView; repeated: boolean } | undefined => {
    const bid = repeatedBid(auction, caller.id, request);
    return bid && { bid: viewBid(auction, bid), repeated: true };
  };
  return answer(ctx, id, caller, repeat, async (ctx, auction) => {
    const bid = nextBid(auction, caller.id, request, ctx.now);
    const raised = { ...auction, bids: [...auction.bids, bid] };
    raised.timer = bidTimer(raised, auction.timeControl, ctx.now);
    await ctx.db.bid.create({ data: { auctionId: id, ...bid } });
    await saveAuction(ctx, raised);
    await recordEvents(ctx, [auctionEvent(raised, "auction.bid")]);
    return { bid: viewBid(auction, bid), repeated: false };
  });
}

export function acceptBid(ctx: Context, id: string, caller: Caller, number: number): Promise<AuctionView> {
  return answer(
    ctx,
    id,
    caller,
    () => undefined,
    async (ctx, auction) => viewAuction(await settle(ctx, auction, acceptableBid(auction, caller.id, number)), ctx.now),
  );
}

/** Ends a locked auction whose time is up: a standing bid counts as accepted, and with none there is no game. */
export async function timeOutAuction(ctx: Context, auction: Auction): Promise<Auction> {
  await refuseIfUnheard(ctx, [auction]);
  const standing = auction.bids.at(-1);
  return standing ? settle(ctx, auction, standing) : expireAuction(ctx, auction);
}

/** Ends a locked auction with no game. With no `forfeiterId`, nobody bid in time, or a director has ruled. */
export async function expireAuction(
  ctx: Context,
  auction: Auction,
  forfeiterId: number | null = null,
): Promise<Auction> {
  const expired: Auction = { ...auction, status: "expired", forfeiterId, timer: null, endedAt: ctx.now };
  await saveAuction(ctx, expired);
  await recordEvents(ctx, [auctionEvent(expired, "auction.expired")]);
  const { id, tournamentId = null, ladderId = null } = auction;
  await ctx.reactions.auctionExpired(ctx, { id, tournamentId, ladderId });
  return expired;
}

/** For an account that is being closed. */
export async function expireAllAuctions(ctx: Context, playerId: number): Promise<void> {
  await transaction(ctx, async (ctx) => {
    for (const auction of await lockBiddingAuctions(ctx, playerId)) await expireAuction(ctx, auction, playerId);
  });
}

async function settle(ctx: Context, auction: Auction, bid: Bid): Promise<Auction> {
  const { id: auctionId, variant, timeControl, rated, visibility, engines, tournamentId, ladderId } = auction;
  const terms = { variant, timeControl, rated, visibility, engines, tournamentId, ladderId };
  const id = newId();
  const settled: Auction = { ...auction, status: "settled", timer: null, gameId: id, endedAt: ctx.now };
  await saveAuction(ctx, settled);
  await recordEvents(ctx, [auctionEvent(settled, "auction.settled")]);
  await startGames(ctx, [{ id, auctionId, ...terms, ...agreedGame(auction, bid) }]);
  return settled;
}

/** A player's answer in an auction, under its lock. One that comes too late records the timeout and is refused. */
async function answer<T>(
  ctx: Context,
  id: string,
  caller: Caller,
  repeat: (auction: Auction) => T | undefined,
  act: (ctx: Context, auction: Auction) => Promise<T>,
): Promise<T> {
  const seen = await visibleAuction(ctx, id, caller);
  const seat = seen.seats.find(({ id }) => id === caller.id);
  if (!seat)
    throw new Refusal("forbidden", "Only this auction's two players may bid.", {
      hint: "POST /v1/auctions starts yours.",
    });
  return (
    repeat(seen) ??
    commitThenRefuse<T>(ctx, async (ctx) => {
      const isOnLeave = ({ seats }: Auction): boolean =>
        seats.some(({ id, leaves }) => id === caller.id && backAt(leaves, ctx.now));
      // Leave may have been booked since the first read, so it is looked for again under the lock.
      let auction = isOnLeave(seen) ? seen : await lockToSettle(ctx, id);
      if (isOnLeave(auction)) {
        await returnFromLeave(ctx, caller.id);
        auction = await lockToSettle(ctx, id);
      }
      const repeated = repeat(auction);
      if (repeated) return repeated;
      if (!auction.timer) throw auctionClosed(auction);
      return isOverdue(auction, ctx.now) ? auctionClosed(await timeOutAuction(ctx, auction)) : act(ctx, auction);
    })
  );
}
