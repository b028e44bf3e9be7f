import {
  type AttemptLimit,
  type Caller,
  type Context,
  countAttempt,
  HOUR,
  type Interval,
  invalidField,
  iso,
  isUniqueViolation,
  type PlayerRow,
  Refusal,
  transaction,
} from "../platform/index.js";
import { declareBot } from "./bots.js";
import { computerLevel } from "./computers.js";
import { checkCredentials } from "./credentials.js";
import { comingLeave } from "./leave.js";
import { hashPassword } from "./passwords.js";
import { replacePassword } from "./recovery.js";
import type { Me, Player, ProfileChange, Registration } from "./schemas.js";
import { insertPlayer, readPlayer, setEmail } from "./store.js";
import { backAt } from "./timer.js";
import { issueToken, lockCaller } from "./tokens.js";

const REGISTRATIONS: AttemptLimit = { what: "registrations from your address", max: 200, windowMs: HOUR };

export async function register(
  ctx: Context,
  { name, password, email, displayName, bot, invitation }: Registration,
  address: string,
): Promise<{ player: Me; token: string }> {
  await countAttempt(ctx, REGISTRATIONS, address);
  const passwordHash = await hashPassword(password);
  try {
    return await transaction(ctx, async (ctx) => {
      const { id: invitationId, label: invitationLabel } = (await ctx.reactions.admitting(ctx, invitation)) ?? {};
      const id = await insertPlayer(ctx, {
        name,
        displayName,
        email,
        bot,
        passwordHash,
        invitationId,
        invitationLabel,
      });
      if (email) await ctx.reactions.emailChanged(ctx, id);
      return { player: await viewMe(ctx, id), token: (await issueToken(ctx, id, null)).token };
    });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new Refusal("name-taken", `${name} is taken. Choose another name, or sign in if it is yours.`, {
      field: "name",
      hint: "POST /v1/tokens signs in.",
    });
  }
}

export async function changeProfile(ctx: Context, caller: Caller, change: ProfileChange, address: string): Promise<Me> {
  const { displayName, language, email, password, currentPassword } = change;
  const known = await viewMe(ctx, caller.id);
  // Where mail is sent, an address can reset the password, so it is guarded like one.
  const guarded = ctx.settings.SMTP_URL !== undefined || known.emailConfirmed;
  const changesAddress = email !== undefined && email !== known.email;
  if (password || (changesAddress && guarded))
    await confirmPassword(ctx, caller, currentPassword, address, "currentPassword");
  const passwordHash = password && (await hashPassword(password));
  return transaction(ctx, async (ctx) => {
    await lockCaller(ctx, caller);
    await ctx.db.player.update({ where: { id: caller.id }, data: { displayName, language } });
    if (change.bot !== undefined) await declareBot(ctx, caller.id, change.bot);
    if (passwordHash) await replacePassword(ctx, caller.id, passwordHash, caller.tokenId);
    if (changesAddress) await setEmail(ctx, caller.id, email);
    return viewMe(ctx, caller.id);
  });
}

/** For acts that a stolen token alone must not be enough for. */
export async function confirmPassword(
  ctx: Context,
  caller: Caller,
  password: string | undefined,
  address: string,
  field: string,
): Promise<void> {
  if (!password) throw invalidField(field, "Give your present password");
  await checkCredentials(ctx, { name: caller.name, password }, address).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.code === "unauthenticated")) throw error;
    throw new Refusal("forbidden", "That is not your password. Type it again.", {
      field,
      hint: `Correct \`${field}\`.`,
    });
  });
}

export function describePlayer(ctx: Context, player: PlayerRow, leaves: Interval[]): Player {
  return {
    name: player.name,
    displayName: player.displayName,
    status: accountStatus(player),
    computer: computerLevel(player.name),
    bot: player.bot,
    onLeaveUntil: iso(backAt(leaves, ctx.now)),
    createdAt: player.createdAt.toISOString(),
  };
}

export async function viewMe(ctx: Context, id: number): Promise<Me> {
  const player = await readPlayer(ctx, id);
  return {
    ...describePlayer(ctx, player, await comingLeave(ctx, id)),
    language: player.language as Me["language"],
    email: player.email,
    emailConfirmed: player.emailConfirmedAt !== null,
  };
}

function accountStatus({ closedAt, suspendedAt }: PlayerRow): Player["status"] {
  if (closedAt) return "closed";
  return suspendedAt ? "suspended" : "active";
}
