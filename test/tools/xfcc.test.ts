// Scid's own client, and a client that is built from the WSDL, against a running server.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { play, SETUP, startGame, startMatch } from "../support/play.js";
import { answer, type Client, PASSWORD, useServer } from "../support/server.js";

const server = useServer();
const beside = (name: string) => join(import.meta.dirname, name);
const board = (fen: string) => fen.split(" ").slice(0, 2).join(" ");

/** Morphy against the Duke of Brunswick and Count Isouard, Paris 1858. */
const OPERA_GAME =
  "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 " +
  "Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

function openScid({ name, token }: Client, password = token) {
  const folder = mkdtempSync(join(tmpdir(), "couplet-scid-"));
  const scid = spawn("/usr/games/tkscid", [beside("scid.tcl"), `${server.url}/xfcc`, name, password, folder], {
    env: { LC_ALL: "C.UTF-8" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(scid, "close");
  onTestFinished(async () => {
    scid.stdin.end();
    await closed;
    rmSync(folder, { recursive: true });
  });
  const lines = createInterface(scid.stdout)[Symbol.asyncIterator]();

  async function run(command: string) {
    scid.stdin.write(`${command}\n`);
    let said = "";
    for (let line = await lines.next(); line.value !== "."; line = await lines.next()) {
      if (line.done) throw new Error(`Scid has ended. Are scid and tdom installed? ${said}`);
      said += `${line.value}\n`;
    }
    expect(said).not.toMatch(/^error /m);
    return said;
  }

  return {
    run,
    /** Scid's copy of the game must then show the server's board. */
    async retrieve(id: string) {
      const { seq, state } = await server.db.game.findUniqueOrThrow({ where: { id }, include: { state: true } });
      const said = await run(`retrieve ${seq}`);
      expect(said).toContain("import PGN text imported with no errors");
      expect(said).not.toMatch(/^dialog /m);
      expect(said).toContain(`fen ${board(state.fen)} `);
      return said;
    },
    async press(button: string, move = "", comment = "") {
      expect(await run(`press ${button} {${move}} {${comment}}`)).toContain("console Processing successfull!");
    },
  };
}

const read = (id: string) => answer(server.nobody.get(`/v1/games/${id}`));
const messages = async (player: Client, id: string) =>
  (await answer(player.get(`/v1/games/${id}/messages`))).items.map(({ from, text }) => `${from}: ${text}`).reverse();

test("two copies of Scid play a whole game, one by token and one by password", async () => {
  const [white, black] = await server.pair();
  const id = await startGame(white, black, { timeControl: { bank: "P50D", add: "P40D", every: 10 } });
  const windows = [openScid(white), openScid(black, PASSWORD)];
  expect(await windows[0].retrieve(id)).toMatch(/myTurn true.*clockW \{50d {2}0: 0\}.*10 \/ 50d/);
  const moves = OPERA_GAME.split(" ");
  for (const [index, move] of moves.entries()) {
    await windows[index % 2].retrieve(id);
    await windows[index % 2].press("send", move);
  }
  const game = await read(id);
  expect(game).toMatchObject({ result: "1-0", termination: "checkmate" });
  expect(game.moves.map(({ san }) => san)).toEqual(moves);
  for (const window of windows) expect(await window.retrieve(id)).toMatch(/^result 1/m);
  expect(await messages(white, id)).toEqual([]);
});

test.each([
  ["neither side transposes", "e4 e5"],
  ["White transposes", "Ba1=Nc1 e5"],
  ["Black transposes", "e4 Ka8=Rg8"],
  ["both transpose", "Ba1=Nc1 Ka8=Rg8"],
])("Scid follows a Transcendental game from its first position, and plays on, when %s", async (_, opening) => {
  const players = await server.pair();
  const [id] = (await startMatch(...players, { setup: SETUP })).gameIds;
  const windows = players.map((player) => openScid(player));
  const moves = `${opening} d4 d5 a4 a5 h4`.split(" ");
  for (const [index, move] of moves.entries()) {
    for (const window of windows) expect(await window.retrieve(id)).toContain("variant nocastle");
    if (move.includes("=")) await play(id, players, move);
    else await windows[index % 2].press("send", move);
  }
  expect((await read(id)).moves.map(({ san }) => san)).toEqual(moves);
});

test("Scid plays a game from a set position with Black to move", async () => {
  const [white, black] = await server.pair();
  const id = await startGame(white, black, { fen: "r3k3/pp6/8/8/8/8/PP6/4K2R b Kq - 3 24" });
  const scid = openScid(black);
  for (const [his, reply] of [
    ["O-O-O", "O-O"],
    ["a5", "a4"],
    ["b6", "b3"],
  ]) {
    await scid.retrieve(id);
    await scid.press("send", his);
    await play(id, [white, black], reply);
  }
  await scid.retrieve(id);
});

test("messages, an offer and its acceptance pass both ways, and no text breaks Scid's file", async () => {
  const [white, black] = await server.pair();
  const id = await startGame(white, black);
  const scid = openScid(white);
  await scid.retrieve(id);
  await scid.press("offer", "e4", "Grüße & <tea>");
  expect(await read(id)).toMatchObject({ drawOffer: "white" });
  await answer(black.post(`/v1/games/${id}/moves`, { move: "e5", message: "Привет } 2.Qh5 { &quot; 😀" }), 201);
  expect(await scid.retrieve(id)).toMatch(/^comment Привет ｝ 2.Qh5 ｛ ＆quot; /m);
  await scid.press("send", "Nf3", "It’s my move");
  await answer(black.post(`/v1/games/${id}/moves`, { move: "Nc6", message: "A draw?", offerDraw: true }), 201);
  expect(await scid.retrieve(id)).toContain("drawOffered true");
  await scid.press("accept", "", "- Draw - Gladly.");
  expect(await read(id)).toMatchObject({ termination: "agreement", ply: 4 });
  expect((await messages(white, id)).filter((text) => text.startsWith(white.name))).toEqual(
    ["Grüße & <tea>", "It\ufffds my move", "Gladly."].map((text) => `${white.name}: ${text}`),
  );
});

test.each([
  ["white", ""],
  ["white", "d4 d5"],
  ["black", "Nf3 Nf6 g3 g6 Bg2 Bg7 O-O"],
])("Scid resigns for %s after '%s', and the move that it sends along is not played", async (color, moves) => {
  const players = await server.pair();
  const id = await startGame(...players);
  const ply = moves ? (await play(id, players, moves)).ply : 0;
  const scid = openScid(players[color === "white" ? 0 : 1]);
  await scid.retrieve(id);
  await scid.press("resign");
  expect(await read(id)).toMatchObject({ termination: "resignation", result: color === "white" ? "0-1" : "1-0", ply });
  expect(await messages(players[0], id)).toEqual([]);
});

test("Scid tells of a wrong password, and takes a list with no games", async () => {
  const player = await server.player();
  expect(await openScid(player, "not the password").run("retrieve")).toContain("dialog Could not authenticate");
  expect(await openScid(player).run("retrieve")).not.toMatch(/^(dialog|state) /m);
});

test("a client that knows only the WSDL reads the games and moves", async () => {
  const [white, black] = await server.pair();
  const id = await startGame(white, black);
  const args = [beside("wsdl-client.py"), `${server.url}/xfcc?WSDL`, white.name, white.token];
  const { stdout } = await promisify(execFile)("/usr/bin/python3", args, { env: {} });
  expect(JSON.parse(stdout)).toMatchObject({
    before: { white: white.name, myTurn: true, daysPlayer: 3, setup: false, result: "Ongoing" },
    result: "Success",
    after: { myTurn: false, moves: "1.e4" },
    fault: "AuthenticationFailed",
  });
  expect(await read(id)).toMatchObject({ ply: 1, drawOffer: "white" });
});
