import type { Downloads } from "../../archive/index.js";
import {
  type AttemptLimit,
  clientAddress,
  countAttempt,
  type Feature,
  HOUR,
  type PersonalData,
  type Route,
  route,
  SESSION_COOKIE,
} from "../../platform/index.js";
import { confirmPassword } from "../../players/index.js";
import { closeAccount, closureSweep, exportAccount } from "./personal-data.js";
import { AccountExport, Closing } from "./schemas.js";

export const ACCOUNT_EXPORTS: AttemptLimit = { what: "downloads of all your data", max: 10, windowMs: HOUR };

/** `features` erase in their order. */
export function createAccounts(features: Feature[], downloads: Downloads): Feature {
  const parts = features.flatMap(({ personalData }) => personalData ?? []);
  return { routes: accountRoutes(parts, downloads), jobs: [closureSweep(parts)] };
}

function accountRoutes(parts: PersonalData[], downloads: Downloads): Route[] {
  return [
    route({
      id: "exportAccount",
      method: "GET",
      url: "/v1/me/export",
      access: "player",
      scope: "all",
      tag: "Account",
      summary: "Download all your data",
      description: "One JSON file, streamed. It holds no password, token or secret.",
      answers: { 200: { description: "The file.", schema: AccountExport, streamed: true } },
      async handle(call) {
        const { ctx, caller, reply } = call;
        await countAttempt(ctx, ACCOUNT_EXPORTS, String(caller.id));
        const file = downloads.start(call, await exportAccount(ctx, parts, caller));
        reply
          .type("application/json")
          .header("content-disposition", `attachment; filename="couplet-${caller.name}.json"`);
        reply.header("cache-control", "no-store");
        return file;
      },
    }),
    route({
      id: "closeAccount",
      method: "DELETE",
      url: "/v1/me",
      access: "player",
      openToSuspended: true,
      tag: "Account",
      summary: "Close your account for good",
      description:
        "Your running games are resigned, and your personal data is erased. Your opponents keep their games, under " +
        "a placeholder name. Nobody can register your name again. None of this can be undone.",
      body: Closing,
      answers: {
        204: { description: "It is closed and erased." },
        202: { description: "It is closed. There was much to resign or erase, and the server goes on with that." },
      },
      async handle({ ctx, caller, body, request, reply }) {
        await confirmPassword(ctx, caller, body.password, clientAddress(request), "password");
        reply.code((await closeAccount(ctx, parts, caller.id)) ? 204 : 202);
        if (request.cookies[SESSION_COOKIE]) reply.clearCookie(SESSION_COOKIE, { path: "/" });
      },
    }),
  ];
}
