import {
  anyOf,
  batched,
  type Caller,
  type Context,
  DAY,
  digest,
  iso,
  later,
  newId,
  newSecret,
  notFound,
  type Page,
  type PageQuery,
  type PlayerRow,
  Prisma,
  pageArgs,
  queryDirectly,
  Refusal,
  type Scope,
  toPage,
  transaction,
} from "../platform/index.js";
import type { Language } from "../rules/index.js";
import { checkCredentials, wrongCredentials } from "./credentials.js";
import { Credentials, type IssuedToken, type Token } from "./schemas.js";
import { findAccount, lockPlayer } from "./store.js";

export const MAX_TOKENS = 100;
export const MAX_SESSIONS = 20;
export const SESSION_LIFE = 180 * DAY;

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
    if ((await ctx.db.player.count({ where: { id, passwordHash } })) === 0) throw wrongCredentials(given.name);
    return issue(ctx, id);
  });
}

/**
 * For a protocol that sends a name and a secret with each call. The secret is a token or the password.
 * What has a token's form is no guess at the password, so a program that polls with a revoked one locks nobody out.
 */
export async function signInForOneCall(ctx: Context, given: Credentials, address: string): Promise<Caller> {
  const token = given.password.trim();
  if (/^cpl_[\w-]{43}$/.test(token)) {
    const caller = await findCaller(ctx, token);
    if (caller && (await findAccount(ctx, given.name.trim()))?.id === caller.id) return caller;
    throw new Refusal(
      "unauthenticated",
      "The token is wrong, revoked, or not that player's. Make another in Settings.",
    );
  }
  if (!Credentials.safeParse(given).success) throw wrongCredentials(given.name);
  return tokenlessCaller(await checkCredentials(ctx, given, address));
}

/** For a door that knows the player by other means than a token. He may play, and no more. */
export function tokenlessCaller({ id, name, language, suspendedAt }: PlayerRow): Caller {
  return { id, name, tokenId: "", scope: "play", suspended: suspendedAt !== null, language: language as Language };
}

/** Locks the player, and refuses a request that was under way when its token was revoked. */
export async function lockCaller(ctx: Context, { id, tokenId }: Caller): Promise<void> {
  await lockPlayer(ctx, id);
  if ((await ctx.db.token.count({ where: { id: tokenId } })) > 0) return;
  throw new Refusal("unauthenticated", "You have been signed out. Sign in again.", {
    hint: "The token is revoked. Get another from POST /v1/tokens.",
  });
}

export function issueToken(
  ctx: Context,
  playerId: number,
  label: string | null,
  scope: Scope = "all",
): Promise<IssuedToken> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, playerId);
    if ((await ctx.db.token.count({ where: { playerId, expiresAt: null } })) >= MAX_TOKENS) {
      const hint = "DELETE /v1/me/tokens/{id} revokes one.";
      throw new Refusal("limit-reached", `You have ${MAX_TOKENS} tokens. Revoke one in your settings first.`, { hint });
    }
    return createToken(ctx, { playerId, label, scope, expiresAt: null });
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
  return createToken(ctx, {
    playerId,
    label: "Browser session",
    scope: "all",
    expiresAt: later(ctx.now, SESSION_LIFE),
  });
}

async function createToken(
  ctx: Context,
  terms: { playerId: number; label: string | null; scope: Scope; expiresAt: Date | null },
): Promise<IssuedToken> {
  const [id, token] = [newId(), newSecret("cpl")];
  await ctx.db.token.create({ data: { ...terms, id, hash: digest(token), createdAt: ctx.now } });
  return { id, token };
}

/** Asked on every request and never cached, so that a revocation holds on all servers at once. */
export async function findCaller(ctx: Context, token: string): Promise<Caller | null> {
  const found = await findToken(ctx, digest(token));
  if (!found || (found.expiresAt && found.expiresAt <= ctx.now)) return null;
  const { id, name, tokenId, scope, suspended, language } = found;
  return { id, name, tokenId, scope, suspended, language };
}

const findToken = batched(async (ctx: Context, hashes: string[]) => {
  const tokens = await queryDirectly<Caller & { hash: string; expiresAt: Date | null }>(
    ctx.db,
    Prisma.sql`
    SELECT p.id, p.name, p.language, p."suspendedAt" IS NOT NULL AS suspended,
      t.id AS "tokenId", t.scope, t.hash, t."expiresAt"
    FROM tokens t, LATERAL (SELECT * FROM players WHERE id = t."playerId" LIMIT 1) p
    WHERE t.hash = ${anyOf(hashes)} AND p."closedAt" IS NULL`,
  );
  return hashes.map((hash) => tokens.find((token) => token.hash === hash));
});

export async function listTokens(ctx: Context, caller: Caller, page: PageQuery): Promise<Page<Token>> {
  const live = { playerId: caller.id, OR: [{ expiresAt: null }, { expiresAt: { gt: ctx.now } }] };
  return toPage(
    page,
    await ctx.db.token.findMany(pageArgs(page, live)),
    ({ id, label, scope, createdAt, expiresAt }) => ({
      id,
      label,
      scope: scope as Scope,
      current: id === caller.tokenId,
      createdAt: createdAt.toISOString(),
      expiresAt: iso(expiresAt),
    }),
  );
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
