// The log's reading end, for the list and the streams alike.

import { type Context, DAY, Refusal } from "../platform/index.js";
import { type Cursor, EVENTS_KEPT_FOR, type EventRow, makeCursor, type Publish, toLogged } from "./log.js";
import { CURSOR, type Event, type EventPage } from "./schemas.js";
import type { ViewEvents } from "./stored.js";

export interface Reader {
  playerId: number;
  cursor: Cursor;
}

/** The events after a cursor and the cursor after them, unless the cursor cannot be honoured. */
export type Reading = { events: Event[]; next: Cursor } | Refusal;

interface Bounds {
  epoch: string;
  head: number;
  horizon: number;
}

/** Where a request starts to read. All that was committed before it came has a position by then. */
export async function startReading(
  ctx: Context,
  publish: Publish,
  playerId: number,
  after: string | undefined,
): Promise<Reader> {
  const [{ waiting, ...bounds }] = await ctx.db.$queryRaw<[Bounds & { waiting: boolean }]>`
    SELECT epoch, head::float8,
      coalesce((SELECT position FROM event_horizons WHERE "playerId" = ${playerId}), 0)::float8 AS horizon,
      EXISTS (SELECT FROM event_outbox WHERE ${playerId} = ANY(recipients)) AS waiting
    FROM event_log`;
  if (waiting) await publish(ctx);
  if (after === "now") return { playerId, cursor: await headOfLog(ctx) };
  const [, epoch = bounds.epoch, position = bounds.horizon] = CURSOR.exec(after ?? "") ?? [];
  const cursor = { epoch, position: Number(position) };
  const refusal = whyExpired(cursor, bounds);
  if (refusal) throw refusal;
  return { playerId, cursor };
}

export async function headOfLog(ctx: Context): Promise<Cursor> {
  const [head] = await ctx.db.$queryRaw<[Cursor]>`SELECT epoch, head::float8 AS position FROM event_log`;
  return head;
}

export async function readPage(ctx: Context, view: ViewEvents, reader: Reader, limit: number): Promise<EventPage> {
  const [reading] = (await readLog(ctx, view, [reader], limit)) as [Reading];
  if (reading instanceof Refusal) throw reading;
  return { items: reading.events, next: makeCursor(reading.next) };
}

/** One statement for any number of readers. Its one snapshot makes the head, the horizon and the events agree. */
export async function readLog(ctx: Context, view: ViewEvents, readers: Reader[], limit: number): Promise<Reading[]> {
  const rows = await ctx.db.$queryRaw<(Bounds & { events: EventRow[] | null })[]>`
    SELECT epoch, head::float8,
      coalesce((SELECT position FROM event_horizons WHERE "playerId" = r.player), 0)::float8 AS horizon,
      (SELECT json_agg(e ORDER BY position) FROM (
        SELECT * FROM events
        WHERE "playerId" = r.player AND position > r.after ORDER BY position LIMIT ${limit}
      ) AS e) AS events
    FROM (SELECT * FROM event_log LIMIT 1) AS log, unnest(
      ${readers.map(({ playerId }) => playerId)}::int[], ${readers.map(({ cursor }) => String(cursor.position))}::bigint[]
    ) WITH ORDINALITY AS r (player, after, place)
    ORDER BY r.place`;
  const logged = rows.flatMap(({ epoch, events }) => events?.map((event) => toLogged(epoch, event)) ?? []);
  const viewed = await view(ctx, logged);
  return rows.map(({ events, ...bounds }, index) => {
    const { epoch, head } = bounds;
    const position = Number(events?.[limit - 1]?.position ?? head);
    const reading = { events: viewed.splice(0, events?.length ?? 0), next: { epoch, position } };
    return whyExpired((readers[index] as Reader).cursor, bounds) ?? reading;
  });
}

function whyExpired(cursor: Cursor, { epoch, head, horizon }: Bounds): Refusal | undefined {
  const foreign = cursor.epoch !== epoch || cursor.position > head;
  if (!foreign && cursor.position >= horizon) return undefined;
  const cause = foreign
    ? "This cursor is from before a backup was restored, or from another server."
    : `Events after this cursor are gone, as they are kept for ${EVENTS_KEPT_FOR / DAY} days.`;
  return new Refusal("cursor-expired", "Some of your news can no longer be shown. Look at your games to catch up.", {
    hint: `${cause} Start again with after=now, then catch up from GET /v1/me/inbox.`,
  });
}

export async function playersTold(ctx: Context, after: Cursor, through: Cursor): Promise<Set<number>> {
  if (after.position === through.position) return new Set();
  const [{ ids }] = await ctx.db.$queryRaw<[{ ids: number[] | null }]>`
    SELECT array_agg(DISTINCT "playerId") AS ids FROM events
    WHERE position > ${after.position}::bigint AND position <= ${through.position}::bigint`;
  return new Set(ids);
}
