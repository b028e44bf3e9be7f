import type { AuctionEvent, BidView, ClockChange, EventBody, NewEvent } from "../../events/index.js";
import { type Context, iso, lookUpBy } from "../../platform/index.js";
import { backAt, botNames } from "../../players/index.js";
import { setupFen } from "../../rules/index.js";
import { type Auction, awaited, type Bid, stoppingLeave } from "./model.js";
import type { AuctionView } from "./schemas.js";
import { findAuctions } from "./store.js";

export function viewAuction(auction: Omit<Auction, "seq">, now: Date): AuctionView {
  const { id, variant, setup, status, seats, bids, timer, gameId, timeControl, rated, visibility } = auction;
  return {
    id,
    variant,
    setup,
    status,
    gameId,
    timeControl,
    rated,
    visibility,
    engines: auction.engines ?? false,
    worth: auction.worth,
    fen: setupFen(setup),
    players: seats.map(({ name }) => name),
    bots: botNames(seats),
    bids: bids.map((bid) => viewBid(auction, bid)),
    turn: timer && bids.length > 0 ? (awaited(auction)[0]?.name ?? null) : null,
    deadline: iso(timer?.deadline),
    onLeaveUntil: timer && iso(backAt(stoppingLeave(auction), now)),
    forfeitedBy: seats.find(({ id }) => id === auction.forfeiterId)?.name ?? null,
    tournamentId: auction.tournamentId ?? null,
    ladderId: auction.ladderId ?? null,
    startedAt: auction.startedAt.toISOString(),
    endedAt: iso(auction.endedAt),
  };
}

export function viewBid({ seats }: Pick<Auction, "seats">, { number, bidderId, side, tempi, at }: Bid): BidView {
  return { number, bidder: seats[seats[0].id === bidderId ? 0 : 1].name, side, tempi, at: at.toISOString() };
}

export function auctionEvent(
  { id: auctionId, seats, bids, timer }: Omit<Auction, "seq">,
  happening: Exclude<AuctionEvent["type"], "clock.changed"> | ClockChange,
): NewEvent {
  const to = seats.map(({ id }) => id);
  const data = { auctionId, bids: bids.length, deadline: iso(timer?.deadline) };
  if (typeof happening === "string") return { to, type: happening, data };
  return { to, type: "clock.changed", data: { ...data, ...happening } };
}

/** Each shows its auction as it stood then. */
export async function viewAuctionEvents(ctx: Context, events: AuctionEvent[]): Promise<EventBody[]> {
  const find = lookUpBy(
    await findAuctions(
      ctx,
      events.map(({ data }) => data.auctionId),
    ),
    "id",
  );
  return events.map((event): EventBody => {
    const { auctionId, bids: count, deadline } = event.data;
    const present = find(auctionId);
    const bidding = deadline && {
      status: "bidding" as const,
      timer: { deadline: new Date(deadline), warnAt: null },
      gameId: null,
    };
    const then = { ...present, ...bidding, bids: present.bids.slice(0, count) };
    const { variant, status, players, fen, bids, turn, gameId } = viewAuction(then, ctx.now);
    const data = { auctionId, variant, status, players, fen, bid: bids.at(-1) ?? null, turn, deadline, gameId };
    if (event.type !== "clock.changed") return { type: event.type, data };
    return { type: event.type, data: { ...data, reason: event.data.reason, added: event.data.added } };
  });
}
