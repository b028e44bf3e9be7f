// Matches and auctions against their games, and accepted challenges against what they began.

import {
  type AuctionRow as Auction,
  type BidRow as Bid,
  type Context,
  type GameRow as Game,
  inBatches,
  type MatchRow as Match,
  Prisma,
} from "../../platform/index.js";
import { parseSetupText, pointsFor } from "../../play/index.js";
import { type Color, opposite, setupFen } from "../../rules/index.js";
import { after, differences, type Faults, findFaults, streamRows } from "./rows.js";

export async function* auditMatches(ctx: Context): Faults {
  const include = { games: { orderBy: { seq: "asc" } } } as const;
  for await (const matches of inBatches((seq) => ctx.db.match.findMany({ ...after(seq), include }))) {
    for (const match of matches) yield* findFaults(`Match ${match.id}`, () => judgeMatch(match, match.games));
  }
}

function judgeMatch(match: Match, games: Game[]): string[] {
  const [first, second] = games;
  if (!first || !second || games.length > 2) return [`it should have two games, and has ${games.length}`];
  const { firstId, secondId, setup } = match;
  const aborted = games.filter(({ status }) => status === "aborted");
  const shared = { ...sharedTerms(match), initialFen: setup ? setupFen(parseSetupText(setup)) : first.initialFen };
  return [
    ...differences(first, { ...shared, whiteId: firstId, blackId: secondId }, "its first game's"),
    ...differences(second, { ...shared, whiteId: secondId, blackId: firstId }, "its second game's"),
    // A tournament's own audit finds an aborted game, unless it was cancelled.
    ...(aborted.length === 1 && !match.tournamentId ? ["only one of its games is aborted"] : []),
    ...differences(match, {
      status: games.some(({ status }) => status === "active") ? "active" : (aborted[0] ?? first).status,
      firstPoints: pointsFor(first.result, "white") + pointsFor(second.result, "black"),
      secondPoints: pointsFor(first.result, "black") + pointsFor(second.result, "white"),
    }),
  ];
}

export async function* auditAuctions(ctx: Context): Faults {
  const include = { bids: { orderBy: { number: "asc" } }, game: true } as const;
  for await (const auctions of inBatches((seq) => ctx.db.auction.findMany({ ...after(seq), include }))) {
    for (const { bids, game, ...auction } of auctions) {
      yield* findFaults(`Auction ${auction.id}`, () => [
        ...judgeBids(auction, bids),
        ...judgeGame(auction, bids, game),
      ]);
    }
  }
}

function judgeBids({ firstId, secondId }: Auction, bids: Bid[]): string[] {
  const gap = bids.findIndex(({ number }, index) => number !== index + 1);
  if (gap >= 0) return [`bid ${gap + 1} is missing`];
  return bids.flatMap(({ number, bidderId, tempi }, index) => {
    const standing = bids[index - 1];
    if (bidderId !== firstId && bidderId !== secondId) return [`bid ${number} is a stranger's`];
    if (standing?.bidderId === bidderId) return [`bid ${number} is out of turn`];
    return standing && tempi <= standing.tempi ? [`bid ${number} is no higher than the one before`] : [];
  });
}

function judgeGame(auction: Auction, bids: Bid[], game: Game | null): string[] {
  if (auction.status !== "settled") return game ? [`it is ${auction.status}, but has a game`] : [];
  const accepted = bids.at(-1);
  if (!game || !accepted) return [`it is settled, but has no ${game ? "bid" : "game"}`];
  const { bidderId, side, tempi } = accepted;
  const accepterId = bidderId === auction.firstId ? auction.secondId : auction.firstId;
  const [whiteId, blackId] = side === "white" ? [bidderId, accepterId] : [accepterId, bidderId];
  const initialFen = setupFen(parseSetupText(auction.setup), { color: opposite(side as Color), count: tempi });
  return differences(game, { ...sharedTerms(auction), whiteId, blackId, initialFen }, "its game's");
}

function sharedTerms({ variant, rated, visibility, tournamentId, ladderId }: Match | Auction): Partial<Game> {
  return { variant, rated, visibility, tournamentId, ladderId };
}

export async function* auditChallenges(ctx: Context): Faults {
  const astray = Prisma.sql`
    SELECT c.id, c.kind, c.status FROM challenges c
      LEFT JOIN games g USING (id) LEFT JOIN matches m USING (id) LEFT JOIN auctions a USING (id)
    WHERE (c.status = 'accepted') <> (CASE c.kind WHEN 'game' THEN g.seq WHEN 'match' THEN m.seq ELSE a.seq END IS NOT NULL)`;
  for await (const { id, kind, status } of streamRows<{ id: string; kind: string; status: string }>(ctx, astray)) {
    yield `Challenge ${id}: it is ${status}, but its ${kind} ${status === "accepted" ? "is missing" : "has begun"}.`;
  }
}
