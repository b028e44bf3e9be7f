import { DAY, type Interval, parseDuration, Refusal, type TimeControl } from "../../platform/index.js";
import { computerLevel, type Seat, startTimer, type Timer } from "../../players/index.js";
import { type Color, MAX_TEMPI, opposite, type Setup, setupFen } from "../../rules/index.js";
import type { Terms } from "../games/start.js";
import type { BidRequest, SetupWorth } from "./schemas.js";

export interface Bid {
  number: number;
  bidderId: number;
  side: Color;
  tempi: number;
  at: Date;
}

export interface Auction extends Terms {
  seq: number;
  id: string;
  setup: Setup;
  status: "bidding" | "settled" | "expired";
  seats: [Seat, Seat];
  bids: Bid[];
  /** Null once the bidding is over. */
  timer: Timer | null;
  gameId: string | null;
  /** Who ended it by withdrawing from its tournament, or by closing his account. */
  forfeiterId: number | null;
  worth: SetupWorth | null;
  startedAt: Date;
  endedAt: Date | null;
}

type Bidding = Pick<Auction, "seats" | "bids">;

const TIME_PER_BID_WITH_A_BANK = 3 * DAY;
const BIDDING_MOVED_ON = "The bidding is not where you saw it. Look at the auction again before you answer.";

/** Who may bid now: either player until one has opened, and then whoever did not bid last. */
export function awaited({ seats, bids }: Bidding): Seat[] {
  return seats.filter(({ id }) => id !== bids.at(-1)?.bidderId);
}

/** Before the opening bid, the leave of either player stops the clock. */
export function stoppingLeave(auction: Bidding): Interval[] {
  return awaited(auction).flatMap(({ leaves }) => leaves);
}

/** A computer is never late: an auction that waits for one goes on waiting. */
export function isOverdue(auction: Auction, now: Date): boolean {
  const isDue = auction.timer !== null && auction.timer.deadline <= now;
  return isDue && !awaited(auction).some(({ name }) => computerLevel(name));
}

/** Nobody has opened it in time. */
export function isAbandoned(auction: Auction, now: Date): boolean {
  return auction.bids.length === 0 && isOverdue(auction, now);
}

export function bidTimer(auction: Bidding, control: TimeControl, now: Date): Timer {
  const ms = "perMove" in control ? parseDuration(control.perMove) : TIME_PER_BID_WITH_A_BANK;
  return startTimer(now, ms, stoppingLeave(auction));
}

/** The bid that this request repeats, if it does. */
export function repeatedBid({ bids }: Auction, bidderId: number, { number, side, tempi }: BidRequest): Bid | undefined {
  return bids.find(
    (bid) => bid.number === number && bid.bidderId === bidderId && bid.side === side && bid.tempi === tempi,
  );
}

export function nextBid(auction: Auction, bidderId: number, { number, side, tempi }: BidRequest, now: Date): Bid {
  const standing = auction.bids.at(-1);
  const next = auction.bids.length + 1;
  if (number !== undefined && number !== next) {
    throw new Refusal("stale-bid", BIDDING_MOVED_ON, { hint: `The next bid is number ${next}.` });
  }
  refuseOutOfTurn(auction, bidderId);
  if (standing && tempi <= standing.tempi) {
    const raise = standing.tempi < MAX_TEMPI ? `, or offer at least ${standing.tempi + 1}` : ": no bid is higher";
    throw new Refusal("bid-too-low", `The standing bid offers ${standing.tempi}. Accept it${raise}.`, {
      field: "tempi",
    });
  }
  return { number: next, bidderId, side, tempi, at: now };
}

export function acceptableBid(auction: Auction, accepterId: number, number: number): Bid {
  const standing = auction.bids.at(-1);
  if (standing?.number !== number) {
    const hint = standing && `Bid ${standing.number} is the standing one.`;
    throw new Refusal(
      "stale-bid",
      standing ? BIDDING_MOVED_ON : "Nobody has bid yet. Make the first bid, or wait for one.",
      { hint },
    );
  }
  refuseOutOfTurn(auction, accepterId);
  return standing;
}

/** The bidder plays the side that he named, and the other player starts with the tempi. */
export function agreedGame(auction: Auction, bid: Bid): { whiteId: number; blackId: number; fen: string } {
  const accepterId = (awaited(auction)[0] as Seat).id;
  const [whiteId, blackId] = bid.side === "white" ? [bid.bidderId, accepterId] : [accepterId, bid.bidderId];
  return { whiteId, blackId, fen: setupFen(auction.setup, { color: opposite(bid.side), count: bid.tempi }) };
}

export function auctionClosed({ gameId }: Auction): Refusal {
  const message = gameId
    ? "The bidding is over. Go to the game."
    : "This auction has expired with no game. Send a challenge to start another.";
  return new Refusal("auction-closed", message, { hint: gameId ? `It is at /v1/games/${gameId}.` : undefined, gameId });
}

function refuseOutOfTurn(auction: Auction, playerId: number): void {
  if (auction.bids.at(-1)?.bidderId !== playerId) return;
  throw new Refusal("not-your-turn", `Your own bid stands. Wait for ${awaited(auction)[0]?.name} to answer it.`);
}
