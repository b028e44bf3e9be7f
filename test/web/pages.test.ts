import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";
import { foundClub } from "./support/club.js";
import type { Visitor } from "./support/visitor.js";

const FIRST_LOAD_BYTES = 150_000;
/** A folder for a picture of each page. */
const { SCREENSHOTS } = process.env;

const { server, visit } = useSite({ ENGINE_THREADS: "1" });
let club: Awaited<ReturnType<typeof foundClub>>;
beforeAll(async () => {
  club = await foundClub(server);
});

async function photograph({ page }: Visitor, name: string) {
  if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), fullPage: true });
}

test.each([
  ["desktop", "light", DESKTOP, "200%"],
  ["phone", "dark", PHONE, "150%"],
] as const)(
  "every page fits a %s, with large text too, and axe finds nothing in the %s",
  { timeout: 300_000 },
  async (screen, colorScheme, device, largeText) => {
    for (const [pages, player] of [[club.visitorsPages], [club.playersPages, club.ada]] as const) {
      const visitor = await visit({ ...device, colorScheme }, player);
      for (const [name, path] of Object.entries(pages)) {
        await visitor.open(path);
        await photograph(visitor, `${name}-${screen}`);
        expect.soft(await visitor.page.getByRole("alert").allTextContents(), name).toEqual([]);
        expect.soft(await visitor.faults(), name).toEqual([]);
        await visitor.setTextSize(largeText);
        await photograph(visitor, `${name}-${screen}-large`);
        expect.soft(await visitor.overflow(), `${name}, in large text`).toEqual([]);
        await visitor.setTextSize("");
      }
    }
  },
);

test("those pages are all the client's routes", () => {
  const routes = readFileSync("src/web/shell/routes.tsx", "utf8").matchAll(/path="(.*?)"/g);
  const visited = Object.values({ ...club.visitorsPages, ...club.playersPages }).map((path) => path.split("?")[0]);
  const patterns = [...routes].map(([, path]) => new RegExp(`^${path.replace(/:\w+/g, "[^/]+")}$`));
  expect(patterns.length).toBeGreaterThan(20);
  expect(patterns.filter((pattern) => !visited.some((path) => pattern.test(path)))).toEqual([]);
});

test("the first load is under 150 kB, answers of the API included", async () => {
  for (const path of ["/", club.playersPages.chakra]) {
    const visitor = await visit(PHONE);
    await visitor.open(path);
    const sizes = await visitor.page.evaluate(() =>
      performance.getEntries().map((entry) => (entry as PerformanceResourceTiming).transferSize ?? 0),
    );
    const bytes = sizes.reduce((sum, size) => sum + size, 0);
    if (SCREENSHOTS) console.log(`${path}: ${bytes} bytes`);
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThan(FIRST_LOAD_BYTES);
  }
});

test("the rules' links lead to their headings, and their diagrams load", async () => {
  const visitor = await visit(DESKTOP);
  const anchors = new Set<string>();
  const links = new Set<string>();
  for (const name of ["", "/standard", "/transcendental", "/cylinder", "/wraparound", "/chakra", "/notation"]) {
    await visitor.open(`/rules${name}`);
    const found = await visitor.page.locator("article").evaluate((article) => ({
      ids: [...article.querySelectorAll("[id]")].map(({ id }) => `#${id}`),
      links: [...article.querySelectorAll("a")].map(({ pathname, hash }) => pathname + hash),
      broken: [...article.querySelectorAll("img")].filter((image) => image.naturalWidth === 0).length,
    }));
    expect(found.broken).toBe(0);
    for (const id of ["", ...found.ids]) anchors.add(`/rules${name}${id}`);
    for (const link of found.links) links.add(link);
  }
  expect(links).toContain("/rules#how-a-game-ends");
  expect([...links, "/rules/transcendental#the-auction"].filter((link) => !anchors.has(link))).toEqual([]);
});
