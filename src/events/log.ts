// The log's writing end. Events are recorded in an outbox, and get their positions once they are committed.
import { type Context, DAY, later, paced, transaction } from "../platform/index.js";
import type { LoggedEvent, NewEvent, StoredEvent } from "./stored.js";

export const EVENTS_KEPT_FOR = 90 * DAY;

const PUBLISH_BATCH = 100;
const BATCHES_A_CALL = 200;
const PRUNE_BATCH = 1000;

export interface Cursor {
  epoch: string;
  position: number;
}

export type EventRow = StoredEvent & { position: number; playerId: number; at: string };

export type PublishedEvent = { playerId: number; event: LoggedEvent };

/** Runs in the transaction that gives out the positions, so each event is queued exactly once. */
export type QueueDeliveries = (ctx: Context, events: PublishedEvent[]) => Promise<void>;

/** Moves the outbox into the log. After a great backlog some events are left for the next call. */
export type Publish = (ctx: Context) => Promise<void>;

export function makeCursor({ epoch, position }: Cursor): string {
  return `${epoch}-${position}`;
}

export function toLogged(epoch: string, { position, playerId, ...event }: EventRow): LoggedEvent {
  return { id: makeCursor({ epoch, position }), ...event };
}

/** Call it in the transaction that causes the events. */
export async function recordEvents(ctx: Context, events: NewEvent[]): Promise<void> {
  if (events.length > 0) await ctx.db.$executeRaw`SELECT record_events(${JSON.stringify(events)}::json, ${ctx.now})`;
}

/** A server's calls take turns, and share a turn where they can, so that they do not fill the pool with waiters. */
export function createPublisher(queue: QueueDeliveries): Publish {
  let current: Promise<unknown> = Promise.resolve();
  let coming: Promise<void> | undefined;
  return (ctx) => {
    coming ??= current.then(async () => {
      coming = undefined;
      const publish = (): Promise<boolean> => transaction(ctx, (ctx) => publishBatch(ctx, queue));
      let more = (await anyWaiting(ctx)) && (await publish());
      for (let batches = 1; more && batches < BATCHES_A_CALL; batches++) more = await paced(ctx, publish);
    });
    current = coming.catch(() => {});
    return coming;
  };
}

async function anyWaiting(ctx: Context): Promise<boolean> {
  return (await ctx.db.outboxEvent.findFirst({ select: { id: true }, orderBy: { id: "asc" } })) !== null;
}

/** The lock is held to the commit, so whoever sees a position sees every one before it. Returns whether it was full. */
async function publishBatch(ctx: Context, queue: QueueDeliveries): Promise<boolean> {
  const [{ epoch, head }] = await ctx.db.$queryRaw<[{ epoch: string; head: number }]>`
    SELECT epoch, head::float8 FROM event_log FOR UPDATE`;
  const [{ count, rows }] = await ctx.db.$queryRaw<[{ count: number; rows: EventRow[] | null }]>`
    WITH taken AS (
      DELETE FROM event_outbox WHERE id = ANY(ARRAY(SELECT id FROM event_outbox ORDER BY id LIMIT ${PUBLISH_BATCH}))
      RETURNING *
    ), placed AS (
      INSERT INTO events (position, at, "playerId", type, data)
      SELECT ${head}::bigint + row_number() OVER (ORDER BY id), at, player, type, data
      FROM taken, unnest(recipients) AS player
      RETURNING *
    ), advanced AS (
      UPDATE event_log SET head = head + (SELECT count(*) FROM placed)
    )
    SELECT (SELECT count(*)::int FROM taken), (SELECT json_agg(placed ORDER BY position) FROM placed) AS rows`;
  const published = rows?.map((row) => ({ playerId: row.playerId, event: toLogged(epoch, row) }));
  if (published) await queue(ctx, published);
  return count === PUBLISH_BATCH;
}

/** Drops old events from the log's start, and notes for each player the last one that he can no longer read. */
export async function forgetOldEvents(ctx: Context, stopping: AbortSignal): Promise<void> {
  for (let players = 1; players > 0 && !stopping.aborted; ) {
    players = await paced(
      ctx,
      () => ctx.db.$executeRaw`
      WITH dropped AS (
        DELETE FROM events
        WHERE position = ANY(ARRAY(SELECT position FROM events ORDER BY position LIMIT ${PRUNE_BATCH}))
          AND at < ${later(ctx.now, -EVENTS_KEPT_FOR)}
        RETURNING "playerId", position
      ), noted AS (
        UPDATE event_log SET "prunedThrough" = last
        FROM (SELECT max(position) AS last FROM dropped) AS d WHERE last > "prunedThrough"
      )
      INSERT INTO event_horizons AS h ("playerId", position)
      SELECT "playerId", max(position) FROM dropped GROUP BY "playerId" ORDER BY "playerId"
      ON CONFLICT ("playerId") DO UPDATE SET position = greatest(h.position, excluded.position)`,
    );
  }
}

export async function eraseEvents(ctx: Context, playerId: number): Promise<void> {
  // This waits for a batch that is being published, whose events and deliveries the next steps then see.
  await ctx.db.$executeRaw`
    UPDATE event_outbox SET recipients = array_remove(recipients, ${playerId}) WHERE ${playerId} = ANY(recipients)`;
  await ctx.db.event.deleteMany({ where: { playerId } });
  await ctx.db.eventHorizon.deleteMany({ where: { playerId } });
}
