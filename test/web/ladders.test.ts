import { expect, test } from "vitest";
import { putUpLadder, resign } from "../club/ladders/support.js";
import { answer, Client, PASSWORD } from "../support/server.js";
import { PHONE, useSite } from "./support/browser.js";
import type { Visitor } from "./support/visitor.js";

const { server, visit } = useSite();
const holders =
  ({ page }: Visitor) =>
  () =>
    page.locator(".rungs .player").allTextContents();

test("a player puts up a ladder on his phone, joins it, challenges, climbs, leaves and cancels it", async () => {
  const [ann, top] = [await server.player(), await server.player("sample_with_a_very_long_name_x")];
  const visitor = await visit(PHONE, ann);
  await visitor.open("/tournaments");
  await visitor.follow("Ladders");
  await visitor.follow("New ladder");
  await visitor.field("Variant").selectOption("chakra");
  await visitor.fill({ Name: "Sample ladder", Reach: "2" });
  await visitor.press("Create ladder");
  await visitor.sees("The first to join takes the top rung.");
  const path = new URL(visitor.page.url()).pathname;
  await answer(top.post(`/v1${path}/join`));
  await visitor.doubleClick("Join");
  await visitor.sees("You are on rung 2 of 2");
  expect(await visitor.faults()).toEqual([]);

  await visitor.press(`Challenge ${top.name}`);
  await visitor.press("Challenge", visitor.page.getByRole("dialog"));
  await visitor.page.waitForURL(/games/);
  const game = visitor.page.url().split("/").at(-1) as string;
  await visitor.follow("Ladder");
  await visitor.sees(`Defends against ${ann.name}`);
  await resign(top, game);
  await visitor.sees(`${ann.name} beat ${top.name}, for rung 1`);
  await expect.poll(holders(visitor)).toEqual([ann.name, top.name]);

  await visitor.confirm("Leave");
  await expect.poll(holders(visitor)).toEqual([top.name]);
  await visitor.page.getByText("Cancel this ladder").click();
  await visitor.fill({ "What to tell the players": "A new one follows." });
  await visitor.confirm("Cancel for good");
  await visitor.sees(/its rungs are final. A new one follows/);
});

test("a challenge that another has forestalled says why", async () => {
  const { id, players, challenge } = await putUpLadder(server, 3, { maxDefences: 1 });
  const visitor = await visit(PHONE, players[2]);
  await visitor.open(`/ladders/${id}`);
  await visitor.press(`Challenge ${players[0].name}`);
  await challenge(players[1], players[0]);
  visitor.expectRefusal(409);
  await visitor.press("Challenge", visitor.page.getByRole("dialog"));
  await visitor.page.locator(".rungs").getByText("faces 1 challenge already").first().waitFor();
});

test("a bot declares itself, gets a narrow token, is marked, kept out of a challenge, and declined with a reason", async () => {
  const [ann, bot] = await server.pair();
  const [anns, bots] = [await visit(PHONE, ann), await visit(PHONE, bot)];
  await anns.open("/new");
  await bots.open("/settings");
  await bots.page.getByText("Make this account a bot").click();
  await bots.confirm("Mark as a bot");
  await bots.sees("This account is a bot.");
  await bots.field("It may").selectOption("read");
  await bots.fill({ "Your password": PASSWORD });
  await bots.press("Make a token");
  const reader = new Client(server, await bots.field("Your new token").inputValue());
  expect((await reader.post("/v1/matches")).body.code).toBe("insufficient-scope");

  await anns.page.getByLabel("No bots").check();
  await anns.press("Create challenge");
  await anns.sees("May not accept");
  await bots.open(new URL(anns.page.url()).pathname);
  await bots.sees("It is for people, and this account is a bot.");

  const { id } = await answer(bot.post("/v1/matches", { opponent: ann.name }), 202);
  await anns.touch(anns.page.getByRole("link", { name: "Play", exact: true }));
  await anns.follow(new RegExp(`${bot.name}\\s\\(bot\\) challenges you`));
  await anns.page.getByText("Decline with a reason").click();
  await anns.fill({ Reason: "I play only people." });
  await anns.press("Decline and say why");
  await bots.open(`/challenges/${id}`);
  await bots.sees("I play only people.");
});
