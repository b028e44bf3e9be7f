import { join } from "node:path";
import { expect, test } from "vitest";
import { ADMIN_TOKEN, operatorOf } from "../club/directing/support.js";
import { running } from "../club/tournaments/support.js";
import { startGame } from "../support/play.js";
import { answer, type Client, register } from "../support/server.js";
import { PHONE, useSite } from "./support/browser.js";
import type { Visitor } from "./support/visitor.js";

const { SCREENSHOTS } = process.env;
const { server, visit, testInZones } = useSite({ ADMIN_TOKEN });
const operator = operatorOf(server);

async function sitDown(player?: Client) {
  const desk = await visit(PHONE, player);
  await desk.open("/operator");
  await desk.fill({ "The operator's token": ADMIN_TOKEN });
  await desk.press("Sign in");
  await desk.page.getByRole("button", { name: "Sign out" }).waitFor();
  return desk;
}

/** Unfolds an act, fills it in and does it. */
async function act(desk: Visitor, title: string, fields: Record<string, string> = {}, asks = false) {
  const fold = desk.page.locator("details", { has: desk.page.locator(`summary:text-is("${title}")`) }).first();
  await desk.touch(fold.locator("summary"));
  for (const [label, value] of Object.entries({ Reason: "As agreed.", ...fields })) {
    if (label === "Result") await fold.locator("select:invalid").selectOption(value);
    else await fold.getByLabel(label, { exact: true }).fill(value);
  }
  await desk.press(title, fold);
  if (asks) await desk.press(title, desk.page.getByRole("dialog"));
  await desk.press("Close");
}

async function expectReadable(visitor: Visitor, name: string) {
  if (SCREENSHOTS) await visitor.page.screenshot({ path: join(SCREENSHOTS, `desk-${name}.png`), fullPage: true });
  expect.soft(await visitor.faults(), name).toEqual([]);
}

test("only the tab that gave the token is the operator's, until he signs out", async () => {
  const secretary = await server.player();
  const desk = await visit(PHONE, secretary);
  desk.expectRefusal(401);
  await desk.open("/operator/members");
  await desk.fill({ "The operator's token": "a guess" });
  await desk.press("Sign in");
  await desk.sees("That is not the operator's token.");
  await desk.fill({ "The operator's token": ADMIN_TOKEN });
  await desk.press("Sign in");
  await desk.field("Name, address or invitation").waitFor();
  const kept = await desk.page.evaluate(() =>
    JSON.stringify([document.cookie, { ...localStorage }, { ...sessionStorage }]),
  );
  expect(kept).not.toMatch(/secret|opr_/);

  const otherTab = await desk.page.context().newPage();
  await otherTab.goto("/");
  await otherTab.getByRole("link", { name: secretary.name }).waitFor();
  await otherTab.close();

  await answer(operator.delete("/v1/operator/session"), 204);
  await desk.comeBack();
  await desk.sees("Your time as the operator has ended.");
  await desk.fill({ "The operator's token": ADMIN_TOKEN });
  await desk.press("Sign in");
  await desk.press("Sign out");
  await desk.sees("Waiting for you");
  expect(await server.db.operatorSession.count()).toBe(0);
});

test("a player reports a message and its author, and the operator deals with both", async () => {
  const [ann, ben] = [await server.player(), await server.player("sample_with_a_very_long_name_x")];
  const id = await startGame(ann, ben, { visibility: "private" });
  for (const text of ["A confidence.", "<b>Patzer!</b>"])
    await answer(ben.post(`/v1/games/${id}/messages`, { text }), 201);
  const player = await visit(PHONE, ann);
  await player.open(`/games/${id}`);
  const message = player.page.locator("li", { hasText: "Patzer" });
  await player.touch(message.getByText("Report", { exact: true }));
  await message.getByLabel("What is wrong?").fill("He insults me.");
  await expectReadable(player, "reporting");
  await player.loseAnswer("/v1/reports");
  await player.press("Send the report", message);
  await player.sees("did not answer");
  await player.press("Send the report", message);
  await player.sees("Reported.");
  await player.open(`/players/${ben.name}`);
  await player.touch(player.page.getByText("Report this player"));
  await player.fill({ "What is wrong?": "And his name is too long." });
  await player.press("Send the report");
  await player.sees("Reported.");

  const desk = await sitDown();
  await desk.sees("Reports (2)");
  await desk.sees("<b>Patzer!</b>");
  expect(await desk.page.content()).not.toContain("A confidence");
  await expectReadable(desk, "reports");
  await act(desk, "Clear the message", {}, true);
  await desk.sees("now cleared");
  const report = desk.page.locator("article", { hasText: "Patzer" });
  await report.getByLabel("Your answer").fill("It is gone.");
  await desk.press("Answer and close", report);
  await desk.sees("Reports (1)");
  await desk.press("Close");
  await desk.follow(/^Manage/);
  await act(desk, "Clear the name", {}, true);
  await desk.page.getByRole("heading", { name: /^player-/ }).waitFor();
  await player.open("/settings");
  await player.sees("It is gone.");
});

testInZones("he suspends until a day and grants leave, by his own calendar", async (timeZone) => {
  const ann = await server.player();
  const local = (time: string) => new Date(time).toLocaleString("sv", { timeZone });
  const day = (days: number) => local(server.inDays(days)).slice(0, 10);
  const account = async () => (await answer(operator.get(`/v1/players/${ann.name}`))).account;
  const lastMoment = (time: string) => local(new Date(Date.parse(time) - 1000).toISOString());
  const desk = await sitDown();
  await desk.open(`/operator/members?name=${ann.name}`);
  await act(desk, "Suspend", { "Last day": day(7) });
  await act(desk, "Grant special leave", { "First day (or now)": day(0), "Last day away": day(40) });
  const { suspendedUntil, specialLeave } = await account();
  expect([suspendedUntil, specialLeave[0].endsAt].map(lastMoment)).toEqual(
    [7, 40].map((days) => `${day(days)} 23:59:59`),
  );
  await expectReadable(desk, "member");
  await act(desk, "Reinstate");
  await act(desk, "End his special leave");
  expect(await account()).toMatchObject({ suspendedUntil: null, specialLeave: [] });
});

test("he announces, cancels an event, rules on a private game, invites, and resets a password", async () => {
  const [ann, ben] = await server.pair();
  const path = await running([ann, ben], { name: "Sample Cup", description: "Rude words." });
  const gameId = await startGame(ann, ben, { visibility: "private" });
  const desk = await sitDown();

  await desk.follow("Announcements");
  await desk.fill({ "To the whole club": "The club evening is on Friday." });
  await desk.confirm("Announce");
  await desk.sees("Sent.");
  await expectReadable(desk, "announcements");
  const player = await visit(PHONE, ann);
  await player.open("/");
  await player.sees("The club evening is on Friday.");
  await expectReadable(player, "home");
  await player.press("Mark as read");
  await player.page.getByText("From the club").waitFor({ state: "detached" });

  await desk.follow("Tournaments");
  await desk.follow("Sample Cup");
  await act(desk, "Clear the description", {}, true);
  await expectReadable(desk, "tournament");
  await act(desk, "Cancel the tournament", {}, true);
  expect(await answer(ann.get(path))).toMatchObject({ status: "cancelled", description: null });
  await player.open(path.slice(3));
  await player.sees("The operator cancelled Sample Cup");

  await desk.open("/operator/games");
  const link = { "The game's link or id": `${server.url}/games/${gameId}?ply=0` };
  await act(desk, "Add time", { ...link, "Days to add": "2" });
  await act(desk, "Adjudicate", { ...link, Result: "1/2-1/2" }, true);
  expect(await answer(ann.get(`/v1/games/${gameId}`))).toMatchObject({ result: "1/2-1/2" });
  await expectReadable(desk, "games");

  await desk.follow("Registration");
  await desk.field("Who may register").selectOption("invitation");
  await desk.fill({ Reason: "For members.", Label: "Spring letter", Newcomers: "2" });
  await desk.press("Save");
  await desk.sees("Saved.");
  await desk.press("Make an invitation");
  const invitation = new URL(await desk.field("The link to pass on").inputValue()).searchParams.get("invitation");
  await expectReadable(desk, "registration");
  await register(server, "newcomer", { invitation, email: "a.rather.long.address.of.a.newcomer@example.org" });
  await desk.follow("Who used it");
  await desk.sees("invitation: Spring letter");
  await desk.fill({ "Name, address or invitation": "rather.long" });
  await desk.press("Search");
  await desk.page.waitForURL(/q=rather/);
  await desk.sees("newcomer@example.org");
  await expectReadable(desk, "members");
  await desk.follow("Manage newcomer");
  await act(desk, "Reset the password", { "New password": "change this soon" }, true);
  await answer(server.nobody.post("/v1/tokens", { name: "newcomer", password: "change this soon" }), 201);
  await desk.follow("Record");
  await desk.sees("reset the password of newcomer");
  await expectReadable(desk, "record");
});

test("he hears a call for the director, rules on a game at its page, and cancels a ladder", async () => {
  const [ann, ben] = await server.pair();
  const tournament = (await running([ann, ben])).split("/")[3];
  const [game] = (await answer(ann.get("/v1/games", { tournament }))).items;
  await answer(ann.post(`/v1/games/${game.id}/calls`, { text: "I cannot judge my own game." }), 201);
  const plan = { name: "Sample Ladder", variant: "standard", format: "games" };
  const ladder = await answer(ann.post("/v1/ladders", plan), 201);
  const friendly = await startGame(ann, ben);

  const desk = await sitDown();
  await desk.follow("Go to your desk");
  await desk.fill({ [`Your answer to ${ann.name}`]: "I will look at it." });
  await desk.press("Answer");
  await desk.sees("Nobody waits for an answer.");
  await desk.open(`/games/${friendly}`);
  await desk.touch(desk.page.getByText("As the operator"));
  await desk.fill({ "Reason for the time": "He is moving house." });
  await desk.press("Add time");
  await desk.sees(/The operator gave .* 7 days more/);
  await desk.open("/operator/ladders");
  await expectReadable(desk, "ladders");
  await act(desk, "Cancel the ladder", {}, true);
  expect(await answer(ann.get(`/v1/ladders/${ladder.id}`))).toMatchObject({ cancellation: "operator" });
});
