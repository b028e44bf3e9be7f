import { z } from "zod";
import { eventTypes } from "../../events/index.js";
import { Id, Time } from "../../platform/index.js";

export const MAX_URL_LENGTH = 2000;
export const PING = "webhook.ping";

export const WebhookRequest = z
  .strictObject({
    url: z.string().min(1).max(MAX_URL_LENGTH).describe("An http or https address on the public internet."),
    types: z.array(z.enum(eventTypes)).min(1).max(100).optional().describe("The events to send: all, if left out."),
  })
  .meta({ examples: [{ url: "https://receiver.example/couplet" }] });
export type WebhookRequest = z.infer<typeof WebhookRequest>;

export const Webhook = z
  .object({
    id: Id,
    url: z.string(),
    types: z.array(z.string()).nullable().describe("Null for all."),
    status: z.enum(["active", "failing", "disabled"]).describe("A ping that succeeds makes it active again."),
    failingSince: Time.nullable(),
    createdAt: Time,
  })
  .meta({ id: "Webhook" });
export type Webhook = z.infer<typeof Webhook>;

export const CreatedWebhook = Webhook.extend({
  secret: z.string().describe("For checking signatures. Shown only this once."),
});
export type CreatedWebhook = z.infer<typeof CreatedWebhook>;

export const Delivery = z
  .object({
    id: Id.describe("Sent as `webhook-id`, the same in every attempt."),
    eventId: z.string().nullable().describe("Null for a ping."),
    type: z.string(),
    status: z.enum(["pending", "delivered", "failed"]),
    attempts: z.int(),
    createdAt: Time,
    attemptedAt: Time.nullable().describe("When the last attempt ended."),
    responseStatus: z.int().nullable().describe("What the receiver answered then."),
    error: z.string().nullable().describe("Why that attempt failed."),
    nextAttemptAt: Time.nullable(),
  })
  .meta({ id: "Delivery" });
export type Delivery = z.infer<typeof Delivery>;
