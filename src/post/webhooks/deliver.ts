import { Webhook as Signer } from "standardwebhooks";
import type { Event, LoggedEvent, PublishedEvent, ViewEvents } from "../../events/index.js";
import {
  anyOf,
  between,
  type Context,
  DAY,
  type DeliveryRow as Delivery,
  Prisma,
  type Runtime,
  SECOND,
  transaction,
  version,
  type WebhookRow as Webhook,
} from "../../platform/index.js";
import { enqueue, nextAttempt, release } from "../queue.js";
import type { Channel } from "../worker.js";
import { publicLookup } from "./address.js";
import { type Attempt, post } from "./post.js";
import { PING } from "./schemas.js";

/** A webhook that has only failed for so long is turned off. */
export const LONGEST_FAILURE = 5 * DAY;
const GONE = 410;

/** The key-share lock skips a webhook that is being deleted, whose foreign key would fail the whole batch. */
export async function queueCalls(ctx: Context, events: PublishedEvent[]): Promise<void> {
  const webhooks = await ctx.db.$queryRaw<Pick<Webhook, "id" | "playerId" | "types">[]>`
    SELECT id, "playerId", types FROM webhooks
    WHERE "playerId" = ${anyOf(
      events.map(({ playerId }) => playerId),
      "int",
    )} AND "disabledAt" IS NULL
    FOR KEY SHARE`;
  const calls = events.flatMap(({ playerId, event }) =>
    webhooks
      .filter(({ playerId: owner, types }) => owner === playerId && (types.length === 0 || types.includes(event.type)))
      .map(({ id }) => ({ playerId, webhookId: id, payload: event })),
  );
  await enqueue(ctx, calls);
}

/** Receivers that are failing have places of their own, so that however many hang, the sound ones do not wait. */
export function webhookChannels(runtime: Runtime, view: ViewEvents): Channel[] {
  const lookup = runtime.settings.WEBHOOK_ALLOW_PRIVATE ? undefined : publicLookup();
  const isFailing = Prisma.sql`(SELECT "failingSince" IS NOT NULL FROM webhooks w WHERE w.id = "webhookId")`;

  async function deliver(delivery: Delivery, signal: AbortSignal): Promise<void> {
    const ctx = runtime.context();
    const webhook = await ctx.db.webhook.findUnique({ where: { id: delivery.webhookId as string } });
    if (!webhook) return;
    const body = makeBody((await view(ctx, [delivery.payload as object as LoggedEvent]))[0] as Event);
    const headers = {
      "content-type": "application/json",
      "user-agent": `Couplet/${version}`,
      "webhook-id": delivery.id,
      "webhook-timestamp": String(Math.floor(ctx.now.getTime() / SECOND)),
      "webhook-signature": new Signer(webhook.secret).sign(delivery.id, ctx.now, body),
    };
    const attempt = await post(new URL(webhook.url), body, { headers, publicLookup: lookup, signal });
    if (attempt.error && signal.aborted) await release(ctx, delivery);
    else await record(runtime.context(), webhook, delivery, attempt);
  }

  return [
    { name: "webhooks", among: Prisma.sql`NOT ${isFailing}`, capacity: 200, deliver },
    { name: "failing webhooks", among: isFailing, capacity: 50, deliver },
  ];
}

/** The event, with its time under the name that Standard Webhooks gives it too. */
function makeBody({ id, type, at, data }: Event): string {
  return JSON.stringify({ id, type, at, timestamp: at, data });
}

/** The webhook is judged first, while the lease still keeps its next call from starting. */
async function record(ctx: Context, webhook: Webhook, delivery: Delivery, attempt: Attempt): Promise<void> {
  const { id, attempts, payload } = delivery;
  const { failingSince } = webhook;
  const isPing = (payload as { type: string }).type === PING;
  const gone = attempt.responseStatus === GONE;
  const dueAt = attempt.error && !isPing && !gone ? nextAttempt(delivery, ctx.now) : null;
  const where = { id: webhook.id };
  if (!attempt.error) {
    if (failingSince) await ctx.db.webhook.updateMany({ where, data: { failingSince: null, disabledAt: null } });
  } else if (gone || (!dueAt && !isPing && failingSince && between(failingSince, ctx.now) >= LONGEST_FAILURE)) {
    await turnOff(ctx, webhook, delivery);
  } else if (!failingSince) {
    await ctx.db.webhook.updateMany({ where, data: { failingSince: ctx.now } });
  }

  const outcome = dueAt ? "pending" : "failed";
  await ctx.db.delivery.updateMany({
    // If the lease ran out and another server took over, its count of attempts is higher, and its word stands.
    where: { id, attempts },
    data: { ...attempt, status: attempt.error ? outcome : "delivered", dueAt, leasedUntil: null, attemptedAt: ctx.now },
  });
}

function turnOff(ctx: Context, { id, failingSince }: Webhook, inHand: Delivery): Promise<void> {
  return transaction(ctx, async (ctx) => {
    // This lock waits for a batch that is being queued, so none of its deliveries is left pending.
    await ctx.db.$executeRaw`SELECT FROM webhooks WHERE id = ${id} FOR UPDATE`;
    const data = { failingSince: failingSince ?? ctx.now, disabledAt: ctx.now };
    await ctx.db.webhook.updateMany({ where: { id }, data });
    await ctx.db.delivery.updateMany({
      where: { webhookId: id, status: "pending", id: { not: inHand.id } },
      data: { status: "failed", dueAt: null, error: "The webhook was turned off." },
    });
  });
}
