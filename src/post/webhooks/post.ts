import http from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { SECOND } from "../../platform/index.js";
import { isExampleHost, isPrivateHost, NOT_PUBLIC, Unreachable } from "./address.js";

export const WEBHOOK_TIMEOUT = 10 * SECOND;

export interface Attempt {
  responseStatus: number | null;
  /** Null for a success. */
  error: string | null;
  /** The header of that name, on an answer that is no success. */
  retryAfter?: string;
}

export interface PostOptions {
  headers: Record<string, string>;
  /** Keeps the call to public addresses. Without it any address will do. */
  publicLookup: LookupFunction | undefined;
  signal: AbortSignal;
  timeoutMs?: number;
}

/**
 * One POST on a connection of its own. No redirect is followed, and nothing of the answer is read but its status and
 * Retry-After.
 */
export function post(url: URL, body: string, options: PostOptions): Promise<Attempt> {
  const { headers, publicLookup: lookup, signal, timeoutMs = WEBHOOK_TIMEOUT } = options;
  // A socket looks up no IP literal, so that is judged here.
  if (lookup && isPrivateHost(url)) return Promise.resolve(failure(NOT_PUBLIC));
  if (isExampleHost(url)) return Promise.resolve(failure("The name is reserved for examples, and was not called."));
  return new Promise((resolve) => {
    const client = url.protocol === "https:" ? https : http;
    const request = client.request(url, { method: "POST", headers, lookup, signal, agent: false });
    const timer = setTimeout(() => finish(failure(`No answer came within ${timeoutMs / SECOND} s.`)), timeoutMs);
    function finish(attempt: Attempt): void {
      clearTimeout(timer);
      resolve(attempt);
      request.destroy();
    }
    request.on("response", ({ statusCode = 0, headers }) => finish(answered(statusCode, headers["retry-after"])));
    request.on("error", (error: NodeJS.ErrnoException) => {
      finish(failure(error instanceof Unreachable ? error.message : `The connection failed (${error.code}).`));
    });
    request.end(body);
  });
}

function answered(status: number, retryAfter: string | undefined): Attempt {
  if (status >= 200 && status < 300) return { responseStatus: status, error: null };
  const advice = status >= 300 && status < 400 ? "Redirects are not followed." : "Only a 2xx is a success.";
  return { responseStatus: status, error: `The receiver answered ${status}. ${advice}`, retryAfter };
}

function failure(error: string): Attempt {
  return { responseStatus: null, error };
}
