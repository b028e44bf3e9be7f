import type { FastifySchema } from "fastify";
import { z } from "zod";
import { type ProblemCode, problems } from "../refusal.js";
import { readsToken } from "./access.js";
import { idempotencyHeader } from "./idempotency.js";
import { PROBLEM_JSON, Problem } from "./problem.js";
import type { Answer, Route } from "./route.js";
import { neededScope } from "./scopes.js";

export const Nothing = z.strictObject({});

export function takesIdempotencyKey(route: Route): boolean {
  return route.method === "POST" && route.access !== "anyone";
}

/** The one schema from which Fastify validates a route, serialises its answers and documents it. */
export function describeRoute(route: Route): FastifySchema {
  const headers = route.headers ?? (takesIdempotencyKey(route) ? z.object(idempotencyHeader) : undefined);
  const answers = Object.entries(route.answers).map(([status, answer]) => [status, describeAnswer(answer)]);
  return {
    operationId: route.id,
    tags: [route.tag],
    summary: route.summary,
    description: [route.description, describeScope(route)].filter(Boolean).join("\n\n") || undefined,
    security: describeSecurity(route),
    querystring: route.query ?? Nothing,
    ...(route.params && { params: route.params }),
    ...(route.body && { body: route.body }),
    ...(headers && { headers }),
    response: { ...Object.fromEntries(answers), ...describeRefusals(route) },
  };
}

function needsWideToken(route: Route): boolean {
  return (route.access === "player" || route.access === "director") && neededScope(route) !== "read";
}

function describeScope(route: Route): string | false {
  return needsWideToken(route) && `A token needs the scope \`${neededScope(route)}\`.`;
}

function describeSecurity(route: Route): Record<string, string[]>[] {
  if (!readsToken(route)) return [];
  return route.access === "anyone" ? [{}, { token: [] }] : [{ token: [] }];
}

function describeAnswer({ description, schema, mediaTypes = [] }: Answer): object {
  if (!schema && mediaTypes.length === 0) return z.null().describe(description);
  const content = Object.fromEntries(mediaTypes.map((type) => [type, { schema: z.string() as z.ZodType }]));
  return { description, content: schema ? { "application/json": { schema }, ...content } : content };
}

function describeRefusals(route: Route): Record<number, object> {
  const codes = new Set<ProblemCode>(["invalid-request", ...(route.refusals ?? [])]);
  const changes = route.method !== "GET";
  if (readsToken(route)) codes.add("unauthenticated");
  if (route.params || route.access === "operator") codes.add("not-found");
  if (route.access !== "anyone") codes.add("forbidden");
  if (route.access !== "anyone" && route.access !== "operator" && changes && !route.openToSuspended) {
    codes.add("suspended");
  }
  if (needsWideToken(route)) codes.add("insufficient-scope");
  if (takesIdempotencyKey(route)) codes.add("request-in-progress").add("idempotency-mismatch");
  if (changes) codes.add("too-large");
  codes.add("rate-limited").add("unavailable");

  const { refusalFormat } = route;
  const content = refusalFormat
    ? { [refusalFormat.mediaType]: { schema: z.string() } }
    : { [PROBLEM_JSON]: { schema: Problem } };
  const byStatus: Record<number, { description: string; content: object }> = {};
  for (const code of codes) {
    const [status, title] = problems[code];
    const description = [byStatus[status]?.description, `\`${code}\`: ${title}.`].filter(Boolean).join("\n\n");
    byStatus[status] = { description, content };
  }
  return byStatus;
}
