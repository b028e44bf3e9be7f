import type { FastifyRequest } from "fastify";
import type { Context } from "../context.js";
import { sameSecret } from "../ids.js";
import { Refusal } from "../refusal.js";
import type { Caller, Route } from "./route.js";

export const SESSION_COOKIE = "couplet_session";

export type FindCaller = (ctx: Context, token: string) => Promise<Caller | null>;

/** Browsers send these to a proxy that guards the whole site, and the proxy passes them on. */
const PROXY_SCHEMES = /^(Basic|Digest|Negotiate|NTLM) /i;

/** Any other header that is not `Bearer <token>` counts as a wrong token, so that its sender is told how to send one. */
export function bearerToken(request: FastifyRequest): string | undefined {
  const { authorization } = request.headers;
  if (!authorization || PROXY_SCHEMES.test(authorization)) return undefined;
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "malformed";
}

/** A page of another site cannot set this header without a CORS preflight, and the server grants none. */
export function refuseCrossSite(request: FastifyRequest): void {
  if (request.headers["x-requested-with"]) return;
  throw new Refusal(
    "forbidden",
    "That did not come from this server's own pages, so nothing was done. Open them and try again.",
    {
      hint: "A session cookie acts only with an X-Requested-With header. Send one, or use `Authorization: Bearer <token>`.",
    },
  );
}

/** A stale token that a client still remembers must not keep it from registering or signing in. */
export function readsToken({ access, method }: Route): boolean {
  return access !== "anyone" || method === "GET";
}

/** Returns the player who calls, or null for nobody and for the operator. Throws unless the route is open to him. */
export async function admit(
  ctx: Context,
  route: Route,
  request: FastifyRequest,
  findCaller: FindCaller,
): Promise<Caller | null> {
  if (!readsToken(route)) return null;
  const { tokenSetting = "ADMIN_TOKEN" } = route;
  const operatorToken = ctx.settings[tokenSetting];
  const bearer = bearerToken(request);
  if (route.access === "operator" && !operatorToken) {
    throw new Refusal("not-found", "This server was started without an operator.", {
      hint: `Start it with ${tokenSetting} to use this route.`,
    });
  }
  if (bearer && operatorToken && sameSecret(bearer, operatorToken)) {
    if (route.access !== "player") return null;
    throw new Refusal("forbidden", "The operator is not a player. Sign in as one.", { hint: "Send a player's token." });
  }
  const caller = bearer ? await findCaller(ctx, bearer) : await fromSession(ctx, route, request, findCaller);
  if (!caller && (bearer || route.access !== "anyone")) {
    const cause = bearer ? "The token is wrong or revoked." : "This route needs a token.";
    const source = route.tokenSetting ? `Take it from ${tokenSetting}` : "Get one from POST /v1/tokens";
    throw new Refusal("unauthenticated", "You are not signed in. Sign in, and try again.", {
      hint: `${cause} ${source}, and send it as \`Authorization: Bearer <token>\`.`,
    });
  }
  if (route.access === "operator")
    throw new Refusal("forbidden", "Only the operator may do this.", { hint: `Send ${tokenSetting}.` });
  return caller;
}

async function fromSession(
  ctx: Context,
  route: Route,
  request: FastifyRequest,
  findCaller: FindCaller,
): Promise<Caller | null> {
  const session = request.cookies[SESSION_COOKIE];
  if (!session) return null;
  if (route.method !== "GET") refuseCrossSite(request);
  const caller = await findCaller(ctx, session);
  // All tabs share the cookie, so an old one must say whose it is.
  const expected = request.headers["x-acting-as"];
  if (caller && expected && expected !== caller.name) {
    throw new Refusal(
      "other-player",
      "Somebody else has signed in on this browser, so nothing was done. Reload the page.",
    );
  }
  return caller;
}
