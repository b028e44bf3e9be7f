import {
  type AttemptLimit,
  anyOf,
  batched,
  type Caller,
  type Context,
  countAttempt,
  DAY,
  digest,
  forgiveAttempt,
  iso,
  later,
  MINUTE,
  newId,
  newSecret,
  notFound,
  type Page,
  type PageQuery,
  type PlayerRow as Player,
  pageArgs,
  Refusal,
  toPage,
  transaction,
} from "../platform/index.js";
import { verifyPassword } from "./passwords.js";
import type { Credentials, IssuedToken, Token } from "./schemas.js";
import { findPlayer, lockPlayer, nameKey } from "./store.js";

export const MAX_TOKENS = 100;
export const MAX_SESSIONS = 20;
export const SESSION_LIFE = 180 * DAY;

// The tight limit is on a name from one address, so that a stranger cannot cheaply lock a player out of his games.
const windowMs = 15 * MINUTE;
const FROM_HERE: AttemptLimit = { what: "wrong passwords for this name from your address", max: 10, windowMs };
const BY_ADDRESS: AttemptLimit = { what: "failed sign-ins from your address", max: 100, windowMs };
const BY_NAME: AttemptLimit = { what: "wrong passwords for this name", max: 100, windowMs };

/** Returns the player whose name and password these are. Every check of a password comes through here. */
export async function checkCredentials(ctx: Context, given: Credentials, address: string): Promise<Player> {
  const name = nameKey(given.name);
  const limits = [
    [FROM_HERE, `${address} ${name}`],
    [BY_ADDRESS, address],
    [BY_NAME, name],
  ] as const;
  for (const [limit, subject] of limits) await countAttempt(ctx, limit, subject);
  const player = await findPlayer(ctx, name);
  if (!player?.passwordHash || !(await verifyPassword(given.password, player.passwordHash))) {
    throw wrongCredentials();
  }
  for (const [limit, subject] of limits) await forgiveAttempt(ctx, limit, subject);
  return player;
}

/** Checking a password takes a while, and one that is changed meanwhile must not yield a token. */
export async function signIn<T>(
  ctx: Context,
  given: Credentials,
  address: string,
  issue: (ctx: Context, playerId: number) => Promise<T>,
): Promise<T> {
  const { id, passwordHash } = await checkCredentials(ctx, given, address);
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, id);
    if ((await ctx.db.player.count({ where: { id, passwordHash } })) === 0) throw wrongCredentials();
    return issue(ctx, id);
  });
}

function wrongCredentials(): Refusal {
  return new Refusal("unauthenticated", "The name or the password is wrong. Check both, or ask for a password reset.");
}

export function issueToken(ctx: Context, playerId: number, label: string | null): Promise<IssuedToken> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, playerId);
    if ((await ctx.db.token.count({ where: { playerId, expiresAt: null } })) >= MAX_TOKENS) {
      const advice = "Revoke one with DELETE /v1/me/tokens/{id}, or in the web client's settings.";
      throw new Refusal("limit-reached", `You have ${MAX_TOKENS} tokens. ${advice}`);
    }
    return createToken(ctx, playerId, label, null);
  });
}

/** A new session pushes out the oldest, so a player who has his password can always get in. */
export async function openSession(ctx: Context, playerId: number): Promise<IssuedToken> {
  const surplus = await ctx.db.token.findMany({
    where: { playerId, expiresAt: { not: null } },
    orderBy: { seq: "desc" },
    skip: MAX_SESSIONS - 1,
  });
  await ctx.db.token.deleteMany({ where: { id: { in: surplus.map(({ id }) => id) } } });
  return createToken(ctx, playerId, "Browser session", later(ctx.now, SESSION_LIFE));
}

async function createToken(
  ctx: Context,
  playerId: number,
  label: string | null,
  expiresAt: Date | null,
): Promise<IssuedToken> {
  const [id, token] = [newId(), newSecret("cpl")];
  await ctx.db.token.create({ data: { id, playerId, hash: digest(token), label, createdAt: ctx.now, expiresAt } });
  return { id, token };
}

/** Asked on every request and never cached, so that a revocation holds on all servers at once. */
export async function findCaller(ctx: Context, token: string): Promise<Caller | null> {
  const found = await findToken(ctx, digest(token));
  if (!found || (found.expiresAt && found.expiresAt <= ctx.now)) return null;
  const { id, name, tokenId, suspended, language } = found;
  return { id, name, tokenId, suspended, language };
}

const findToken = batched(async (ctx: Context, hashes: string[]) => {
  const tokens = await ctx.db.$queryRaw<(Caller & { hash: string; expiresAt: Date | null })[]>`
    SELECT p.id, p.name, p.language, t.id AS "tokenId", p."suspendedAt" IS NOT NULL AS suspended, t.hash, t."expiresAt"
    FROM tokens t, LATERAL (SELECT * FROM players WHERE id = t."playerId" LIMIT 1) p
    WHERE t.hash = ${anyOf(hashes)} AND p."closedAt" IS NULL`;
  return hashes.map((hash) => tokens.find((token) => token.hash === hash));
});

export async function listTokens(ctx: Context, caller: Caller, page: PageQuery): Promise<Page<Token>> {
  const live = { playerId: caller.id, OR: [{ expiresAt: null }, { expiresAt: { gt: ctx.now } }] };
  return toPage(page, await ctx.db.token.findMany(pageArgs(page, live)), ({ id, label, createdAt, expiresAt }) => ({
    id,
    label,
    current: id === caller.tokenId,
    createdAt: createdAt.toISOString(),
    expiresAt: iso(expiresAt),
  }));
}

export async function revokeToken(ctx: Context, playerId: number, id: string): Promise<void> {
  const { count } = await ctx.db.token.deleteMany({ where: { id, playerId } });
  if (count === 0) throw notFound("token");
}

export async function findRevoked(ctx: Context, tokenIds: string[]): Promise<Set<string>> {
  // Raw, since a model would write another statement for each length of the list.
  const gone = await ctx.db.$queryRaw<{ id: string }[]>`
    SELECT id FROM unnest(${tokenIds}::text[]) AS used (id)
    WHERE NOT EXISTS (
      SELECT FROM tokens t WHERE t.id = used.id AND (t."expiresAt" IS NULL OR t."expiresAt" > ${ctx.now}))`;
  return new Set(gone.map(({ id }) => id));
}
