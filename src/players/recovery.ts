// Getting an account back: who may reset a password, and what a new password undoes. Mail only carries the link.
import { type AttemptLimit, type Context, countAttempt, HOUR } from "../platform/index.js";
import { findAccount, findPlayersByEmail, setEmail } from "./store.js";

export const RESETS_FROM_CLIENT: AttemptLimit = { what: "password resets from your address", max: 30, windowMs: HOUR };
export const RESETS_OF_ACCOUNT: AttemptLimit = { what: "password resets for that account", max: 5, windowMs: HOUR };
const MAX_ACCOUNTS_A_RESET = 10;

/** Returns the ids of those who are to be sent a link. The same limits hold whether or not there are any. */
export async function requestReset(
  ctx: Context,
  { name, email = "" }: { name?: string; email?: string },
  client: string,
): Promise<number[]> {
  await countAttempt(ctx, RESETS_FROM_CLIENT, client);
  await countAttempt(ctx, RESETS_OF_ACCOUNT, (name ?? email).toLowerCase());
  const players = name ? [await findAccount(ctx, name)] : await findPlayersByEmail(ctx, email, MAX_ACCOUNTS_A_RESET);
  return players.flatMap((player) => (player?.emailConfirmedAt ? player.id : []));
}

/** Whoever knew the old password is shut out: every token goes but `keptTokenId`. Call it with the player locked. */
export async function replacePassword(
  ctx: Context,
  playerId: number,
  passwordHash: string,
  keptTokenId?: string,
): Promise<void> {
  await ctx.db.player.update({ where: { id: playerId }, data: { passwordHash } });
  await ctx.db.token.deleteMany({ where: { playerId, id: { not: keptTokenId } } });
  await ctx.reactions.passwordReplaced(ctx, playerId, keptTokenId);
}

/** The operator's reset. The address goes too: it may be an intruder's, who could reset the password with it. */
export async function reclaimAccount(ctx: Context, playerId: number, passwordHash: string): Promise<void> {
  await replacePassword(ctx, playerId, passwordHash);
  await setEmail(ctx, playerId, null);
}
