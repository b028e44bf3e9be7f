import { randomBytes } from "node:crypto";
import {
  type AttemptLimit,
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
import { lockPlayer } from "../../players/index.js";
import { isPrivateHost, NOT_PUBLIC } from "./address.js";
import { type CreatedWebhook, type Delivery, PING, type Webhook, type WebhookRequest } from "./schemas.js";

export const MAX_WEBHOOKS = 10;
export const PINGS: AttemptLimit = { what: "pings", max: 60, windowMs: HOUR };

export function createWebhook(ctx: Context, playerId: number, request: WebhookRequest): Promise<CreatedWebhook> {
  const url = readUrl(ctx, request.url);
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, playerId);
    if ((await ctx.db.webhook.count({ where: { playerId } })) >= MAX_WEBHOOKS) {
      const advice = "Delete one with DELETE /v1/me/webhooks/{id}.";
      throw new Refusal("limit-reached", `You have ${MAX_WEBHOOKS} webhooks. ${advice}`);
    }
    const data = { id: newId(), playerId, url, secret, types: [...new Set(request.types)], createdAt: ctx.now };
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

export function pingWebhook(ctx: Context, playerId: number, webhookId: string): Promise<Delivery> {
  return transaction(ctx, async (ctx) => {
    const found = await ctx.db.$executeRaw`
      SELECT FROM webhooks WHERE id = ${webhookId} AND "playerId" = ${playerId} FOR KEY SHARE`;
    if (found === 0) throw notFound("webhook");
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
    throw new Refusal("invalid-webhook", "Give a whole http or https address, such as https://example.org/couplet.");
  }
  if (url.username || url.password) {
    throw new Refusal("invalid-webhook", "Leave out the user and password, and check each call's signature instead.");
  }
  if (!ctx.settings.WEBHOOK_ALLOW_PRIVATE && isPrivateHost(url)) {
    const advice = "Give a public one, or ask the operator to set WEBHOOK_ALLOW_PRIVATE.";
    throw new Refusal("invalid-webhook", `${NOT_PUBLIC} ${advice}`);
  }
  return url.href;
}

/** A reset of the password shuts out whoever had the account, so his webhooks go with his tokens. */
export async function revokeWebhooks(ctx: Context, playerId: number, keptTokenId?: string): Promise<void> {
  if (!keptTokenId) await ctx.db.webhook.deleteMany({ where: { playerId } });
}
