// A player's address, his choice of mail, and his forgotten password.
import {
  type AttemptLimit,
  type Context,
  countAttempt,
  DAY,
  HOUR,
  invalidField,
  newId,
  Prisma,
  Refusal,
  transaction,
} from "../../platform/index.js";
import { hashPassword, lockPlayer, nameKey, replacePassword } from "../../players/index.js";
import { lockOwnerOfLink, ownerOfLink } from "./links.js";
import { type LinkOwner, MAIL_KINDS, type MailChange, type MailSettings, type ResetRequest } from "./schemas.js";

/** What the queue holds in place of an event's type, for the mails that a player asks for. */
export const CONFIRM_MAIL = "mail.confirm";
export const RESET_MAIL = "mail.reset";

export const CONFIRMATIONS_BY_PLAYER: AttemptLimit = { what: "confirmation mails", max: 5, windowMs: HOUR };
export const CONFIRMATIONS_TO_MAILBOX: AttemptLimit = { what: "mails to that address", max: 10, windowMs: DAY };
export const RESETS_BY_ADDRESS: AttemptLimit = { what: "password resets from your address", max: 30, windowMs: HOUR };
export const RESETS_OF_ACCOUNT: AttemptLimit = { what: "password resets for that account", max: 5, windowMs: HOUR };
const MAX_ACCOUNTS_A_RESET = 10;

export async function readMailSettings(ctx: Context, playerId: number): Promise<MailSettings> {
  const { email, emailConfirmedAt, mutedMail } = await ctx.db.player.findUniqueOrThrow({ where: { id: playerId } });
  const kinds = Object.fromEntries(MAIL_KINDS.map((kind) => [kind, !mutedMail.includes(kind)]));
  return {
    available: ctx.settings.SMTP_URL !== undefined,
    email,
    emailConfirmed: emailConfirmedAt !== null,
    kinds: kinds as MailSettings["kinds"],
  };
}

export function changeMailSettings(ctx: Context, playerId: number, change: MailChange): Promise<MailSettings> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, playerId);
    const settings = await readMailSettings(ctx, playerId);
    const kinds = { ...settings.kinds, ...change.kinds };
    const mutedMail = MAIL_KINDS.filter((kind) => !kinds[kind]);
    await ctx.db.player.update({ where: { id: playerId }, data: { mutedMail } });
    return { ...settings, kinds };
  });
}

/** Follows every change of the address. Nothing that was meant for the old one is sent, and its links are void. */
export async function askToConfirmEmail(ctx: Context, playerId: number): Promise<void> {
  await ctx.db.mailToken.deleteMany({ where: { playerId } });
  await ctx.db.delivery.deleteMany({ where: { playerId, webhookId: null } });
  const { available, email } = await readMailSettings(ctx, playerId);
  if (available && email) await queueConfirmation(ctx, playerId, email);
}

export function resendConfirmation(ctx: Context, playerId: number): Promise<MailSettings> {
  refuseIfMailOff(ctx, "Follow your games by the event stream or a webhook instead.");
  return transaction(ctx, async (ctx) => {
    const settings = await readMailSettings(ctx, playerId);
    if (!settings.email) throw invalidField("", "You have no e-mail address. Give one with PATCH /v1/me");
    if (!settings.emailConfirmed) await queueConfirmation(ctx, playerId, settings.email);
    return settings;
  });
}

/** The link can be followed twice, as people do. */
export function confirmEmail(ctx: Context, token: string): Promise<LinkOwner> {
  return transaction(ctx, async (ctx) => {
    const { id, name } = await lockOwnerOfLink(ctx, token, "confirm");
    await ctx.db.player.updateMany({ where: { id, emailConfirmedAt: null }, data: { emailConfirmedAt: ctx.now } });
    return { name };
  });
}

/** The same statements run, and the same limits hold, whether or not there is such an account. */
export async function askForReset(ctx: Context, { name, email = "" }: ResetRequest, address: string): Promise<void> {
  refuseIfMailOff(ctx, "Ask the operator to set a new password for you.");
  const account = name ? nameKey(name) : email.toLowerCase();
  await countAttempt(ctx, RESETS_BY_ADDRESS, address);
  await transaction(ctx, async (ctx) => {
    await countAttempt(ctx, RESETS_OF_ACCOUNT, account);
    await ctx.db.$executeRaw`
      INSERT INTO deliveries (id, "playerId", payload, "dueAt", "createdAt")
      SELECT gen_random_uuid()::text, id, ${JSON.stringify({ type: RESET_MAIL })}::jsonb,
        ${ctx.now}::timestamptz, ${ctx.now}::timestamptz
      FROM players
      WHERE ${name ? Prisma.sql`"nameKey"` : Prisma.sql`lower(email)`} = ${account}
        AND "emailConfirmedAt" IS NOT NULL AND "closedAt" IS NULL
      ORDER BY id LIMIT ${MAX_ACCOUNTS_A_RESET}`;
  });
}

export async function resetPassword(ctx: Context, token: string, password: string): Promise<LinkOwner> {
  // Hashing is slow on purpose, so a bad link is refused first.
  await ownerOfLink(ctx, token, "reset");
  const passwordHash = await hashPassword(password);
  return transaction(ctx, async (ctx) => {
    const { id, name } = await lockOwnerOfLink(ctx, token, "reset");
    await recoverAccount(ctx, id, passwordHash);
    return { name };
  });
}

/** A reset shuts out whoever had the account, so his webhooks go with his tokens. */
export async function recoverAccount(ctx: Context, playerId: number, passwordHash: string): Promise<void> {
  await replacePassword(ctx, playerId, passwordHash);
  await ctx.db.webhook.deleteMany({ where: { playerId } });
}

async function queueConfirmation(ctx: Context, playerId: number, email: string): Promise<void> {
  await countAttempt(ctx, CONFIRMATIONS_BY_PLAYER, String(playerId));
  await countAttempt(ctx, CONFIRMATIONS_TO_MAILBOX, email.toLowerCase());
  await ctx.db.delivery.create({
    data: { id: newId(), playerId, payload: { type: CONFIRM_MAIL }, dueAt: ctx.now, createdAt: ctx.now },
  });
}

function refuseIfMailOff(ctx: Context, advice: string): void {
  if (!ctx.settings.SMTP_URL) throw new Refusal("mail-off", `This server sends no mail. ${advice}`);
}
