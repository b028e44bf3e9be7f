import { expect, test } from "vitest";
import { play, SETUP, startAuction, startGame } from "../support/play.js";
import { answer, PASSWORD } from "../support/server.js";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";
import type { Visitor } from "./support/visitor.js";

const { server, visit } = useSite({ ENGINE_THREADS: "1" });

const SCHOLARS_MATE = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#";

const idOnShow = ({ page }: Visitor) => new URL(page.url()).pathname.split("/")[2];
const yourMove = (within) => within.getByRole("heading", { name: "Your move", exact: true }).waitFor();

async function start(visitor: Visitor, choices: string[], side?: string) {
  for (const name of choices) await visitor.page.getByRole("radio", { name }).check();
  if (side) await visitor.field("Your side").selectOption(side);
  await visitor.press("Start playing");
}

/** The computer's play varies, so the move is any quiet one that the server lists. */
async function moveAnyhow(visitor: Visitor, id: string, within = visitor.page.locator("main")) {
  await yourMove(within);
  const { legalMoves, ply } = await answer(server.nobody.get(`/v1/games/${id}`));
  const { from, to } = legalMoves.find(({ kind, promotion }) => kind === "move" && !promotion);
  await visitor.move(from, to, within);
  await yourMove(within);
  expect((await answer(server.nobody.get(`/v1/games/${id}`))).ply).toBeGreaterThan(ply);
}

test("a lone newcomer plays Cylinder, Chakra, a match and an auction against the computer, and sees a review", async () => {
  const visitor = await visit(PHONE);
  const { page } = visitor;
  await visitor.open("/");
  await visitor.follow("Cylinder");
  await page.locator("article").waitFor();
  await visitor.follow("Play the computer");
  await page.getByRole("radio", { name: "2. Casual" }).check();
  await visitor.field("Your side").selectOption("Black");
  await visitor.press("Register and play");
  await visitor.fill({ Name: "newcomer", Password: PASSWORD });
  await visitor.press("Register");
  await visitor.press("Start playing");
  await visitor.sees(/^Computer.\(level.2\) – newcomer/);
  await visitor.sees("Cylinder · 3 days a move · casual");
  await moveAnyhow(visitor, idOnShow(visitor));
  await visitor.confirm("Resign");
  await visitor.follow("Review the game");
  expect(await page.getByRole("slider").getAttribute("max")).toBe("3");
  await visitor.sees("Your mistakes");

  await visitor.follow("Play again");
  await start(visitor, ["Chakra", "5. Full strength"], "White");
  await visitor.pick("b1", "a2");
  await Promise.all([visitor.sees("The computer is thinking"), visitor.send()]);
  await visitor.sees("Black played");
  await visitor.press("Previous move");
  await expect.poll(() => visitor.marked("exit")).toEqual(["h2"]);
  await visitor.confirm("Resign");

  await visitor.open("/");
  await visitor.follow("Play the computer");
  await start(visitor, ["Transcendental", "Paired match"]);
  await page.waitForURL("**/matches/*");
  const { gameIds } = await answer(server.nobody.get(`/v1/matches/${idOnShow(visitor)}`));
  for (const [index, id] of gameIds.entries()) {
    await visitor.chooseGame(index + 1);
    await moveAnyhow(visitor, id, page.getByRole("region", { name: `Game ${index + 1}` }));
  }

  await visitor.open("/new?kind=auction");
  await visitor.follow("Play the computer instead");
  await page.getByText("More terms").click();
  await visitor.fill({ "White's back rank": SETUP.white, "Black's back rank": SETUP.black });
  await visitor.press("Start playing");
  await visitor.sees(/^Computer.\(level.1\) offers/);
  await visitor.field("Tempi you give").selectOption("Eight tempi");
  await visitor.press("Send bid");
  await visitor.sees("Settled");
  await visitor.sees("The engine finds");
  expect(await visitor.faults()).toEqual([]);
  await visitor.follow("Go to the game");
  await page.waitForURL("**/games/*");
  await moveAnyhow(visitor, idOnShow(visitor));
}, 300_000);

test("a review opens at the reader's blunder, and its chart and better line move the board", async () => {
  const players = await server.pair();
  const id = await startGame(...players);
  await play(id, players, SCHOLARS_MATE);
  const black = await visit(DESKTOP, players[1]);
  const { page } = black;
  await black.open(`/games/${id}`);
  await Promise.all([black.sees("takes up to 15 seconds"), black.follow("Review the game")]);
  await black.sees("3… Nf6 is a blunder");
  await black.sees("White mates in 1.");
  expect(await black.marked("moved")).toEqual(["f6", "g8"]);
  expect(await page.locator(".arrow.better").count()).toBe(1);

  const [{ san, uci }] = (await answer(players[1].get(`/v1/games/${id}/review`))).moves[5].better.moves;
  await page.locator(".sideline").getByRole("button", { name: san }).first().click();
  await expect.poll(() => black.marked("moved")).toEqual([uci.slice(0, 2), uci.slice(2, 4)].sort());
  expect(await black.faults()).toEqual([]);

  const chart = page.getByRole("slider");
  await chart.press("End");
  await expect.poll(() => chart.getAttribute("aria-valuetext")).toBe("4. Qxf7#. Checkmate.");
  expect(await black.marked("checked")).toEqual(["e8"]);
  const { width = 0 } = (await chart.boundingBox()) ?? {};
  await chart.click({ position: { x: (width * 3) / 7, y: 20 } });
  await expect.poll(() => black.marked("moved")).toEqual(["d1", "h5"]);
});

test("the analysis board asks for lines and keys, and shows why a live game's are refused", async () => {
  const players = await server.pair();
  const visitor = await visit(DESKTOP, players[0]);
  await visitor.open(`/analysis?${new URLSearchParams({ variant: "standard", fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - -" })}`);
  await visitor.page.getByText("Solve for a mate").click();
  await visitor.fill({ "White mates in": "1" });
  await visitor.press("Find the keys");
  await visitor.sees("1 key to a mate in 1.");
  await visitor.press("Find the best lines");
  await visitor.sees("White mates in 1.");
  expect(await visitor.faults()).toEqual([]);
  await visitor.press("Play Ra8#", visitor.page.getByRole("list", { name: "Best lines" }));
  await visitor.sees("White won by checkmate");

  const { id } = await answer(
    players[0].post("/v1/games", { variant: "wraparound", color: "white", computer: 1 }),
    202,
  );
  await play(id, players, "e4");
  await answer(players[0].post(`/v1/games/${id}/resign`));
  await visitor.open("/analysis?variant=wraparound");
  await visitor.page.getByText("What others have played").click();
  await visitor.sees("No finished game has gone on");
  await visitor.field("Count games against the computer").check();
  await visitor.page.getByRole("table", { name: "Moves played" }).getByText("e4").waitFor();

  const live = await startGame(...players);
  await play(live, players, "d4 d5");
  await visitor.open(`/games/${live}/analysis`);
  const refused = visitor.page.waitForResponse("**/v1/analyses");
  visitor.expectRefusal(409);
  await visitor.press("Find the best lines");
  const { code, message } = await (await refused).json();
  expect([code, await visitor.page.getByRole("alert").textContent()]).toEqual(["live-position", message]);

  const stranger = await visit(PHONE);
  await stranger.open("/analysis");
  await stranger.sees("Sign in to ask for the best lines");
});

test("terms that allow engines say so, and such an auction shows its worth during the bidding", async () => {
  const [host, guest] = await server.pair();
  const visitor = await visit(DESKTOP, host);
  for (const [path, button, fields] of [
    ["/new", "Create challenge", {}],
    ["/tournaments/new", "Create tournament", { Name: "Centaurs" }],
  ] as const) {
    await visitor.open(path);
    await visitor.fill(fields);
    await visitor.page.getByLabel("Engines allowed").check();
    await visitor.press(button);
    await visitor.page.locator(".facts").getByText("Allowed").waitFor();
  }
  const id = await startAuction(host, guest, { setup: SETUP, engines: true });
  await visitor.open(`/auctions/${id}`);
  await visitor.sees("casual · engines allowed");
  await visitor.sees("The engine finds");
});
