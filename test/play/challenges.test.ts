import { describe, expect, it } from "vitest";
import { MAX_OPEN_CHALLENGES } from "../../src/play/challenges/service.js";
import { play, SETUP, startAuction, startGame, startMatch } from "../support/play.js";
import { answer, type Client, refusal, useServer } from "../support/server.js";

const server = useServer();
const ids = async (request) => (await answer(request)).items.map(({ id }) => id);

describe("a direct challenge", () => {
  it("starts nothing until its opponent accepts, and then a game under its own id", async () => {
    const [ann, ben] = await server.pair();
    const stranger = await server.player();
    const terms = { variant: "standard", opponent: ben.name, color: "black", message: "Hello", rated: true };
    const { id, ...challenge } = await answer(ann.post("/v1/games", terms), 202);
    expect(challenge).toMatchObject({ ...terms, kind: "game", status: "open", timeControl: { perMove: "P3D" } });
    await refusal(ann.get(`/v1/games/${id}`), 404, "not-found");
    expect((await answer(ben.get("/v1/me/inbox"))).challenges).toMatchObject([{ id, message: "Hello" }]);
    expect((await answer(stranger.get(`/v1/challenges/${id}`))).message).toBeNull();
    for (const other of [ann, stranger]) await refusal(other.post(`/v1/challenges/${id}/accept`), 403, "forbidden");
    expect((await answer(ben.post(`/v1/challenges/${id}/accept`))).status).toBe("accepted");
    expect(await answer(ann.get(`/v1/games/${id}`))).toMatchObject({ white: ben.name, black: ann.name, rated: true });
  });

  it.each([
    ["decline", 1, "declined"],
    ["cancel", 0, "cancelled"],
  ])("is closed by %s, from the right player only", async (action, actor, status) => {
    const players = await server.pair();
    const { id } = await answer(players[0].post("/v1/matches", { opponent: players[1].name }), 202);
    await refusal(players[1 - actor].post(`/v1/challenges/${id}/${action}`), 403, "forbidden");
    expect((await answer(players[actor].post(`/v1/challenges/${id}/${action}`))).status).toBe(status);
    await refusal(players[1].post(`/v1/challenges/${id}/accept`), 409, "challenge-closed");
    expect(await server.eventsOf(players[1 - actor], `challenge.${status}`)).toHaveLength(1);
  });

  it("does not reach a player who has blocked its sender", async () => {
    const [ann, ben] = await server.pair();
    const open = await answer(ben.post("/v1/matches"), 202);
    await answer(ben.put(`/v1/me/blocks/${ann.name}`), 204);
    expect((await answer(ben.get("/v1/me/blocks"))).items).toEqual([{ name: ann.name }]);
    await refusal(ann.post("/v1/matches", { opponent: ben.name }), 403, "blocked");
    await refusal(ann.post(`/v1/challenges/${open.id}/accept`), 403, "blocked");
    await answer(ben.delete(`/v1/me/blocks/${ann.name}`), 204);
    await answer(ann.post("/v1/matches", { opponent: ben.name }), 202);
  });
});

describe("an open challenge", () => {
  it("shows its challenger's rating in that variant, once he has one", async () => {
    const [ann, ben] = await server.pair();
    await answer(ben.post(`/v1/games/${await startGame(ann, ben, { rated: true })}/resign`));
    for (const variant of ["standard", "chakra"]) await answer(ann.post("/v1/games", { variant }), 202);
    expect((await answer(ann.get("/v1/challenges", { mine: true }))).items).toMatchObject([
      { variant: "chakra", challengerRating: null },
      { variant: "standard", challengerRating: { rating: 1662, provisional: true } },
    ]);
  });

  it("goes to exactly one of those who accept it at once", async () => {
    const ann = await server.player();
    const { id, setup } = await answer(ann.post("/v1/matches"), 202);
    expect(setup).toBeNull();
    expect(await ids(server.nobody.get("/v1/challenges"))).toContain(id);
    const rivals = [...(await server.pair()), ...(await server.pair())];
    const sent = await Promise.all(rivals.map((rival) => rival.post(`/v1/challenges/${id}/accept`)));
    expect(sent.map(({ body }) => body.code ?? "won").sort()).toEqual([...Array(3).fill("challenge-closed"), "won"]);
    const winner = rivals[sent.findIndex(({ status }) => status === 200)];
    expect((await answer(ann.get(`/v1/matches/${id}`))).players).toEqual([ann.name, winner.name]);
    expect(await server.db.game.count({ where: { matchId: id } })).toBe(2);
    expect(await ids(server.nobody.get("/v1/challenges"))).not.toContain(id);
  });

  it("is unlisted when private, and hidden once it is taken", async () => {
    const [ann, ben] = await server.pair();
    const { id } = await answer(ann.post("/v1/auctions", { visibility: "private" }), 202);
    expect(await ids(ben.get("/v1/challenges"))).not.toContain(id);
    expect(await ids(ann.get("/v1/challenges", { mine: true }))).toEqual([id]);
    await answer(server.nobody.get(`/v1/challenges/${id}`));
    await answer(ben.post(`/v1/challenges/${id}/accept`));
    await refusal(server.nobody.get(`/v1/challenges/${id}`), 404, "not-found");
  });

  it("may ask for a range of ratings", async () => {
    const [ann, ben] = await server.pair();
    const strong = await answer(ann.post("/v1/matches", { ratingRange: { min: 1600 } }), 202);
    expect((await refusal(ben.post(`/v1/challenges/${strong.id}/accept`), 403, "forbidden")).detail).toContain(
      "at least 1600, and yours is 1500",
    );
    const middling = await answer(ann.post("/v1/matches", { ratingRange: { min: 1400, max: 1500 } }), 202);
    await answer(ben.post(`/v1/challenges/${middling.id}/accept`));
  });

  it("expires after 14 days, whether or not the sweep has come by", async () => {
    const [ann, ben] = await server.pair();
    const { id } = await answer(ann.post("/v1/matches"), 202);
    await server.pass("P13DT23H59M59S");
    await server.runJobs("challenge expiry");
    expect((await answer(ben.get(`/v1/challenges/${id}`))).status).toBe("open");
    await server.pass("PT1S");
    await refusal(ben.post(`/v1/challenges/${id}/accept`), 409, "challenge-closed");
    await server.runJobs("challenge expiry");
    expect((await answer(ben.get(`/v1/challenges/${id}`))).status).toBe("expired");
  });

  it("is one of a limited number, listed in stable pages", async () => {
    const ann = await server.player();
    const made: string[] = [];
    while (made.length < MAX_OPEN_CHALLENGES - 1) made.unshift((await answer(ann.post("/v1/matches"), 202)).id);
    const first = await answer(ann.get("/v1/challenges", { mine: true }));
    await answer(ann.post("/v1/matches"), 202);
    await refusal(ann.post("/v1/matches"), 409, "limit-reached");
    const second = await answer(ann.get("/v1/challenges", { mine: true, cursor: first.next }));
    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(made);
    expect(second.next).toBeNull();
  });
});

describe("terms that cannot be played", () => {
  const KINGS = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
  const ROOK = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";

  it.each([
    ["games", { variant: "transcendental" }, 422, "pair-required", /\/v1\/matches.*\/v1\/auctions/],
    ["games", { variant: "standard", fen: "8/8/8/8/8/8/8/4K3 w - - 0 1" }, 422, "invalid-position", /king/],
    ["games", { variant: "standard", fen: KINGS }, 422, "invalid-position", /insufficient material/],
    ["games", { variant: "standard", fen: ROOK, rated: true }, 400, "invalid-request", /rated/],
    ["games", { variant: "standard", opponent: "nobody-at-all" }, 404, "not-found", /nobody-at-all/],
    ["games", { variant: "atomic" }, 400, "invalid-request", /chakra/],
    ["matches", { fen: ROOK }, 422, "invalid-position", /setup/],
    ["matches", { setup: { ...SETUP, white: "BRBKRNQN" } }, 422, "invalid-setup", /bishops/],
    ["matches", { variant: "chakra", setup: SETUP }, 422, "invalid-setup", /no setups/],
    ["matches", { setup: SETUP, rated: true }, 400, "invalid-request", /rated/],
    ["matches", { visibility: "private", rated: true }, 400, "invalid-request", /rated/],
    ["matches", { timeControl: { perMove: "3 days" } }, 400, "invalid-request", /timeControl.perMove.*P3D/],
    ["matches", { timeControl: { perMove: "P1M" } }, 400, "invalid-request", /Months/],
    ["matches", { timeControl: { perMove: "P1D", bank: "P9D" } }, 400, "invalid-request", /either/],
    ["auctions", { variant: "cylinder" }, 400, "invalid-request", /no setup to bid for/],
  ])("POST /v1/%s %j is refused", async (path, body, status, code, detail) => {
    const ann = await server.player();
    expect((await refusal(ann.post(`/v1/${path}`, body), status, code)).detail).toMatch(detail);
    expect(await ids(ann.get("/v1/challenges", { mine: true }))).toEqual([]);
  });

  it("refuses a challenge to oneself", async () => {
    const ann = await server.player();
    await refusal(ann.post("/v1/matches", { opponent: ann.name.toUpperCase() }), 422, "invalid-opponent");
  });
});

describe("the inbox", () => {
  it("has what waits for the player, most urgent first", async () => {
    const [ann, ben] = await server.pair();
    const slow = await startGame(ann, ben, { timeControl: { perMove: "P9D" } });
    const quick = await startGame(ann, ben, { timeControl: { perMove: "PT1H" } });
    const [offered] = [await startGame(ben, ann), await startGame(ben, ann)];
    await answer(ben.post(`/v1/games/${offered}/draw`, { action: "offer" }));
    const [unopened, answered] = [await startAuction(ann, ben), await startAuction(ann, ben)];
    await answer(ann.post(`/v1/auctions/${answered}/bids`, { side: "white", tempi: 0 }), 201);
    await answer(ann.post("/v1/matches", { opponent: ben.name }), 202);
    expect(await answer(ann.get("/v1/me/inbox"))).toMatchObject({
      games: [{ id: quick }, { id: slow }, { id: offered }],
      auctions: [{ id: unopened }],
      challenges: [],
    });
  });
});

describe("a game in the inbox", () => {
  const inboxOf = (player: Client) => answer(player.get("/v1/me/inbox"));

  it("has the last move, the time left and its match's score", async () => {
    const [ann, ben] = await server.pair();
    const { id, gameIds } = await startMatch(ann, ben, { variant: "standard" });
    expect((await inboxOf(ann)).games).toMatchObject([{ lastMove: null, match: { id, you: 0, opponent: 0 } }]);
    await play(gameIds[0], [ann, ben], "e4");
    await answer(ann.post(`/v1/games/${gameIds[1]}/resign`));
    await server.pass("PT5H");
    expect((await inboxOf(ben)).games).toMatchObject([
      {
        lastMove: { san: "e4", color: "white", ply: 1 },
        timeLeft: "P2DT19H",
        clock: { white: "P3D", black: "P2DT19H" },
        match: { id, you: 1, opponent: 0 },
      },
    ]);
  });

  it("counts the opponent's messages until they are marked, and keeps one that came later", async () => {
    const [ann, ben] = await server.pair();
    const gameId = await startGame(ann, ben);
    const path = `/v1/games/${gameId}/messages`;
    const first = await answer(ann.post(path, { text: "Hello" }), 201);
    expect(await inboxOf(ben)).toMatchObject({ games: [], unread: [{ gameId, count: 1, latest: first }] });
    await answer(ann.post(`/v1/games/${gameId}/moves`, { move: "e4", message: "Good luck" }), 201);
    await answer(ann.post(`${path}/read`), 204);
    expect((await inboxOf(ann)).unread).toEqual([]);
    expect((await inboxOf(ben)).games).toMatchObject([{ unreadMessages: 2 }]);
    await refusal(ben.post(`${path}/read`, { through: "elsewhere" }), 404, "not-found");
    await answer(ben.post(`${path}/read`, { through: first.id }), 204);
    expect((await inboxOf(ben)).unread).toMatchObject([{ count: 1, latest: { from: ann.name, text: "Good luck" } }]);
    await answer(ben.post(`${path}/read`), 204);
    expect(await inboxOf(ben)).toMatchObject({ games: [{ unreadMessages: 0 }], unread: [] });
  });
});

describe("a bot", () => {
  async function personAndBot() {
    const [ann, bot] = await server.pair();
    expect(await answer(bot.patch("/v1/me", { bot: true }))).toMatchObject({ bot: true });
    return [ann, bot];
  }

  it("is marked for good, in its profile, its play, its rating and its PGN", async () => {
    const [ann, bot] = await personAndBot();
    await refusal(bot.patch("/v1/me", { bot: false }), 400, "invalid-request");
    expect(await answer(ann.patch("/v1/me", { bot: false }))).toMatchObject({ bot: false });
    expect((await answer(server.nobody.get("/v1/bots", { limit: 1 }))).items).toEqual([{ name: bot.name }]);
    const game = await startGame(ann, bot, { rated: true });
    const [match, auction] = [await startMatch(ann, bot), await startAuction(ann, bot)];
    for (const path of [`games/${game}`, `challenges/${game}`, `matches/${match.id}`, `auctions/${auction}`]) {
      expect((await answer(ann.get(`/v1/${path}`))).bots, path).toEqual([bot.name]);
    }
    await play(game, [ann, bot], "f3 e5 g4 Qh4#");
    expect((await answer(ann.get(`/v1/players/${bot.name}/ratings`))).items).toMatchObject([{ bot: true }]);
    const { text } = await ann.get(`/v1/games/${game}/pgn`).buffer();
    expect(text.match(/\[\w+(Title|Type) .*/g)).toEqual(['[BlackTitle "BOT"]', '[BlackType "program"]']);
  });

  it("cannot be given, or take, a challenge that excludes bots", async () => {
    const [ann, bot] = await personAndBot();
    await refusal(ann.post("/v1/matches", { opponent: bot.name, excludeBots: true }), 422, "invalid-opponent");
    const { id } = await answer(ann.post("/v1/matches", { excludeBots: true }), 202);
    await refusal(bot.post(`/v1/challenges/${id}/accept`), 403, "forbidden");
    await answer((await server.player()).post(`/v1/challenges/${id}/accept`));
  });
});

it("tells only the challenger why he was declined, and not if he has blocked the other", async () => {
  const [ann, ben] = await server.pair();
  const challenge = async () => (await answer(ann.post("/v1/matches", { opponent: ben.name }), 202)).id;
  const [first, second] = [await challenge(), await challenge()];
  await answer(ben.post(`/v1/challenges/${first}/decline`, { reason: "Too many games." }));
  expect((await server.eventsOf(ann)).map(({ data }) => data.challenge.reason)).toEqual([
    null,
    null,
    "Too many games.",
  ]);
  expect(await answer(server.nobody.get(`/v1/challenges/${first}`))).toMatchObject({ reason: null });
  await answer(ann.put(`/v1/me/blocks/${ben.name}`), 204);
  await refusal(ben.post(`/v1/challenges/${second}/decline`, { reason: "A rude word." }), 403, "blocked");
  await answer(ben.post(`/v1/challenges/${second}/decline`));
});

it("finds a player's own play by the start of its id, and others' only if it is public and the id is whole", async () => {
  const [[ann, ben], stranger] = [await server.pair(), await server.player()];
  const find = async (player: Client, start: string) => (await answer(player.get("/v1/me/ids", { start }))).items;
  const [open, hidden] = [await startGame(ann, ben), await startAuction(ann, ben, { visibility: "private" })];
  const players = [ann.name, ben.name];
  expect(await find(ben, open.slice(0, 6))).toEqual([{ kind: "game", id: open, status: "active", players }]);
  expect(await find(ann, hidden.slice(0, 6))).toMatchObject([{ kind: "auction", id: hidden }]);
  expect(await find(stranger, open)).toHaveLength(1);
  for (const start of [open.slice(0, 15), hidden]) expect(await find(stranger, start)).toEqual([]);
});
