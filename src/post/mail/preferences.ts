// A player's time zone, and his daily digest.
import { type Context, DAY, later, timeIn } from "../../platform/index.js";
import type { Preferences } from "./schemas.js";

const DEFAULTS: Preferences = { timeZone: "UTC", digest: false, digestHour: 7 };

export async function readPreferences(ctx: Context, playerId: number): Promise<Preferences> {
  return (await ctx.db.mailPreference.findUnique({ where: { playerId }, omit: { playerId: true } })) ?? DEFAULTS;
}

/** News that waits for a digest may come sooner by this, but never later: a deadline may be near. */
export async function changePreferences(ctx: Context, playerId: number, change: Partial<Preferences>): Promise<void> {
  const chosen = await ctx.db.mailPreference.upsert({
    where: { playerId },
    create: { ...DEFAULTS, ...change, playerId },
    update: change,
  });
  const dueAt = chosen.digest ? nextDigest(chosen, ctx.now) : ctx.now;
  await ctx.db.delivery.updateMany({
    where: { playerId, dueAt: { gt: dueAt }, payload: { path: ["digest"], equals: true } },
    data: { dueAt },
  });
}

/** When those of the players who take a digest get their next. */
export async function findDigestTimes(ctx: Context, playerIds: number[]): Promise<Map<number, Date>> {
  if (playerIds.length === 0) return new Map();
  const rows = await ctx.db.mailPreference.findMany({ where: { playerId: { in: playerIds }, digest: true } });
  return new Map(rows.map((row) => [row.playerId, nextDigest(row, ctx.now)]));
}

export function nextDigest({ timeZone, digestHour }: Omit<Preferences, "digest">, now: Date): Date {
  // His date may be a day behind UTC's.
  for (let days = -1; ; days++) {
    const [date] = later(now, days * DAY)
      .toISOString()
      .split("T");
    const time = timeIn(`${date}T${String(digestHour).padStart(2, "0")}:00:00`, timeZone);
    if (time > now) return time;
  }
}
