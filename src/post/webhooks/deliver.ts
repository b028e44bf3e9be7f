import { Webhook as Signer } from "standardwebhooks";
import type { Event, LoggedEvent, PublishedEvent, ViewEvents } from "../../events/index.js";
import {
  anyOf,
  between,
  type Context,
  DAY,
  type DeliveryRow as Delivery,
  later,
  type Runtime,
  SECOND,
  transaction,
  version,
  type WebhookRow as Webhook,
} from "../../platform/index.js";
import { enqueue, RETRY_PAUSES, release, stillHeld } from "../queue.js";
import type { Channel, Step } from "../worker.js";
import { publicLookup } from "./address.js";
import { type Attempt, post } from "./post.js";
import { PING } from "./schemas.js";
import { lockWebhook, turnOff } from "./service.js";

/** A webhook that has only failed for so long is turned off. */
export const LONGEST_FAILURE = 5 * DAY;
export const LONGEST_RETRY_AFTER = DAY;
const GONE = 410;

/** The key-share lock skips a webhook that is being deleted, whose foreign key would fail the whole batch. */
export async function queueCalls(ctx: Context, events: PublishedEvent[]): Promise<void> {
  const webhooks = await ctx.db.$queryRaw<Pick<Webhook, "id" | "playerId" | "types" | "pausedUntil">[]>`
    SELECT id, "playerId", types, "pausedUntil" FROM webhooks
    WHERE "playerId" = ${anyOf(
      events.map(({ playerId }) => playerId),
      "int",
    )} AND "disabledAt" IS NULL
    FOR KEY SHARE`;
  const calls = events.flatMap(({ playerId, event }) =>
    webhooks
      .filter(({ playerId: owner, types }) => owner === playerId && (types.length === 0 || types.includes(event.type)))
      .map(({ id, pausedUntil }) => ({ playerId, webhookId: id, payload: event, notBefore: pausedUntil })),
  );
  if (calls.length > 0) await enqueue(ctx, calls);
}

/** Receivers that are failing have places of their own, so that however many hang, the sound ones do not wait. */
export function webhookChannels(runtime: Runtime, view: ViewEvents): Channel[] {
  const lookup = runtime.settings.WEBHOOK_ALLOW_PRIVATE ? undefined : publicLookup();

  async function deliver(delivery: Delivery, step: Step, signal: AbortSignal): Promise<void> {
    const call = await step((ctx) => prepareCall(ctx, view, delivery));
    if (!call) return;
    const { webhook, body, headers } = call;
    const attempt = await post(new URL(webhook.url), body, { headers, publicLookup: lookup, signal });
    await step((ctx) =>
      attempt.error && signal.aborted ? release(ctx, delivery) : record(ctx, webhook, delivery, attempt),
    );
  }

  return [
    { name: "webhooks", capacity: 200, deliver },
    { name: "failing webhooks", capacity: 50, deliver },
  ];
}

/** Null if the webhook has been deleted or turned off since the delivery was claimed. */
async function prepareCall(
  ctx: Context,
  view: ViewEvents,
  delivery: Delivery,
): Promise<{ webhook: Webhook; body: string; headers: Record<string, string> } | null> {
  const webhook = await ctx.db.webhook.findUnique({ where: { id: delivery.webhookId as string } });
  if (!webhook || (webhook.disabledAt && !isPing(delivery))) return null;
  const body = makeBody((await view(ctx, [delivery.payload as object as LoggedEvent]))[0] as Event);
  const headers = {
    "content-type": "application/json",
    "user-agent": `Couplet/${version}`,
    "webhook-id": delivery.id,
    "webhook-timestamp": String(Math.floor(ctx.now.getTime() / SECOND)),
    "webhook-signature": new Signer(webhook.secret).sign(delivery.id, ctx.now, body),
  };
  return { webhook, body, headers };
}

function isPing({ payload }: Delivery): boolean {
  return (payload as { type: string }).type === PING;
}

/** The event, with its time under the name that Standard Webhooks gives it too. */
function makeBody({ id, type, at, data }: Event): string {
  return JSON.stringify({ id, type, at, timestamp: at, data });
}

/** An attempt whose delivery is no longer held counts for nothing, so it cannot turn a webhook on again. */
async function record(ctx: Context, webhook: Webhook, delivery: Delivery, attempt: Attempt): Promise<void> {
  const { id, failingSince, disabledAt } = webhook;
  const { error, responseStatus } = attempt;
  const gone = responseStatus === GONE;
  const pausedUntil = parseRetryAfter(attempt.retryAfter, ctx.now);
  const pause = error && !gone && !isPing(delivery) ? RETRY_PAUSES[delivery.attempts - 1] : undefined;
  const dueAt = pause ? later(ctx.now, Math.max(pause, between(ctx.now, pausedUntil ?? ctx.now))) : null;

  async function logAttempt(ctx: Context): Promise<boolean> {
    const failure = dueAt ? "pending" : "failed";
    const status = error ? failure : "delivered";
    const data = { status, error, responseStatus, dueAt, leasedUntil: null, attemptedAt: ctx.now };
    return (await ctx.db.delivery.updateMany({ where: stillHeld(delivery), data })).count > 0;
  }

  if (!error && !failingSince && !disabledAt) return void (await logAttempt(ctx));
  await transaction(ctx, async (ctx) => {
    await lockWebhook(ctx, id);
    if (!(await logAttempt(ctx))) return;
    const health = error ? { failingSince: failingSince ?? ctx.now } : { failingSince: null, disabledAt: null };
    await ctx.db.webhook.update({ where: { id }, data: { ...health, pausedUntil } });
    const hopeless = !dueAt && !isPing(delivery) && between(failingSince ?? ctx.now, ctx.now) >= LONGEST_FAILURE;
    if (gone || (error && hopeless)) await turnOff(ctx, id, "The webhook was turned off.");
    else if (pausedUntil) {
      const where = { webhookId: id, dueAt: { lt: pausedUntil } };
      await ctx.db.delivery.updateMany({ where, data: { dueAt: pausedUntil } });
    }
  });
}

/** Seconds or an HTTP date, as in RFC 9110. The oldest form of date names no zone, and is in GMT too. */
function parseRetryAfter(header: string | undefined, now: Date): Date | undefined {
  if (!header) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) * SECOND : Date.parse(header.replace(/ \d{4}$/, "$& GMT")) - +now;
  return wait > 0 ? later(now, Math.min(wait, LONGEST_RETRY_AFTER)) : undefined;
}
