import type { FastifyInstance, FastifySchemaCompiler } from "fastify";
import type { z } from "zod";
import { invalidField, invalidRequest } from "../refusal.js";

export const MAX_BODY_BYTES = 100_000;
const MAX_DEPTH = 10;
const MAX_ERRORS = 10;

const UNITS: Record<string, string> = { string: " characters", array: " items" };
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
      done(invalidField("", 'The body must be JSON in UTF-8, such as {"move": "e4"}. Check its quotes and commas'));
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
  const parsed = schema.safeParse(input ?? {}, { error: explain });
  if (parsed.success) return parsed.data as object;
  throw invalidRequest(parsed.error.issues.flatMap(describeIssue).slice(0, MAX_ERRORS));
}

/** Plainer words than zod's for the commonest slips. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "This field is required";
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  if (issue.input === "") return "Give a value, or leave it out";
  const bound = issue.code === "too_big" ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
  return `Give ${bound}${UNITS[issue.origin] ?? ""}`;
}

function describeIssue(issue: z.core.$ZodIssue): { path: string; message: string }[] {
  if (issue.code !== "unrecognized_keys") return [{ path: joinPath(issue.path), message: issue.message }];
  const message = "There is no such field here. Check its spelling against /docs";
  return issue.keys.map((key) => ({ path: joinPath([...issue.path, key]), message }));
}

/** PostgreSQL stores neither a NUL nor half a surrogate pair. Refusing them here spares every schema the thought. */
function refuseUnstorable(value: unknown, path: string[]): void {
  if (typeof value === "string" && /[\0\p{Surrogate}]/u.test(value)) {
    throw invalidField(joinPath(path), "Remove the NUL character or broken Unicode from this text");
  }
  if (typeof value !== "object" || value === null) return;
  if (path.length >= MAX_DEPTH) throw invalidField(joinPath(path), `JSON may be nested ${MAX_DEPTH} deep at most`);
  for (const [key, inner] of Object.entries(value)) refuseUnstorable(inner, [...path, key]);
}

function joinPath(path: PropertyKey[]): string {
  return path.map((key) => String(key).slice(0, 60)).join(".");
}
