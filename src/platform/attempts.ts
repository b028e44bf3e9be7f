import type { Context } from "./context.js";
import { digest } from "./ids.js";
import { Refusal } from "./refusal.js";
import { between, durationInWords, later, MINUTE, SECOND } from "./time.js";

/** A limit that holds across all servers, because it is counted in the database. */
export interface AttemptLimit {
  /** Completes "Too many …". */
  what: string;
  max: number;
  windowMs: number;
}

/** Refuses an attempt that is past the limit. */
export async function countAttempt(ctx: Context, limit: AttemptLimit, subject: string): Promise<void> {
  const wait = await countQuietly(ctx, limit, subject);
  if (wait === 0) return;
  throw new Refusal(
    "rate-limited",
    `Too many ${limit.what}. Try again in ${durationInWords(Math.ceil(wait / MINUTE) * MINUTE)}.`,
    {
      retryAfter: Math.ceil(wait / SECOND),
    },
  );
}

/**
 * Returns how long to wait, which is 0 within the limit.
 * It counts first and judges after, so that parallel attempts cannot slip through together.
 */
export async function countQuietly(ctx: Context, limit: AttemptLimit, subject: string): Promise<number> {
  if (!ctx.settings.RATE_LIMIT) return 0;
  const [{ count, resetAt }] = await ctx.db.$queryRaw<[{ count: number; resetAt: Date }]>`
    INSERT INTO attempts AS a (key, count, "resetAt")
    VALUES (${attemptKey(limit, subject)}, 1, ${later(ctx.now, limit.windowMs)})
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN a."resetAt" <= ${ctx.now} THEN 1 ELSE a.count + 1 END,
      "resetAt" = CASE WHEN a."resetAt" <= ${ctx.now} THEN excluded."resetAt" ELSE a."resetAt" END
    RETURNING count, "resetAt"`;
  return count <= limit.max ? 0 : between(ctx.now, resetAt);
}

/** For limits on failures: takes back an attempt that succeeded. */
export async function forgiveAttempt(ctx: Context, limit: AttemptLimit, subject: string): Promise<void> {
  if (!ctx.settings.RATE_LIMIT) return;
  const where = { key: attemptKey(limit, subject), count: { gt: 0 } };
  await ctx.db.attempt.updateMany({ where, data: { count: { decrement: 1 } } });
}

export async function forgetOldAttempts(ctx: Context): Promise<void> {
  await ctx.db.attempt.deleteMany({ where: { resetAt: { lte: ctx.now } } });
}

/** Hashed, as people type passwords into the name field. */
function attemptKey(limit: AttemptLimit, subject: string): string {
  return digest(`${limit.what}\n${subject}`);
}
