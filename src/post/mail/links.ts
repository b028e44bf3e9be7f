// Mailed links. A token is made as its mail is sent and only its digest is stored, so no table holds one.
import {
  type Context,
  DAY,
  digest,
  HOUR,
  later,
  newSecret,
  type PlayerRow as Player,
  paced,
  Refusal,
} from "../../platform/index.js";
import { lockPlayer } from "../../players/index.js";

export const LINK_LIFE = { confirm: 7 * DAY, reset: HOUR, unsubscribe: 365 * DAY };
export type Purpose = keyof typeof LINK_LIFE;

const ADVICE: Record<Purpose, string> = {
  confirm: "If your address is not confirmed yet, sign in and ask for another link.",
  reset: "Ask for another password reset.",
  unsubscribe: "Use the link in a newer mail, or sign in and turn mail off in your settings.",
};

export async function issueLink(ctx: Context, player: Player, purpose: Purpose): Promise<string> {
  const token = newSecret(purpose);
  const expiresAt = later(ctx.now, LINK_LIFE[purpose]);
  await ctx.db.mailToken.create({
    data: { hash: digest(token), playerId: player.id, purpose, stamp: makeStamp(player, purpose), expiresAt },
  });
  return `${ctx.publicUrl}/mail/${purpose}?token=${token}`;
}

/** The player to whom a link was sent, if it still holds. */
export async function ownerOfLink(ctx: Context, token: string, purpose: Purpose): Promise<Player> {
  const link = await ctx.db.mailToken.findFirst({
    where: { hash: digest(token), purpose, expiresAt: { gt: ctx.now } },
    include: { player: true },
  });
  if (link && !link.player.closedAt && link.stamp === makeStamp(link.player, purpose)) return link.player;
  throw new Refusal("invalid-link", `This link is used up, too old, or was not copied whole. ${ADVICE[purpose]}`);
}

/** Like `ownerOfLink`, and the link holds until the transaction ends. */
export async function lockOwnerOfLink(ctx: Context, token: string, purpose: Purpose): Promise<Player> {
  await lockPlayer(ctx, (await ownerOfLink(ctx, token, purpose)).id);
  return ownerOfLink(ctx, token, purpose);
}

export async function forgetOldLinks(ctx: Context): Promise<void> {
  await paced(ctx, () => ctx.db.mailToken.deleteMany({ where: { expiresAt: { lte: ctx.now } } }));
}

/** Every link dies with the address that it went to, and a reset with the password that it would replace. */
function makeStamp({ email, passwordHash }: Player, purpose: Purpose): string {
  return digest(JSON.stringify([email, purpose === "reset" && passwordHash]));
}
