import { describe, expect, it } from "vitest";
import { MAX_CALL_BYTES } from "../../../src/post/xfcc/read.js";
import { FOOLS_MATE, play, SETUP, startAuction, startGame, startMatch } from "../../support/play.js";
import { answer, Client, PASSWORD, useServer } from "../../support/server.js";
import { elementsNamed, type Fields, signedIn, soapCall } from "../../support/xfcc.js";

const ADMIN_TOKEN = "the-operator-has-a-long-token";
const server = useServer({ ADMIN_TOKEN });
const operator = new Client(server, ADMIN_TOKEN);

async function post(body: string | Buffer, url = server.url) {
  const response = await fetch(`${url}/xfcc`, { method: "POST", headers: { "content-type": "text/xml" }, body });
  expect(response.headers.get("content-type")).toBe("text/xml; charset=utf-8");
  const xml = await response.text();
  const textOf = (name: string) => elementsNamed(xml, name)[0]?.text;
  return {
    status: response.status,
    xml,
    word: textOf("MakeAMoveResult") ?? textOf("faultstring"),
    reason: textOf("reason"),
  };
}

async function myGames(player: Client) {
  const { xml } = await post(soapCall("GetMyGames", signedIn(player)));
  return elementsNamed(xml, "XfccGame").map(({ children }) =>
    Object.fromEntries(children.map(({ name, text }) => [name, text])),
  );
}

const seqOf = async (id: string) => (await server.db.game.findUniqueOrThrow({ where: { id } })).seq;
const read = (id: string) => answer(server.nobody.get(`/v1/games/${id}`));

async function send(player: Client, id: string, movecount: number, myMove: string, more: Fields = {}) {
  const fields = { ...signedIn(player), gameId: await seqOf(id), movecount, myMove, ...more };
  return (await post(soapCall("MakeAMove", fields))).word;
}

async function table(moves = "", terms: object = {}) {
  const [white, black] = await server.pair();
  const id = await startGame(white, black, terms);
  if (moves) await play(id, [white, black], moves);
  const texts = async () =>
    (await answer(white.get(`/v1/games/${id}/messages`))).items.map(({ text }) => text).reverse();
  return { white, black, id, texts };
}

describe("GetMyGames", () => {
  it("tells a game from the caller's side, under an id that lasts", async () => {
    const { white, black, id } = await table("e4 e5", { rated: true, visibility: "public" });
    await answer(white.post(`/v1/games/${id}/moves`, { move: "Nf3", offerDraw: true, message: "<b>\uffff\n&}" }), 201);
    await server.pass("PT25H5M");
    const [game] = await myGames(black);
    expect(game).toEqual({
      id: String(await seqOf(id)),
      white: white.name,
      black: black.name,
      event: "Rated Standard game",
      site: server.url,
      myTurn: "true",
      hasWhite: "false",
      daysPlayer: "1",
      hoursPlayer: "22",
      minutesPlayer: "55",
      daysOpponent: "3",
      hoursOpponent: "0",
      minutesOpponent: "0",
      moves: "1.e4 e5 2.Nf3",
      drawOffered: "true",
      message: "<b>  &｝",
      serverInfo: "",
      gameLink: `${server.url}/games/${id}`,
      result: "Ongoing",
      eventDate: "2027.03.01",
      timeControl: "1/259200",
      whiteElo: "1500",
      blackElo: "1500",
      setup: "false",
      fen: "",
      variant: "chess",
      noEngines: "true",
    });
    expect(await myGames(white)).toMatchObject([{ id: game.id, myTurn: "false", drawOffered: "false", message: "" }]);
  });

  it("names each ending, and keeps an ended game for 30 days", async () => {
    const { white, black } = await table(FOOLS_MATE);
    await answer(white.post(`/v1/games/${await startGame(white, black)}/abort`));
    const ruled = await startGame(white, black);
    await answer(operator.post(`/v1/games/${ruled}/adjudicate`, { result: "1/2-1/2", reason: "Level." }), 201);
    await server.pass("P29D");
    expect((await myGames(white)).map(({ result }) => result)).toEqual(["BlackWins", "Cancelled", "DrawAdjudicated"]);
    await server.pass("P1D");
    expect(await myGames(white)).toEqual([]);
  });

  it("tells of a game that a closing date has stopped, and of a double forfeit", async () => {
    const players = await server.pair();
    const plan = { name: "Open", variant: "standard", format: "games", maxPlayers: 2 };
    const { id: tournamentId } = await answer(players[0].post("/v1/tournaments", plan), 201);
    for (const player of players) await answer(player.post(`/v1/tournaments/${tournamentId}/join`));
    const { id, whiteId } = await server.db.game.findFirstOrThrow({ where: { tournamentId } });
    const white = players[whiteId === players[0].id ? 0 : 1];
    const reason = "The season ends.";
    await answer(operator.put(`/v1/tournaments/${tournamentId}/closing-date`, { closesAt: server.inDays(1), reason }));
    await server.pass("P1D");
    await server.runJobs();
    expect(await myGames(white)).toMatchObject([{ result: "AdjudicationPending", myTurn: "false" }]);
    expect(await send(white, id, 1, "e4")).toBe("NotYourTurn");
    await answer(operator.post(`/v1/games/${id}/adjudicate`, { result: "0-0", reason }), 201);
    expect(await myGames(white)).toMatchObject([{ result: "BothDefaulted" }]);
  });

  it("leaves out what it cannot carry, and says that it has", async () => {
    const { white, black } = await table();
    const cylinder = await startGame(white, black, { variant: "cylinder" });
    await startGame(white, black, { variant: "chakra" });
    const auction = await startAuction(white, black, { setup: SETUP });
    expect(await myGames(white)).toMatchObject([{ serverInfo: expect.stringMatching(/2 games, 1 auction\.$/) }]);
    expect(await send(white, cylinder, 1, "e4")).toBe("FeatureUnavailable");

    await answer(white.post(`/v1/auctions/${auction}/bids`, { side: "white", tempi: 2 }), 201);
    const { gameId } = await answer(black.post(`/v1/auctions/${auction}/bids/1/accept`));
    await play(gameId, [white, black], "e5");
    expect(await myGames(black)).toMatchObject([{ serverInfo: expect.stringMatching(/: 3 games\.$/) }]);
    expect(await send(black, gameId, 1, "d5")).toBe("FeatureUnavailable");

    await play(gameId, [white, black], "d5");
    const fen = "kqbbrnrn/ppp2ppp/8/3pp3/8/8/PPPPPPPP/BRNKRNQB w - - 0 1";
    expect((await myGames(white))[1]).toMatchObject({ variant: "nocastle", setup: "true", fen, moves: "" });
    expect(await send(white, gameId, 1, "e3")).toBe("Success");
  });

  it("starts after a transposition, and keeps the id", async () => {
    const players = await server.pair();
    const [id] = (await startMatch(...players, { setup: SETUP })).gameIds;
    const seq = String(await seqOf(id));
    await play(id, players, "Ba1=Nc1 e5 e4");
    expect((await myGames(players[1])).find((game) => game.id === seq)).toMatchObject({
      event: expect.stringMatching(/match, after Ba1=Nc1 e5$/),
      fen: "kqbbrnrn/pppp1ppp/8/4p3/8/8/PPPPPPPP/NRBKRNQB w - - 0 1",
      moves: "1.e4",
      serverInfo: "No castling. Move 1 here is move 2 on the site.",
    });
  });
});

describe("MakeAMove", () => {
  it("answers each slip with its word, and plays nothing", async () => {
    const { white, black, id } = await table("d4 d5 Nf3 Nf6");
    const stranger = await server.player();
    const hidden = await startGame(white, black, { visibility: "private" });
    expect([
      await send(white, id, 3, "Ke3"),
      await send(white, id, 3, ""),
      await send(white, id, 2, "Nf6"),
      await send(white, id, 3, "e3", { claimDraw: 1 }),
      await send(white, id, 3, "e".repeat(61)),
    ]).toEqual(Array(5).fill("InvalidMove"));
    for (const number of [-1, 0, 2, 4, 2 ** 31 - 1])
      expect(await send(white, id, number, "e3")).toBe("InvalidMoveNumber");
    expect(await send(white, id, 3, "Nd2")).toBe("MoveIsAmbigous");
    expect(await send(black, id, 3, "e6")).toBe("NotYourTurn");
    expect(await send(white, id, 2, "Nf6", { acceptDraw: 1, myMessage: "Thanks" })).toBe("NoDrawWasOffered");
    expect(await send(white, id, 3, "e3", { myMessage: "x".repeat(2001) })).toBe("FeatureUnavailable");
    expect(await send(stranger, id, 3, "e3")).toBe("NotYourGame");
    expect(await send(stranger, hidden, 1, "e3")).toBe("InvalidGameID");
    expect(await send(white, id, 3, "e3", { gameId: 999_999 })).toBe("InvalidGameID");
    expect(await send(white, id, 3, "e3", { password: black.token })).toBe("AuthenticationFailed");
    expect(await read(id)).toMatchObject({ ply: 4, status: "active" });
    expect(await server.db.message.count({ where: { gameSeq: await seqOf(id) } })).toBe(0);
  });

  it("is safe to repeat, at once or later", async () => {
    const { white, black, id, texts } = await table();
    const e4 = () => send(white, id, 1, "e4", { myMessage: "Hello" });
    expect([...(await Promise.all([e4(), e4()])), await e4()]).toEqual(Array(3).fill("Success"));
    await play(id, [white, black], "e5");
    expect(await e4()).toBe("Success");
    const resign = () => send(white, id, 2, "e5", { resign: 1, myMessage: "Bye" });
    expect([await resign(), await resign()]).toEqual(["Success", "Success"]);
    expect(await send(black, id, 1, "e5", { resign: 1 })).toBe("NotYourTurn");
    expect(await read(id)).toMatchObject({ ply: 2, result: "0-1" });
    expect(await texts()).toEqual(["Hello", "Bye"]);
  });

  it("reads piece letters in English, whatever the profile says", async () => {
    const { white, id } = await table("e4 e5");
    await answer(white.patch("/v1/me", { language: "fr" }));
    expect(await send(white, id, 2, "Re2")).toBe("InvalidMove");
    expect(await send(white, id, 2, "Nf3")).toBe("Success");
  });

  it("takes an offer after the move, or before it, and never plays the opponent's move for Black", async () => {
    const { white, black, id } = await table("Nc3 Nf6");
    expect(await send(white, id, 2, "Nd5")).toBe("Success");
    // As Black's, this text would be read as Nxd5.
    expect(await send(black, id, 2, "Nd5")).toBe("InvalidMove");
    expect(await send(black, id, 2, "Nd5", { offerDraw: 1 })).toBe("Success");
    expect(await read(id)).toMatchObject({ ply: 3, drawOffer: "black" });
    await answer(white.post(`/v1/games/${id}/draw`, { action: "decline" }));
    expect(await send(white, id, 2, "Nd5", { offerDraw: 1 })).toBe("Success");
    expect(await read(id)).toMatchObject({ ply: 3, drawOffer: "white" });
  });

  it("plays Black's move that is written as White's was", async () => {
    const { black, id } = await table("Nf3 Nf6 g3 g6 Bg2 Bg7 O-O");
    expect(await send(black, id, 4, "O-O")).toBe("Success");
    expect(await read(id)).toMatchObject({ ply: 8 });
  });

  it("does not let a delayed acceptance take a later offer", async () => {
    const { white, black, id } = await table("e4 e5 Nf3 Nc6 Bb5(=)");
    expect(await send(black, id, 1, "e4", { acceptDraw: 1 })).toBe("InvalidMoveNumber");
    for (let time = 0; time < 2; time++) expect(await send(black, id, 3, "Bb5", { acceptDraw: 1 })).toBe("Success");
    expect(await myGames(white)).toMatchObject([{ result: "Draw", myTurn: "false", noEngines: "false" }]);
  });

  it.each([
    ["with the move", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "black"],
    ["after the opponent's", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "white"],
  ])("claims a repetition %s", async (_, moves, color) => {
    const { id, ...players } = await table(moves);
    expect(await send(players[color], id, 4, "Ng8", { claimDraw: 1 })).toBe("Success");
    expect(await read(id)).toMatchObject({ termination: "repetition", ply: 8 });
  });

  it("takes scidCommunity's prefixes, words for flags and empty moves", async () => {
    const { white, id, texts } = await table("e4 e5");
    const gameId = await seqOf(id);
    const prefixed = (more: Fields) =>
      soapCall("MakeAMove", { ...signedIn(white), gameId, movecount: 1, myMove: "", offerDraw: false, ...more })
        .replaceAll("soap:", "soapenv:")
        .replace("xmlns:soap=", "xmlns:soapenv=")
        .replace(/<(\/?)(\w+[ >])/g, "\n  <$1ns:$2")
        .replace(" xmlns=", " xmlns:ns=")
        .replace(/\s+<\//g, "</");
    expect((await post(prefixed({ myMessage: "Thinking" }))).word).toBe("Success");
    expect((await post(prefixed({ resign: true }))).word).toBe("Success");
    expect(await read(id)).toMatchObject({ result: "0-1" });
    expect(await texts()).toEqual(["Thinking"]);
  });

  it("does not end leave unannounced, and tells of a flag that has fallen", async () => {
    const { white, id } = await table();
    await answer(white.post("/v1/me/leave", { duration: "P2D" }), 201);
    expect(await send(white, id, 1, "e4")).toBe("YouAreOnLeave");
    await server.pass("P6D");
    expect(await myGames(white)).toMatchObject([{ daysPlayer: "0", hoursPlayer: "0", minutesPlayer: "0" }]);
    expect([await send(white, id, 1, "e4"), await send(white, id, 1, "e4")]).toEqual(["LostOnTime", "LostOnTime"]);
  });
});

describe("signing in", () => {
  it("holds a token to its scope, and a suspended player to reading", async () => {
    const { white, id } = await table();
    const { token } = await answer(
      white.post("/v1/tokens", { name: white.name, password: PASSWORD, scope: "read" }),
      201,
    );
    const reader = new Client(server, token, white.name.toUpperCase());
    expect(await myGames(reader)).toHaveLength(1);
    expect(await send(reader, id, 1, "e4")).toBe("AuthenticationFailed");
    await answer(operator.post(`/v1/players/${white.name}/suspend`, { reason: "Spam." }), 201);
    expect(await myGames(white)).toHaveLength(1);
    for (const password of [white.token, PASSWORD])
      expect(await send(white, id, 1, "e4", { password })).toBe("AuthenticationFailed");
  });

  it("goes on under a name that the operator has cleared", async () => {
    const { white } = await table();
    await answer(operator.post("/v1/clearings", { what: "name", id: white.name, reason: "Rude." }), 201);
    expect(await myGames(white)).toMatchObject([{ white: expect.stringMatching(/^player-/) }]);
  });

  it("counts wrong passwords with the site's, but not a revoked token", async () => {
    const limited = await server.another({ RATE_LIMIT: "on" });
    const player = await server.player();
    const ask = (password: string) => post(soapCall("GetMyGames", { username: player.name, password }), limited.url);
    for (let time = 0; time < 11; time++) {
      expect(await ask(`cpl_${"x".repeat(43)}`)).toMatchObject({ status: 500, word: "AuthenticationFailed" });
    }
    expect((await ask(PASSWORD)).status).toBe(200);
    for (let time = 0; time < 9; time++) await ask("not the password");
    await answer(limited.nobody.post("/v1/tokens", { name: player.name, password: "nor is this" }), 401);
    expect(await ask(PASSWORD)).toMatchObject({
      word: "AuthenticationFailed",
      reason: expect.stringMatching(/Too many/),
    });
    expect((await ask(player.token)).status).toBe(200);
  });
});

it("refuses in SOAP, and quotes nothing that it was sent", async () => {
  const good = soapCall("GetMyGames", { username: "&who;", password: "a secret" });
  const declared = good.replace("?>", '?><!DOCTYPE x [<!ENTITY who "alice">]>');
  for (const [body, status, reason] of [
    [declared, 400, /no document type/],
    [good, 400, /broken at line 3/],
    ["", 400, /broken/],
    [soapCall("GetAllGames", {}), 400, /two Xfcc calls/],
    [soapCall("MakeAMove", { gameId: "x", movecount: 1, resign: "perhaps" }), 400, /gameId, resign/],
    [good.padEnd(MAX_CALL_BYTES + 1), 413, /bytes/],
  ] as const) {
    const refused = await post(body);
    expect(refused).toMatchObject({ status, word: "ServerError", reason: expect.stringMatching(reason) });
    expect(refused.xml).not.toContain("secret");
  }
});
