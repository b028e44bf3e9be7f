import { describe, expect, it } from "vitest";
import { audit } from "../../../src/admin/audit/audit.js";
import { transaction } from "../../../src/platform/context.js";
import { sendMove } from "../../../src/play/games/send-move.js";
import { collect } from "../../support/audit.js";
import { play, startGame } from "../../support/play.js";
import { afterFirstRead, callerFor } from "../../support/race.js";
import { answer, type Client, refusal, useServer } from "../../support/server.js";

const ADMIN_TOKEN = "the-operator's-token";
const server = useServer({ ADMIN_TOKEN });

async function newGame(terms: object = {}) {
  const players = await server.pair();
  const id = await startGame(...players, terms);
  const path = `/v1/games/${id}`;
  const send = (player: Client, body: object) => player.post(`${path}/moves`, body);
  return { id, path, players, white: players[0], black: players[1], send };
}

describe("a move as people write it", () => {
  it("is stale if its number is another position's", async () => {
    const { white, send } = await newGame();
    expect(await refusal(send(white, { move: "23... Nf3" }), 409, "stale-ply")).toMatchObject({ ply: 0 });
    await answer(send(white, { move: "1. Nf3" }), 201);
  });

  it("offers a draw with (=), but not in a conditional line", async () => {
    const { white, send } = await newGame();
    await refusal(send(white, { move: "Nf3", conditionals: [["d5", "d4 (=)"]] }), 422, "invalid-conditional");
    expect((await answer(send(white, { move: "Nf3 (=)" }), 201)).game.drawOffer).toBe("white");
  });

  it("castles with the king onto his rook", async () => {
    const { white, send } = await newGame({ fen: "4k3/8/8/8/8/8/8/4K2R w K - 0 1" });
    expect((await answer(send(white, { move: "e1h1" }), 201)).played[0].san).toBe("O-O");
  });

  it("is read in the language of the request, else of the profile, and never guessed", async () => {
    const { path, white, black, send } = await newGame({ fen: "4k3/p7/8/8/8/8/8/R3K1N1 w - - 0 1" });
    const refused = await refusal(send(white, { move: "Sf3" }), 422, "illegal-move");
    expect(refused).toMatchObject({ languages: ["de"], detail: expect.stringContaining("German") });
    expect(await answer(white.patch("/v1/me", { language: "fr" }))).toMatchObject({ language: "fr" });
    const san = async (body: object) => (await answer(send(white, { dryRun: true, ...body }))).played[0].san;
    expect([await san({ move: "Rd1" }), await san({ move: "Rd1", language: "en" })]).toEqual(["Kd1", "Rd1"]);

    const move = { move: "Cf3", ply: 1, conditionals: [["a6", "Td1"]] };
    await answer(send(white, move), 201);
    await answer(send(white, move), 200);
    const stored = await answer(white.get(`${path}/conditionals`));
    expect(await answer(white.put(`${path}/conditionals`, stored))).toMatchObject({ lines: [["a6", "Rd1"]] });
    expect((await answer(send(black, { move: "a6" }), 201)).played[1].uci).toBe("a1d1");
  });

  it("has its parts as data among the legal moves", async () => {
    const { legalMoves } = await answer(server.nobody.post("/v1/positions", { variant: "chakra" }));
    expect(legalMoves.find(({ san }) => san === "Ca2:h2")).toMatchObject({
      kind: "transmission",
      from: "b1",
      to: "a2",
      exit: "h2",
    });
    expect(legalMoves.find(({ san }) => san === "Oa3=N")).toMatchObject({ kind: "chakra", face: "N", promotion: null });
  });
});

it("a dry run stores nothing, and gives no conditional move away", async () => {
  const { path, white, black, send } = await newGame();
  await answer(black.put(`${path}/conditionals`, { ply: 0, lines: [["e4", "c5"]] }));
  await answer(white.post("/v1/me/leave", { duration: "P2D" }), 201);
  const before = [await answer(white.get(path)), await server.eventsOf(black)];
  const dry = await answer(send(white, { move: "e4", message: "Hello", dryRun: true }));
  expect(dry).toMatchObject({ played: [{ san: "e4" }], game: { ply: 1 }, endedLeave: true });
  expect([await answer(white.get(path)), await server.eventsOf(black)]).toEqual(before);
  await refusal(send(white, { move: "e5", dryRun: true }), 422, "illegal-move");
  expect(await answer(send(white, { move: "e4" }), 201)).toMatchObject({ played: [{}, {}], endedLeave: true });
  expect((await answer(send(white, { move: "d4" }), 201)).endedLeave).toBe(false);
});

it("a move ends leave that was booked after its game was read", async () => {
  const { id, white } = await newGame();
  const ctx = afterFirstRead(server.app.runtime.context(), () =>
    answer(white.post("/v1/me/leave", { duration: "P2D" }), 201),
  );
  expect((await sendMove(ctx, id, callerFor(white), { move: "e4" })).endedLeave).toBe(true);
  expect((await answer(white.get("/v1/me"))).onLeaveUntil).toBeNull();
});

describe("a conditional reply", () => {
  it.each([true, false])("claims the repetition that it brings about only if asked: %s", async (claimDraw) => {
    const { id, path, players, white, black, send } = await newGame();
    await play(id, players, "Nf3 Nf6 Ng1 Ng8");
    await answer(black.put(`${path}/conditionals`, { ply: 4, lines: [["Nf3", "Nf6", "Ng1", "Ng8"]], claimDraw }));
    expect((await answer(send(white, { move: "Nf3" }), 201)).game.status).toBe("active");
    expect((await answer(send(white, { move: "Ng1" }), 201)).game.termination).toBe(claimDraw ? "repetition" : null);
  });

  it("is not played for a suspended player", async () => {
    const { path, white, black, send } = await newGame();
    await answer(black.put(`${path}/conditionals`, { ply: 0, lines: [["e4", "c5"]] }));
    await answer(
      server.nobody
        .post(`/v1/players/${black.name}/suspend`, { reason: "Abuse" })
        .auth(ADMIN_TOKEN, { type: "bearer" }),
      201,
    );
    expect((await answer(send(white, { move: "e4" }), 201)).played).toHaveLength(1);
  });
});

describe("where no mate can follow", () => {
  const WALL = "8/4k3/8/1p1p1p1p/1P1P1P1P/8/4K3/8 w - - 0 1";
  const faults = () => transaction(server.app.runtime.context(), (ctx) => collect(audit(ctx)));

  it("out of time is a draw, and a loss that 0.1.0 stored still passes the audit", async () => {
    const [walled, forced, plain] = [
      await newGame({ fen: WALL }),
      await newGame({ fen: "8/8/8/8/8/6q1/8/k6K b - - 0 1" }),
      await newGame(),
    ];
    await play(forced.id, forced.players, "Qg2+");
    await server.pass("P3D");
    const results = async () => {
      await server.runJobs("game timeouts");
      return Promise.all(
        [walled, forced, plain].map(async ({ path }) => (await answer(server.nobody.get(path))).result),
      );
    };
    await expect.poll(results).toEqual(["1/2-1/2", "1/2-1/2", "0-1"]);
    expect(await faults()).toEqual([]);
    await server.db.game.update({ where: { id: walled.id }, data: { result: "0-1" } });
    expect(await faults()).toEqual([]);
  });

  it("a late move finds the draw too, also under an Idempotency-Key", async () => {
    const { white, send } = await newGame({ fen: WALL.replace("4K3/8", "8/4K3") });
    await server.pass("P3D");
    const late = send(white, { move: "Kd1" }).set("idempotency-key", "late");
    expect(await refusal(late, 409, "game-over")).toMatchObject({ result: "1/2-1/2", termination: "timeout" });
  });

  it("the player to move may claim a draw", async () => {
    const [dead, alive] = [await newGame({ fen: WALL }), await newGame()];
    await refusal(alive.white.post(`${alive.path}/draw`, { action: "claim" }), 422, "invalid-claim");
    const claimed = await answer(dead.white.post(`${dead.path}/draw`, { action: "claim" }));
    expect(claimed).toMatchObject({ result: "1/2-1/2", termination: "dead-position" });
    expect(await faults()).toEqual([]);
  });
});

it("a diagram of any ply comes from the nearest stored position, and is that of the moves", async () => {
  const { id, path, players, white } = await newGame();
  await play(id, players, "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4");
  const { moves } = await answer(white.get(path));
  // A replay from the start would now fail.
  const { seq: gameSeq } = await server.db.game.findUniqueOrThrow({ where: { id } });
  await server.db.move.updateMany({ where: { gameSeq, ply: 1 }, data: { uci: "a1a8" } });
  const rank = async (url: string, query: object) => (await white.get(url, query)).text.match(/^ *[1-8] .*/gm);
  for (const ply of [21, 23]) {
    const board = await rank("/v1/positions/board.txt", { fen: moves[ply - 1].fen });
    expect(board).toHaveLength(8);
    const pieces = (rows: string[] | null) => rows?.map((row) => row.replace(/[^\w.]/g, ""));
    expect(pieces(await rank(`${path}/board.txt`, { ply }))).toEqual(pieces(board));
  }
});

describe("a game's details", () => {
  it("tell of a declined offer until its maker moves in person", async () => {
    const { path, white, black, send } = await newGame();
    const declined = async () => (await answer(white.get(path))).declinedOffer;
    await answer(send(white, { move: "e4", offerDraw: true, conditionals: [["e5", "Nf3"]] }), 201);
    expect(await declined()).toBe(null);
    expect((await answer(send(black, { move: "e5" }), 201)).played).toHaveLength(2);
    expect(await declined()).toBe("white");
    await answer(white.post(`${path}/draw`, { action: "offer" }));
    expect(await declined()).toBe(null);
    await answer(black.post(`${path}/draw`, { action: "decline" }));
    await answer(send(black, { move: "Nc6" }), 201);
    expect(await declined()).toBe("white");
    await answer(send(white, { move: "Bb5" }), 201);
    expect(await declined()).toBe(null);
  });

  it("show booked leave to the players alone, under an ETag of their own", async () => {
    const { path, white, black } = await newGame();
    const tags = () => Promise.all([white, server.nobody].map(async (who) => (await who.get(path)).headers.etag));
    const before = await tags();
    const book = async (days: number) => {
      const startsAt = new Date(+server.now + days * 86_400_000).toISOString();
      const { endsAt } = await answer(black.post("/v1/me/leave", { startsAt, duration: "P2D" }), 201);
      return { startsAt, endsAt };
    };
    const [later, sooner] = [await book(20), await book(10)];
    expect((await answer(white.get(path))).bookedLeave).toEqual({ white: [], black: [sooner, later] });
    expect((await answer((await server.player()).get(path))).bookedLeave).toBe(null);
    expect((await tags()).map((tag, index) => tag === before[index])).toEqual([false, true]);
  });

  it("give the rating change that the player's history gives", async () => {
    const { path, white, black, players } = await newGame({ rated: true });
    const second = await startGame(white, black, { rated: true });
    expect((await answer(white.get(path))).ratingChanges).toBe(null);
    await answer(black.post(`/v1/games/${second}/resign`));
    await answer(white.post(`${path}/resign`));
    const latest = await Promise.all(
      players.map(async ({ name }) => {
        const [{ rating, change }] = (await answer(white.get(`/v1/players/${name}/ratings/standard/history`))).items;
        return { rating, change };
      }),
    );
    expect((await answer(white.get(path))).ratingChanges).toEqual({ white: latest[0], black: latest[1] });
    expect(latest[0].change).toBeLessThan(0);
  });
});
