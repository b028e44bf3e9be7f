import type { NewEvent } from "../../events/index.js";
import { iso } from "../../platform/index.js";
import { backAt } from "../../players/index.js";
import { setupFen } from "../../rules/index.js";
import { type Auction, awaited, type Bid, stoppingLeave } from "./model.js";
import type { AuctionView, BidView } from "./schemas.js";

export function viewAuction(auction: Omit<Auction, "seq">, now: Date): AuctionView {
  const { id, variant, setup, status, seats, bids, timer, gameId, timeControl, rated, visibility } = auction;
  return {
    ...{ id, variant, setup, status, gameId, timeControl, rated, visibility },
    fen: setupFen(setup),
    players: seats.map(({ name }) => name),
    bids: bids.map((bid) => viewBid(auction, bid)),
    turn: timer && bids.length > 0 ? (awaited(auction)[0]?.name ?? null) : null,
    deadline: iso(timer?.deadline),
    onLeaveUntil: timer && iso(backAt(stoppingLeave(auction), now)),
    tournamentId: auction.tournamentId ?? null,
    startedAt: auction.startedAt.toISOString(),
    endedAt: iso(auction.endedAt),
  };
}

export function viewBid({ seats }: Pick<Auction, "seats">, { number, bidderId, side, tempi, at }: Bid): BidView {
  return { number, bidder: seats[seats[0].id === bidderId ? 0 : 1].name, side, tempi, at: at.toISOString() };
}

/** Every event of an auction says how it stands after it; `bid` is the standing or the accepted one. */
export function auctionEvent(auction: Omit<Auction, "seq">, type: string, now: Date, more: object = {}): NewEvent {
  const { id: auctionId, variant, status, players, fen, bids, turn, deadline, gameId } = viewAuction(auction, now);
  const data = { auctionId, variant, status, players, fen, bid: bids.at(-1) ?? null, turn, deadline, gameId, ...more };
  return { to: auction.seats.map(({ id }) => id), type, data };
}
