import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { Chess } from "chess.js";
import { beforeAll, describe, expect, test } from "vitest";
import { MAX_EXPORTS, MAX_EXPORTS_PER_CALLER } from "../../src/archive/export/downloads.js";
import { everyOwnGame } from "../../src/archive/index.js";
import { FOOLS_MATE, play, SETUP, startAuction, startGame, startMatch } from "../support/play.js";
import { answer, type Client, refusal, useServer } from "../support/server.js";
import { club, games, onlyGame } from "./pgn/helpers.js";
import { auctioned, download, found, importAll, lines, resigned, rounds } from "./support.js";

const server = useServer({ PUBLIC_URL: "https://chess.example.org", RATE_LIMIT: "on", LOG_LEVEL: "silent" });
let ada: Client, bo: Client;
beforeAll(async () => {
  [ada, bo] = [await server.player("ada"), await server.player("bo")];
});

const tagsOf = async (id: string) => onlyGame(await download(ada, `/v1/games/${id}/pgn`)).tags;

test("a game is written with all its tags", async () => {
  const id = await startGame(ada, bo, { rated: true });
  await server.pass("P1D");
  await play(id, [ada, bo], FOOLS_MATE);
  const response = await ada.get(`/v1/games/${id}/pgn`).responseType("blob");
  expect(response.headers).toMatchObject({
    "content-type": "application/x-chess-pgn; charset=utf-8",
    "content-disposition": `attachment; filename="couplet-game-${id}.pgn"`,
  });
  expect(response.body.toString()).toBe(`[Event "Rated Standard game"]
[Site "https://chess.example.org/games/${id}"]
[Date "2027.03.01"]
[Round "-"]
[White "ada"]
[Black "bo"]
[Result "0-1"]
[BlackElo "1500"]
[EndDate "2027.03.02"]
[GameId "${id}"]
[Termination "normal"]
[TerminationDetails "checkmate"]
[TimeControl "1/259200"]
[UTCDate "2027.03.01"]
[UTCTime "12:00:00"]
[Variant "Standard"]
[WhiteElo "1500"]

1. f3 e5 2. g4 Qh4# 0-1

`);
  const { moves, legalMoves, tempi, claimableDraw, bookedLeave, declinedOffer, ratingChanges, remarks, ...game } =
    await answer(ada.get(`/v1/games/${id}`));
  expect(lines(await download(ada, `/v1/games/${id}/ndjson`))).toEqual([
    { ...game, moves: moves.map(({ fen, iccf, ...move }: Record<string, unknown>) => move) },
  ]);
});

test.each([
  [{ bank: "P10D" }, "864000"],
  [{ bank: "P10D", add: "P1D" }, "864000+86400"],
  [{ bank: "P10D", add: "P1D", every: 10 }, "10/864000:10/86400"],
])("the time control %o is %s", async (timeControl, tag) => {
  const tags = await tagsOf(await startGame(ada, bo, { timeControl }));
  expect(tags).toMatchObject({ TimeControl: tag, Termination: "unterminated" });
});

test("a match's games name each other, and a private match is its players' alone", async () => {
  const { id, gameIds } = await startMatch(ada, bo, { visibility: "private" });
  expect(games(await download(bo, `/v1/matches/${id}/pgn`)).map(({ tags }) => tags)).toMatchObject([
    { GameId: gameIds[0], OtherGameId: gameIds[1], MatchId: id, White: "ada" },
    { GameId: gameIds[1], OtherGameId: gameIds[0], MatchId: id, White: "bo" },
  ]);
  expect(lines(await download(bo, `/v1/matches/${id}/ndjson`)).map(({ id }) => id)).toEqual(gameIds);
  await refusal(server.nobody.get(`/v1/matches/${id}/pgn`), 404, "not-found");
});

test("an auction's game has its bids, and chess.js reads it in the portable dialect", async () => {
  const id = await startAuction(ada, bo, { setup: SETUP });
  await answer(ada.post(`/v1/auctions/${id}/bids`, { side: "black", tempi: 1 }), 201);
  await answer(bo.post(`/v1/auctions/${id}/bids`, { side: "white", tempi: 2 }), 201);
  const { gameId } = await answer(ada.post(`/v1/auctions/${id}/bids/2/accept`));
  const { fen } = await play(gameId, [ada, bo], "e5 d5 a1c1 e4 d3");
  expect(await tagsOf(gameId)).toMatchObject({ Bids: "ada black 1, bo white 2", Tempi: "black 2" });
  const chess = new Chess();
  chess.loadPgn(await download(ada, `/v1/games/${gameId}/pgn`, { dialect: "portable" }));
  expect([chess.fen(), chess.history()]).toEqual([fen, ["e4", "d3"]]);
  await refusal(ada.get(`/v1/games/${gameId}/pgn`, { dialect: "short" }), 400, "invalid-request");
});

test("a tournament's games carry its name, whatever signs are in it", async () => {
  const name = 'The "Open" {1} \\';
  const { id } = await answer(ada.post("/v1/tournaments", { name, variant: "cylinder", format: "matches" }), 201);
  expect(await download(bo, `/v1/tournaments/${id}/pgn`)).toBe("");
  for (const player of [ada, bo, await server.player()]) await answer(player.post(`/v1/tournaments/${id}/join`));
  await answer(ada.post(`/v1/tournaments/${id}/start`));
  const tags = games(await download(bo, `/v1/tournaments/${id}/pgn`)).map(({ tags }) => tags);
  expect(tags.map(({ Event }) => Event)).toEqual(Array(6).fill(name));
  expect(tags.map(({ GameId }) => GameId).reverse()).toEqual(await found(bo, { tournament: id }));
  await refusal(bo.get("/v1/tournaments/none/pgn"), 404, "not-found");
});

const SAME = ["variant", "white", "black", "initialFen", "setup", "fen", "ply", "check", "result", "termination"];

test("every export imports again to the same game, and that one's export adds nothing", async () => {
  const pair = await server.pair();
  const [white, black] = pair;
  const { gameIds } = await startMatch(white, black, { setup: SETUP });
  await resigned(gameIds[0], pair, "a1c1 a8b8 e4", white);
  await resigned(await auctioned(white, black, "white", 3), pair, "e5 a8b8 -- e4 d6", black);
  await resigned(await auctioned(white, black, "black", 2), pair, "e4 e5 d4 d6", black);
  await play(await startGame(white, black, { variant: "cylinder" }), pair, "a4 h5 axh5");
  await resigned(await startGame(white, black, { variant: "wraparound" }), pair, "h4 a5 hxa5", white);
  await resigned(await startGame(white, black, { variant: "chakra" }), pair, "Oa3=N b6 Ca2 b5", white);
  await play(await startGame(white, black, { fen: "7k/8/6K1/8/8/8/8/1R6 b - - 3 40" }), pair, "Kg8 Rb8#");
  await answer(white.post(`/v1/games/${await startGame(white, black)}/abort`));

  const essence = async (query: object) =>
    lines(await download(white, "/v1/archive.ndjson", query)).map((game) => ({
      ...Object.fromEntries(SAME.map((field) => [field, game[field]])),
      moves: game.moves.map(({ at, ...move }: Record<string, unknown>) => move),
    }));
  const ids = await importAll(white, await download(white, "/v1/archive.pgn", { player: white.name }));
  expect(ids).toHaveLength(9);
  expect((await essence({ importedBy: white.name })).reverse()).toEqual(await essence({ player: white.name }));
  const again = await importAll(white, await download(white, "/v1/archive.pgn", { importedBy: white.name }));
  expect(again.reverse()).toEqual(ids);
});

test("a player's own export has his private and imported games, and no one else's", async () => {
  const [player, other] = await server.pair();
  const secret = await resigned(
    await startGame(other, player, { visibility: "private" }),
    [player, other],
    "e4",
    other,
  );
  const imported = await importAll(player, club);
  await importAll(other, club);
  const own = [];
  for await (const game of everyOwnGame(server.app.runtime.context(), player.id)) own.push(game);
  expect(own).toMatchObject([secret, ...imported].map((id) => ({ id })));
  expect(own.slice(0, 2)).toMatchObject([
    { moves: [{ san: "e4" }] },
    { comment: "A short game.", tags: { Site: "Besançon" }, moves: { 5: { comment: "Déjà vu." } } },
  ]);
});

describe("an export that is larger than the network's buffers", () => {
  const GAMES = 1100;
  const path = "/v1/archive.pgn?importedBy=hoarder";
  const open = (reader?: Client) =>
    new Promise<IncomingMessage>((resolve, reject) => {
      const headers = reader && { authorization: `Bearer ${reader.token}` };
      get(server.url + path, { agent: false, headers }, resolve).on("error", reject);
    });

  beforeAll(async () => {
    const hoarder = await server.player("hoarder");
    const file = rounds(GAMES, "*");
    await importAll(hoarder, file);
    await server.db.$executeRaw`
      UPDATE imported_games SET comment = repeat('long-winded-remark ', 1000), "textLength" = 19000
      WHERE "importerId" = ${hoarder.id}`;
  });

  test("has each game once, in order", async () => {
    const numbers = [...(await download(ada, path)).matchAll(/\[Round "(\d+)"/g)].map(([, round]) => Number(round));
    expect(numbers).toEqual(Array.from({ length: GAMES }, (_, index) => GAMES - 1 - index));
  });

  test("is limited for each caller, and its idle readers hold up neither a move nor the stop", async () => {
    const readers = await Promise.all(Array.from({ length: MAX_EXPORTS_PER_CALLER }, () => open()));
    await refusal(server.nobody.get(path), 429, "rate-limited");
    readers.pop()?.destroy();
    await expect.poll(async () => (await server.nobody.get("/v1/archive.pgn?player=nobody")).status).toBe(200);
    await play(await startGame(ada, bo), [ada, bo], "e4");
    const outcomes = readers.map((reader) => once(reader, "error"));
    await server.restart();
    for (const reader of readers) reader.resume();
    for (const [error] of await Promise.all(outcomes)) expect(error.code).toBe("ECONNRESET");
  });

  test("is limited for the whole server", async () => {
    const readers: IncomingMessage[] = [];
    while (readers.length < MAX_EXPORTS) {
      const player = await server.player();
      readers.push(...(await Promise.all(Array.from({ length: MAX_EXPORTS_PER_CALLER }, () => open(player)))));
    }
    expect(readers.map(({ statusCode }) => statusCode)).toEqual(Array(MAX_EXPORTS).fill(200));
    expect((await refusal(ada.get(path), 503, "unavailable")).detail).toContain(`${MAX_EXPORTS} exports`);
    for (const reader of readers) reader.destroy();
    await expect.poll(async () => (await ada.get("/v1/archive.pgn?player=nobody")).status).toBe(200);
  });

  test("that meets a fault is cut off, or is refused if nothing was sent", async () => {
    const reader = await open();
    await server.db.$executeRaw`ALTER TABLE moves RENAME TO moved`;
    try {
      await expect(reader.toArray()).rejects.toThrow(/aborted|ECONNRESET/);
      await refusal(ada.get(path), 500, "internal-error");
    } finally {
      await server.db.$executeRaw`ALTER TABLE moved RENAME TO moves`;
    }
  });
});
