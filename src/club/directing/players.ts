// The operator's rulings on an account.

import type { Ruling } from "../../events/index.js";
import { type Context, invalidField, type PlayerRow as Player, Refusal, transaction } from "../../platform/index.js";
import { cancelChallenges } from "../../play/index.js";
import {
  computerLevel,
  hashPassword,
  lockPlayer,
  playerNamed,
  readPlayer,
  reclaimAccount,
  setSuspended,
} from "../../players/index.js";
import { type NewRuling, recordRuling } from "./rulings.js";
import type { PasswordReset } from "./schemas.js";

export function suspend(ctx: Context, name: string, reason: string): Promise<Ruling> {
  return ruleOnPlayer(ctx, name, { action: "suspend", reason }, async (ctx, player) => {
    if (player.suspendedAt) throw invalidField("name", `${player.name} is suspended already`);
    await setSuspended(ctx, player.id, true);
    await cancelChallenges(ctx, player.id);
  });
}

export function reinstate(ctx: Context, name: string, reason: string): Promise<Ruling> {
  return ruleOnPlayer(ctx, name, { action: "reinstate", reason }, async (ctx, player) => {
    if (!player.suspendedAt) throw invalidField("name", `${player.name} is not suspended`);
    await setSuspended(ctx, player.id, false);
  });
}

export async function resetPassword(ctx: Context, name: string, { password, reason }: PasswordReset): Promise<Ruling> {
  const hash = await hashPassword(password);
  return ruleOnPlayer(ctx, name, { action: "reset-password", reason }, (ctx, { id }) => reclaimAccount(ctx, id, hash));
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
    const player = await readPlayer(ctx, id);
    if (player.closedAt) throw new Refusal("not-found", "That account is closed for good. Check the name.");
    if (computerLevel(player.name))
      throw invalidField(
        "name",
        "That is a computer, which only the server's settings can turn off",
        "Set ENGINE_THREADS=0",
      );
    await change(ctx, player);
    return recordRuling(ctx, { ...act, playerId: id }, [id]);
  });
}
