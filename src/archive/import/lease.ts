import { type Context, later, newId, Refusal, SECOND } from "../../platform/index.js";

/** How long after a crash a player must wait to import again. */
export const IMPORT_LEASE = 30 * SECOND;

/** A player's right to import, which one request holds at a time, on whichever server. */
export interface Lease {
  playerId: number;
  holder: string;
}

export async function takeLease(ctx: Context, playerId: number): Promise<Lease> {
  const holder = newId();
  const taken = await ctx.db.$executeRaw`
    INSERT INTO import_leases AS l ("playerId", holder, "expiresAt")
    VALUES (${playerId}, ${holder}, ${later(ctx.now, IMPORT_LEASE)})
    ON CONFLICT ("playerId") DO UPDATE SET holder = excluded.holder, "expiresAt" = excluded."expiresAt"
    WHERE l."expiresAt" <= ${ctx.now}`;
  if (taken > 0) return { playerId, holder };
  const advice = `Send this file when it has finished. One that was cut off is forgotten in ${IMPORT_LEASE / SECOND} s.`;
  throw new Refusal("import-running", `Another import of yours is running. ${advice}`, { retryAfter: 3 });
}

/** Called first in each batch's transaction, so that an import that has lost its lease writes nothing more. */
export async function renewLease(ctx: Context, lease: Lease): Promise<void> {
  const data = { expiresAt: later(ctx.now, IMPORT_LEASE) };
  if ((await ctx.db.importLease.updateMany({ where: lease, data })).count > 0) return;
  const advice = "Send the file again: the games that were stored are not added twice.";
  throw new Refusal("import-running", `This import was overtaken by another of yours. ${advice}`, { retryAfter: 5 });
}

/** A failure is not worth the import's answer: the lease runs out by itself. */
export async function releaseLease(ctx: Context, lease: Lease): Promise<void> {
  await ctx.db.importLease
    .deleteMany({ where: lease })
    .catch((err: unknown) => ctx.log.warn({ err }, "An import's lease was not given back"));
}
