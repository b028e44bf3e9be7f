import { SIDE_NAMES } from "../../diagrams/index.js";
import { type Auction, awaited, storedPosition } from "../../play/index.js";
import { MAX_TEMPI, setupFen } from "../../rules/index.js";
import type { News } from "./choose.js";
import type { Report, Story, Writing } from "./letter.js";
import { counted, deadlineInWords, markedName } from "./words.js";

export function auctionStory(ctx: Writing, auction: Auction, playerId: number, news: News[]): Story | undefined {
  const report = describeAuction(ctx, auction, playerId);
  if (news.some(({ type }) => type === "auction.expired")) return { ...report, kind: "bid" };
  const fresh = news.filter(({ data }) => "bid" in data && (data.bid?.number ?? 0) === auction.bids.length);
  if (!auction.timer || fresh.length === 0 || !waitsFor(auction, playerId)) return undefined;
  if (!fresh.some(({ kind }) => kind === "warning")) return { ...report, kind: "bid" };
  const headline = `Time is running short in your auction with ${opponentName(auction, playerId)}`;
  return { ...report, kind: "warning", headline };
}

/** An auction that has no game yet, as it stands. */
export function describeAuction(ctx: Writing, auction: Auction, playerId: number): Report {
  const { id, seats, bids, timer, variant, setup } = auction;
  const opponent = opponentName(auction, playerId);
  const link = { label: "See the auction", url: `${ctx.publicUrl}/auctions/${id}` };
  if (!timer) {
    const lines = [`No game will be played: ${whyExpired(auction, playerId)}.`];
    return { headline: `Your auction with ${opponent} has expired`, lines, link };
  }
  const title = `Auction ${id.slice(0, 6)}: ${seats[0].name} v ${seats[1].name}`;
  const told = (headline: string, lines: string[], how: string[]): Report => ({
    headline,
    lines,
    link,
    topic: { kind: "auction", id, ply: bids.length, title, how, isOpen: how.length > 0 },
    draw: async () => ({ board: { position: storedPosition(variant, setupFen(setup)) } }),
  });
  const bid = bids.at(-1);
  const deadline = deadlineInWords(timer.deadline, ctx);
  const bidding = (tempi: number): string =>
    `Reply "bid black ${tempi}" to play Black and give ${opponent} ${counted(tempi, "tempo", "tempi")}, or any other side and number.`;
  if (!bid) {
    const lines = ["Either of you may open the bidding.", `The auction expires on ${deadline}.`];
    return told(`Your auction with ${opponent} has begun`, lines, [bidding(2)]);
  }
  if (!waitsFor(auction, playerId)) {
    return told(`Your bid stands against ${opponent}`, [`${opponent} must answer by ${deadline}.`], []);
  }
  const offer = `${opponent} bids ${counted(bid.tempi, "tempo", "tempi")} for ${SIDE_NAMES[bid.side]}`;
  return told(
    `Your bid: ${offer}`,
    [`${offer}: accept, and the tempi are yours, or bid more.`, `Answer by ${deadline}, or it counts as accepted.`],
    ['Reply "accept" to take the bid.', ...(bid.tempi < MAX_TEMPI ? [bidding(bid.tempi + 1)] : [])],
  );
}

function whyExpired(auction: Auction, playerId: number): string {
  const { forfeiterId, bids, tournamentId } = auction;
  if (forfeiterId === playerId) return "you have left, and so forfeit it";
  if (forfeiterId) return `${opponentName(auction, playerId)} has left, and so forfeits it`;
  if (bids.length > 0) return "a director has ended the bidding";
  return tournamentId ? "nobody bid in time, or a director has ended the bidding" : "nobody bid in time";
}

function waitsFor(auction: Auction, playerId: number): boolean {
  return awaited(auction).some(({ id }) => id === playerId);
}

function opponentName({ seats }: Auction, playerId: number): string {
  return markedName(seats[seats[0].id === playerId ? 1 : 0]);
}
