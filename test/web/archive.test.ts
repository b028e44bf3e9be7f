import { expect, test } from "vitest";
import { play, startGame } from "../support/play.js";
import { answer } from "../support/server.js";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";

const { server, visit, testInZones } = useSite();

test("games are imported, found and deleted", async () => {
  const visitor = await visit(DESKTOP, await server.player());
  const pgn = '[White "Müller"]\n[Black "Sample"]\n\n1. e4 e5 *\n\n[White "Wrong"]\n\n1. e5 *\n';
  await visitor.open("/import");
  await visitor
    .field("A PGN file")
    .setInputFiles({ name: "old.pgn", mimeType: "text/plain", buffer: Buffer.from(pgn, "latin1") });
  await visitor.press("Import");
  await visitor.sees("1 game imported");
  await visitor.sees("Game 2, line 8:");

  await visitor.open("/games");
  await visitor.fill({ Player: "mull" });
  await visitor.press("Search");
  await visitor.sees("No game that was played here fits, but imported games do.");
  await visitor.follow("Show those games");
  await visitor.follow("Müller – Sample");
  await visitor.confirm("Delete");
  await visitor.sees("No game fits");
});

test("an import tells its encoding, and is undone to be read in another", async () => {
  const visitor = await visit(DESKTOP, await server.player());
  // The name is "Иван" in Windows-1251.
  const buffer = Buffer.from('[White "\xc8\xe2\xe0\xed"]\n[Black "Sample"]\n\n1. Sf3 Sf6 *\n', "latin1");
  async function send() {
    await visitor.field("A PGN file").setInputFiles({ name: "old.pgn", mimeType: "text/plain", buffer });
    await visitor.press("Import");
  }
  await visitor.open("/import");
  await send();
  await visitor.sees("Read as windows-1252, with German piece letters.");
  await visitor.confirm("Undo the import");
  await visitor.sees("The import is undone.");
  await visitor.fill({ "The file's encoding": "windows-1251" });
  await visitor.field("Piece letters").selectOption("de");
  await send();
  await visitor.follow("See the games");
  await visitor.sees("Иван – Sample");
  expect(await visitor.page.locator(".tile").count()).toBe(1);
});

test("a file and pasted games are both imported, and a whole import is listed and deleted", async () => {
  const visitor = await visit(PHONE, await server.player());
  const buffer = Buffer.from('[White "Filed"]\n\n1. e4 *\n\n[White "Filed"]\n\n1. d4 *\n');
  await visitor.open("/import");
  await visitor.field("A PGN file").setInputFiles({ name: "two.pgn", mimeType: "text/plain", buffer });
  await visitor.fill({ "Pasted PGN": '[White "Pasted"]\n\n1. c4 *' });
  await visitor.press("Import");
  await visitor.sees("2 games imported from two.pgn");
  await visitor.sees("1 game imported from the pasted text");

  const rows = visitor.page.locator(".rows li");
  await visitor.press("Delete", rows.filter({ hasText: "2 games" }));
  await visitor.press("Delete", visitor.page.getByRole("dialog"));
  await expect.poll(() => rows.count()).toBe(1);
  await visitor.follow(/^1 game$/);
  await visitor.sees("Pasted – ?");
  expect(await visitor.page.locator(".tile").count()).toBe(1);
});

testInZones("an imported game shows the date that it has, and is found by it", async () => {
  const importer = await server.player();
  const dated = ["1959.01.01", "1959.10.??", "1959.??.??", "????.??.??"];
  const pgn = dated.map((date) => `[Date "${date}"]\n\n1. e4 *`).join("\n\n");
  await answer(importer.post("/v1/imports", pgn).type("text/plain"));
  const visitor = await visit(DESKTOP);
  const dates = async () =>
    (await visitor.page.locator(".tile small").allTextContents()).map((text) => /· (.*) · imported/.exec(text)?.[1]);
  await visitor.open(`/games?importedBy=${importer.name}`);
  expect(await dates()).toEqual([undefined, "1959", "Oct 1959", "1 Jan 1959"]);
  await visitor.fill({ "Started from": "1959-01-01", "Started until": "1959-01-01" });
  await visitor.press("Search");
  await expect.poll(dates).toEqual(["1959", "1 Jan 1959"]);
});

testInZones("a game is found by the day on which the list says it ended, and sorted by its end", async (zone) => {
  const [ada, ben] = [await server.player(), await server.player()];
  const [long, short] = [await startGame(ada, ben), await startGame(ben, ada)];
  // Noon in London is the next day in Auckland, and three in the morning is the day before in New York.
  const end = new Date(server.now.getTime() + 36 * 3_600_000);
  end.setUTCHours(zone === "Pacific/Auckland" ? 12 : 3);
  await answer(ada.post(`/v1/games/${short}/resign`));
  server.now = end;
  await answer(ada.post(`/v1/games/${long}/resign`));
  const visitor = await visit(DESKTOP);
  const listed = () => visitor.page.locator(".tile").evaluateAll((all) => all.map((a) => a.getAttribute("href")));
  await visitor.open(`/games?player=${ada.name}&sort=ended`);
  expect(await listed()).toEqual([`/games/${long}`, `/games/${short}`]);
  const shown = end.toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: zone });
  expect(await visitor.page.locator(".tile small").first().textContent()).toContain(shown);

  const day = end.toLocaleDateString("sv", { timeZone: zone });
  await visitor.open(`/games?player=${ada.name}&endedSince=${day}&endedUntil=${day}`);
  expect(await listed()).toContain(`/games/${long}`);
  const download = await visitor.page.getByRole("link", { name: "Download PGN" }).getAttribute("href");
  expect(await (await fetch(server.url + download)).text()).toContain(long);
});

test("a game that was found by a position opens at it", async () => {
  const [ada, ben] = [await server.player(), await server.player()];
  const id = await startGame(ada, ben, { variant: "cylinder" });
  await play(id, [ada, ben], "a3 h6");
  const { fen } = await answer(ada.get(`/v1/games/${id}`));
  await play(id, [ada, ben], "e4 e5");
  const visitor = await visit(DESKTOP);
  await visitor.open(`/games?${new URLSearchParams({ fen })}`);
  await visitor.touch(visitor.page.locator(".tile"));
  await expect.poll(() => visitor.marked("moved")).toEqual(["h6", "h7"]);
});
