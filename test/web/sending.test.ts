import { expect } from "vitest";
import { play, startGame } from "../support/play.js";
import { answer, PASSWORD } from "../support/server.js";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";
import type { Visitor } from "./support/visitor.js";

const { server, visit, testInZones } = useSite();

async function sitDown(device: typeof DESKTOP, terms: object = {}) {
  const players = await server.pair();
  const id = await startGame(...players, terms);
  const white = await visit(device, players[0]);
  await white.open(`/games/${id}`);
  async function stored() {
    const { moves, drawOffer } = await answer(players[0].get(`/v1/games/${id}`));
    const { items } = await answer(players[0].get(`/v1/games/${id}/messages`));
    return { moves: moves.map(({ san }) => san), drawOffer, messages: items.map(({ text }) => text) };
  }
  return { white, players, id, stored };
}

async function addExtras(visitor: Visitor) {
  await visitor.page.getByText("Add a message").click();
  await visitor.fill({ "Message with the move": "Good luck" });
  await visitor.field("Offer a draw").check();
}

const WITH_EXTRAS = { drawOffer: "white", messages: ["Good luck"] };
const sendButton = ({ page }: Visitor) => page.getByRole("button", { name: "Send move" });
const labelOf = (visitor: Visitor, square: string) => visitor.square(square).getAttribute("aria-label");

testInZones("a move after the session has ended is not sent, and is kept through signing in", async (zone) => {
  // A private game leaves the screen with the session.
  const visibility = zone === "Pacific/Auckland" ? "private" : "public";
  const { white, players, stored } = await sitDown(PHONE, { visibility });
  for (const status of [401, 404]) white.expectRefusal(status);
  await white.pick("e2", "e4");
  await addExtras(white);
  await white.page.context().clearCookies();
  await white.press("Send move");
  await white.sees("Not sent. You are no longer signed in.");
  expect((await stored()).moves).toEqual([]);

  await white.follow("Sign in to send it");
  await white.page.waitForURL("**/login?*");
  await white.page.reload();
  await white.fill({ "Name or e-mail address": players[0].name, Password: PASSWORD });
  await white.press("Sign in");
  await white.sees("Not sent. You are signed in again");
  expect(await labelOf(white, "e4")).toBe("e4, white pawn");
  await white.send();
  await white.sees("White played e4.");
  expect(await white.page.getByRole("alert").count()).toBe(0);
  expect(await stored()).toEqual({ moves: ["e4"], ...WITH_EXTRAS });
});

testInZones("what is sent is what the board shows, with the message and offer of a move that was changed", async () => {
  const { white, players, id, stored } = await sitDown(DESKTOP);
  await play(id, players, "a3 a6");
  await white.sees("Black played a6.");
  await white.pick("e2", "e4");
  await addExtras(white);

  await white.press("Previous move");
  await sendButton(white).waitFor({ state: "detached" });
  await white.press("Back to your move");
  await sendButton(white).waitFor();
  expect(await labelOf(white, "e4")).toBe("e4, white pawn");

  await white.touch(white.square("d2"));
  await sendButton(white).waitFor({ state: "detached" });
  expect(await labelOf(white, "e4")).toBe("e4");
  await white.type("c4");
  await white.sees("Your move: c4");
  await expect.poll(() => white.marked("picked")).toEqual([]);
  await white.press("Cancel");
  await white.pick("g1", "f3");
  await white.field("Message with the move").waitFor();

  // On its way, it can be neither called back nor changed.
  const held = new Promise<() => void>((hold) => white.page.route("**/moves", (route) => hold(() => route.continue())));
  await white.press("Send move");
  const release = await held;
  await white.sees("Sending: Nf3");
  expect(await white.page.getByRole("button", { name: "Cancel" }).isDisabled()).toBe(true);
  expect(await white.field("Offer a draw").isDisabled()).toBe(true);
  expect(await white.marked("movable")).toEqual([]);
  release();
  await white.sees("White played Nf3.");
  expect(await stored()).toEqual({ moves: ["a3", "a6", "Nf3"], ...WITH_EXTRAS });

  await play(id, players, "e5");
  await white.sees("Your offer of a draw was declined.");
  await white.page.reload();
  await white.sees("Your offer of a draw was declined.");
});

testInZones("a failed request, a lost answer and a second tab each leave the truth on the page", async () => {
  const { white, players, id, stored } = await sitDown(DESKTOP);
  const reconnect = await white.cutOff(/\/moves$/);
  await white.pick("e2", "e4");
  await white.press("Send move");
  await white.sees("Not sent, as far as this page knows. The server did not answer.");
  await reconnect();
  await white.loseAnswer(/\/moves$/);
  await white.press("Send move");
  await white.sees("White played e4.");
  expect(await white.page.getByRole("alert").count()).toBe(0);

  await play(id, players, "e5");
  await white.pick("g1", "f3");
  await sendButton(white).waitFor();
  await play(id, players, "Nc3");
  await white.sees("Not sent: Nf3. The game has changed since you chose it.");
  expect((await stored()).moves).toEqual(["e4", "e5", "Nc3"]);
});

testInZones("a double click on Send stays in the game, and a move warns that it will end leave", async (zone) => {
  const { white, players, id } = await sitDown(DESKTOP);
  await startGame(...players);
  await white.pick("e2", "e4");
  await white.doubleClick("Send move", { x: 30, y: 34 });
  // The link has come under the pointer.
  await white.page.locator("a:hover", { hasText: "Next game" }).waitFor();
  expect(new URL(white.page.url()).pathname).toBe(`/games/${id}`);

  const { endsAt } = await answer(players[0].post("/v1/me/leave", { duration: "P5D" }), 201);
  const until = new Date(endsAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: zone });
  await white.follow("Next game");
  await white.sees(`You are on leave until ${until}. Sending a move ends your leave`);
  await white.move("e2", "e4");
  await white.sees("Your move has ended your leave.");
});
