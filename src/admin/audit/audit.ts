import { auditLadders, auditRulings, auditTournaments } from "../../club/index.js";
import type { Context } from "../../platform/index.js";
import { auditRatings } from "../../play/index.js";
import { auditEvents } from "./events.js";
import { auditGames } from "./games.js";
import { auditAuctions, auditChallenges, auditMatches } from "./pairs.js";
import type { Faults } from "./rows.js";

/** A line for each fault in the stored play. Call it in a transaction that sees one moment. It changes nothing. */
export async function* audit(ctx: Context): Faults {
  yield* auditGames(ctx);
  yield* auditMatches(ctx);
  yield* auditAuctions(ctx);
  yield* auditChallenges(ctx);
  yield* auditRatings(ctx);
  yield* auditTournaments(ctx);
  yield* auditLadders(ctx);
  yield* auditRulings(ctx);
  yield* auditEvents(ctx);
}

/** What an audit covers, in words. */
export async function describeScope({ db }: Context): Promise<string> {
  const [{ unpublished }] = await db.$queryRaw<[{ unpublished: number }]>`
    SELECT coalesce(sum(cardinality(recipients)), 0)::int AS unpublished FROM event_outbox`;
  const counts = [
    [await db.game.count(), "game", "games"],
    [await db.move.count(), "move", "moves"],
    [await db.match.count(), "match", "matches"],
    [await db.auction.count(), "auction", "auctions"],
    [(await db.event.count()) + unpublished, "event", "events"],
  ];
  return counts.map(([count, one, many]) => `${count} ${count === 1 ? one : many}`).join(", ");
}
