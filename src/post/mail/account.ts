// The mail about an account itself: confirming its address, choosing kinds of mail, and the link that resets a password.
import {
  type AttemptLimit,
  type Context,
  countAttempt,
  DAY,
  HOUR,
  invalidField,
  Refusal,
  transaction,
} from "../../platform/index.js";
import {
  hashPassword,
  lockPlayer,
  readPlayer,
  replacePassword,
  requestReset,
  setEmailConfirmed,
  setMutedMail,
} from "../../players/index.js";
import { enqueue } from "../queue.js";
import { lockOwnerOfLink, ownerOfLink } from "./links.js";
import { changePreferences, readPreferences } from "./preferences.js";
import { type LinkOwner, MAIL_KINDS, type MailChange, type MailSettings, type ResetRequest } from "./schemas.js";

/** What the queue holds in place of an event's type, for the mails that a player asks for. */
export const CONFIRM_MAIL = "mail.confirm";
export const RESET_MAIL = "mail.reset";

export const CONFIRMATIONS_BY_PLAYER: AttemptLimit = { what: "confirmation mails", max: 5, windowMs: HOUR };
export const CONFIRMATIONS_TO_MAILBOX: AttemptLimit = { what: "mails to that address", max: 10, windowMs: DAY };

export async function readMailSettings(ctx: Context, playerId: number): Promise<MailSettings> {
  const { email, emailConfirmedAt, mutedMail } = await readPlayer(ctx, playerId);
  const kinds = Object.fromEntries(MAIL_KINDS.map((kind) => [kind, !mutedMail.includes(kind)]));
  return {
    available: ctx.settings.SMTP_URL !== undefined,
    email,
    emailConfirmed: emailConfirmedAt !== null,
    kinds: kinds as MailSettings["kinds"],
    ...(await readPreferences(ctx, playerId)),
  };
}

export function changeMailSettings(ctx: Context, playerId: number, change: MailChange): Promise<MailSettings> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, playerId);
    const { kinds: switched, ...preferences } = change;
    const kinds = { ...(await readMailSettings(ctx, playerId)).kinds, ...switched };
    const mutedMail = MAIL_KINDS.filter((kind) => !kinds[kind]);
    await setMutedMail(ctx, playerId, mutedMail);
    await changePreferences(ctx, playerId, preferences);
    return readMailSettings(ctx, playerId);
  });
}

/** Follows every change of the address. Nothing that was meant for the old one is sent, and its links and keys are void. */
export async function askToConfirmEmail(ctx: Context, playerId: number): Promise<void> {
  await ctx.db.mailToken.deleteMany({ where: { playerId } });
  await ctx.db.replyKey.deleteMany({ where: { playerId } });
  await ctx.db.delivery.deleteMany({ where: { playerId, webhookId: null } });
  const { available, email } = await readMailSettings(ctx, playerId);
  if (available && email) await queueConfirmation(ctx, playerId, email);
}

export function resendConfirmation(ctx: Context, playerId: number): Promise<MailSettings> {
  refuseIfMailOff(ctx, "Look in on your games yourself, or have a webhook tell you of them.");
  return transaction(ctx, async (ctx) => {
    const settings = await readMailSettings(ctx, playerId);
    if (!settings.email)
      throw invalidField("", "You have no e-mail address. Give one in your settings", "PATCH /v1/me takes `email`");
    if (!settings.emailConfirmed) await queueConfirmation(ctx, playerId, settings.email);
    return settings;
  });
}

/** The link can be followed twice, as people do. */
export function confirmEmail(ctx: Context, token: string): Promise<LinkOwner> {
  return transaction(ctx, async (ctx) => {
    const { id, name } = await lockOwnerOfLink(ctx, token, "confirm");
    await setEmailConfirmed(ctx, id);
    return { name };
  });
}

/** The same statements run whether or not there is such an account. */
export async function askForReset(ctx: Context, request: ResetRequest, client: string): Promise<void> {
  refuseIfMailOff(ctx, "Ask the operator to set a new password for you.");
  const ids = await requestReset(ctx, request, client);
  const mails = ids.map((playerId) => ({ playerId, payload: { type: RESET_MAIL } }));
  await enqueue(ctx, mails);
}

export async function resetPassword(ctx: Context, token: string, password: string): Promise<LinkOwner> {
  // Hashing is slow on purpose, so a bad link is refused first.
  await ownerOfLink(ctx, token, "reset");
  const passwordHash = await hashPassword(password);
  return transaction(ctx, async (ctx) => {
    const { id, name } = await lockOwnerOfLink(ctx, token, "reset");
    await replacePassword(ctx, id, passwordHash);
    return { name };
  });
}

async function queueConfirmation(ctx: Context, playerId: number, email: string): Promise<void> {
  await countAttempt(ctx, CONFIRMATIONS_BY_PLAYER, String(playerId));
  await countAttempt(ctx, CONFIRMATIONS_TO_MAILBOX, email.toLowerCase());
  await enqueue(ctx, [{ playerId, payload: { type: CONFIRM_MAIL } }]);
}

function refuseIfMailOff(ctx: Context, advice: string): void {
  if (!ctx.settings.SMTP_URL) throw new Refusal("mail-off", `This server sends no mail. ${advice}`);
}
