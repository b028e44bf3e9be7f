import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";
import type { Budget } from "../context.js";
import { Refusal } from "../refusal.js";
import { between, later, MINUTE, SECOND } from "../time.js";

/** Requests a minute, counted by each server on its own. An address may be a whole club's room. */
export const REQUESTS_PER_ADDRESS = 6000;
export const REQUESTS_PER_PLAYER = 1200;

/** Of each minute, for the costly work of one player, or of one address without a token. */
export const WORK_PER_MINUTE = 10 * SECOND;

export const MAX_UPLOADS = 6;
export const MAX_UPLOADS_PER_PLAYER = 2;

/** The caller's address, or its /64 for IPv6, where one subscriber has that many. */
export function clientAddress(request: FastifyRequest): string {
  if (!ipaddr.isValid(request.ip ?? "")) return String(request.ip);
  const address = ipaddr.process(request.ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

export function createRateLimit(
  app: FastifyInstance,
  max: number,
  who: string,
  keyGenerator: (request: FastifyRequest) => string,
): (request: FastifyRequest) => Promise<void> {
  const count = app.createRateLimit({ max, timeWindow: MINUTE, keyGenerator });
  return async (request) => {
    const verdict = await count(request);
    if (verdict.isAllowed || !verdict.isExceeded) return;
    const retryAfter = Math.max(1, verdict.ttlInSeconds);
    const hint = "Follow /v1/me/events instead of polling.";
    throw new Refusal("rate-limited", `${who} may send ${max} requests a minute. Wait ${retryAfter} s.`, {
      hint,
      retryAfter,
    });
  };
}

/** Costly work is limited by the time that it takes, so a few long requests count as much as many short ones. */
export function createBudgets(): (request: FastifyRequest, now: Date) => Budget {
  const spent = new Map<string, number>();
  let renewsAt = new Date(0);
  return (request, now) => {
    if (now >= renewsAt) {
      spent.clear();
      renewsAt = later(now, MINUTE);
    }
    const payer = (): string => (request.caller ? `#${request.caller.id}` : clientAddress(request));
    return {
      spend: (ms) => void spent.set(payer(), (spent.get(payer()) ?? 0) + ms),
      refuseIfSpent() {
        if ((spent.get(payer()) ?? 0) < WORK_PER_MINUTE) return;
        const retryAfter = Math.ceil(between(now, renewsAt) / SECOND);
        const cause = `Your long lines and games have had ${WORK_PER_MINUTE / SECOND} s of the server's time this minute.`;
        const hint = "A `fen` costs less than the moves that lead to it.";
        throw new Refusal("rate-limited", `${cause} Wait ${retryAfter} s.`, { hint, retryAfter });
      },
    };
  };
}

/** An upload is held in memory while it arrives, so it takes its place before its first byte is read. */
export function createUploadLimit(): (playerId: number, reply: FastifyReply) => void {
  const uploaders: number[] = [];
  return (playerId, { raw: response }) => {
    if (uploaders.filter((id) => id === playerId).length >= MAX_UPLOADS_PER_PLAYER) {
      throw new Refusal("rate-limited", "You are sending other files. Let one finish first.", { retryAfter: 10 });
    }
    if (uploaders.length >= MAX_UPLOADS) {
      throw new Refusal("unavailable", "The server is receiving other files. Try again shortly.", { retryAfter: 10 });
    }
    if (response.closed) return;
    uploaders.push(playerId);
    response.once("close", () => uploaders.splice(uploaders.indexOf(playerId), 1));
  };
}
