// The durable queue. A lane is one webhook, or one player's mail; it has one delivery in hand at a time.
import {
  type Context,
  DAY,
  type DeliveryRow as Delivery,
  HOUR,
  later,
  MINUTE,
  Prisma,
  SECOND,
} from "../platform/index.js";

/** Longer than any attempt may take. */
export const LEASE = 30 * SECOND;
export const DELIVERIES_KEPT_FOR = 30 * DAY;

/** The pause after each failed attempt. Together they make a little more than a day. */
export const RETRY_PAUSES = [
  ...[5 * SECOND, 30 * SECOND, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE],
  ...[HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, 9 * HOUR],
];

const BATCH = 1000;

export function sameRecipient({ playerId, webhookId }: Delivery): Prisma.Sql {
  return Prisma.sql`"playerId" = ${playerId} AND "webhookId" IS NOT DISTINCT FROM ${webhookId}`;
}

/**
 * Leases the oldest due delivery of up to `max` lanes that are free, those that have waited longest first.
 * Servers that ask at once pick the same rows, and the row lock gives each to one of them.
 */
export function claim(ctx: Context, among: Prisma.Sql[], max: number): Promise<Delivery[]> {
  return ctx.db.$queryRaw<Delivery[]>`
    UPDATE deliveries SET "leasedUntil" = ${later(ctx.now, LEASE)}, attempts = attempts + 1
    WHERE seq = ANY(ARRAY(
      SELECT seq FROM deliveries
      WHERE seq = ANY(ARRAY(
        SELECT min(seq) FROM deliveries WHERE "dueAt" <= ${ctx.now} AND ${Prisma.join(among, " AND ")}
        GROUP BY "playerId", "webhookId" HAVING coalesce(max("leasedUntil") <= ${ctx.now}, true)
        ORDER BY min("dueAt") LIMIT ${max}
      )) AND "dueAt" <= ${ctx.now} AND coalesce("leasedUntil" <= ${ctx.now}, true)
      FOR NO KEY UPDATE SKIP LOCKED
    ))
    RETURNING *`;
}

/** When to try again after a failure, or null once the day is up. */
export function nextAttempt({ attempts }: Delivery, now: Date): Date | null {
  const pause = RETRY_PAUSES[attempts - 1];
  return pause === undefined ? null : later(now, pause);
}

/** Hands a delivery back as if it had not been tried. */
export async function release(ctx: Context, { id, attempts }: Delivery): Promise<void> {
  await ctx.db.delivery.updateMany({ where: { id, attempts }, data: { leasedUntil: null, attempts: attempts - 1 } });
}

export function queueDepth(ctx: Context): Promise<number> {
  return ctx.db.delivery.count({ where: { dueAt: { not: null } } });
}

export async function forgetOldDeliveries(ctx: Context, stopping: AbortSignal): Promise<void> {
  for (let count = BATCH; count === BATCH && !stopping.aborted; ) {
    count = await ctx.db.$executeRaw`
      DELETE FROM deliveries WHERE seq = ANY(ARRAY(
        SELECT seq FROM deliveries WHERE "createdAt" < ${later(ctx.now, -DELIVERIES_KEPT_FOR)} LIMIT ${BATCH}))`;
  }
}

/** A mail has no `webhookId`. One statement, whatever their number. */
export async function enqueue(
  ctx: Context,
  deliveries: { playerId: number; webhookId?: string; payload: object }[],
): Promise<void> {
  if (deliveries.length === 0) return;
  await ctx.db.$executeRaw`
    INSERT INTO deliveries (id, "playerId", "webhookId", payload, "dueAt", "createdAt")
    SELECT replace(gen_random_uuid()::text, '-', ''), d.*, ${ctx.now}::timestamptz, ${ctx.now}::timestamptz
    FROM jsonb_to_recordset(${JSON.stringify(deliveries)}::jsonb) AS d ("playerId" int, "webhookId" text, payload jsonb)`;
}
