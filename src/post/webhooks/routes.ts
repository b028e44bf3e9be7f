import { IdParams, PageQuery, pageSchema, type Route, route } from "../../platform/index.js";
import { CreatedWebhook, Delivery, Webhook, WebhookRequest } from "./schemas.js";
import { createWebhook, deleteWebhook, listDeliveries, listWebhooks, pingWebhook } from "./service.js";

// Reading needs `all` too, since a webhook's address often holds a secret.
const own = { access: "player", scope: "all", tag: "Notifications" } as const;

export const webhookRoutes: Route[] = [
  route({
    ...own,
    id: "createWebhook",
    method: "POST",
    url: "/v1/me/webhooks",
    summary: "Have your events posted to an address",
    description:
      "Each event is posted as JSON and signed as [Standard Webhooks](https://www.standardwebhooks.com) says. " +
      "A call that gets no 2xx within 10 seconds is tried again for a day, and `Retry-After` is honoured. " +
      "An answer of 410 turns the webhook off, and so does a change of password made with another token.",
    body: WebhookRequest,
    answers: { 201: { description: "The webhook, and its secret.", schema: CreatedWebhook } },
    refusals: ["invalid-webhook", "limit-reached"],
    handle: ({ ctx, caller, body }) => createWebhook(ctx, caller, body),
  }),
  route({
    ...own,
    id: "listWebhooks",
    method: "GET",
    url: "/v1/me/webhooks",
    summary: "List your webhooks",
    query: PageQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(Webhook) } },
    handle: ({ ctx, caller, query }) => listWebhooks(ctx, caller.id, query),
  }),
  route({
    ...own,
    id: "deleteWebhook",
    method: "DELETE",
    url: "/v1/me/webhooks/:id",
    openToSuspended: true,
    summary: "Delete a webhook",
    params: IdParams,
    answers: { 204: { description: "It is gone, with its log and its pending calls." } },
    handle: ({ ctx, caller, params }) => deleteWebhook(ctx, caller.id, params.id),
  }),
  route({
    ...own,
    id: "pingWebhook",
    method: "POST",
    url: "/v1/me/webhooks/:id/ping",
    summary: "Test a webhook",
    description: "Sends a `webhook.ping`, once. If it succeeds, a webhook that was turned off is turned on again.",
    params: IdParams,
    answers: { 202: { description: "The call is queued. The delivery log will say how it went.", schema: Delivery } },
    handle: ({ ctx, caller, params }) => pingWebhook(ctx, caller, params.id),
  }),
  route({
    ...own,
    id: "listDeliveries",
    method: "GET",
    url: "/v1/me/webhooks/:id/deliveries",
    summary: "Read a webhook's delivery log",
    params: IdParams,
    query: PageQuery,
    answers: { 200: { description: "A page of the last 30 days.", schema: pageSchema(Delivery) } },
    handle: ({ ctx, caller, params, query }) => listDeliveries(ctx, caller.id, params.id, query),
  }),
];
