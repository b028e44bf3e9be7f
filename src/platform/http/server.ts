import { isIP } from "node:net";
import cookie from "@fastify/cookie";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from "fastify";
import helmet from "helmet";
import type { z } from "zod";
import { newId } from "../ids.js";
import { Refusal } from "../refusal.js";
import type { Runtime } from "../runtime.js";
import { StartupError } from "../startup-error.js";
import { MINUTE, SECOND } from "../time.js";
import { compileValidator, MAX_BODY_BYTES, parseBodies } from "./input.js";
import { answerError, unavailable } from "./problem.js";
import { serializeAnswer } from "./route.js";

const CHANGING_METHODS = ["POST", "PUT", "PATCH", "DELETE"] as const;

/** Fastify, with what all routes share: headers, input, problems, the log, and a gentle stop. */
export async function createServer({ settings, log, metrics }: Runtime): Promise<FastifyInstance> {
  const app = fastifyBehind(settings.TRUST_PROXY, log);
  app.setValidatorCompiler(compileValidator);
  app.setSerializerCompiler<z.ZodType>(
    ({ schema }) =>
      (answer) =>
        serializeAnswer(schema, answer),
  );
  app.setErrorHandler(answerError);
  app.setNotFoundHandler(({ method, url }) => {
    const others = CHANGING_METHODS.filter((other) => app.findRoute({ method: other, url }));
    const advice =
      others.length > 0 ? `Send ${others.join(" or ")}, as with curl -X ${others[0]}.` : "/docs lists them all.";
    throw new Refusal("not-found", "There is nothing at this address. Check it.", {
      hint: `No route answers ${method} here. ${advice}`,
    });
  });
  parseBodies(app);

  await app.register(cookie);
  await app.register(rateLimit, { global: false });
  const setSecurityHeaders = helmet({
    // Helmet's default policy upgrades requests to HTTPS, which would break a club's own plain-HTTP network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: settings.PUBLIC_URL?.startsWith("https:") ? { includeSubDomains: false } : false,
  });

  let stopping = false;
  app.addHook("preClose", async () => {
    stopping = true;
  });
  app.addHook("onRequest", (request, reply, done) => {
    const { headers } = request.raw;
    if (headers["x-forwarded-for"]) headers["x-forwarded-for"] = withoutPorts(String(headers["x-forwarded-for"]));
    setSecurityHeaders(request.raw, reply.raw, () => {});
    reply.header("x-request-id", request.id);
    done(stopping ? unavailable("The server is stopping.") : undefined);
  });
  app.addHook("onSend", (_request, reply, _payload, done) => {
    // A connection that was kept alive would hold up the stop.
    if (stopping) reply.header("connection", "close");
    done();
  });
  app.addHook("onResponse", ({ method, routeOptions, caller, log }, { statusCode: status, elapsedTime }, done) => {
    // The route's pattern, not the address: an unlisted challenge's id and a mailed link's query are secrets.
    const route = routeOptions.url ?? "unknown";
    metrics.requests.observe({ method, route, status }, elapsedTime / SECOND);
    log.info({ method, route, status, player: caller?.id, ms: Math.round(elapsedTime) }, "Answered");
    done();
  });
  return app;
}

/** Some proxies write `192.0.2.1:4711` or `[2001:db8::1]:4711`, which would make each connection a new address. */
function withoutPorts(forwardedFor: string): string {
  return forwardedFor
    .split(",")
    .map((hop) => hop.trim())
    .map((hop) => (isIP(hop) ? hop : hop.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1")))
    .join();
}

function fastifyBehind(proxies: string | undefined, log: FastifyBaseLogger): FastifyInstance {
  const options = {
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: "requestId" }),
    genReqId: newId,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 5 * MINUTE,
    return503OnClosing: false,
    frameworkErrors: answerError,
  };
  if (!proxies || /^(false|off)$/i.test(proxies)) return Fastify(options);
  // Trusting every hop would let a caller name any address as his own, so `true` means the nearest proxy alone.
  const hops = /^(true|on)$/i.test(proxies) ? 1 : Number(proxies);
  try {
    return Fastify({ ...options, trustProxy: Number.isInteger(hops) ? (_, hop) => hop < hops : proxies });
  } catch {
    throw new StartupError("The setting TRUST_PROXY must be true, a number of proxies, or their addresses or ranges.");
  }
}
