import { collectDefaultMetrics } from "prom-client";
import { z } from "zod";
import { forgetOldAttempts } from "./attempts.js";
import { bearerToken } from "./http/access.js";
import { pruneIdempotencyRecords } from "./http/idempotency.js";
import { route } from "./http/route.js";
import { sameSecret } from "./ids.js";
import { Refusal } from "./refusal.js";
import type { Feature, Runtime } from "./runtime.js";
import { MINUTE } from "./time.js";

const Health = z.object({ status: z.literal("ok") });

export function createHealth({ database: { pool }, metrics, settings }: Runtime): Feature {
  const tokens = [settings.METRICS_TOKEN, settings.ADMIN_TOKEN].filter((token) => token !== undefined);
  if (settings.METRICS_TOKEN) collectDefaultMetrics({ register: metrics.registry });
  metrics.gauge("couplet_pool_connections", "Open database connections.", () => pool.totalCount);
  metrics.gauge("couplet_pool_idle", "Open database connections that are not in use.", () => pool.idleCount);
  metrics.gauge("couplet_pool_waiting", "Queries that wait for a database connection.", () => pool.waitingCount);

  const routes = [
    route({
      id: "getHealth",
      method: "GET",
      url: "/healthz",
      access: "anyone",
      skipsAuthentication: true,
      tag: "Server",
      summary: "Is the process alive?",
      answers: { 200: { description: "It is.", schema: Health } },
      handle: () => ({ status: "ok" as const }),
    }),
    route({
      id: "getReadiness",
      method: "GET",
      url: "/readyz",
      access: "anyone",
      skipsAuthentication: true,
      tag: "Server",
      summary: "Can it store moves?",
      description: "It cannot while its database is away, full or read-only, or while its clock is wrong.",
      answers: { 200: { description: "It can.", schema: Health } },
      async handle({ ctx }) {
        await ctx.keepTime(ctx);
        // The last heartbeat may be some seconds old.
        await ctx.db.$queryRaw`SELECT 1`;
        return { status: "ok" as const };
      },
    }),
    route({
      id: "getMetrics",
      method: "GET",
      url: "/metrics",
      access: "anyone",
      skipsAuthentication: true,
      tag: "Server",
      summary: "Metrics for Prometheus",
      description: "Needs `METRICS_TOKEN` or `ADMIN_TOKEN` as the bearer token, and is off if neither is set.",
      answers: { 200: { description: "This server's figures.", mediaTypes: ["text/plain"] } },
      refusals: ["not-found"],
      handle({ request, reply }) {
        if (tokens.length === 0)
          throw new Refusal("not-found", "Metrics are off on this server.", { hint: "Start it with METRICS_TOKEN." });
        if (!tokens.some((token) => sameSecret(bearerToken(request) ?? "", token))) {
          throw new Refusal("unauthenticated", "Only the operator may read the metrics.", {
            hint: "Send METRICS_TOKEN or ADMIN_TOKEN as `Authorization: Bearer <token>`.",
          });
        }
        reply.type(metrics.registry.contentType);
        return metrics.registry.metrics();
      },
    }),
  ];
  return { routes };
}

export function createHousekeeping({ database }: Runtime): Feature {
  return {
    jobs: [
      { name: "old attempts", everyMs: 10 * MINUTE, run: forgetOldAttempts },
      { name: "old idempotency keys", everyMs: 10 * MINUTE, run: pruneIdempotencyRecords },
      { name: "database upkeep", everyMs: 5 * MINUTE, run: database.maintain },
    ],
  };
}
