import { type Context, transaction } from "./context.js";
import type { Heartbeat as HeartbeatRow } from "./database/generated/client.js";
import { between, type Clock, type Interval, MINUTE, SECOND } from "./time.js";

/** A longer silence is an outage. */
const LONGEST_SILENCE = MINUTE;
const BEAT_EVERY = 5 * SECOND;

export interface Outage extends Interval {
  /** It ended with a backup being restored, so what was played after its start may be gone. */
  restored: boolean;
}

export interface Heartbeat {
  /**
   * Must be awaited before time is judged. Once it resolves, any outage up to `ctx.now` has been given back to the
   * players. It costs nothing while this server's own last beat is fresh: there can be no gap then.
   */
  keepTime(ctx: Context): Promise<void>;
  /** Called last in a clean stop. */
  stop(ctx: Context): Promise<void>;
}

/** One batch of an outage's credit: it goes to the rows whose seq is above `after`, and up to `through`. */
export interface Credit extends Interval {
  after: number;
  through: number;
}

export function createHeartbeat({ clock }: { clock: Clock; databaseClock?: Clock }): Heartbeat {
  let lastBeat = new Date(0);
  let beating: Promise<void> | undefined;
  async function beatOnce(ctx: Context): Promise<void> {
    const now = clock();
    if (await transaction({ ...ctx, now }, beat)) lastBeat = now;
  }
  async function keepTime(ctx: Context): Promise<void> {
    const arrived = Math.min(+ctx.now, +clock());
    while (arrived - +lastBeat >= BEAT_EVERY) {
      beating ??= beatOnce(ctx).finally(() => {
        beating = undefined;
      });
      await beating;
    }
  }
  return { keepTime, stop: async () => {} };
}

/**
 * Returns whether all is credited. The row lock makes servers that come back together take turns, and a large outage
 * is credited a batch to a beat, so that no transaction is long and a crash on the way loses nothing.
 */
async function beat(ctx: Context): Promise<boolean> {
  const [last] = (await ctx.db.$queryRaw`
    INSERT INTO heartbeat (id, at) VALUES (1, ${ctx.now})
    ON CONFLICT (id) DO UPDATE SET at = heartbeat.at
    RETURNING *`) as [HeartbeatRow];
  const silent = between(last.at, ctx.now) > LONGEST_SILENCE;
  const unfinished = last.outageStartsAt && { startsAt: last.outageStartsAt, endsAt: last.outageEndsAt as Date };
  const outage = unfinished ?? (silent ? { startsAt: last.at, endsAt: ctx.now } : null);
  if (outage && !unfinished) ctx.log.warn({ since: last.at }, "Adding an outage to every running deadline");

  const through =
    outage && (await ctx.reactions.outageEnded(ctx, { ...outage, restored: false }, last.creditedThrough));
  const remaining = through === null ? null : outage;
  // A second silence, begun before the first was credited, is left for a later beat to find.
  const secondOutage = silent && unfinished !== null;
  await ctx.db.heartbeat.updateMany({
    data: {
      at: secondOutage || last.at > ctx.now ? last.at : ctx.now,
      outageStartsAt: remaining?.startsAt ?? null,
      outageEndsAt: remaining?.endsAt ?? null,
      creditedThrough: through ?? 0,
    },
  });
  return remaining === null && !secondOutage;
}
