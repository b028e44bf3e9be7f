import { expect, test } from "vitest";
import { auctioned, download, importAll } from "../archive/support.js";
import { play, startGame } from "../support/play.js";
import { answer, type Client, PASSWORD } from "../support/server.js";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";
import type { Visitor } from "./support/visitor.js";

const { server, visit } = useSite();

const stored = async (player: Client, id: string) =>
  (await answer(player.get(`/v1/games/${id}/notes`))).pgn.replaceAll("\n", " ");
const sheet = (visitor: Visitor) => visitor.page.getByRole("region", { name: "Moves" });
const goTo = (visitor: Visitor, move: string) => visitor.press(move, sheet(visitor).locator(".move-tree"));

/** Plays moves on the analysis board, each given as "e7e5". */
async function tryOut(visitor: Visitor, moves: string) {
  for (const move of moves.split(" ")) {
    await visitor.pick(move.slice(0, 2), move.slice(2));
    await visitor.page.locator(`[data-square="${move.slice(2)}"].moved`).waitFor();
  }
}

async function sitDown(device: object, moves: string, terms = {}) {
  const players = await server.pair();
  const id = await startGame(...players, terms);
  await play(id, players, moves);
  const white = await visit(device, players[0]);
  await white.open(`/games/${id}/analysis`);
  return { id, players, white, ann: players[0], ben: players[1] };
}

test("a player keeps notes through a game, stores a branch as conditional moves, and publishes", async () => {
  const { id, players, white, ann, ben } = await sitDown(DESKTOP, "e4");
  await tryOut(white, "c7c5 c2c3");
  await white.fill({ Comment: "Against the {Sicilian}.\n" });
  await goTo(white, "1. e4");
  await tryOut(white, "e7e5 f1c4 b8c6 d1h5");
  await white.field("The move").selectOption("!? Interesting");
  await white.square("h5").hover();
  await white.page.mouse.down({ button: "right" });
  await white.square("f7").hover();
  await white.page.mouse.up({ button: "right" });
  await goTo(white, "2. Bc4");
  await tryOut(white, "g8f6 d2d3");
  await goTo(white, "2. Bc4");
  await white.press("Promote the line");
  await white.sees("Saved. Only you");
  expect(await stored(ann, id)).toBe(
    "1. e4 e5 (1... c5 2. c3 {Against the ｛Sicilian｝.}) 2. Bc4 Nc6 (2... Nf6 3. d3) 3. Qh5 $5 {[%cal Gh5f7]}",
  );

  await white.press("Save as 2 conditional lines");
  await white.sees("This is stored.");
  const lines = white.page.getByRole("list", { name: "Your conditional lines" }).locator("p");
  expect((await lines.allTextContents()).map((line) => line.replaceAll("\u00a0", " "))).toEqual([
    `If ${ben.name} plays 1… e5, you play 2. Bc4; if 2… Nc6, you play 3. Qh5.`,
    `If ${ben.name} plays 1… e5, you play 2. Bc4; if 2… Nf6, you play 3. d3.`,
  ]);
  expect(await white.faults()).toEqual([]);

  await play(id, players, "e5 Nc6 Nf6");
  await white.page.reload();
  await white.sees("Notes on 3… Nf6");
  await white.field("The move").selectOption("?? A blunder");
  await white.fill({ Comment: "He overlooks the threat." });
  await goTo(white, "3. d3");
  await white.confirm("Delete from here");
  await white.sees("Notes on 2… Nf6");
  await goTo(white, "Nf6??");
  await tryOut(white, "h5f7");
  await white.confirm("Send move");
  await white.sees("White won by checkmate");

  await white.follow("Analyse");
  await white.confirm("Publish");
  await white.sees("They are published");
  await white.fill({ Comment: "An afterthought." });
  await white.sees("Your later changes are private.");

  const reader = await visit(PHONE);
  await reader.open(`/games/${id}`);
  await reader.sees(`Annotated by ${ann.name}`);
  await reader.sees("He overlooks the threat.");
  expect(await reader.faults()).toEqual([]);
  const pgn = (await reader.page.getByRole("link", { name: "Annotated PGN" }).getAttribute("href")) as string;
  expect((await download(server.nobody, pgn)).replaceAll("\n", " ")).toContain(
    "2. Bc4 Nc6 (2... Nf6) 3. Qh5 $5 {[%cal Gh5f7]} 3... Nf6 $4 {He overlooks the threat.} 4. Qxf7# 1-0",
  );
  await reader.follow("2. c3");
  await reader.sees("Notes on 2. c3");
  await reader.page.goBack();
  await reader.follow("With diagrams");
  await reader.sees(`Notes by ${ann.name}`);
  expect(await reader.faults()).toEqual([]);
  await reader.page.emulateMedia({ media: "print" });
  const printed = (await reader.page.locator("body").innerText()).replaceAll("\u00a0", " ");
  expect(printed).toMatch(/Against the \{Sicilian\}\..*After 3\. Qh5.*After 4\. Qxf7#/s);
  expect(printed).not.toMatch(/afterthought|Sign in|Print/);
});

test("two tabs lose nothing of each other's, and what could not be saved is saved later", async () => {
  const { id, white, ann } = await sitDown(DESKTOP, "e4");
  const path = `/v1/games/${id}/notes`;
  const reconnect = await white.cutOff(path);
  await white.fill({ Comment: "From this tab." });
  await tryOut(white, "e7e5");
  await white.sees("Not saved. The server did not answer.");
  await answer(ann.put(path, { pgn: "1. e4 {From the other.} c5", version: 0 }));
  await reconnect();
  white.expectRefusal(409);
  await tryOut(white, "g1f3");
  await white.follow("Back to");
  await expect.poll(() => stored(ann, id)).toBe("1. e4 {From the other. From this tab.} 1... e5 (1... c5) 2. Nf3");

  await white.follow("Analyse");
  await white.sees("Saved. Only you");
  white.expectRefusal(401);
  await white.page.context().clearCookies();
  await white.fill({ Comment: "After the session ended." });
  await white.sees("Your last changes are not saved.");
  await white.follow("Sign in");
  await white.page.locator("[name=name]").fill(ann.name);
  await white.page.locator("[name=password]").fill(PASSWORD);
  await white.page.keyboard.press("Enter");
  await expect.poll(() => stored(ann, id)).toContain("1. e4 {After the session ended.}");
});

test("on a phone, a player draws, answers any move, and is told when a draw offer drops the line", async () => {
  const { id, white, ann, ben } = await sitDown(PHONE, "g3", { variant: "cylinder" });
  await white.press("Draw");
  await white.field("Red").check();
  for (const square of ["e2", "e4", "d5", "d5"]) await white.touch(white.square(square));
  await white.press("Draw");
  await tryOut(white, "e7e5 f1g2");
  await white.field("If any move, and not only 1… e5").check();
  await white.press("Save as a conditional move");
  await white.sees("This is stored.");
  expect(await white.faults()).toEqual([]);
  await expect.poll(() => stored(ann, id)).toBe("1. g3 {[%cal Re2e4] [%csl Rd5]} 1... e5 2. Bg2");
  await white.follow("Back to");
  await white.sees(`If ${ben.name} plays any move, you play 2. Bg2.`);
  await answer(ben.post(`/v1/games/${id}/moves`, { move: "c5 (=)" }), 201);
  await white.sees("was not played, as your opponent offered a draw");
  await white.sees("You play 2. Bg2.");
});

test("an imported game's page has its variations", async () => {
  const [id] = await importAll(await server.player(), "1. e4 e5 (1... -- {threatens} 2. d4) 2. Nf3 +/- *");
  const reader = await visit(DESKTOP);
  await reader.open(`/games/${id}`);
  await reader.sees("2. Nf3 ±");
  await reader.follow("2. d4");
  await tryOut(reader, "d7d5");
  await reader.sees("to keep notes of your own");
});

test("tempi and a transposition go into the notes, and into a conditional line", async () => {
  const [ann, ben] = await server.pair();
  const id = await auctioned(ann, ben, "white", 2);
  const white = await visit(DESKTOP, ann);
  await white.open(`/games/${id}/analysis`);
  await tryOut(white, "e7e5");
  await white.press("Waive");
  await white.sees("White to move");
  await white.pick("a1", "c1");
  await white.sees(`If ${ben.name} plays tempo e5 and tempo --, you play 1. Ba1=Nc1.`);
  await white.press("Save as a conditional move");
  await white.sees("This is stored.");
  await expect.poll(() => stored(ann, id)).toBe("0... e5 0... -- 1. Ba1=Nc1");
});

test("the analysis board explains a Chakra position, and warns that its Send ends leave", async () => {
  const [ann, ben] = await server.pair();
  const id = await startGame(ann, ben, {
    variant: "chakra",
    fen: "7k/1P6/8/5n2/8/8/2C5/S3K3 w - - 0 1 Ka4,Kf5,kf2,kh6",
  });
  await answer(ann.post("/v1/me/leave", { duration: "P1D" }), 201);
  const white = await visit(DESKTOP, ann);
  await white.open(`/games/${id}/analysis`);
  await white.sees("White's samurai on a1 attacks the monkey on f5 through the chakra on a4.");
  await tryOut(white, "e1d1");
  await white.sees("Sending a move ends your leave");
});
