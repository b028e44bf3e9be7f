import { existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { SESSION_COOKIE } from "../../../src/platform/http/access.js";
import { type Client, TestServer } from "../../support/server.js";
import { Visitor } from "./visitor.js";

export const DESKTOP = { viewport: { width: 1280, height: 860 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Behind UTC and far ahead of it, so that at any hour one of them has another date. */
const ZONES = ["America/New_York", "Pacific/Auckland"];

const OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
/** The headless shell comes first, as it is the quickest to open a page. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"];
const SOURCES = ["src/web", "src/diagrams/art", "docs/rules"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!path) throw new Error("These tests need Chromium. Install it, or give its path in CHROMIUM_PATH.");
  return path;
}

function refuseStaleBuild() {
  const built = statSync("dist/web/index.html", { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, `${file}`)),
  );
  if (files.some((file) => statSync(file).mtimeMs > built)) {
    throw new Error("The client is not built, or has changed since. Run `npm run build:web` first.");
  }
}

/** A server and a Chromium for the tests of one file. Any error in a visitor's console fails the test. */
export function useSite(env: Record<string, string> = {}) {
  const server = new TestServer(env);
  const visitors: Visitor[] = [];
  let browser: Browser;
  let timezoneId = "UTC";

  beforeAll(async () => {
    refuseStaleBuild();
    // The pages tell "in 3 days" by the browser's clock.
    server.now = new Date();
    [browser] = await Promise.all([chromium.launch({ executablePath: findChromium(), args: OFFLINE }), server.start()]);
    server.app.startJobs();
  });
  afterEach(async () => {
    const errors = visitors.flatMap(({ errors }) => errors);
    await Promise.all(visitors.splice(0).map(({ page }) => page.context().close()));
    expect(errors).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    if (server.app) await server.stop();
  });

  /** A browser of its own, signed in if a player is given. `site` may be another server on the same database. */
  async function visit(device: BrowserContextOptions, player?: Client, site = server) {
    const context = await browser.newContext({ timezoneId, ...device, baseURL: site.url, locale: "en-GB" });
    if (player) await context.addCookies([{ name: SESSION_COOKIE, value: player.token, url: site.url }]);
    const visitor = new Visitor(await context.newPage(), site.url, device.hasTouch ?? false);
    visitors.push(visitor);
    return visitor;
  }

  /** As `test`, but run once in New York and once in Auckland. Every visitor's browser is in that zone. */
  function testInZones(name: string, run: (zone: string) => Promise<void>) {
    test.each(ZONES)(`${name} (%s)`, async (zone) => {
      timezoneId = zone;
      await run(zone).finally(() => {
        timezoneId = "UTC";
      });
    });
  }
  return { server, visit, testInZones };
}
