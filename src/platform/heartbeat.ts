// An outage is a gap in the heartbeat. A beat is written only by a server that can store moves and knows the time.
import { type Context, transaction } from "./context.js";
import { storageFault } from "./database/errors.js";
import type { Heartbeat as HeartbeatRow } from "./database/generated/client.js";
import type { Database } from "./database/open.js";
import { onStorageFault } from "./database/pool.js";
import { newId } from "./ids.js";
import { Refusal } from "./refusal.js";
import { between, type Clock, DAY, type Interval, makeDuration, SECOND } from "./time.js";

export const BEAT_EVERY = 5 * SECOND;
/** A longer gap is an outage, whatever its cause. */
export const LONGEST_GAP = 15 * SECOND;
/** How far a server's clock may be from the database's. */
const MAX_SKEW = 5 * SECOND;
/** A clock may be set back this far without question, which covers any wrong time zone. */
const MAX_SETBACK = DAY;

export interface Outage extends Interval {
  /** It ended with a backup being restored, so what was played after its start may be gone. */
  restored: boolean;
}

/** One batch of an outage's credit: it goes to the rows whose seq is above `after`, and up to `through`. */
export interface Credit extends Interval {
  after: number;
  through: number;
}

export interface Heartbeat {
  /**
   * Must be awaited before time is judged. Once it resolves, any outage up to `ctx.now` has been given back to the
   * players. It refuses while moves cannot be stored or the clock is wrong, and costs nothing between beats.
   * A sweep that has found something overdue asks for a `fresh` beat: since the last, the disk may have filled and
   * another server turned the move away.
   */
  keepTime(ctx: Context, options?: { fresh?: boolean }): Promise<void>;
  /** Called last in a clean stop. */
  stop(ctx: Context): Promise<void>;
}

type LockedHeartbeat = HeartbeatRow & { databaseTime: Date };

interface HeartbeatOptions {
  clock: Clock;
  databaseClock?: Clock;
  /** With it, a write that fails between two beats begins the outage at once. */
  database?: Pick<Database, "pool">;
}

export function createHeartbeat({ clock, databaseClock, database }: HeartbeatOptions): Heartbeat {
  const serverId = newId();
  let lastBeat: Date | undefined;
  let beating: Promise<void> | undefined;
  /** When a write last could not be stored, until a beat succeeds. */
  let faultAt: Date | undefined;
  /** Why no move is taken, until a beat succeeds. The next is tried a beat's time after `at`. */
  let suspended: { at: Date; refusal: Refusal } | undefined;
  let logged = false;

  function suspend(error: unknown): void {
    const cause = storageFault(error);
    if (cause) faultAt = clock();
    const refusal = cause ? suspension(`The server's database cannot store moves: ${cause}.`) : error;
    if (refusal instanceof Refusal) suspended = { at: clock(), refusal };
  }
  const stopListening = database && onStorageFault(database.pool, suspend);

  async function keepTime(ctx: Context, { fresh = false } = {}): Promise<void> {
    if (between(clock(), ctx.now) > MAX_SKEW) throw suspension("The server's clock has just been set back.");
    while (suspended || isDue(ctx.now, fresh ? 1 : BEAT_EVERY)) {
      if (suspended && Math.abs(between(suspended.at, clock())) < BEAT_EVERY) {
        if (!logged) ctx.log.error(suspended.refusal.detail);
        logged = true;
        throw suspended.refusal;
      }
      beating ??= beat(ctx).finally(() => {
        beating = undefined;
      });
      await beating;
    }
  }

  function isDue(arrived: Date, afterMs: number): boolean {
    const now = clock();
    return !lastBeat || now < lastBeat || Math.min(+arrived, +now) - +lastBeat >= afterMs;
  }

  async function beat(ctx: Context): Promise<void> {
    const [began, before] = [clock(), suspended];
    try {
      await probeStorage(ctx);
      const credited = await transaction(ctx, async (ctx) => {
        const asked = clock();
        const last = await lockHeartbeat(ctx, serverId, databaseClock?.());
        const now = databaseClock?.() ?? last.databaseTime;
        refuseSkew({ startsAt: asked, endsAt: clock() }, now);
        return recordBeat({ ...ctx, now }, last, serverId, faultAt);
      });
      if (!credited || suspended !== before) return;
    } catch (error) {
      suspend(error);
      if (suspended === before) throw error;
      return;
    }
    if (logged) ctx.log.warn("Moves are taken again");
    lastBeat = began;
    faultAt = suspended = undefined;
    logged = false;
  }

  /** The last beat stands as the outage's start: a stopping server has been turning moves away since about then. */
  async function stop(ctx: Context): Promise<void> {
    stopListening?.();
    await beating?.catch(() => {});
    if (!lastBeat) return;
    await ctx.db.$executeRaw`UPDATE heartbeat SET servers = servers - ${serverId}::text`.catch((err: unknown) =>
      ctx.log.warn({ err }, "The stop could not be recorded"),
    );
  }

  return { keepTime, stop };
}

function suspension(cause: string, hint?: string): Refusal {
  const advice = "It takes no move and judges no clock until that is put right. Try again later.";
  return new Refusal("unavailable", `${cause} ${advice}`, { hint, retryAfter: BEAT_EVERY / SECOND });
}

/**
 * Fails or waits where a move would, though the heartbeat's own row could still be rewritten in place. It waits behind
 * a lock such as VACUUM FULL's, and needs 256 kB of free disk for a result that does not fit its memory.
 */
async function probeStorage(ctx: Context): Promise<void> {
  await ctx.db.$executeRaw`
    DO $$ BEGIN
      LOCK TABLE game_states, moves IN ROW EXCLUSIVE MODE;
      SET LOCAL work_mem = '64kB';
      SET LOCAL temp_tablespaces = '';
      PERFORM count(*) FROM unnest(array_fill(repeat('x', 4096), ARRAY[64]));
    END $$`;
}

/** The row lock makes servers that come back together take turns. */
async function lockHeartbeat(ctx: Context, serverId: string, now: Date | undefined): Promise<LockedHeartbeat> {
  const [row] = (await ctx.db.$queryRaw`
    INSERT INTO heartbeat (id, at, servers)
    VALUES (1, coalesce(${now ?? null}::timestamptz, clock_timestamp()), jsonb_build_object(${serverId}::text, 0))
    ON CONFLICT (id) DO UPDATE SET at = heartbeat.at
    RETURNING *, clock_timestamp() AS "databaseTime"`) as [LockedHeartbeat];
  return row;
}

/** The database read its clock at some moment during `query`, so a slow answer is not taken for a wrong clock. */
function refuseSkew(query: Interval, databaseTime: Date): void {
  const [ahead, behind] = [between(databaseTime, query.startsAt), between(query.endsAt, databaseTime)];
  if (Math.max(ahead, behind) <= MAX_SKEW) return;
  const skew = ahead > behind ? `${inSeconds(ahead)} ahead of` : `${inSeconds(behind)} behind`;
  throw suspension(`The server's clock is ${skew} its database's.`);
}

function inSeconds(ms: number): string {
  return `${Math.round(ms / SECOND)} s`;
}

/**
 * Where the database shares the server's clock, the last beat is the only witness. A clock that leaps forward looks
 * like an outage and is credited, and one that goes back only adds to the players' time. But one that is years behind
 * would add those years to every deadline once it was put right.
 */
function checkSetback(ctx: Context, { at, leapedFrom, restored }: HeartbeatRow): void {
  const setback = between(ctx.now, at);
  if (setback <= MAX_SKEW) return;
  const undoesLeap = leapedFrom !== null && leapedFrom <= ctx.now;
  if (setback > MAX_SETBACK && !undoesLeap && !restored) {
    throw suspension(
      "The server's clock has gone back.",
      `It says ${ctx.now.toISOString()}, but it already ran at ${at.toISOString()}.`,
    );
  }
  ctx.log.warn({ by: makeDuration(setback) }, "The clock has been set back");
}

/** The gap since the last beat, if it is to be given back. */
function findOutage({ at, servers, restored }: HeartbeatRow, now: Date, faultAt: Date | undefined): Outage | null {
  const gap = between(at, now);
  const allStopped = Object.keys(servers as object).length === 0;
  const couldNotStore = faultAt !== undefined && faultAt >= at;
  const isOutage = restored || gap > (allStopped || couldNotStore ? 0 : LONGEST_GAP);
  return isOutage ? { startsAt: gap > 0 ? at : now, endsAt: now, restored } : null;
}

/**
 * Returns whether all is credited. A large outage is credited a batch to a beat, so that no transaction is long and a
 * crash on the way loses nothing.
 */
async function recordBeat(ctx: Context, last: HeartbeatRow, serverId: string, faultAt?: Date): Promise<boolean> {
  checkSetback(ctx, last);
  const found = findOutage(last, ctx.now, faultAt);
  const unfinished = last.outageStartsAt && {
    startsAt: last.outageStartsAt,
    endsAt: last.outageEndsAt as Date,
    restored: last.outageRestored,
  };
  const outage = unfinished ?? found;
  if (found && !unfinished) ctx.log.warn({ since: found.startsAt }, "Adding an outage to every running deadline");
  const through = outage && (await ctx.reactions.outageEnded(ctx, outage, last.creditedThrough));
  const remaining = through === null ? null : outage;

  // A second outage, begun before the first was credited, is left for a later beat to find.
  const postponed = found !== null && unfinished !== null;
  const running = Object.entries(last.servers as Record<string, number>).filter(
    ([, beatAt]) => Math.abs(+ctx.now - beatAt) <= LONGEST_GAP,
  );
  const alive = {
    at: ctx.now,
    servers: { ...Object.fromEntries(running), [serverId]: +ctx.now },
    restored: false,
    leapedFrom: between(last.at, ctx.now) > MAX_SETBACK ? last.at : last.leapedFrom,
  };
  await ctx.db.heartbeat.updateMany({
    data: {
      ...(!postponed && alive),
      outageStartsAt: remaining?.startsAt ?? null,
      outageEndsAt: remaining?.endsAt ?? null,
      outageRestored: remaining?.restored ?? false,
      creditedThrough: through ?? 0,
    },
  });
  return remaining === null && !postponed;
}
