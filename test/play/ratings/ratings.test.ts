import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { transaction } from "../../../src/platform/context.js";
import { auditRatings } from "../../../src/play/ratings/audit.js";
import { rateGames } from "../../../src/play/ratings/ledger.js";
import { afterGame, type Rating } from "../../../src/play/ratings/model.js";
import { agreeDraw, expectSound, faultsAfter, players } from "../../club/tournaments/support.js";
import { startGame, startMatch } from "../../support/play.js";
import { answer, type Client, refusal, useServer } from "../../support/server.js";

const server = useServer();
afterAll(() => expectSound(server));

const read = (path: string, query?: object) => answer(server.nobody.get(path, query));
const ratingsOf = async ({ name }: Client) => (await read(`/v1/players/${name}/ratings`)).items;

async function beat(winner: Client, loser: Client, terms: object = {}) {
  const id = await startGame(winner, loser, { rated: true, ...terms });
  await answer(loser.post(`/v1/games/${id}/resign`));
  return id;
}

describe("a rated game", () => {
  it("changes both ratings, in its variant alone, and the next game starts from them", async () => {
    const [ann, ben] = await server.pair();
    await beat(ann, ben, { variant: "chakra" });
    const first = { variant: "chakra", deviation: 290, provisional: true, games: 1 };
    expect(await ratingsOf(ann)).toMatchObject([{ ...first, player: ann.name, rating: 1662 }]);
    expect(await ratingsOf(ben)).toMatchObject([{ ...first, rating: 1338 }]);
    const next = await startGame(ben, ann, { variant: "chakra", rated: true });
    expect(await read(`/v1/games/${next}`)).toMatchObject({ whiteRating: 1338, blackRating: 1662 });
    const { id } = await answer(ben.post("/v1/games", { variant: "chakra", ratingRange: { max: 1600 } }), 202);
    await refusal(ann.post(`/v1/challenges/${id}/accept`), 403, "forbidden");
  });

  it("goes unrated only if it is aborted: the bad side of a match left to time out is a loss", async () => {
    const [ann, ben] = await server.pair();
    await beat(ann, ben, { rated: false });
    await answer(ann.post(`/v1/games/${await startGame(ann, ben, { rated: true })}/abort`));
    expect(await ratingsOf(ann)).toEqual([]);
    await startMatch(ann, ben, { rated: true });
    await server.pass("P3D");
    await server.runJobs("game timeouts");
    const { items } = await read(`/v1/players/${ann.name}/ratings/transcendental/history`);
    expect(items.map(({ score }) => score).sort()).toEqual([0, 1]);
  });

  it("is rated once when several of a player's games end together, and the ledger replays exactly", async () => {
    const field = await players(server, 4);
    const games = [];
    for (const white of field) {
      for (const black of field.filter((other) => other !== white)) {
        games.push({ id: await startGame(white, black, { rated: true }), seats: [white, black] });
      }
    }
    await server.pass("PT31H");
    await Promise.all(games.flatMap(({ id, seats }) => seats.map((player) => player.post(`/v1/games/${id}/resign`))));

    const where = { playerId: { in: field.map(({ id }) => id) } };
    const ledger = await server.db.ratingChange.findMany({ where, include: { game: true }, orderBy: { seq: "asc" } });
    expect(ledger).toHaveLength(24);
    const replayed: Record<number, Rating> = {};
    for (const { game, playerId } of ledger) {
      if (playerId !== game.whiteId) continue;
      const { whiteId: white, blackId: black } = game;
      [replayed[white], replayed[black]] = afterGame(replayed[white], replayed[black], game.result, game.endedAt);
    }
    const stored = await server.db.rating.findMany({ where });
    expect(Object.fromEntries(stored.map(({ playerId, variant, ...rating }) => [playerId, rating]))).toEqual(replayed);
  });

  it("can be rated with others in one batch, and never twice", async () => {
    const [ann, ben, cat] = await players(server, 3);
    const terms = { rated: false };
    const ids = [await beat(ann, ben, terms), await beat(cat, ann, terms), await beat(ben, ann, terms)];
    ids.push(await beat(ann, ben, { ...terms, variant: "chakra" }));
    const games = await server.db.game.updateManyAndReturn({ where: { id: { in: ids } }, data: { rated: true } });
    const rate = () => transaction(server.app.runtime.context(), (ctx) => rateGames(ctx, games as never));
    await rate();
    await expect(rate()).rejects.toThrow();
    expect(await ratingsOf(ann)).toMatchObject([{ games: 3 }, { games: 1 }]);
    await expectSound(server);
  });
});

it("a history is paged newest first, and its changes add up to the rating", async () => {
  const [ann, ben] = await server.pair();
  const won = await beat(ann, ben);
  await server.pass("P10D");
  await beat(ben, ann);
  await agreeDraw(await startGame(ben, ann, { rated: true }), ann, ben);
  const path = `/v1/players/${ann.name.toUpperCase()}/ratings/standard/history`;
  const first = await read(path, { limit: 2 });
  const second = await read(path, { limit: 2, cursor: first.next });
  expect(second).toMatchObject({ items: [{ gameId: won, opponent: ben.name, change: 162, games: 1 }], next: null });
  const lines = [...first.items, ...second.items];
  expect(lines.map(({ score }) => score)).toEqual([0.5, 0, 1]);
  expect(lines.reduce((rating, { change }) => rating + change, 1500)).toBe((await ratingsOf(ann))[0].rating);
  await refusal(server.nobody.get("/v1/players/nobody-at-all/ratings"), 404, "not-found");
});

describe("a leaderboard", () => {
  it("runs best first through equal ratings, without closed and suspended accounts", async () => {
    const field = await players(server, 6);
    const [ann, ben, cat, dan, eve, fay] = field;
    for (const index of [0, 2, 4]) await beat(field[index], field[index + 1], { variant: "cylinder" });
    await server.db.player.update({ where: { id: eve.id }, data: { suspendedAt: server.now } });
    await server.db.player.update({ where: { id: fay.id }, data: { closedAt: server.now } });
    const lines = [];
    for (let cursor: string | undefined; cursor !== null; ) {
      const page = await read("/v1/ratings/cylinder", { limit: 1, cursor });
      lines.push(...page.items);
      cursor = page.next;
    }
    expect(lines).toMatchObject([ann, cat, ben, dan].map(({ name }, index) => ({ player: name, rank: index + 1 })));
    await refusal(server.nobody.get("/v1/ratings/cylinder?cursor=nonsense"), 400, "invalid-request");
    await refusal(server.nobody.get("/v1/ratings/draughts"), 400, "invalid-request");
  });

  it("can leave out provisional ratings, which a settled one becomes again with idle time", async () => {
    const [ann, ben] = await server.pair();
    let games = 0;
    do {
      await agreeDraw(await startGame(ann, ben, { variant: "wraparound", rated: true }), ann, ben);
      games++;
    } while ((await ratingsOf(ann))[0].provisional);
    expect(games).toBe(13);
    const board = async (provisional: boolean) => (await read("/v1/ratings/wraparound", { provisional })).items;
    const seen = new Set();
    for (let week = 0; week < 12; week++) {
      const [{ provisional }] = await ratingsOf(ann);
      expect([await board(provisional), await board(!provisional)]).toMatchObject([Array(2).fill({ provisional }), []]);
      seen.add(provisional);
      await server.pass("P7D");
    }
    expect([...seen]).toEqual([false, true]);
  });
});

describe("the audit", () => {
  beforeAll(async () => void (await beat(...(await server.pair()))));
  const LAST = "seq = (SELECT max(seq) FROM rating_changes)";

  it.each([
    [`DELETE FROM rating_changes WHERE ${LAST}`, "exactly once for each player"],
    [`UPDATE rating_changes SET rating = rating + 0.000001 WHERE ${LAST}`, "but replays to"],
    ["UPDATE games SET result = '1/2-1/2' WHERE result = '1-0'", "but replays to"],
    ["UPDATE games SET rated = false", "is not a finished rated game"],
    ["UPDATE ratings SET volatility = 0.07", "is not what the ledger gives"],
    ["DELETE FROM ratings", "is not what the ledger gives"],
    ["DELETE FROM rating_changes", "is not what the ledger gives"],
  ])("finds %s", async (damage, fault) => {
    expect(await faultsAfter(server, auditRatings, damage)).toContain(fault);
  });
});
