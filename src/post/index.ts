// What leaves the server without being asked for: mail and webhook calls.

import type { Publish, QueueDeliveries, ViewEvents } from "../events/index.js";
import { type Feature, HOUR, type PersonalData, type Runtime } from "../platform/index.js";
import { readMailSettings } from "./mail/account.js";
import { queueMail } from "./mail/choose.js";
import { mailChannel } from "./mail/deliver.js";
import { forgetOldLinks } from "./mail/links.js";
import { mailPageRoutes } from "./mail/pages.js";
import { forgetOldKeys } from "./mail/reply-keys.js";
import { mailRoutes } from "./mail/routes.js";
import { forgetOldDeliveries, queueDepth } from "./queue.js";
import { createMailbox } from "./replies/mailbox.js";
import { inboundMailRoute } from "./replies/routes.js";
import { queueCalls, webhookChannels } from "./webhooks/deliver.js";
import { webhookRoutes } from "./webhooks/routes.js";
import { viewWebhook } from "./webhooks/service.js";
import { createWorker } from "./worker.js";
import { xfccRoutes } from "./xfcc/routes.js";

export { askToConfirmEmail } from "./mail/account.js";
export { MailSettings } from "./mail/schemas.js";
export { findUnheard } from "./replies/waiting.js";
export { Webhook } from "./webhooks/schemas.js";
export { revokeWebhooks } from "./webhooks/service.js";

export function createQueue({ settings }: Runtime, view: ViewEvents): QueueDeliveries {
  return async (ctx, events) => {
    await queueCalls(ctx, events);
    if (settings.SMTP_URL) await queueMail(ctx, view, events);
  };
}

const personalData: PersonalData = {
  /** What he has set up, without secrets. */
  async export(ctx, { id: playerId }) {
    const webhooks = await ctx.db.webhook.findMany({ where: { playerId }, orderBy: { seq: "asc" } });
    return { mail: await readMailSettings(ctx, playerId), webhooks: webhooks.map(viewWebhook) };
  },
  async erase(ctx, playerId) {
    await ctx.db.webhook.deleteMany({ where: { playerId } });
    await ctx.db.delivery.deleteMany({ where: { playerId } });
    await ctx.db.mailToken.deleteMany({ where: { playerId } });
    await ctx.db.mailPreference.deleteMany({ where: { playerId } });
    await ctx.db.replyKey.deleteMany({ where: { playerId } });
    await ctx.db.reply.deleteMany({ where: { playerId } });
  },
};

export function createPost(runtime: Runtime, publish: Publish, view: ViewEvents): Feature {
  const mail = runtime.settings.SMTP_URL ? [mailChannel(runtime, publish, view)] : [];
  const workers = [...webhookChannels(runtime, view), ...mail].map((channel) => createWorker(runtime, channel));
  const { SMTP_URL, MAIL_REPLY_TO, IMAP_URL, INBOUND_MAIL_TOKEN } = runtime.settings;
  const mailbox = IMAP_URL ? createMailbox(runtime, publish, new URL(IMAP_URL)) : undefined;
  const needed = [MAIL_REPLY_TO, IMAP_URL ?? INBOUND_MAIL_TOKEN];
  if (needed.some(Boolean) && !(SMTP_URL && needed.every(Boolean))) {
    runtime.log.warn("Replies by mail need SMTP_URL, MAIL_REPLY_TO, and either IMAP_URL or INBOUND_MAIL_TOKEN");
  }
  runtime.metrics.gauge("couplet_queue_depth", "Webhook calls and mails that are still to be delivered.", () =>
    queueDepth(runtime.context()),
  );
  return {
    routes: [...webhookRoutes, ...mailRoutes, ...mailPageRoutes, inboundMailRoute, ...xfccRoutes],
    jobs: [
      ...workers.flatMap(({ jobs }) => jobs),
      { name: "old deliveries", everyMs: HOUR, run: forgetOldDeliveries },
      { name: "old mailed links", everyMs: HOUR, run: forgetOldLinks },
      { name: "old reply keys", everyMs: HOUR, run: forgetOldKeys },
      ...(mailbox?.jobs ?? []),
    ],
    personalData,
    async close() {
      await Promise.all([mailbox?.close(), ...workers.map((worker) => worker.close())]);
    },
  };
}
