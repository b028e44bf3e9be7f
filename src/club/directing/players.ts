// The operator's rulings on an account.

import type { Ruling } from "../../events/index.js";
import { type Context, invalidField, type PlayerRow as Player, Refusal, transaction } from "../../platform/index.js";
import { cancelChallenges } from "../../play/index.js";
import { computerLevel, hashPassword, lockPlayer, playerNamed } from "../../players/index.js";
import { recoverAccount } from "../../post/index.js";
import { type NewRuling, recordRuling } from "./rulings.js";
import type { PasswordReset } from "./schemas.js";

export function suspend(ctx: Context, name: string, reason: string): Promise<Ruling> {
  return ruleOnPlayer(ctx, name, { action: "suspend", reason }, async (ctx, player) => {
    if (player.suspendedAt) throw invalidField("name", `${player.name} is suspended already`);
    await ctx.db.player.update({ where: { id: player.id }, data: { suspendedAt: ctx.now } });
    await cancelChallenges(ctx, player.id);
  });
}

export function reinstate(ctx: Context, name: string, reason: string): Promise<Ruling> {
  return ruleOnPlayer(ctx, name, { action: "reinstate", reason }, async (ctx, player) => {
    if (!player.suspendedAt) throw invalidField("name", `${player.name} is not suspended`);
    await ctx.db.player.update({ where: { id: player.id }, data: { suspendedAt: null } });
  });
}

export async function resetPassword(ctx: Context, name: string, { password, reason }: PasswordReset): Promise<Ruling> {
  const hash = await hashPassword(password);
  return ruleOnPlayer(ctx, name, { action: "reset-password", reason }, (ctx, { id }) => recoverAccount(ctx, id, hash));
}

function ruleOnPlayer(
  ctx: Context,
  name: string,
  act: NewRuling,
  change: (ctx: Context, player: Player) => Promise<void>,
): Promise<Ruling> {
  return transaction(ctx, async (ctx) => {
    const { id } = await playerNamed(ctx, name);
    await lockPlayer(ctx, id);
    const player = await ctx.db.player.findUniqueOrThrow({ where: { id } });
    if (player.closedAt) throw new Refusal("not-found", "That account is closed for good. Check the name.");
    if (computerLevel(player.name)) throw invalidField("name", "That is a computer. ENGINE_THREADS=0 turns them off");
    await change(ctx, player);
    return recordRuling(ctx, { ...act, playerId: id }, [id]);
  });
}
