// The operator's browser holds a cookie for some hours, so that ADMIN_TOKEN is never kept where a script could read it.
import { type AttemptLimit, countAttempt, forgiveAttempt } from "../attempts.js";
import type { Context } from "../context.js";
import { digest, newSecret, sameSecret } from "../ids.js";
import { Refusal } from "../refusal.js";
import { HOUR, later, MINUTE } from "../time.js";

export const OPERATOR_COOKIE = "couplet_operator";
export const OPERATOR_SESSION_LIFE = 12 * HOUR;

const WRONG_TOKENS: AttemptLimit = { what: "wrong tokens from your address", max: 10, windowMs: 15 * MINUTE };

export function noOperator(setting: string): Refusal {
  return new Refusal("not-found", "This server was started without an operator.", {
    hint: `Start it with ${setting} to use this route.`,
  });
}

/** Returns the cookie's value. */
export async function openOperatorSession(ctx: Context, token: string, address: string): Promise<string> {
  const { ADMIN_TOKEN } = ctx.settings;
  if (!ADMIN_TOKEN) throw noOperator("ADMIN_TOKEN");
  await countAttempt(ctx, WRONG_TOKENS, address);
  if (!sameSecret(token, ADMIN_TOKEN)) {
    throw new Refusal("unauthenticated", "That is not the operator's token. Copy it from the server's settings.", {
      field: "token",
      hint: "It is the setting ADMIN_TOKEN.",
    });
  }
  await forgiveAttempt(ctx, WRONG_TOKENS, address);
  await ctx.db.operatorSession.deleteMany({ where: { expiresAt: { lte: ctx.now } } });
  const cookie = newSecret("opr");
  const expiresAt = later(ctx.now, OPERATOR_SESSION_LIFE);
  await ctx.db.operatorSession.create({ data: { hash: sessionHash(ctx, cookie), expiresAt } });
  return cookie;
}

export async function isOperatorSession(ctx: Context, cookie: string | undefined): Promise<boolean> {
  if (!cookie || !ctx.settings.ADMIN_TOKEN) return false;
  const where = { hash: sessionHash(ctx, cookie), expiresAt: { gt: ctx.now } };
  return (await ctx.db.operatorSession.count({ where })) > 0;
}

/** All of them, so that a browser which was left signed in elsewhere can be shut out. */
export async function closeOperatorSessions(ctx: Context): Promise<void> {
  await ctx.db.operatorSession.deleteMany();
}

function sessionHash(ctx: Context, cookie: string): string {
  return digest(`${ctx.settings.ADMIN_TOKEN}\n${cookie}`);
}
