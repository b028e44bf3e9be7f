import { join } from "node:path";
import { expect, test } from "vitest";
import { byOrder, bySeed, COUPLETS, playRound, running } from "../club/tournaments/support.js";
import { answer, type Client } from "../support/server.js";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";
import type { Visitor } from "./support/visitor.js";

/** A folder for a picture of each page. */
const { SCREENSHOTS } = process.env;

const { server, visit } = useSite();
const nextRound = () => server.runJobs("tournament rounds");

async function members(stem: string, count: number) {
  const made: Client[] = [await server.player(`${stem}_with_a_very_long_name`)];
  while (made.length < count) made.push(await server.player(`${stem}${made.length}`));
  return made;
}

async function expectReadable(visitor: Visitor, name: string) {
  expect(await visitor.faults(), name).toEqual([]);
  if (!SCREENSHOTS) return;
  const size = visitor.page.viewportSize() ?? PHONE.viewport;
  for (const [screen, { viewport }] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    await visitor.page.setViewportSize(viewport);
    await visitor.page.screenshot({ path: join(SCREENSHOTS, `${name}-${screen}.png`), fullPage: true });
  }
  await visitor.page.setViewportSize(size);
}

test("a knockout is a bracket with byes, replays and forfeits, which ends in its winner", async () => {
  const field = await members("cup", 6);
  const path = await running(field, { system: "knockout", ...COUPLETS });
  const seeds = await bySeed(path, field);
  await playRound(
    path,
    field,
    () => null,
    ({ board }) => board === 2,
  );
  await answer(seeds[5].post(`${path}/withdraw`));
  await nextRound();
  await playRound(path, field, byOrder(seeds.toReversed()));
  await nextRound();
  await playRound(path, field, byOrder(seeds), ({ board }) => board === 1);

  const visitor = await visit(PHONE, seeds[0]);
  await visitor.open(path.replace("/v1", ""));
  const column = (name: string) => visitor.page.getByRole("list", { name, exact: true }).getByRole("listitem");
  const [one, two, three, four, five, six] = seeds.map(({ name }, at) => `${at + 1}${name}`);
  expect(await column("Quarter-finals").allTextContents()).toEqual([
    `${one}bye`,
    `${four}½½0${five}½½1`,
    `${two}bye`,
    `${three}++${six}−−`,
  ]);
  expect(await column("Final").allTextContents()).toEqual([one]);
  const { x, width } = (await column("Semi-finals").first().boundingBox()) ?? expect.unreachable();
  expect([x > 0, x + width < PHONE.viewport.width], "the round being played is in view").toEqual([true, true]);
  await expectReadable(visitor, "knockout");

  await answer(seeds[1].post(`${path}/withdraw`));
  await nextRound();
  await playRound(path, field, byOrder(seeds));
  await visitor.sees(`Won by ${seeds[0].name}`);
});

test("a Swiss has numbered rows, a column for each round, and each round's pairings", async () => {
  const field = await members("swiss", 7);
  const path = await running(field, { system: "swiss", rounds: 5, rated: true });
  const seeds = await bySeed(path, field);
  await answer(seeds[3].post(`${path}/withdraw`));
  for (const _round of [1, 2]) {
    await playRound(path, field, byOrder(seeds));
    await nextRound();
  }

  const visitor = await visit({ ...PHONE, colorScheme: "dark" }, seeds[2]);
  await visitor.open(path.replace("/v1", ""));
  await visitor.sees("Round 3 of 5");
  expect(await visitor.page.locator(".crosstable .rank").allTextContents()).toEqual([..."1234567"]);
  const quitter = visitor.page.getByRole("row").filter({ hasText: "withdrew" });
  expect(await quitter.locator(".encounter").allTextContents()).toEqual([expect.stringMatching(/^\d:−$/), "", ""]);
  await expectReadable(visitor, "swiss");
  await visitor.field("Round").selectOption("Round 1");
  await visitor.sees("Round 1 of 5");
  expect((await visitor.page.locator(".pairings li").allTextContents()).slice(0, 4)).toEqual([
    `W${seeds[0].name}+B${seeds[3].name}−`,
    `W${seeds[4].name}0B${seeds[1].name}1`,
    `W${seeds[2].name}1B${seeds[5].name}0`,
    `${seeds[6].name}bye`,
  ]);
});

test("a secretary runs a championship of 60 from the browser, from entries through sections to a final", async () => {
  const field = await members("member", 60);
  const [invited, applicants] = [field.slice(0, -3), field.slice(-3)];
  const secretary = await visit(PHONE, await server.player("secretary"));
  await secretary.open("/tournaments/new");
  await secretary.fill({ Name: "Club Championship" });
  await secretary.field("Variant").selectOption("cylinder");
  await secretary.page.getByRole("radio", { name: /^Sections/ }).check();
  await secretary.fill({ "Most in a section": "6", "How many go on": "6" });
  secretary.expectRefusal(400);
  await secretary.press("Create tournament");
  await secretary.sees("It must be below the size of a section");
  await expectReadable(secretary, "choosing");
  await secretary.fill({ "How many go on": "1" });
  await secretary.field("Entry").selectOption("By approval");
  await secretary.fill({ "Invite (optional)": invited.map(({ name }) => name).join(", ") });
  await secretary.press("Create tournament");
  await secretary.sees("Sections of up to 6; the best goes on");
  const path = `/v1${new URL(secretary.page.url()).pathname}`;

  for (const player of field) await answer(player.post(`${path}/join`));
  const page = path.replace("/v1", "");
  await secretary.follow("Organiser's desk");
  for (const { name } of applicants) await secretary.press(`Approve ${name}`);
  await secretary.sees("60 of 256 places taken.");
  await secretary.open(page);
  await secretary.confirm("Start");
  await secretary.sees("Section 10");

  await secretary.follow("Organiser's desk");
  await secretary.fill({ Announcement: "Good luck to all." });
  await secretary.press("Announce");
  await secretary.touch(secretary.page.locator("summary", { hasText: "Withdraw a player" }));
  await secretary.field("Player").selectOption(field[1].name);
  await secretary.fill({ "Reason to withdraw him": "He does not answer." });
  await secretary.confirm("Withdraw him");
  await secretary.sees(`${field[1].name} is out.`);
  await secretary.open(page);
  await secretary.sees("Good luck to all.");
  await expect.poll(() => secretary.page.getByRole("link", { name: /won by forfeit/ }).count()).toBe(5);

  for (const stage of ["Stage 2", "Final"]) {
    await playRound(path, field, byOrder(field));
    await secretary.page.getByRole("heading", { name: stage }).waitFor();
    await expect.poll(() => server.db.pairing.count({ where: { startedAt: null } })).toBe(0);
  }
  await playRound(path, field, byOrder(field));
  await secretary.sees(`Won by ${field[0].name}`);
  await secretary.field("Stage").selectOption("Stage 2");
  await secretary.sees("Section 2");
  expect(await secretary.page.getByText("went on").count()).toBe(2);
  await expectReadable(secretary, "sections");
});
