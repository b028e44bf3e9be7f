// A reply counts from when the mailbox received it, however long it waits there.
import type { Publish } from "../../events/index.js";
import type { AwaitedTurn, Context, Interval } from "../../platform/index.js";
import type { Grant } from "../mail/reply-keys.js";

/** Every mail that the mailbox had received by then has been dealt with. */
export async function readThrough(ctx: Context): Promise<Date | null> {
  return (await ctx.db.mailbox.aggregate({ _max: { readThrough: true } }))._max.readThrough;
}

/** Those of the turns that were mailed to their player, and whose deadline the mailbox has not been read past. */
export async function findUnheard(ctx: Context, overdue: AwaitedTurn[]): Promise<string[]> {
  if (!ctx.settings.IMAP_URL) return [];
  const through = await readThrough(ctx);
  const unread = overdue.filter(({ deadline }) => !through || deadline > through);
  if (unread.length === 0) return [];
  const OR = unread.map(({ id, ply, playerIds }) => ({ subjectId: id, ply, playerId: { in: playerIds } }));
  const keys = await ctx.db.replyKey.findMany({ where: { OR }, select: { subjectId: true } });
  return keys.map(({ subjectId }) => subjectId);
}

/** From a mail's arrival until now, in parts: an outage is left out, as the player has had that time back already. */
export async function findWait(
  ctx: Context,
  publish: Publish,
  { player, issuedAt }: Grant,
  receivedAt: Date,
): Promise<Interval[]> {
  await publish(ctx);
  const told = await ctx.db.event.findMany({
    where: { playerId: player.id, type: "clock.outage", at: { gte: receivedAt } },
    orderBy: { position: "asc" },
  });
  const parts: Interval[] = [];
  // The mailbox's clock may be slow, but no reply is older than its key.
  let from = receivedAt > issuedAt ? receivedAt : issuedAt;
  for (const { startsAt, endsAt } of told.map(({ data }) => data as Record<keyof Interval, string>)) {
    parts.push({ startsAt: from, endsAt: new Date(startsAt) });
    from = new Date(Math.max(+from, Date.parse(endsAt)));
  }
  return [...parts, { startsAt: from, endsAt: ctx.now }].filter(({ startsAt, endsAt }) => startsAt < endsAt);
}
