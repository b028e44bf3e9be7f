// The durable queue. A recipient is one webhook, or one player's mailbox, and has one delivery in hand at a time.
// Claiming is raw SQL, shaped for three partial indexes on the recipient, so that a long queue makes it no slower.
import {
  anyOf,
  type Context,
  DAY,
  type DeliveryRow as Delivery,
  HOUR,
  later,
  MINUTE,
  Prisma,
  paced,
  SECOND,
} from "../platform/index.js";

/** A server renews the leases that it holds, so this is how long a killed server's deliveries wait. */
export const LEASE = 30 * SECOND;
export const DELIVERIES_KEPT_FOR = 30 * DAY;

/** The pause after each failed attempt. Together they make a little more than a day. */
export const RETRY_PAUSES = [
  ...[5 * SECOND, 30 * SECOND, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE],
  ...[HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, 9 * HOUR],
];

const PRUNE_BATCH = 500;
const MOST_NEWS_A_MAIL = 1000;

const RECIPIENT = Prisma.sql`coalesce("webhookId", "playerId"::text)`;
const IS_FAILING = Prisma.sql`(SELECT "failingSince" IS NOT NULL FROM webhooks w WHERE w.id = "webhookId")`;

/** The deliveries that each worker takes. */
const QUEUES = {
  webhooks: Prisma.sql`NOT ${IS_FAILING}`,
  "failing webhooks": IS_FAILING,
  mail: Prisma.sql`"webhookId" IS NULL`,
};
export type QueueName = keyof typeof QUEUES;

export interface NewDelivery {
  playerId: number;
  /** A mail has none. */
  webhookId?: string;
  payload: object;
  /** Now, unless this is later. */
  notBefore?: Date | null;
}

/** One statement, whatever their number. */
export async function enqueue(ctx: Context, deliveries: NewDelivery[]): Promise<void> {
  await ctx.db.$executeRaw`
    INSERT INTO deliveries (id, "playerId", "webhookId", payload, "dueAt", "createdAt")
    SELECT replace(gen_random_uuid()::text, '-', ''), "playerId", "webhookId", payload,
      greatest("notBefore", ${ctx.now}::timestamptz), ${ctx.now}::timestamptz
    FROM jsonb_to_recordset(${JSON.stringify(deliveries)}::jsonb)
      AS d ("playerId" int, "webhookId" text, payload jsonb, "notBefore" timestamptz)`;
}

/**
 * Up to `max` recipients who are free and have something due, those who have waited longest first.
 * It skips through the index from one recipient to the next, and reads one row of each.
 */
export async function findWaiting(ctx: Context, queue: QueueName, max: number): Promise<string[]> {
  const earliestAfter = (previous: Prisma.Sql): Prisma.Sql => Prisma.sql`
    SELECT ${RECIPIENT} AS recipient, "dueAt", "webhookId" FROM deliveries
    WHERE "dueAt" IS NOT NULL AND ${RECIPIENT} > ${previous} ORDER BY 1, 2 LIMIT 1`;
  const rows = await ctx.db.$queryRaw<{ recipient: string }[]>`
    WITH RECURSIVE waiting AS (
      (${earliestAfter(Prisma.sql`''`)})
      UNION ALL
      SELECT following.* FROM waiting, LATERAL (${earliestAfter(Prisma.sql`waiting.recipient`)}) AS following
    )
    SELECT recipient FROM waiting
    WHERE "dueAt" <= ${ctx.now} AND ${QUEUES[queue]} AND ${isFree(ctx, Prisma.sql`waiting.recipient`)}
    ORDER BY "dueAt" LIMIT ${max}`;
  return rows.map(({ recipient }) => recipient);
}

/**
 * Leases the recipient's oldest due delivery, if he is free. Servers that ask at once pick the same row, and the row's
 * lock gives it to one of them. BETWEEN and IS TRUE keep the planner from the indexes that would need a scan or a sort.
 */
export async function claim(ctx: Context, queue: QueueName, recipient: string): Promise<Delivery | undefined> {
  const [delivery] = await ctx.db.$queryRaw<Delivery[]>`
    UPDATE deliveries SET "leasedUntil" = ${later(ctx.now, LEASE)}, attempts = attempts + 1
    WHERE seq = (
      SELECT seq FROM deliveries
      WHERE status = 'pending' AND ${RECIPIENT} BETWEEN ${recipient} AND ${recipient} AND ("dueAt" <= ${ctx.now}) IS TRUE
      ORDER BY ${RECIPIENT}, seq LIMIT 1
    ) AND ("dueAt" <= ${ctx.now}) IS TRUE AND coalesce("leasedUntil" <= ${ctx.now}, true)
      AND ${QUEUES[queue]} AND ${isFree(ctx, Prisma.sql`${recipient}`)}
    RETURNING *`;
  return delivery;
}

function isFree(ctx: Context, recipient: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`coalesce((
    SELECT "leasedUntil" FROM deliveries WHERE ${RECIPIENT} = ${recipient} AND "leasedUntil" IS NOT NULL
    ORDER BY "leasedUntil" DESC LIMIT 1) <= ${ctx.now}, true)`;
}

/** Matches a claimed delivery, unless it was cancelled, or its lease ran out and another server took it. */
export function stillHeld({ id, attempts }: Delivery): Prisma.DeliveryWhereInput {
  return { id, attempts, status: "pending" };
}

export async function renewLeases(ctx: Context, held: Delivery[]): Promise<void> {
  const ids = held.map(({ id }) => id);
  await ctx.db.$executeRaw`
    UPDATE deliveries SET "leasedUntil" = ${later(ctx.now, LEASE)}
    WHERE id = ${anyOf(ids)} AND "leasedUntil" IS NOT NULL`;
}

/** Hands a delivery back as if it had not been tried. */
export async function release(ctx: Context, delivery: Delivery): Promise<void> {
  const data = { leasedUntil: null, attempts: delivery.attempts - 1 };
  await ctx.db.delivery.updateMany({ where: stillHeld(delivery), data });
}

/**
 * The player's other news, due or not, to go in the same mail. The lease on `first` keeps other servers from it.
 * News that has an `error` is gathered apart, so that a text which is always refused holds up no later news.
 */
export function gatherNews(ctx: Context, { id, playerId, error }: Delivery): Promise<Delivery[]> {
  return ctx.db.$queryRaw<Delivery[]>`
    SELECT * FROM deliveries
    WHERE status = 'pending' AND ${RECIPIENT} = ${String(playerId)} AND id <> ${id}
      AND payload -> 'kind' IS NOT NULL AND error IS NOT DISTINCT FROM ${error}
    ORDER BY seq LIMIT ${MOST_NEWS_A_MAIL}`;
}

export function queueDepth(ctx: Context): Promise<number> {
  return ctx.db.delivery.count({ where: { dueAt: { not: null } } });
}

export async function forgetOldDeliveries(ctx: Context, stopping: AbortSignal): Promise<void> {
  const prune = (): Promise<number> => ctx.db.$executeRaw`
    DELETE FROM deliveries WHERE seq = ANY(ARRAY(
      SELECT seq FROM deliveries WHERE "createdAt" < ${later(ctx.now, -DELIVERIES_KEPT_FOR)} LIMIT ${PRUNE_BATCH}))`;
  for (let count = PRUNE_BATCH; count === PRUNE_BATCH && !stopping.aborted; ) count = await paced(ctx, prune);
}
