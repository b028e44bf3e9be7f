import { createHash } from "node:crypto";
import { z } from "zod";
import { type Context, transaction } from "../context.js";
import { Refusal } from "../refusal.js";
import { DAY, later } from "../time.js";
import { PROBLEM_JSON, problemBody } from "./problem.js";
import type { Call, Route } from "./route.js";

const KEPT_FOR = DAY;

/** The operator's keys are kept under an id that no player has. */
const OPERATOR = 0;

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
  key: string;
  fingerprint: string;
}

interface StoredAnswer {
  status: number;
  body: string;
}

/** Runs the route once for this key, and commits its answer, a refusal too, together with its effect. */
export async function answerOnce(route: Route, call: Call, text: string): Promise<string> {
  const { ctx, caller, request, reply } = call;
  const content = Buffer.isBuffer(request.body) ? request.body : JSON.stringify(request.body ?? {});
  const fingerprint = createHash("sha256").update(`${request.url}\n`).update(content).digest("base64url");
  const key = { playerId: caller?.id ?? OPERATOR, key: text, fingerprint };
  const once = async (ctx: Context): Promise<StoredAnswer> => {
    const kept = await findAnswer(ctx, key);
    reply.header("idempotent-replayed", String(kept !== null));
    return kept ?? storeAnswer(ctx, key, await run(route, { ...call, ctx }));
  };
  const { status, body } = route.commitsInSteps
    ? await once(ctx)
    : await transaction(ctx, async (ctx) => {
        await holdKey(ctx, key);
        return once({ ...ctx, transaction: "request" });
      });
  reply.code(status).type(status >= 400 ? PROBLEM_JSON : "application/json");
  return body;
}

export async function pruneIdempotencyRecords(ctx: Context): Promise<void> {
  await ctx.db.idempotencyRecord.deleteMany({ where: { createdAt: { lte: later(ctx.now, -KEPT_FOR) } } });
}

async function run(route: Route, call: Call): Promise<StoredAnswer> {
  try {
    const answer = await route.handle(call);
    const status = call.reply.statusCode;
    const schema = route.answers[status]?.schema;
    return { status, body: schema ? JSON.stringify(schema.encode(answer)) : "" };
  } catch (error) {
    if (!(error instanceof Refusal) || isPassing(error)) throw error;
    return { status: error.status, body: problemBody(error, call.request.id) };
  }
}

/** Refusals that only ask for patience are not the request's answer. */
function isPassing({ status, fields }: Refusal): boolean {
  return status >= 429 || fields.retryAfter !== undefined;
}

async function holdKey(ctx: Context, { playerId, key }: Key): Promise<void> {
  const [lock] = await ctx.db.$queryRaw<{ held: boolean }[]>`
    SELECT pg_try_advisory_xact_lock(hashtextextended(${key}, ${playerId})) AS held`;
  if (lock?.held) return;
  throw new Refusal("request-in-progress", "The first request with this key is still running. Send it again shortly.");
}

async function findAnswer(ctx: Context, { playerId, key, fingerprint }: Key): Promise<StoredAnswer | null> {
  const kept = await ctx.db.idempotencyRecord.findFirst({
    where: { playerId, key, createdAt: { gt: later(ctx.now, -KEPT_FOR) } },
  });
  if (!kept || kept.fingerprint === fingerprint) return kept;
  throw new Refusal("idempotency-mismatch", "This key was used with another path or body. Send a new key.");
}

function storeAnswer(ctx: Context, key: Key, answer: StoredAnswer): Promise<StoredAnswer> {
  const row = { ...key, ...answer, createdAt: ctx.now };
  return ctx.db.idempotencyRecord.upsert({
    where: { playerId_key: { playerId: key.playerId, key: key.key } },
    create: row,
    update: row,
  });
}

export async function eraseIdempotencyRecords(ctx: Context, playerId: number): Promise<void> {
  await ctx.db.idempotencyRecord.deleteMany({ where: { playerId } });
}
