import createClient from "openapi-fetch";
import type { paths } from "./schema.js";
import { send } from "./transport.js";

/** The server acts on the session cookie only with this header, which another site's page cannot send. */
export const api = createClient<paths>({ headers: { "X-Requested-With": "Couplet" }, cache: "no-store", fetch: send });

export interface FieldError {
  /** The field as the API names it, such as `timeControl.perMove`. */
  path: string;
  message: string;
}

/** Why a request failed. Its message is a sentence for the reader. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly errors: FieldError[] = [],
  ) {
    super(message);
  }
}

/** `unanswered` is the client's own code: the request may have taken effect, or not. */
const PASSING = ["unanswered", "unavailable", "internal-error", "rate-limited", "request-in-progress"];

export function hasCode(error: unknown, ...codes: string[]): error is Refusal {
  return error instanceof Refusal && codes.includes(error.code);
}

/** Whether the same request may well succeed a little later. */
export function isPassing(error: unknown): boolean {
  return hasCode(error, ...PASSING);
}

export interface Answer<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

/** The answer's body. Anything but success is thrown as a `Refusal`. */
export async function ask<Data>(request: Promise<Answer<Data>>): Promise<Data> {
  const { data, error, response } = await request.catch(() => {
    const advice = navigator.onLine
      ? "The server did not answer. Try again."
      : "You are offline. Try again once you are connected.";
    throw new Refusal("unanswered", advice);
  });
  if (response.ok) return data as Data;
  // A proxy's error page is no problem document.
  const {
    code = "unanswered",
    detail = "The server did not answer. Try again.",
    message = detail,
    errors,
  } = Object(error);
  throw new Refusal(code, message, errors);
}

/** The options of a request to a path that has an `{id}`. */
export function byId(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

export function byName(name: string): { params: { path: { name: string } } } {
  return { params: { path: { name } } };
}
