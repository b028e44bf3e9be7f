import { expect, test } from "vitest";
import { SETUP } from "../support/play.js";
import { answer, PASSWORD } from "../support/server.js";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";
import type { Visitor } from "./support/visitor.js";

const { server, visit } = useSite();

/** The host makes a challenge in his browser, and returns its link. */
async function challenge(host: Visitor, choices: string[], terms: Record<string, string> = {}) {
  await host.open("/new");
  for (const name of choices) await host.page.getByRole("radio", { name }).check();
  if (choices.includes("Single game")) await host.field("Your side").selectOption("White");
  await host.page.getByText("More terms").click();
  await host.fill(terms);
  await host.press("Create challenge");
  return host.field("The challenge's link").inputValue();
}

/** A host at a desk, and a guest on a phone who has accepted from the link. */
async function meet(choices: string[], terms?: Record<string, string>) {
  const [first, second] = await server.pair();
  const [host, guest] = await Promise.all([visit(DESKTOP, first), visit(PHONE, second)]);
  const link = await challenge(host, choices, terms);
  await guest.open(link);
  await guest.press("Accept");
  return { host, guest, first, second, id: link.split("/").at(-1) };
}

async function movesOf(id: string | undefined) {
  const { moves } = await answer(server.nobody.get(`/v1/games/${id}`));
  return moves.map(({ san }) => san).join(" ");
}

const RANKS = { "White's back rank": SETUP.white, "Black's back rank": SETUP.black };

test("a newcomer follows a link on his phone, registers, and plays a match", async () => {
  const ada = await server.player("ada");
  const [host, guest] = await Promise.all([visit(DESKTOP), visit(PHONE)]);
  await host.open("/login");
  await host.fill({ "Name or e-mail address": "ada", Password: PASSWORD });
  await host.press("Sign in");
  await host.sees("Nothing waits for you");
  expect(await host.page.evaluate(() => document.cookie)).toBe("");
  const link = await challenge(host, ["Transcendental", "Paired match"], RANKS);

  await guest.open(link);
  await guest.follow("Register");
  await guest.fill({ Name: "newcomer", Password: PASSWORD });
  await guest.press("Register");
  await guest.press("Accept");

  const board = (visitor: Visitor, number: number) => visitor.page.getByRole("region", { name: `Game ${number}` });
  await host.pick("c1", "a1", board(host, 1));
  await host.sees("The bishop on a1 and the knight on c1 change places.");
  await host.send(board(host, 1));
  await guest.chooseGame(1);
  await guest.move("e7", "e5", board(guest, 1));
  await guest.chooseGame(2);
  await guest.move("d2", "d4", board(guest, 2));
  await host.type("d5", board(host, 2));
  await host.send(board(host, 2));
  const [left, right] = [await board(host, 1).boundingBox(), await board(host, 2).boundingBox()];
  expect(right?.y).toBe(left?.y);

  await guest.chooseGame(1);
  await guest.follow("Open game 1");
  await guest.confirm("Resign");
  await host.sees("1 – 0");
  await host.follow("Open game 2");
  await host.confirm("Offer a draw");
  await guest.follow("Next game");
  await guest.confirm("Accept the draw");
  await host.sees("Drawn by agreement");
  await guest.follow("Both games");
  await guest.sees("1½ – ½");
  await guest.sees("ada won the match");

  const { gameIds } = await answer(ada.get(`/v1/matches/${link.split("/").at(-1)}`));
  expect([await movesOf(gameIds[0]), await movesOf(gameIds[1])]).toEqual(["Ba1=Nc1 e5", "d4 d5"]);
});

test("an auction is bid, accepted, and its tempi used and waived", async () => {
  const { host, guest, first, id } = await meet(["Transcendental", "Auction"], RANKS);
  await guest.field("Tempi you give").selectOption("One tempo");
  await guest.press("Send bid");
  await host.sees("You play Black and get one tempo.");
  await host.page.getByRole("radio", { name: "Black" }).check();
  await host.press("Send bid");
  await guest.sees("You play White and get two tempi.");
  await guest.confirm("Accept the bid");

  await guest.sees("You have two tempi left.");
  await guest.move("e2", "e4");
  await guest.sees("You have one tempo left.");
  await guest.press("Waive");
  await guest.send();
  await guest.move("a1", "c1");
  await host.follow("Go to the game");
  await host.move("e7", "e5");
  await host.confirm("Resign");
  await guest.sees("White won by resignation");
  expect(await movesOf((await answer(first.get(`/v1/auctions/${id}`))).gameId)).toBe("e4 -- Ba1=Nc1 e5");
});

test("a Cylinder game is played across the seam", async () => {
  const { host, guest, id } = await meet(["Cylinder", "Single game"]);
  const bottomRank = async () =>
    (await guest.page.locator("[data-file]").evaluateAll((all) => all.map(({ dataset }) => dataset.file))).join("");
  await host.drag("f2", "f3");
  await host.send();
  expect(await bottomRank()).toBe("hgfedcba");
  await guest.press("Turn the cylinder right");
  expect(await bottomRank()).toBe("ahgfedcb");
  await guest.drag("e7", "e5");
  await guest.send();

  await host.touch(host.page.locator('[data-square="a2"].movable'));
  await host.touch(host.square("b1"));
  expect(await host.marked("target")).toEqual(["a3", "c3"]);
  await host.move("b2", "b3");
  await guest.move("a7", "a6");
  await host.touch(host.page.locator('[data-square="c1"].movable'));
  expect(await host.marked("target")).toEqual(["a3", "b2", "d8", "e7", "f6", "g5", "h4"]);
  await host.touch(host.page.locator('[data-copy-of="h4"]'));
  await host.sees("Your move: Bh4");
  await host.send();
  await guest.move("d8", "h4");
  await host.sees("Check.");
  expect(await host.marked("checked")).toEqual(["e1"]);
  await host.move("g2", "g3");
  await guest.move("h4", "g3");
  await host.move("h2", "g3");
  await guest.confirm("Resign");
  await host.sees("White won by resignation");
  expect(await movesOf(id)).toBe("f3 e5 b3 a6 Bh4 Qxh4+ g3 Qxg3+ hxg3");
});

test("a Chakra game shows a transmission's exit, and offers the flip", async () => {
  const { host, guest, id } = await meet(["Chakra", "Single game"]);
  await guest.sees("As a rook or as a king.");
  await host.pick("b1", "a2");
  await host.sees("The courtesan enters the chakra on a2 and comes out on h2.");
  expect(await host.marked("exit")).toEqual(["h2"]);
  expect(await movesOf(id)).toBe("");
  await host.page.getByText("Add a message").click();
  await host.fill({ "Message with the move": "Through the looking glass" });
  await host.send();

  await guest.sees("Through the looking glass");
  await guest.fill({ "Write a message": "Curiouser" });
  await guest.press("Post");
  await host.sees("Curiouser");
  await guest.pick("a7", "a6");
  expect(await guest.faults()).toEqual([]);
  await guest.press("Flip to the knight face");
  await guest.send();
  await host.pick("a2", "a3");
  await host.press("Keep the king face");
  await host.send();
  expect(await host.square("a6").getAttribute("aria-label")).toBe("a6, black chakra with the knight face up");
  await guest.touch(guest.page.locator('[data-square="a6"].movable'));
  expect(await guest.marked("target")).toEqual(["b4", "c5"]);
  await guest.confirm("Resign");
  await host.sees("White won by resignation");
  expect(await movesOf(id)).toBe("Ca2:h2 Oa6=N Oa3");
});
