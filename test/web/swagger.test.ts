import { expect, it } from "vitest";
import { DESKTOP, useSite } from "./support/browser.js";

const { server, visit } = useSite();

it("lets a newcomer register, authorise once, and send Swagger UI's examples unchanged", async () => {
  const { page } = await visit(DESKTOP);
  /** Of so many operations, Swagger UI draws only those near the window. */
  async function scrollTo(operation: string) {
    await page.locator(".opblock").first().waitFor();
    await page.evaluate(async (id) => {
      const draw = async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      };
      for (let top = 0; !document.getElementById(id) && top < document.body.scrollHeight; top += innerHeight) {
        window.scrollTo(0, top);
        await draw();
      }
      document.getElementById(id)?.scrollIntoView({ block: "center" });
      await draw();
    }, `operations-${operation}`);
  }
  async function execute(operation: string, prepare = async (_block) => {}) {
    const block = page.locator(`#operations-${operation}`);
    await scrollTo(operation);
    await block.locator(".opblock-summary-control").click();
    await prepare(block);
    const answered = page.waitForResponse(/\/v1\//);
    await block.getByRole("button", { name: "Execute" }).click();
    const response = await answered;
    expect(response.ok(), `${operation}: ${await response.text()}`).toBe(true);
    await block.locator(".opblock-summary-control").click();
    await page.evaluate(() => window.scrollTo(0, 0));
    return response.json();
  }

  await page.goto("/docs");
  await page.getByRole("heading", { name: "Your first match" }).waitFor();
  const { token } = await execute("Players-register");
  await page.getByRole("button", { name: "Authorize", exact: true }).click();
  await page.locator("#auth-bearer-value").fill(token);
  await page.getByRole("button", { name: "Apply credentials" }).click();
  await page.goto("/docs");

  for (const kind of ["Match", "Auction"]) expect((await execute(`Challenges-propose${kind}`)).status).toBe("open");
  const { id } = await execute("Challenges-proposeGame");
  await (await server.player()).post(`/v1/challenges/${id}/accept`);
  const moved = await execute("Games-sendMove", (block) => block.getByPlaceholder("id", { exact: true }).fill(id));
  expect(moved.game.ply).toBe(1);

  const file = { name: "old.pgn", mimeType: "application/x-chess-pgn", buffer: Buffer.from("1. f3 e5 2. g4 Qh4# 0-1") };
  const imported = await execute("Archive-importGames", (block) => block.locator("[type=file]").setInputFiles(file));
  expect(imported.games).toHaveLength(1);
  expect((await execute("Archive-listGames")).items).toMatchObject([{ id }]);
});
