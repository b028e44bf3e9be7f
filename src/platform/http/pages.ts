import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { Refusal } from "../refusal.js";

/** The same folder from src/ and from dist/. */
const BUILT_CLIENT = fileURLToPath(new URL("../../../dist/web", import.meta.url));

/** The paths of src/web/shell/routes.tsx. Each is answered with the one page, which then draws itself. */
export const PAGE_PATHS = [
  "/",
  "/login",
  "/register",
  "/forgot",
  "/new",
  "/computer",
  "/challenges",
  "/challenges/:id",
  "/games",
  "/games/:id",
  "/games/:id/analysis",
  "/games/:id/annotated",
  "/games/:id/review",
  "/analysis",
  "/puzzles",
  "/puzzles/:id",
  "/import",
  "/matches/:id",
  "/auctions/:id",
  "/tournaments",
  "/tournaments/new",
  "/tournaments/:id",
  "/tournaments/:id/desk",
  "/tournaments/:id/edit",
  "/ladders",
  "/ladders/new",
  "/ladders/:id",
  "/players",
  "/players/:name",
  "/rules",
  "/rules/:name",
  "/members",
  "/announcements",
  "/operator",
  "/operator/:section",
  "/settings",
];

/** Serves the browser client. Without a build of it, the API runs all the same. */
export async function servePages(server: FastifyInstance, root: string = BUILT_CLIENT): Promise<void> {
  if (!existsSync(join(root, "index.html"))) {
    for (const path of PAGE_PATHS) server.get(path, refuseUnbuilt);
    return;
  }
  await server.register(async (pages) => {
    // An asset's name holds a hash of its content, so it can be kept for good.
    const assets = { root: join(root, "assets"), prefix: "/assets/", immutable: true, maxAge: "365d" };
    await pages.register(fastifyStatic, { ...assets, preCompressed: true, index: false });

    const sendPage = (reply: FastifyReply): FastifyReply =>
      reply.header("cache-control", "no-cache").sendFile("index.html", root, { cacheControl: false });
    for (const path of PAGE_PATHS) pages.get(path, (_request, reply) => sendPage(reply));
    pages.get("/*", ({ url, headers }, reply) => {
      const isLostVisitor = headers.accept?.includes("text/html") && !/^\/v1\b/.test(url);
      return isLostVisitor ? sendPage(reply.code(404)) : reply.callNotFound();
    });
  });
}

function refuseUnbuilt(): never {
  throw new Refusal("not-found", "The web pages are not built. Tell the operator.", {
    hint: "Run `npm run build` and restart, or use /docs.",
  });
}
