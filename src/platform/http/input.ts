import type { FastifyInstance, FastifySchemaCompiler } from "fastify";
import type { z } from "zod";
import { invalidField, invalidRequest, malformed } from "../refusal.js";
import { describeIssue, explainIssue, introduceField, joinPath } from "./issues.js";

export const MAX_BODY_BYTES = 100_000;
const MAX_DEPTH = 10;
const MAX_ERRORS = 10;

const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** Every body but an upload is JSON, whatever its content type says: curl calls it a form unless told otherwise. */
export function parseBodies(app: FastifyInstance): void {
  app.addHook("onRequest", ({ headers }, _reply, done) => {
    // Fastify would refuse a malformed type before the parser could ignore it.
    if (!/^[\w.+-]+\/[\w.+-]+\s*(;|$)/.test(headers["content-type"] ?? "")) delete headers["content-type"];
    done();
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (request, bytes: Buffer, done) => {
    if (request.routeOptions.config.upload || request.is404) return done(null, bytes);
    try {
      const json = UTF8.decode(bytes).trim();
      done(null, json ? JSON.parse(json) : undefined);
    } catch {
      // The parser's own message would quote the body, which may hold a password.
      done(malformed("", 'The body must be JSON in UTF-8, such as {"move": "e4"}. Check its quotes and commas'));
    }
  });
}

export const compileValidator: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (input: unknown) => {
    try {
      // Only a browser's or a proxy's own headers come unasked, and HTTP itself keeps NULs out of them.
      return {
        value: httpPart === "headers" ? { ...(input as object), ...parse(schema, input) } : parse(schema, input),
      };
    } catch (error) {
      return { error: error as Error };
    }
  };

/** Throws `invalid-request`, naming each field at fault. Nothing at all counts as `{}`. */
export function parse(schema: z.ZodType, input: unknown): object {
  refuseUnstorable(input, []);
  const parsed = schema.safeParse(input ?? {}, { error: explainIssue });
  if (parsed.success) return parsed.data as object;
  throw invalidRequest(parsed.error.issues.flatMap(describeIssue).slice(0, MAX_ERRORS), introduceField);
}

/** PostgreSQL stores neither a NUL nor half a surrogate pair. Refusing them here spares every schema the thought. */
function refuseUnstorable(value: unknown, path: string[]): void {
  if (typeof value === "string" && /[\0\p{Surrogate}]/u.test(value)) {
    throw invalidField(
      joinPath(path),
      "The text has a character that cannot be stored. Type it again",
      "Remove the NUL or broken Unicode",
    );
  }
  if (typeof value !== "object" || value === null) return;
  if (path.length >= MAX_DEPTH) throw malformed(joinPath(path), `JSON may be nested ${MAX_DEPTH} deep at most`);
  for (const [key, inner] of Object.entries(value)) refuseUnstorable(inner, [...path, key]);
}
