import { recordEvents, type StoredEvent } from "../events/index.js";
import { between, type Context, makeDuration, type Outage } from "../platform/index.js";
import { creditAuctions } from "./auctions/timekeeping.js";
import { creditChallenges } from "./challenges/service.js";
import { creditGames } from "./games/timekeeping.js";

export const CREDIT_BATCH = 10_000;

/** Adds an outage to the deadlines of the next batch of challenges, auctions and games, and at last tells the players. */
export async function creditOutage(ctx: Context, outage: Outage, after: number): Promise<number | null> {
  const credit = { ...outage, after, through: after + CREDIT_BATCH };
  await creditChallenges(ctx, credit);
  await creditAuctions(ctx, credit);
  await creditGames(ctx, credit);
  const [{ last }] = (await ctx.db.$queryRaw`
    SELECT greatest((SELECT max(seq) FROM games), (SELECT max(seq) FROM auctions), (SELECT max(seq) FROM challenges), 0)
      AS last`) as [{ last: number }];
  if (last > credit.through) return credit.through;
  await announceOutage(ctx, outage);
  return null;
}

/** One event for each player who has anything running, however many games that is. */
async function announceOutage(ctx: Context, outage: Outage): Promise<void> {
  const players = await ctx.db.$queryRaw<{ id: number }[]>`
    SELECT unnest(ARRAY[g."whiteId", g."blackId"]) AS id
    FROM game_states s JOIN games g ON g.seq = s."gameSeq" WHERE s.deadline IS NOT NULL
    UNION SELECT unnest(ARRAY["firstId", "secondId"]) FROM auctions WHERE deadline IS NOT NULL`;
  const [startsAt, endsAt] = [outage.startsAt.toISOString(), outage.endsAt.toISOString()];
  const added = makeDuration(between(outage.startsAt, outage.endsAt));
  const news: StoredEvent[] = [{ type: "clock.outage", data: { startsAt, endsAt, added } }];
  if (outage.restored) news.push({ type: "server.restored", data: { backupAt: startsAt } });
  await recordEvents(
    ctx,
    players.flatMap(({ id }) => news.map((event) => ({ ...event, to: [id] }))),
  );
}
