import { describe, expect, it } from "vitest";
import { transaction } from "../../../src/platform/context.js";
import { lockPlayer } from "../../../src/players/store.js";
import { play, startAuction, startGame, startMatch } from "../../support/play.js";
import { answer, refusal, useServer } from "../../support/server.js";
import { ADMIN_TOKEN, operatorOf } from "./support.js";

const server = useServer({ ADMIN_TOKEN });
const operator = operatorOf(server);
const reason = "As the committee decided.";

describe("an adjudication", () => {
  it("ends the game, scores its match, and is told to both players and shown to all", async () => {
    const [ann, ben] = await server.pair();
    const match = await startMatch(ann, ben);
    const [gameId] = match.gameIds;
    const ruling = await answer(operator.post(`/v1/games/${gameId}/adjudicate`, { result: "0-1", reason }), 201);
    expect(ruling).toMatchObject({ action: "adjudicate", result: "0-1", reason, gameId, director: null });
    expect(await answer(ann.get(`/v1/games/${gameId}`))).toMatchObject({ result: "0-1", termination: "adjudication" });
    expect(await answer(ann.get(`/v1/matches/${match.id}`))).toMatchObject({ score: [0, 1] });
    expect((await answer(server.nobody.get(`/v1/games/${gameId}/rulings`))).items).toEqual([ruling]);
    for (const player of [ann, ben]) {
      expect((await answer(player.get("/v1/me/rulings"))).items).toEqual([ruling]);
      expect(await server.eventsOf(player, "ruling.made")).toEqual([{ type: "ruling.made", data: { gameId, ruling } }]);
    }
  });

  it("reaches a private game, and stays private", async () => {
    const [ann, ben] = await server.pair();
    const path = `/v1/games/${await startGame(ann, ben, { visibility: "private" })}`;
    await answer(operator.post(`${path}/adjudicate`, { result: "1-0", reason }), 201);
    expect((await answer(ben.get(`${path}/rulings`))).items).toHaveLength(1);
    await refusal(server.nobody.get(`${path}/rulings`), 404, "not-found");
  });

  it("decides nothing once the game has moved on from the ply that was judged", async () => {
    const players = await server.pair();
    const gameId = await startGame(...players);
    await play(gameId, players, "e4");
    await refusal(operator.post(`/v1/games/${gameId}/adjudicate`, { result: "1-0", reason, ply: 0 }), 409, "stale-ply");
    expect(await answer(operator.get(`/v1/games/${gameId}`))).toMatchObject({ status: "active" });
    await answer(operator.post(`/v1/games/${gameId}/adjudicate`, { result: "1-0", reason, ply: 1 }), 201);
  });

  it("is recorded only if it beats a resignation sent at the same moment", async () => {
    for (let round = 0; round < 5; round++) {
      const [ann, ben] = await server.pair();
      const path = `/v1/games/${await startGame(ann, ben)}`;
      await Promise.all([operator.post(`${path}/adjudicate`, { result: "1-0", reason }), ann.post(`${path}/resign`)]);
      const { termination } = await answer(ann.get(path));
      expect((await answer(ann.get(`${path}/rulings`))).items).toHaveLength(termination === "adjudication" ? 1 : 0);
    }
  });
});

describe("extra time", () => {
  it("moves the deadline of the player to move, and waits for the other's turn", async () => {
    const players = await server.pair();
    const gameId = await startGame(...players);
    const extend = (color: string) => operator.post(`/v1/games/${gameId}/extend`, { color, duration: "PT48H", reason });
    expect(await answer(extend("white"), 201)).toMatchObject({ action: "give-time", color: "white", duration: "P2D" });
    await answer(extend("black"), 201);
    expect(await answer(operator.get(`/v1/games/${gameId}`))).toMatchObject({ deadline: server.inDays(5) });
    await server.pass("P4D");
    expect(await play(gameId, players, "e4")).toMatchObject({ deadline: server.inDays(5) });
  });

  it("moves an auction's deadline", async () => {
    const [ann, ben] = await server.pair();
    const auctionId = await startAuction(ann, ben);
    const ruling = await answer(operator.post(`/v1/auctions/${auctionId}/extend`, { duration: "P2D", reason }), 201);
    await server.pass("P4D");
    await server.runJobs("auction timeouts");
    expect(await answer(ann.get(`/v1/auctions/${auctionId}`))).toMatchObject({
      status: "bidding",
      deadline: server.inDays(1),
    });
    expect((await answer(server.nobody.get(`/v1/auctions/${auctionId}/rulings`))).items).toEqual([ruling]);
    expect((await answer(ben.get("/v1/me/rulings"))).items).toEqual([ruling]);
    expect(await server.eventsOf(ben, "ruling.made")).toMatchObject([{ data: { auctionId, ruling } }]);
  });

  it.runIf(process.env.TEST_DATABASE_URL)("waits for an auction's players before it locks the auction", async () => {
    const [ann, ben] = await server.pair();
    const id = await startAuction(ann, ben);
    const { extending } = await transaction(server.app.runtime.context(), async (ctx) => {
      await lockPlayer(ctx, ann.id);
      const extending = answer(operator.post(`/v1/auctions/${id}/extend`, { duration: "P2D", reason }), 201);
      const waiters = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
      await expect.poll(() => server.db.$executeRawUnsafe(waiters)).toBe(1);
      expect(await ctx.db.$executeRaw`SELECT FROM auctions WHERE id = ${id} FOR UPDATE SKIP LOCKED`).toBe(1);
      return { extending };
    });
    await extending;
  });

  it("stops piling up in an auction after ten years", async () => {
    const path = `/v1/auctions/${await startAuction(...(await server.pair()))}/extend`;
    for (let year = 0; year < 9; year++) await answer(operator.post(path, { duration: "P365D", reason }), 201);
    await refusal(operator.post(path, { duration: "P365D", reason }), 409, "limit-reached");
  });
});

describe.each([[{}], [{ "idempotency-key": "late" }]])("a ruling that comes too late, with headers %j,", (headers) => {
  it.each([
    ["adjudicate", { result: "1-0", reason }],
    ["extend", { color: "white", duration: "P2D", reason }],
  ])("to %s a game keeps the timeout and is not recorded", async (act, body) => {
    const path = `/v1/games/${await startGame(...(await server.pair()))}`;
    await server.pass("P3D");
    await refusal(operator.post(`${path}/${act}`, body).set(headers), 409, "game-over");
    expect(await answer(operator.get(path))).toMatchObject({ result: "0-1", termination: "timeout" });
    expect((await answer(operator.get(`${path}/rulings`))).items).toEqual([]);
  });

  it("to extend an auction keeps the timeout", async () => {
    const path = `/v1/auctions/${await startAuction(...(await server.pair()))}`;
    await server.pass("P3D");
    await refusal(operator.post(`${path}/extend`, { duration: "P2D", reason }).set(headers), 409, "auction-closed");
    expect(await answer(operator.get(path))).toMatchObject({ status: "expired" });
  });
});
