// The log's writing end. Events are recorded with no position, and get one here once they are committed.
import { type Context, DAY, later, transaction } from "../platform/index.js";

export const EVENTS_KEPT_FOR = 90 * DAY;
const BATCH = 1000;

/** The positions above `after`, up to and including `through`. */
export interface Published {
  epoch: string;
  after: number;
  through: number;
}

/** Runs in the transaction that gives out the positions, so each event is queued exactly once. */
export type QueueDeliveries = (ctx: Context, events: Published) => Promise<void>;

/** Gives positions to the events that wait for one. After a great backlog some are left for the next call. */
export type Publish = (ctx: Context) => Promise<void>;

const BATCHES_A_CALL = 20;

/** A server's calls take turns, and share a turn where they can, so that they do not fill the pool with waiters. */
export function createPublisher(queue: QueueDeliveries): Publish {
  let current: Promise<unknown> = Promise.resolve();
  let coming: Promise<void> | undefined;
  return (ctx) => {
    coming ??= current.then(async () => {
      coming = undefined;
      if (!(await anyWaiting(ctx))) return;
      for (let batches = 0; batches < BATCHES_A_CALL; batches++) {
        if ((await transaction(ctx, (ctx) => publishBatch(ctx, queue))) < BATCH) return;
      }
    });
    current = coming.catch(() => {});
    return coming;
  };
}

async function anyWaiting(ctx: Context): Promise<boolean> {
  const first = await ctx.db.$queryRaw<unknown[]>`
    SELECT id FROM events WHERE position IS NULL ORDER BY position, id LIMIT 1`;
  return first.length > 0;
}

/** The lock is held to the commit, so whoever sees a position sees every one before it. Returns the batch's size. */
async function publishBatch(ctx: Context, queue: QueueDeliveries): Promise<number> {
  const [{ epoch, head }] = await ctx.db.$queryRaw<[{ epoch: string; head: number }]>`
    SELECT epoch, head::float8 FROM event_log FOR UPDATE`;
  // Each index is named by its own order or key, so no plan reads the whole table, however stale its statistics.
  const [{ count }] = await ctx.db.$queryRaw<[{ count: number }]>`
    WITH waiting AS (
      SELECT array_agg(id ORDER BY id) AS ids
      FROM (SELECT id FROM events WHERE position IS NULL ORDER BY position, id LIMIT ${BATCH}) AS first
    ), places AS (
      SELECT jsonb_object_agg(id, place) AS by_id FROM waiting, unnest(ids) WITH ORDINALITY AS p (id, place)
    ), placed AS (
      UPDATE events SET position = ${head}::bigint + ((SELECT by_id FROM places) -> id::text)::int
      WHERE id = ANY((SELECT ids FROM waiting)::bigint[])
    )
    UPDATE event_log SET head = head + coalesce(cardinality(ids), 0) FROM waiting
    RETURNING coalesce(cardinality(ids), 0) AS count`;
  if (count > 0) await queue(ctx, { epoch, after: head, through: head + count });
  return count;
}

/** Drops old events from the log's start, and notes for each player the last one that he can no longer read. */
export async function forgetOldEvents(ctx: Context, stopping: AbortSignal): Promise<void> {
  for (let players = 1; players > 0 && !stopping.aborted; ) {
    players = await ctx.db.$executeRaw`
      WITH dropped AS (
        DELETE FROM events
        WHERE id = ANY(ARRAY(SELECT id FROM events WHERE position IS NOT NULL ORDER BY position LIMIT ${BATCH}))
          AND at < ${later(ctx.now, -EVENTS_KEPT_FOR)}
        RETURNING "playerId", position
      ), noted AS (
        UPDATE event_log SET "prunedThrough" = last
        FROM (SELECT max(position) AS last FROM dropped) AS d WHERE last > "prunedThrough"
      )
      INSERT INTO event_horizons AS h ("playerId", position)
      SELECT "playerId", max(position) FROM dropped GROUP BY "playerId" ORDER BY "playerId"
      ON CONFLICT ("playerId") DO UPDATE SET position = greatest(h.position, excluded.position)`;
  }
}

export async function eraseEvents(ctx: Context, playerId: number): Promise<void> {
  await ctx.db.event.deleteMany({ where: { playerId } });
  await ctx.db.eventHorizon.deleteMany({ where: { playerId } });
}

export interface NewEvent {
  /** The ids of the players who are told. */
  to: number[];
  type: string;
  data: object;
}

/** Call it in the transaction that causes the events. */
export async function recordEvents(ctx: Context, events: NewEvent[]): Promise<void> {
  if (events.length === 0) return;
  await ctx.db.$executeRaw`
    INSERT INTO events ("playerId", type, at, data)
    SELECT unnest(e."to"), e.type, ${ctx.now}::timestamptz, e.data
    FROM jsonb_to_recordset(${JSON.stringify(events)}::jsonb) AS e ("to" int[], type text, data jsonb)`;
}
