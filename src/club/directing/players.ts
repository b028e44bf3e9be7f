// The operator's rulings on an account.

import type { Ruling } from "../../events/index.js";
import {
  type Context,
  invalidField,
  iso,
  type Job,
  type PlayerRow as Player,
  Refusal,
  SECOND,
  sweep,
  transaction,
} from "../../platform/index.js";
import { cancelChallenges } from "../../play/index.js";
import {
  computerLevel,
  endOf,
  endSpecialLeave,
  grantLeave,
  hashPassword,
  lockPlayer,
  playerNamed,
  readPlayer,
  reclaimAccount,
  setSuspension,
} from "../../players/index.js";
import { type NewRuling, type RulingTerms, recordRuling } from "./rulings.js";
import type { PasswordReset, SpecialLeave, Suspension } from "./schemas.js";

/** Suspending him again moves the end. */
export function suspend(ctx: Context, name: string, { reason, until: given }: Suspension): Promise<Ruling> {
  const until = given ? endOf(given) : null;
  return ruleOnPlayer(ctx, name, { action: "suspend", reason }, async (ctx, player) => {
    if (until && until <= ctx.now) throw invalidField("until", "Give a day that is still to come");
    if (player.suspendedAt && iso(player.suspendedUntil) === iso(until)) {
      throw invalidField("name", `${player.name} is suspended already`);
    }
    await setSuspension(ctx, player.id, { until });
    await cancelChallenges(ctx, player.id);
    return { until: until?.toISOString() };
  });
}

export function reinstate(ctx: Context, name: string, reason: string): Promise<Ruling> {
  return ruleOnPlayer(ctx, name, { action: "reinstate", reason }, async (ctx, player) => {
    if (!player.suspendedAt) throw invalidField("name", `${player.name} is not suspended`);
    await setSuspension(ctx, player.id, null);
  });
}

export const suspensionSweep: Job = {
  name: "suspensions",
  everyMs: SECOND,
  async run(ctx, stopping) {
    const due = await ctx.db.player.findMany({ where: { suspendedUntil: { lte: ctx.now } }, select: { id: true } });
    await sweep(ctx, stopping, due, (id) =>
      transaction(ctx, async (ctx) => {
        await lockPlayer(ctx, id);
        const { name, suspendedUntil } = await readPlayer(ctx, id);
        if (suspendedUntil && suspendedUntil <= ctx.now) await reinstate(ctx, name, "The suspension has run its term.");
      }),
    );
  },
};

export function giveLeave(ctx: Context, name: string, { reason, ...request }: SpecialLeave): Promise<Ruling> {
  return ruleOnPlayer(ctx, name, { action: "grant-leave", reason }, async (ctx, { id }) => {
    const { startsAt, endsAt } = await grantLeave(ctx, id, request);
    return { from: startsAt, until: endsAt };
  });
}

export function endLeave(ctx: Context, name: string, reason: string): Promise<Ruling> {
  return ruleOnPlayer(ctx, name, { action: "end-leave", reason }, (ctx, { id }) => endSpecialLeave(ctx, id));
}

export async function resetPassword(ctx: Context, name: string, { password, reason }: PasswordReset): Promise<Ruling> {
  const hash = await hashPassword(password);
  return ruleOnPlayer(ctx, name, { action: "reset-password", reason }, (ctx, { id }) => reclaimAccount(ctx, id, hash));
}

/** `change` may return the ruling's terms. */
export function ruleOnPlayer(
  ctx: Context,
  name: string,
  act: NewRuling,
  change: (ctx: Context, player: Player) => Promise<RulingTerms> | Promise<void>,
): Promise<Ruling> {
  return transaction(ctx, async (ctx) => {
    const { id } = await playerNamed(ctx, name);
    await lockPlayer(ctx, id);
    const player = await readPlayer(ctx, id);
    if (player.closedAt) throw new Refusal("not-found", "That account is closed for good. Check the name.");
    if (computerLevel(player.name))
      throw invalidField(
        "name",
        "That is a computer, which only the server's settings can turn off",
        "Set ENGINE_THREADS=0",
      );
    const terms = (await change(ctx, player)) ?? act.terms;
    return recordRuling(ctx, { ...act, terms, playerId: id }, [id]);
  });
}
