import { createEvents, createPublisher, eraseEvents } from "../events/index.js";
import { type Context, type Feature, HOUR, type Runtime } from "../platform/index.js";
import { readMailSettings } from "./mail/account.js";
import { queueMail } from "./mail/choose.js";
import { mailChannel } from "./mail/deliver.js";
import { forgetOldLinks } from "./mail/links.js";
import { mailPageRoutes } from "./mail/pages.js";
import { mailRoutes } from "./mail/routes.js";
import type { MailSettings } from "./mail/schemas.js";
import { forgetOldDeliveries, queueDepth } from "./queue.js";
import { queueCalls, webhookChannels } from "./webhooks/deliver.js";
import { webhookRoutes } from "./webhooks/routes.js";
import type { Webhook } from "./webhooks/schemas.js";
import { viewWebhook } from "./webhooks/service.js";
import { createWorker } from "./worker.js";

export { askToConfirmEmail, recoverAccount } from "./mail/account.js";
export { MailSettings } from "./mail/schemas.js";
export { Webhook } from "./webhooks/schemas.js";

export function createNotifications(runtime: Runtime): Feature {
  const sendsMail = runtime.settings.SMTP_URL !== undefined;
  const publish = createPublisher(async (ctx, events) => {
    await queueCalls(ctx, events);
    if (sendsMail) await queueMail(ctx, events);
  });
  const events = createEvents(runtime, publish);
  const rounds = [...webhookChannels(runtime), ...(sendsMail ? [mailChannel(runtime, publish)] : [])];
  const couriers = rounds.map((round) => createWorker(runtime, round));
  runtime.metrics.gauge("couplet_queue_depth", "Webhook calls and mails that are still to be delivered.", () =>
    queueDepth(runtime.context()),
  );
  return {
    routes: [...events.routes, ...webhookRoutes, ...mailRoutes, ...mailPageRoutes],
    jobs: [
      ...events.jobs,
      ...couriers.map(({ job }) => job),
      { name: "old deliveries", everyMs: HOUR, run: forgetOldDeliveries },
      { name: "old mailed links", everyMs: HOUR, run: forgetOldLinks },
    ],
    async close() {
      await Promise.all([events, ...couriers].map((part) => part.close()));
    },
  };
}

/** Call it once a closing account's play is ended, so that the events of the closing go too. */
export async function eraseNotificationsOf(ctx: Context, playerId: number): Promise<void> {
  // The events go first: that waits for a batch which is being published, whose deliveries are then seen below.
  await eraseEvents(ctx, playerId);
  await ctx.db.webhook.deleteMany({ where: { playerId } });
  await ctx.db.delivery.deleteMany({ where: { playerId } });
  await ctx.db.mailToken.deleteMany({ where: { playerId } });
}

/** What he has set up, without secrets. His events only repeat his games, and GET /v1/me/events pages through them. */
export async function exportNotificationsOf(
  ctx: Context,
  playerId: number,
): Promise<{ mail: MailSettings; webhooks: Webhook[] }> {
  const webhooks = await ctx.db.webhook.findMany({ where: { playerId }, orderBy: { seq: "asc" } });
  return { mail: await readMailSettings(ctx, playerId), webhooks: webhooks.map(viewWebhook) };
}
