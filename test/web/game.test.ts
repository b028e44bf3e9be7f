import { expect, test } from "vitest";
import { DAY, later } from "../../src/platform/time.js";
import { findPosition } from "../../src/web/board/fen.js";
import { play, SETUP, startAuction, startGame, startMatch } from "../support/play.js";
import { answer, type Client } from "../support/server.js";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";
import type { Visitor } from "./support/visitor.js";

const { server, visit, testInZones } = useSite();

const inZone = (time: string | Date, timeZone: string) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone });
const unread = async (player: Client) => (await answer(player.get("/v1/me/inbox"))).unread.length;
const trays = ({ page }: Visitor) =>
  page.locator(".captured").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

testInZones(
  "a game shows its captures, dates, booked leave and rating change, and opens at a position",
  async (zone) => {
    const players = await server.pair();
    const id = await startGame(...players, { rated: true });
    const { fen } = await play(id, players, "e4 d5 e5 f5 exf6");
    await play(id, players, "Nc6 fxg7 Bh3 gxh8=Q Bxg2");
    const startsAt = later(server.now, 9 * DAY).toISOString();
    const { endsAt } = await answer(players[1].post("/v1/me/leave", { startsAt, duration: "P4D" }), 201);
    const white = await visit(DESKTOP, players[0]);
    await white.open(`/games/${id}?${new URLSearchParams({ at: fen.replace(/\d+ \d+$/, "0 1") })}`);

    expect(await white.marked("moved")).toEqual(["e5", "f6"]);
    expect(await trays(white)).toEqual(["White has taken: pawn"]);
    await white.sees(`exf6 was played on ${inZone(server.now, zone)}.`);
    const day = server.now.toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: zone });
    expect(await white.page.locator(".score-sheet [aria-current]").textContent()).toContain(`exf6 ${day}`);
    await white.press("Back to the present position");
    await expect.poll(() => trays(white)).toEqual(["Black has taken: pawn", "White has taken: rook, pawn, pawn"]);
    await white.sees(
      `${players[1].name} has booked leave from ${inZone(startsAt, zone)} until ${inZone(endsAt, zone)}.`,
    );

    await answer(players[1].post(`/v1/games/${id}/resign`));
    await white.sees("1662 (+162)");
    await white.sees("1338 (−162)");
    await white.open(`/games/${id}?at=8/8/8/8/8/8/8/K6k`);
    await white.sees("The position in this link does not occur in the game.");
  },
);

testInZones("a match opens on the board that waits, with its moves, messages and resigning", async () => {
  const players = await server.pair();
  const [ada, ben] = players;
  const { id, gameIds } = await startMatch(ada, ben, { setup: SETUP });
  await play(gameIds[0], players, "e4");
  await play(gameIds[1], players, "d4");
  for (const game of gameIds) await answer(ben.post(`/v1/games/${game}/messages`, { text: `About ${game}` }), 201);
  const visitor = await visit(PHONE, ada);
  await visitor.open(`/matches/${id}`);
  const boards = [1, 2].map((number) => visitor.page.locator(`[aria-label="Game ${number}"]`));
  const shown = () => Promise.all(boards.map((board) => board.isVisible()));
  expect(await shown()).toEqual([false, true]);
  await visitor.sees(`Setup ${SETUP.white}/${SETUP.black}`);

  // Only a message that has been on the screen is read.
  expect(await unread(ada)).toBe(2);
  await visitor.press("1 new message");
  await expect.poll(() => unread(ada)).toBe(1);
  await visitor.page.getByLabel("Write a message").last().fill("Thank you");
  await visitor.press("Post");
  await visitor.sees("Thank you");

  await visitor.move("d7", "d5", boards[1]);
  await play(gameIds[0], players, "e5");
  await visitor.page.getByRole("button", { name: "Game 1 Your move" }).waitFor();
  expect(await shown()).toEqual([false, true]);
  expect(await boards[1].locator(".score-sheet li").textContent()).toMatch(/d4.*d5/);
  await visitor.confirm("Resign");
  await visitor.sees("0 – 1");
  expect((await answer(ada.get(`/v1/games/${gameIds[1]}`))).termination).toBe("resignation");
});

testInZones("accepting a bid asks first, and a forfeited auction says who left", async () => {
  const [ada, ben] = await server.pair();
  const id = await startAuction(ada, ben);
  await answer(ben.post(`/v1/auctions/${id}/bids`, { side: "white", tempi: 1 }), 201);
  await answer(ada.post("/v1/me/leave", { duration: "P1D" }), 201);
  const visitor = await visit(PHONE, ada);
  await visitor.open(`/auctions/${id}`);
  await visitor.sees("Answering the bid ends your leave");
  await visitor.press("Accept the bid");
  await visitor.sees("You play Black and get one tempo, and the game starts.");
  await visitor.press("Go back");
  expect((await answer(ada.get(`/v1/auctions/${id}`))).status).toBe("bidding");

  const terms = { name: "Bids", variant: "transcendental", format: "auctions" };
  const tournament = (await answer(ada.post("/v1/tournaments", terms), 201)).id;
  for (const player of [ada, ben]) await answer(player.post(`/v1/tournaments/${tournament}/join`));
  await answer(ada.post(`/v1/tournaments/${tournament}/start`));
  const [{ id: left }] = (await answer(ada.get("/v1/auctions", { tournament }))).items;
  await answer(ben.post(`/v1/auctions/${left}/bids`, { side: "white", tempi: 1 }), 201);
  await answer(ben.post(`/v1/tournaments/${tournament}/withdraw`));
  await visitor.open(`/auctions/${left}`);
  await visitor.sees("Forfeited");
  expect(await visitor.page.locator(".turn").textContent()).toBe(
    `Forfeited${ben.name} left the tournament during the bidding. No game will be played.`,
  );
});

testInZones("Chakra's transmitter is explained on the board", async () => {
  const players = await server.pair();
  const fen = "7k/1P6/8/5n2/8/8/2C5/S3K3 w - - 0 1 Ka4,Kf5,kf2,kh6";
  const id = await startGame(...players, { variant: "chakra", fen });
  const white = await visit(PHONE, players[0]);
  await white.open(`/games/${id}`);
  await white.sees("White's samurai on a1 attacks the monkey on f5 through the chakra on a4.");
  await white.sees("White's swords can promote only to what he has lost: empress, monk, monkey or courtesan.");
  expect(await white.marked("endangered")).toEqual(["f2", "f5"]);

  await white.touch(white.square("e1"));
  await white.sees("Taking the chakra on f2 captures the whole transmitter: the one on h6 goes too.");
  expect(await white.marked("victim")).toEqual(["f2", "h6"]);
  await white.touch(white.square("a1"));
  await white.sees("In at a4, out at f5, taking the monkey.");
  expect([await white.marked("exit"), await white.marked("victim")]).toEqual([["f5"], ["f5"]]);
  await white.touch(white.square("a4"));
  await white.send();
  await white.square("f5").locator(".taken").waitFor();
  await white.sees("White's transmitter is blocked by his own samurai on f5.");
  expect(await white.marked("blocked")).toEqual(["f5"]);
  expect(await trays(white)).toEqual(["White has taken: monkey"]);
  for (const mark of ["Exit", "Victim", "Blocked", "In danger"]) {
    await white.page.locator(".legend").getByText(mark, { exact: true }).waitFor();
  }
});

test("in Chakra a promotion brings a captured piece back", async () => {
  const players = await server.pair();
  const id = await startGame(...players, { variant: "chakra", fen: "8/1P6/7k/8/8/1n6/8/S3K3 b - - 0 1 -" });
  await play(id, players, "Nxa1 b8=S");
  const visitor = await visit(DESKTOP);
  await visitor.open(`/games/${id}`);
  expect(await trays(visitor)).toEqual([]);
  await visitor.press("Previous move");
  await expect.poll(() => trays(visitor)).toEqual(["Black has taken: samurai"]);
});

test("positions that differ only in their chakras are told apart, in whatever order those are listed", () => {
  const withChakras = (chakras: string) => `7k/8/8/8/8/8/8/K7 w - - 0 1 ${chakras}`;
  const fens = ["Ka2,Kh2", "Ka3,Kh2"].map(withChakras);
  expect(["Kh2,Ka3", "Ka2,Kh2", ""].map((chakras) => findPosition(fens, withChakras(chakras)))).toEqual([1, 0, 0]);
});
