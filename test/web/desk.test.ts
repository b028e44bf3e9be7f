import { expect, test } from "vitest";
import { organise, players } from "../club/tournaments/support.js";
import { answer } from "../support/server.js";
import { PHONE, useSite } from "./support/browser.js";
import type { Visitor } from "./support/visitor.js";

const { server, visit, testInZones } = useSite();

const unfold = (visitor: Visitor, summary: string) =>
  visitor.touch(visitor.page.locator("summary", { hasText: summary }));

test("an organiser changes the terms and chooses the players, on a phone", async () => {
  const [secretary, ann, ben, cat] = await players(server, 4);
  const startsAt = server.inDays(20);
  const api = await organise(secretary, [ben], { invite: [cat.name], startsAt, timeControl: { perMove: "PT36H" } });
  const path = api.slice(3);
  const organiser = await visit({ ...PHONE, timezoneId: "Pacific/Auckland" }, secretary);
  await organiser.open(`${path}/edit`);
  await answer(secretary.patch(api, { name: "Renamed in another tab" }));
  await organiser.field("Entry").selectOption("By approval");
  await organiser.fill({ "Lowest rating": "2000", "Highest rating": "1900" });
  organiser.expectRefusal(400);
  await organiser.press("Save the terms");
  await organiser.sees("It must not be above the highest rating, 1900.");
  await organiser.fill({ "Lowest rating": "" });
  await organiser.press("Save the terms");
  await organiser.sees("Up to 1900");
  expect(await answer(ann.get(api))).toMatchObject({
    name: "Renamed in another tab",
    entry: "approval",
    startsAt,
    timeControl: { perMove: "PT36H" },
  });

  const [applicant, invitee] = await Promise.all([visit(PHONE, ann), visit(PHONE, cat)]);
  await applicant.open(path);
  await applicant.press("Apply");
  await applicant.sees("waits for the organiser's approval");
  await invitee.open(path);
  await invitee.confirm("Decline");
  await invitee.page.getByRole("button", { name: "Apply" }).waitFor();

  await organiser.follow("Organiser's desk");
  await organiser.press(`Approve ${ann.name}`);
  await organiser.sees("2 of 30 places taken.");
  await unfold(organiser, "Remove an entrant");
  await organiser.field("Player").selectOption(ben.name);
  await organiser.fill({ "Reason to remove him": "Not a member.", Announcement: "We begin on Monday." });
  await organiser.confirm("Remove him");
  await organiser.sees(`${ben.name} is out.`);
  await organiser.press("Announce");
  await applicant.sees("We begin on Monday.");
  expect(await organiser.faults()).toEqual([]);
  expect(await answer(secretary.get(api))).toMatchObject({ players: [ann.name], invited: [], applicants: [] });
});

test("a player calls the director, who answers and withdraws the silent opponent", async () => {
  const [secretary, ...field] = await players(server, 3);
  const api = await organise(secretary, field, { maxPlayers: 2 });
  const [{ id, players: names }] = (await answer(secretary.get(`${api}/unfinished`))).items;
  const [silent, waiting] = names.map((name) => field.find((player) => player.name === name));
  const [organiser, player] = await Promise.all([visit(PHONE, secretary), visit(PHONE, waiting)]);
  await player.open(`/games/${id}`);
  await unfold(player, "Call the director");
  await player.fill({ "What is the matter?": "He has not moved." });
  await player.press("Send the call");
  await player.sees("Waiting for an answer");

  await organiser.open("/");
  await organiser.sees("1 call for the director in Club Cup.");
  await organiser.follow("Go to your desk");
  await organiser.sees(`Waiting for ${silent.name} to move`);
  expect(await organiser.page.locator(".clocks .running").textContent()).toMatch(/^White(3d 0h|2d 23h)$/);
  await organiser.fill({ [`Your answer to ${waiting.name}`]: "I will withdraw him." });
  await organiser.press("Answer");
  await player.sees("I will withdraw him.");
  await unfold(organiser, "Withdraw a player");
  await organiser.field("Player").selectOption(silent.name);
  await organiser.fill({ "Reason to withdraw him": "No answer for a month." });
  await organiser.confirm("Withdraw him");
  await organiser.sees(`${secretary.name} withdrew ${silent.name} from Club Cup`);
  await player.sees(/won by forfeit/);
  expect(await player.faults()).toEqual([]);
});

testInZones("games stop at the closing date; Enter rules on nothing; a verdict is corrected", async (zone) => {
  const [secretary, ...field] = await players(server, 3);
  const api = await organise(secretary, field, { maxPlayers: 2, timeControl: { perMove: "P7D" } });
  const [
    {
      id,
      players: [white, black],
    },
  ] = (await answer(secretary.get(`${api}/unfinished`))).items;
  const organiser = await visit(PHONE, secretary);
  const inZone = (time: string) =>
    new Date(time).toLocaleString("sv", { timeZone: zone }).slice(0, 16).replace(" ", "T");
  const closing = inZone(server.inDays(1));
  await organiser.open(`${api.slice(3)}/desk`);
  await unfold(organiser, "Set a closing date");
  await organiser.fill({ "Games stop at": closing, "Reason for the date": "The season ends." });
  await organiser.confirm("Save the closing date");
  await organiser.sees("set the closing date to");
  expect(inZone((await answer(secretary.get(api))).closesAt)).toBe(closing);
  await server.pass("P1DT1H");
  await server.runJobs("closing dates");
  await organiser.comeBack();
  await organiser.sees("To be adjudicated");

  await organiser.follow(`${white} – ${black}`);
  await organiser.sees("Stopped, to be adjudicated");
  await organiser.field("Result").selectOption("A double forfeit");
  await organiser.field("Reason for the result").pressSequentially("No\nplay.\n");
  expect(await organiser.page.getByRole("dialog").count()).toBe(0);
  await organiser.press("Adjudicate, and end the game");
  await organiser.sees(`End ${white} – ${black} as a double forfeit?`);
  await organiser.page.keyboard.press("Enter");
  await organiser.page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await answer(secretary.get(`/v1/games/${id}`))).toMatchObject({ status: "active" });
  await organiser.confirm("Adjudicate, and end the game");
  await organiser.sees("Both players forfeited");

  await organiser.field("The right result").selectOption(`A win for ${black}`);
  await organiser.fill({ "Reason for the correction": "Black was waiting." });
  await organiser.confirm("Correct the result");
  await organiser.sees(`corrected ${white} – ${black} from a double forfeit to a win for ${black}`);
  await organiser.sees("Black won by adjudication");
  expect(await organiser.faults()).toEqual([]);
});
