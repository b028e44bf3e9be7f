import type { FastifyRequest } from "fastify";
import type { Context } from "../context.js";
import { sameSecret } from "../ids.js";
import { Refusal } from "../refusal.js";
import { isOperatorSession, noOperator, OPERATOR_COOKIE } from "./operator-session.js";
import type { Caller, Route } from "./route.js";

export const SESSION_COOKIE = "couplet_session";

/** In X-Acting-As. No player can have this name. */
const OPERATOR = "(operator)";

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

/** What a session's cookie is set with, and cleared with. */
export function cookieScope(
  ctx: Context,
  request: FastifyRequest,
): { path: string; httpOnly: true; sameSite: "lax"; secure: boolean } {
  const secure = request.protocol === "https" || ctx.publicUrl.startsWith("https:");
  return { path: "/", httpOnly: true, sameSite: "lax", secure };
}

/** A stale token that a client still remembers must not keep it from registering or signing in. */
export function readsToken({ access, method }: Route): boolean {
  return access !== "anyone" || method === "GET";
}

/** Returns who calls, or null for nobody. Throws unless the route is open to him. */
export async function admit(
  ctx: Context,
  route: Route,
  request: FastifyRequest,
  findCaller: FindCaller,
): Promise<Caller | "operator" | null> {
  if (!readsToken(route)) return null;
  const { tokenSetting = "ADMIN_TOKEN" } = route;
  const operatorToken = ctx.settings[tokenSetting];
  if (route.access === "operator" && !operatorToken) throw noOperator(tokenSetting);
  const bearer = bearerToken(request);
  // The operator may be a player too, so his cookie counts only where a request asks for it. No other site can ask.
  const asOperator = !bearer && tokenSetting === "ADMIN_TOKEN" && request.headers["x-acting-as"] === OPERATOR;
  const isOperator = asOperator
    ? await isOperatorSession(ctx, request.cookies[OPERATOR_COOKIE])
    : bearer && operatorToken && sameSecret(bearer, operatorToken);
  if (isOperator) {
    if (route.access !== "player") return "operator";
    throw new Refusal("forbidden", "The operator is not a player. Sign in as one.", { hint: "Send a player's token." });
  }
  if (asOperator) {
    if (route.access === "anyone") return null;
    throw new Refusal("unauthenticated", "You are no longer signed in as the operator. Sign in again.");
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
