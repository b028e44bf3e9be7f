import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { Language, LegalMove, WrittenMove } from "../chess.js";
import { isRetryable, isUnavailable } from "../database/errors.js";
import { malformed, problems, Refusal } from "../refusal.js";

export const PROBLEM_JSON = "application/problem+json";

export const Problem = z
  .looseObject({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe("Stable: branch on this."),
    message: z.string().describe("What went wrong and what to do next, for a person. Show this."),
    hint: z.string().optional().describe("What a program should call or send."),
    detail: z.string().describe("`message` and `hint` together, for a programmer."),
    requestId: z.string().describe("Quote it to the operator, who will find it in the log."),
    errors: z
      .array(z.object({ path: z.string(), message: z.string(), hint: z.string().optional() }))
      .optional()
      .describe("The fields at fault, each with a `message` to show beside it. Always with `invalid-request`."),
    legalMoves: z.array(LegalMove).optional().describe("With `illegal-move` and `mirror-move`."),
    candidates: z.array(WrittenMove).optional().describe("With `ambiguous-move`."),
    languages: z.array(Language).optional().describe("With `illegal-move`: those in which the text would be a move."),
    retryAfter: z.int().optional().describe("Seconds to wait, as in the Retry-After header."),
  })
  .meta({ id: "Problem", description: "A refusal, as in RFC 9457." });

export function problemBody(refusal: Refusal, requestId: string): string {
  const { code, status, message, hint, detail, fields } = refusal;
  const type = `urn:couplet:problem:${code}`;
  return JSON.stringify({ type, title: problems[code][1], status, code, message, hint, detail, ...fields, requestId });
}

export function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const refusal = asRefusal(error, request);
  if (refusal.code === "internal-error") request.log.error({ err: error }, "A request failed");
  else if (refusal.status === 503 && refusal !== error) request.log.warn({ err: error }, "The database is away");
  if (refusal.fields.retryAfter) reply.header("retry-after", refusal.fields.retryAfter);
  if (refusal.status === 401) reply.header("www-authenticate", "Bearer");
  reply.removeHeader("content-disposition").removeHeader("etag");
  const format = request.routeOptions.config?.refusalFormat;
  if (format) return reply.code(refusal.status).type(`${format.mediaType}; charset=utf-8`).send(format.write(refusal));
  return reply.code(refusal.status).type(PROBLEM_JSON).send(problemBody(refusal, request.id));
}

export function unavailable(cause: string): Refusal {
  const hint = "With `ply` or an Idempotency-Key that is safe even if the request took effect.";
  return new Refusal("unavailable", `${cause} Try again shortly.`, { hint, retryAfter: 2 });
}

function asRefusal(error: unknown, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413) {
    const hint = `The body may be ${request.routeOptions.bodyLimit} bytes.`;
    return new Refusal("too-large", "That is too much to send at once. Send less at a time.", { hint });
  }
  if (statusCode < 500) return malformed("", message.slice(0, 200));
  if (isUnavailable(error) || isRetryable(error)) return unavailable("The database is busy or away.");
  return new Refusal("internal-error", "The fault is the server's. Try again, or tell the operator.", {
    hint: "Give him the `requestId`.",
  });
}
