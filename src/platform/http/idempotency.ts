// An answer may show a secret, so it is stored encrypted, under a key that only a repeat of the request can derive.
import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from "node:crypto";
import { z } from "zod";
import { type Context, transaction } from "../context.js";
import type { IdempotencyRecord } from "../database/generated/client.js";
import { digest } from "../ids.js";
import { Refusal } from "../refusal.js";
import { DAY, later } from "../time.js";
import { PROBLEM_JSON, problemBody } from "./problem.js";
import { type Call, type Route, serializeAnswer } from "./route.js";

const KEPT_FOR = DAY;

/** The operator's keys are kept under an id that no player has. */
const OPERATOR = 0;

const CIPHER = "aes-256-gcm";

export const idempotencyHeader = {
  "idempotency-key": z
    .string()
    .transform((key) => key.replace(/^"(.*)"$/, "$1"))
    .pipe(z.string().min(1).max(255))
    .optional()
    .describe("Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer."),
};

interface Key {
  playerId: number;
  /** The digest of the Idempotency-Key. */
  key: string;
  /** The digest of the path and the body. It is not stored, as a body could be guessed from it. */
  requestDigest: string;
  /** Encrypts the answer. */
  secret: Buffer;
  /** Tells a repeat from another request with the same Idempotency-Key. */
  fingerprint: string;
}

interface StoredAnswer {
  status: number;
  body: string;
  replayed?: true;
}

/** Runs the route once for this key, and commits its answer, a refusal too, together with its effect. */
export async function answerOnce(route: Route, call: Call, text: string): Promise<string> {
  const key = deriveKey(call, text);
  const { status, body, replayed } = (await tryShortCut(route, call, key)) ?? (await replayOrRun(route, call, key));
  call.reply.code(status).type(status >= 400 ? PROBLEM_JSON : "application/json");
  call.reply.header("idempotent-replayed", String(replayed ?? false));
  return body;
}

async function tryShortCut(route: Route, call: Call, key: Key): Promise<StoredAnswer | undefined> {
  let stored: StoredAnswer | undefined;
  function keep(answer: unknown): IdempotencyRecord {
    stored = serialize(route, call, answer);
    return toRecord(call.ctx, key, stored);
  }
  try {
    return (await route.handleAndKeep?.(call, keep)) ? stored : undefined;
  } catch (error) {
    // The key may have an earlier answer, and a refusal is kept too.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function replayOrRun(route: Route, call: Call, key: Key): Promise<StoredAnswer> {
  async function once(ctx: Context): Promise<StoredAnswer> {
    const kept = await findAnswer(ctx, key);
    return kept ? { ...kept, replayed: true } : storeAnswer(ctx, key, await run(route, { ...call, ctx }));
  }
  if (route.commitsInSteps) return once(call.ctx);
  return transaction(call.ctx, async (ctx) => {
    await holdKey(ctx, key);
    return once({ ...ctx, transaction: "request" });
  });
}

export async function pruneIdempotencyRecords(ctx: Context): Promise<void> {
  await ctx.db.idempotencyRecord.deleteMany({ where: { createdAt: { lte: later(ctx.now, -KEPT_FOR) } } });
}

/** A player may repeat a request with another token, so his token is no part of the secret. The operator's is. */
function deriveKey({ ctx, caller, request }: Call, text: string): Key {
  const content = Buffer.isBuffer(request.body) ? request.body : JSON.stringify(request.body ?? {});
  const requestDigest = createHash("sha256").update(`${request.url}\n`).update(content).digest("base64url");
  const owner = caller ? caller.id : ctx.settings.ADMIN_TOKEN;
  const secret = createHmac("sha256", `${owner}\n${text}`).update(requestDigest).digest();
  const fingerprint = digest(secret.toString("hex"));
  return { playerId: caller?.id ?? OPERATOR, key: digest(text), requestDigest, secret, fingerprint };
}

async function run(route: Route, call: Call): Promise<StoredAnswer> {
  try {
    return serialize(route, call, await route.handle(call));
  } catch (error) {
    if (!(error instanceof Refusal) || isPassing(error)) throw error;
    return { status: error.status, body: problemBody(error, call.request.id) };
  }
}

function serialize(route: Route, { reply: { statusCode: status } }: Call, answer: unknown): StoredAnswer {
  const schema = route.answers[status]?.schema;
  return { status, body: schema ? serializeAnswer(schema, answer) : "" };
}

/** Refusals that only ask for patience are not the request's answer. */
function isPassing({ status, fields }: Refusal): boolean {
  return status >= 429 || fields.retryAfter !== undefined;
}

async function holdKey(ctx: Context, { playerId, key }: Key): Promise<void> {
  const [lock] = await ctx.db.$queryRaw<{ held: boolean }[]>`
    SELECT pg_try_advisory_xact_lock(hashtextextended(${key}, ${playerId})) AS held`;
  if (lock?.held) return;
  throw new Refusal("request-in-progress", "The server is still working on your first try. Try again shortly.", {
    hint: "Send the same Idempotency-Key, to get its answer.",
  });
}

async function findAnswer(ctx: Context, given: Key): Promise<StoredAnswer | null> {
  const kept = await ctx.db.idempotencyRecord.findFirst({
    where: { playerId: given.playerId, key: given.key, createdAt: { gt: later(ctx.now, -KEPT_FOR) } },
  });
  if (!kept) return null;
  if (kept.fingerprint === given.fingerprint) return { status: kept.status, body: decrypt(kept.body, given.secret) };
  // As 0.1.0 stored it.
  if (kept.fingerprint === given.requestDigest) return kept;
  const differing = given.playerId === OPERATOR ? "path, body or ADMIN_TOKEN" : "path or body";
  throw new Refusal(
    "idempotency-mismatch",
    "This was sent before with other contents. See whether that took effect, and then start afresh.",
    { hint: `This key was used with another ${differing}. Send a new key.` },
  );
}

async function storeAnswer(ctx: Context, given: Key, answer: StoredAnswer): Promise<StoredAnswer> {
  const record = toRecord(ctx, given, answer);
  await ctx.db.idempotencyRecord.upsert({
    where: { playerId_key: { playerId: given.playerId, key: given.key } },
    create: record,
    update: record,
    select: { status: true },
  });
  return answer;
}

function toRecord(ctx: Context, { playerId, key, fingerprint, secret }: Key, answer: StoredAnswer): IdempotencyRecord {
  return { playerId, key, fingerprint, status: answer.status, body: encrypt(answer.body, secret), createdAt: ctx.now };
}

function encrypt(text: string, secret: Buffer): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, secret, nonce);
  const encrypted = Buffer.concat([cipher.update(text), cipher.final()]);
  return [nonce, cipher.getAuthTag(), encrypted].map((part) => part.toString("base64")).join();
}

function decrypt(stored: string, secret: Buffer): string {
  const parts = stored.split(",").map((part) => Buffer.from(part, "base64"));
  const [nonce, tag, encrypted] = parts as [Buffer, Buffer, Buffer];
  const decipher = createDecipheriv(CIPHER, secret, nonce).setAuthTag(tag);
  return Buffer.concat([decipher.update(encrypted), decipher.final()]).toString();
}

export async function eraseIdempotencyRecords(ctx: Context, playerId: number): Promise<void> {
  await ctx.db.idempotencyRecord.deleteMany({ where: { playerId } });
}
