import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import supertest from "supertest";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { PAGE_PATHS, servePages } from "../../../src/platform/http/pages.js";
import { createServer } from "../../../src/platform/http/server.js";
import { refusal, useServer } from "../../support/server.js";

const PAGE = "<!doctype html><title>The page</title>";
const SCRIPT = "export {};";

const api = useServer();
let root = "";

beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "couplet-pages-"));
  mkdirSync(join(root, "assets"));
  writeFileSync(join(root, "index.html"), PAGE);
  writeFileSync(join(root, "assets", "index-abc.js"), SCRIPT);
  writeFileSync(join(root, "assets", "index-abc.js.gz"), gzipSync(SCRIPT));
});
afterAll(() => rmSync(root, { recursive: true }));

async function serve(folder: string) {
  const server = await createServer(api.app.runtime);
  await servePages(server, folder);
  onTestFinished(() => server.close());
  return supertest(await server.listen({ host: "127.0.0.1", port: 0 }));
}

test("the server knows each of the client's paths", () => {
  const routes = readFileSync("src/web/shell/routes.tsx", "utf8").matchAll(/path="(.*?)"/g);
  expect([...routes].map(([, path]) => path).sort()).toEqual([...PAGE_PATHS].sort());
});

test("each path gets the page, which is never kept unchecked", async () => {
  const site = await serve(root);
  for (const path of PAGE_PATHS) {
    const { status, text, headers } = await site.get(path.replace(/:\w+/, "abc"));
    expect([status, text, headers["cache-control"]], path).toEqual([200, PAGE, "no-cache"]);
    expect(headers["content-security-policy"]).toContain("default-src 'self'");
  }
});

test("an asset is compressed for those who take it, and kept for good", async () => {
  const site = await serve(root);
  const { text, headers } = await site.get("/assets/index-abc.js").set("accept-encoding", "br, gzip").buffer();
  expect([text, headers["content-encoding"]]).toEqual([SCRIPT, "gzip"]);
  expect(headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  expect(headers.vary).toMatch(/accept-encoding/i);
  const plain = await site.get("/assets/index-abc.js").set("accept-encoding", "identity").buffer();
  expect([plain.text, plain.headers["content-encoding"]]).toEqual([SCRIPT, undefined]);
});

test("an unknown address is a page with a 404 to a browser, and a problem to all else", async () => {
  const site = await serve(root);
  const lost = await site.get("/nowhere").accept("text/html");
  expect([lost.status, lost.text]).toEqual([404, PAGE]);
  await refusal(site.get("/nowhere"), 404, "not-found");
  await refusal(site.get("/v1/nowhere").accept("text/html"), 404, "not-found");
  await refusal(site.get("/assets/gone.js"), 404, "not-found");
  await refusal(site.post("/login"), 404, "not-found");
});

test("without a build, the pages say how to make one", async () => {
  const site = await serve(join(root, "missing"));
  expect((await refusal(site.get("/"), 404, "not-found")).detail).toContain("npm run build");
});
