import { expect, test } from "vitest";
import { FOOLS_MATE, play, startGame } from "../support/play.js";
import { answer } from "../support/server.js";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";

const { server, visit } = useSite();

async function sitDown(device: typeof DESKTOP, terms: object = {}, moves = "") {
  const players = await server.pair();
  const id = await startGame(...players, terms);
  if (moves) await play(id, players, moves);
  const white = await visit(device, players[0]);
  await white.open(`/games/${id}`);
  return { white, players, id };
}

test("a game is played by keyboard, and a refusal shows the server's explanation", async () => {
  const { white, players, id } = await sitDown(DESKTOP);
  const { keyboard } = white.page;
  white.expectRefusal(422);
  await white.type("Ke3");
  const { message } = await answer(players[0].post(`/v1/games/${id}/moves`, { move: "Ke3" }), 422);
  expect(await white.page.getByRole("alert").textContent()).toBe(message);

  await white.square("e2").focus();
  for (const key of ["ArrowLeft", "Enter", "ArrowUp", "ArrowUp"]) await keyboard.press(key);
  expect(await white.page.locator(":focus").getAttribute("aria-label")).toBe("d4, play d4");
  await keyboard.press("Enter");
  await white.sees("Your move: d4");
  await white.press("Cancel");
  expect(await white.square("d2").getAttribute("aria-label")).toBe("d2, white pawn");

  await white.type("5254");
  await white.sees("Your move: e4");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await white.sees("White played e4.");
});

test("a spectator's board follows the game by its ETag, and steps back with the arrow keys", async () => {
  const players = await server.pair();
  const id = await startGame(...players);
  const spectator = await visit(DESKTOP);
  await spectator.page.clock.install();
  await spectator.open(`/games/${id}`);
  expect(await spectator.page.getByRole("timer").count()).toBe(2);
  expect(await spectator.marked("movable")).toEqual([]);
  const unchanged = spectator.page.waitForResponse((got) => got.status() === 304 && got.url().endsWith(id));
  await spectator.page.clock.fastForward(5000);
  await unchanged;
  await play(id, players, FOOLS_MATE);
  await spectator.page.clock.fastForward(5000);
  await spectator.sees("Black won by checkmate");

  await spectator.touch(spectator.square("a1"));
  for (const [key, squares] of [
    ["ArrowLeft", ["g2", "g4"]],
    ["Home", []],
    ["ArrowRight", ["f2", "f3"]],
    ["End", ["d8", "h4"]],
  ] as const) {
    await spectator.page.keyboard.press(key);
    await expect.poll(() => spectator.marked("moved")).toEqual(squares);
  }
  expect(await spectator.marked("checked")).toEqual(["e1"]);
  const href = await spectator.page.getByRole("link", { name: "PGN" }).getAttribute("href");
  expect((await server.nobody.get(`${href}`).buffer()).text).toContain("2. g4 Qh4# 0-1");
});

test("a promotion offers only what is legal", async () => {
  const fen = "7k/1P6/8/8/8/8/8/NCM1K1CN w - - 0 1 -";
  const { white } = await sitDown(PHONE, { variant: "chakra", fen });
  await white.pick("b7", "b8");
  const choices = await white.page.getByRole("dialog").getByRole("button").allTextContents();
  expect(choices.sort()).toEqual(["Cancel", "Empress", "Samurai"]);
  await white.press("Samurai");
  await white.send();
  expect(await white.square("b8").getAttribute("aria-label")).toBe("b8, white samurai");
});

test("a line from the analysis board becomes a conditional move", async () => {
  const { white, players, id } = await sitDown(DESKTOP, {}, "e4");
  await white.follow("Add a line");
  await white.sees("Play your opponent's move");
  await white.pick("e7", "e5");
  await white.pick("f2", "f4");
  await white.sees("1… e5, you play 2. f4");
  await white.press("Previous move");
  await white.pick("g1", "f3");
  await white.sees("1… e5, you play 2. Nf3");
  await white.press("Save as a conditional move");
  await white.sees("This is stored.");
  await white.follow("Back to");
  await play(id, players, "e5");
  await white.sees("White played Nf3.");

  await play(id, players, "Nc6");
  await white.follow("Analyse");
  await white.sees("It is your move");
  for (const [from, to] of [
    ["f1", "b5"],
    ["a7", "a6"],
    ["b5", "a4"],
  ])
    await white.pick(from, to);
  await white.sees("Play 3. Bb5 in the game, and keep 1 conditional line");
  await white.confirm("Send move");
  await white.sees("Add a line on the analysis board");
  await white.press("Remove a6 Ba4");
  await white.sees("Leave a reply in advance");
  expect(await answer(players[0].get(`/v1/games/${id}/conditionals`))).toMatchObject({ ply: 5, lines: [] });
});

test("a draw is claimed with the move that repeats the position", async () => {
  const { white } = await sitDown(DESKTOP, {}, "e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nc6 Nc3 Nb8 Nb1 Nf6 Ng1 Ng8");
  await white.sees("You may claim a draw by repetition.");
  await white.pick("g1", "f3");
  await white.field("Claim the draw that this move brings about").check();
  await white.send();
  await white.sees("Drawn by repetition");
});

test("a move from a stale page is refused with the reason, and the page catches up", async () => {
  const players = await server.pair();
  const id = await startGame(...players);
  const white = await visit(DESKTOP, players[0]);
  await white.open(`/games/${id}`);
  await white.pick("e2", "e4");
  await white.page.route("**/moves", async (route) => {
    await play(id, players, "d4");
    await route.continue();
  });
  white.expectRefusal(409);
  await white.press("Send move");
  await white.sees("White played d4.");
  const { message } = await answer(players[0].post(`/v1/games/${id}/moves`, { move: "e2e4", ply: 1 }), 409);
  expect(await white.page.getByRole("alert").textContent()).toContain(message);
});

test("a Frenchman types in French, keeps his draw offer, and his lines are not misread", async () => {
  const { white, players, id } = await sitDown(DESKTOP, {}, "e4 e5 a4 a5");
  await white.open("/settings");
  await white.field("Piece letters").selectOption("fr");
  await white.press("Save profile");
  await white.sees("Saved.");
  await white.press("Take leave");
  await white.sees("Come back now");

  await white.open(`/games/${id}`);
  await white.type("Cf3 (=)");
  await white.sees("Your move: Nf3");
  await white.send();
  await white.sees("Your move has ended your leave.");
  expect((await answer(players[1].get(`/v1/games/${id}`))).drawOffer).toBe("white");
  await white.press("Close");

  await white.follow("Add a line");
  await white.type("Cc6");
  await white.sees("White to move");
  await white.type("Ta3");
  await white.sees("Nc6, you play");
  await white.press("Save as a conditional move");
  await white.field("Claim a draw if a reply brings one about").check();
  await expect
    .poll(() => answer(players[0].get(`/v1/games/${id}/conditionals`)))
    .toMatchObject({ lines: [["Nc6", "Ra3"]], claimDraw: true });
});

test("a draw is granted where neither side can mate, and refused where one can", async () => {
  const { white, players } = await sitDown(DESKTOP);
  async function claim() {
    await white.page.getByText("Can neither side mate?").click();
    await white.press("Ask the referee for a draw");
  }
  white.expectRefusal(422);
  await claim();
  await white.sees("a mate may still be possible");
  await white.open(`/games/${await startGame(...players, { fen: "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1" })}`);
  await claim();
  await white.sees("Drawn as no mate is possible");
});
