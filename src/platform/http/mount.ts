import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Logger } from "pino";
import type { Context } from "../context.js";
import { paced } from "../pacing.js";
import type { Runtime } from "../runtime.js";
import { admit, type FindCaller } from "./access.js";
import { describeRoute, Nothing, takesIdempotencyKey } from "./describe.js";
import { answerOnce } from "./idempotency.js";
import { parse } from "./input.js";
import { unavailable } from "./problem.js";
import {
  clientAddress,
  createBudgets,
  createRateLimit,
  createUploadLimit,
  REQUESTS_PER_ADDRESS,
  REQUESTS_PER_PLAYER,
} from "./rates.js";
import type { Act, Call, Caller, Route } from "./route.js";
import { neededScope } from "./scopes.js";

/** Past this, waiting in line would take longer than coming back later. */
export const MAX_REQUESTS_IN_HAND = 500;

declare module "fastify" {
  interface FastifyRequest {
    caller: Caller | null;
    isOperator: boolean;
  }
  interface FastifyContextConfig {
    upload?: Route["upload"];
    refusalFormat?: Route["refusalFormat"];
  }
}

export interface Gate {
  findCaller: FindCaller;
  /** The step that every act of a player passes, by whichever door it comes. */
  actAs(ctx: Context, caller: Caller, act: Act): Promise<void>;
}

/** Each request passes the same steps: rate, access, acting as a player, validation, load, its Idempotency-Key. */
export function mountRoutes(app: FastifyInstance, runtime: Runtime, gate: Gate, routes: Route[]): void {
  const limitAddress = createRateLimit(app, REQUESTS_PER_ADDRESS, "An address", clientAddress);
  const limitPlayer = createRateLimit(app, REQUESTS_PER_PLAYER, "A player", (request) => `#${request.caller?.id}`);
  const budgetFor = createBudgets();
  const admitUpload = createUploadLimit();
  let inHand = 0;

  function requestContext(request: FastifyRequest): Context {
    const ctx = { ...runtime.context(), log: request.log as Logger };
    if (runtime.settings.RATE_LIMIT) ctx.budget = budgetFor(request, ctx.now);
    return ctx;
  }

  async function withinCapacity<T>(work: () => Promise<T>): Promise<T> {
    if (inHand >= MAX_REQUESTS_IN_HAND) throw unavailable("The server is overloaded.");
    inHand++;
    try {
      return await work();
    } finally {
      inHand--;
    }
  }

  async function identify(route: Route, request: FastifyRequest): Promise<Caller | null> {
    const ctx = requestContext(request);
    const caller = await admit(ctx, route, request, gate.findCaller);
    request.isOperator = caller === "operator";
    if (caller === "operator") return null;
    const [scope, reads] = [neededScope(route), route.method === "GET"];
    if (caller && !(reads && scope === "read")) {
      await gate.actAs(ctx, caller, { scope, openToSuspended: reads || route.openToSuspended });
    }
    return caller;
  }

  async function admitCaller(request: FastifyRequest, caller: Caller | null): Promise<void> {
    request.caller = caller;
    if (runtime.settings.RATE_LIMIT && caller) await limitPlayer(request);
  }

  async function handle(route: Route, call: Call): Promise<unknown> {
    if (route.method === "GET") return route.handle(call);
    if (!route.body && !route.upload) parse(Nothing, call.request.body);
    // For the operator, and because a body may be minutes on its way.
    if (route.access !== "anyone") await call.ctx.keepTime(call.ctx);
    const key = takesIdempotencyKey(route) ? call.request.headers["idempotency-key"] : undefined;
    const answer = (): unknown => (key === undefined ? route.handle(call) : answerOnce(route, call, String(key)));
    return route.costly ? paced(call.ctx, answer) : answer();
  }

  app.decorateRequest("caller", null);
  app.decorateRequest("isOperator", false);
  for (const route of routes) {
    const status = Math.max(...Object.keys(route.answers).map(Number).filter(isSuccess));
    const guarded = !route.skipsAuthentication;
    app.route({
      method: route.method,
      url: route.url,
      schema: describeRoute(route),
      config: { upload: route.upload, refusalFormat: route.refusalFormat },
      bodyLimit: route.upload?.maxBytes ?? route.maxBodyBytes,
      async onRequest(request, reply) {
        if (!guarded) return;
        if (runtime.settings.RATE_LIMIT) await limitAddress(request);
        await admitCaller(request, await withinCapacity(() => identify(route, request)));
        if (route.upload && request.caller) admitUpload(request.caller.id, reply);
      },
      async handler(request, reply) {
        const { caller, params, query, body } = request;
        const admitPlayer = (player: Caller): Promise<void> => admitCaller(request, player);
        const call = { ctx: requestContext(request), caller, params, query, body, request, reply, admitPlayer };
        reply.code(status);
        const answer = await (guarded ? withinCapacity(() => handle(route, call)) : route.handle(call));
        return reply.sent ? reply : reply.send(answer);
      },
    });
  }
}

function isSuccess(status: number): boolean {
  return status < 300;
}
