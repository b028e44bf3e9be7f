import { randomBytes } from "node:crypto";
import {
  type AttemptLimit,
  type Caller,
  type Context,
  countAttempt,
  type DeliveryRow,
  HOUR,
  iso,
  newId,
  notFound,
  type Page,
  type PageQuery,
  pageArgs,
  Refusal,
  toPage,
  transaction,
  type WebhookRow,
} from "../../platform/index.js";
import { lockCaller } from "../../players/index.js";
import { isPrivateHost, NOT_PUBLIC } from "./address.js";
import { type CreatedWebhook, type Delivery, PING, type Webhook, type WebhookRequest } from "./schemas.js";

export const MAX_WEBHOOKS = 10;
export const PINGS: AttemptLimit = { what: "pings", max: 60, windowMs: HOUR };

export function createWebhook(ctx: Context, caller: Caller, request: WebhookRequest): Promise<CreatedWebhook> {
  const { id: playerId, tokenId } = caller;
  const url = readUrl(ctx, request.url);
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  return transaction(ctx, async (ctx) => {
    await lockCaller(ctx, caller);
    if ((await ctx.db.webhook.count({ where: { playerId } })) >= MAX_WEBHOOKS) {
      const hint = "DELETE /v1/me/webhooks/{id} deletes one.";
      throw new Refusal("limit-reached", `You have ${MAX_WEBHOOKS} webhooks. Delete one first.`, { hint });
    }
    const data = {
      id: newId(),
      playerId,
      tokenId,
      url,
      secret,
      types: [...new Set(request.types)],
      createdAt: ctx.now,
    };
    return { ...viewWebhook(await ctx.db.webhook.create({ data })), secret };
  });
}

export async function listWebhooks(ctx: Context, playerId: number, page: PageQuery): Promise<Page<Webhook>> {
  return toPage(page, await ctx.db.webhook.findMany(pageArgs(page, { playerId })), viewWebhook);
}

export async function deleteWebhook(ctx: Context, playerId: number, id: string): Promise<void> {
  const { count } = await ctx.db.webhook.deleteMany({ where: { id, playerId } });
  if (count === 0) throw notFound("webhook");
}

/** Whoever pings a webhook that is off vouches for it, as if his token had made it. */
export function pingWebhook(ctx: Context, caller: Caller, webhookId: string): Promise<Delivery> {
  const { id: playerId, tokenId } = caller;
  return transaction(ctx, async (ctx) => {
    await lockCaller(ctx, caller);
    const found = await ctx.db.$executeRaw`
      SELECT FROM webhooks WHERE id = ${webhookId} AND "playerId" = ${playerId} FOR KEY SHARE`;
    if (found === 0) throw notFound("webhook");
    await ctx.db.webhook.updateMany({ where: { id: webhookId, disabledAt: { not: null } }, data: { tokenId } });
    await countAttempt(ctx, PINGS, String(playerId));
    const payload = { id: null, type: PING, at: ctx.now.toISOString(), data: { webhookId } };
    const data = { id: newId(), playerId, webhookId, payload, dueAt: ctx.now, createdAt: ctx.now };
    return viewDelivery(await ctx.db.delivery.create({ data }));
  });
}

export async function listDeliveries(
  ctx: Context,
  playerId: number,
  webhookId: string,
  page: PageQuery,
): Promise<Page<Delivery>> {
  if ((await ctx.db.webhook.count({ where: { id: webhookId, playerId } })) === 0) throw notFound("webhook");
  return toPage(page, await ctx.db.delivery.findMany(pageArgs(page, { webhookId })), viewDelivery);
}

/**
 * A reset deletes every webhook. A change of password keeps those that its own token made. Any other may be an
 * intruder's or the player's own, so it is turned off and left for him to ping or delete.
 */
export async function revokeWebhooks(ctx: Context, playerId: number, keptTokenId?: string): Promise<void> {
  if (!keptTokenId) return void (await ctx.db.webhook.deleteMany({ where: { playerId } }));
  for (const { id, tokenId } of await ctx.db.webhook.findMany({ where: { playerId }, orderBy: { seq: "asc" } })) {
    if (tokenId === keptTokenId) continue;
    await lockWebhook(ctx, id);
    await turnOff(ctx, id, "The webhook was turned off by a change of password. Ping it to turn it on again.");
  }
}

/** Waits for a batch of calls that is being queued, so that the next statement sees them all. */
export async function lockWebhook(ctx: Context, id: string): Promise<void> {
  await ctx.db.$executeRaw`SELECT FROM webhooks WHERE id = ${id} FOR UPDATE`;
}

/** Fails its pending calls with `error`, the one in hand too. Call it with the webhook locked. */
export async function turnOff(ctx: Context, id: string, error: string): Promise<void> {
  await ctx.db.webhook.updateMany({ where: { id }, data: { disabledAt: ctx.now } });
  await ctx.db.delivery.updateMany({
    where: { webhookId: id, status: "pending" },
    data: { status: "failed", dueAt: null, leasedUntil: null, error },
  });
}

export function viewWebhook({ id, url, types, failingSince, disabledAt, createdAt }: WebhookRow): Webhook {
  const health = failingSince ? "failing" : "active";
  return {
    id,
    url,
    types: types.length > 0 ? types : null,
    status: disabledAt ? "disabled" : health,
    failingSince: iso(failingSince),
    createdAt: createdAt.toISOString(),
  };
}

function viewDelivery(row: DeliveryRow): Delivery {
  const { id, attempts, responseStatus, error } = row;
  const event = row.payload as { id: string | null; type: string };
  return {
    id,
    attempts,
    responseStatus,
    error,
    eventId: event.id,
    type: event.type,
    status: row.status as Delivery["status"],
    createdAt: row.createdAt.toISOString(),
    attemptedAt: iso(row.attemptedAt),
    nextAttemptAt: iso(row.dueAt),
  };
}

/** Refuses early what is plainly wrong. A name is judged by its addresses at each call, as they can change. */
function readUrl(ctx: Context, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new Refusal("invalid-webhook", "Give a whole http or https address, such as https://example.org/couplet.", {
      field: "url",
    });
  }
  if (url.username || url.password) {
    throw new Refusal("invalid-webhook", "Leave out the user and password, and check each call's signature instead.", {
      field: "url",
    });
  }
  if (!ctx.settings.WEBHOOK_ALLOW_PRIVATE && isPrivateHost(url)) {
    const hint = "The setting is WEBHOOK_ALLOW_PRIVATE.";
    throw new Refusal("invalid-webhook", `${NOT_PUBLIC} Give a public one, or ask the operator to allow it.`, {
      field: "url",
      hint,
    });
  }
  return url.href;
}
