import { describe, expect, it } from "vitest";
import { FOOLS_MATE, play, SETUP, startMatch } from "../support/play.js";
import { answer, refusal, useServer } from "../support/server.js";

const server = useServer();

describe("a paired match", () => {
  it("is two games on one drawn setup, each player having White in one", async () => {
    const [ann, ben] = await server.pair();
    const match = await startMatch(ann, ben);
    expect(match).toMatchObject({ variant: "transcendental", status: "active", score: [0, 0], winner: null });
    const [first, second] = await Promise.all(match.gameIds.map((id) => answer(ann.get(`/v1/games/${id}`))));
    expect(first).toMatchObject({ white: ann.name, black: ben.name, matchId: match.id, setup: match.setup });
    expect(second).toMatchObject({ white: ben.name, black: ann.name, initialFen: first.initialFen });
    expect(first.legalMoves.filter(({ san }) => san.includes("="))).toHaveLength(19);
  });

  it("draws another setup each time", async () => {
    const [ann, ben] = await server.pair();
    const matches = [await startMatch(ann, ben), await startMatch(ann, ben), await startMatch(ann, ben)];
    expect(new Set(matches.map(({ setup }) => JSON.stringify(setup))).size).toBeGreaterThan(1);
  });

  it("is won by 1½ points", async () => {
    const players = await server.pair();
    const [ann, ben] = players;
    const { id, gameIds } = await startMatch(ann, ben, { setup: { white: "RNBQKBNR", black: "RNBQKBNR" } });
    await play(gameIds[0], players, FOOLS_MATE);
    expect(await answer(ann.get(`/v1/matches/${id}`))).toMatchObject({ status: "active", score: [0, 1], winner: null });
    await answer(ann.post(`/v1/games/${gameIds[1]}/draw`, { action: "offer" }));
    await answer(ben.post(`/v1/games/${gameIds[1]}/draw`, { action: "accept" }));
    const result = { status: "finished", score: [0.5, 1.5], winner: ben.name };
    expect(await answer(server.nobody.get(`/v1/matches/${id}`))).toMatchObject(result);
    expect(await server.eventsOf(ann, "match.finished")).toMatchObject([{ data: result }]);
  });

  it("is scored once when both games end at the same moment", async () => {
    for (let round = 0; round < 8; round++) {
      const [ann, ben] = await server.pair();
      const { id, gameIds } = await startMatch(ann, ben);
      await Promise.all([ann, ben].map((player, board) => answer(player.post(`/v1/games/${gameIds[board]}/resign`))));
      const match = await answer(ann.get(`/v1/matches/${id}`));
      expect(match).toMatchObject({ status: "finished", score: [1, 1], winner: null });
      expect(await server.eventsOf(ann, "match.finished")).toHaveLength(1);
    }
  });

  it("has its games named when its id is sent for a game's, but only to whoever may see them", async () => {
    const [ann, ben] = await server.pair();
    const { id, gameIds } = await startMatch(ann, ben, { visibility: "private" });
    const told = await refusal(ann.post(`/v1/games/${id}/moves`, { move: "e4" }), 404, "not-found");
    expect(told.message).toBe(`That is the id of a match. Use one of its games: ${gameIds.join(" or ")}.`);
    const stranger = await refusal((await server.player()).get(`/v1/games/${id}`), 404, "not-found");
    expect(stranger.detail).not.toMatch(/match/);
  });

  it("is listed by player, and a private one only for its players", async () => {
    const [ann, ben] = await server.pair();
    const open = await startMatch(ann, ben);
    const hidden = await startMatch(ann, ben, { visibility: "private" });
    const listed = async (viewer) =>
      (await answer(viewer.get("/v1/matches", { player: ben.name.toUpperCase() }))).items;
    expect(await listed(ann)).toMatchObject([{ id: hidden.id }, { id: open.id }]);
    expect(await listed(await server.player())).toMatchObject([{ id: open.id }]);
  });
});

describe("aborting a match", () => {
  it("aborts both games, from either of them", async () => {
    const players = await server.pair();
    const { id, gameIds } = await startMatch(...players, { setup: SETUP });
    await play(gameIds[0], players, "e4");
    await answer(players[0].post(`/v1/games/${gameIds[1]}/abort`));
    expect(await answer(players[0].get(`/v1/games/${gameIds[0]}`))).toMatchObject({ status: "aborted", result: null });
    expect(await answer(players[0].get(`/v1/matches/${id}`))).toMatchObject({ status: "aborted", score: [0, 0] });
    expect(await server.eventsOf(players[0], "match.finished")).toHaveLength(1);
  });

  it("is refused once either game is under way or over, and when rated", async () => {
    const players = await server.pair();
    const [ann] = players;
    const underWay = await startMatch(...players, { setup: SETUP });
    await play(underWay.gameIds[0], players, "e4 e5");
    const resigned = await startMatch(...players);
    await answer(ann.post(`/v1/games/${resigned.gameIds[0]}/resign`));
    for (const { gameIds } of [underWay, resigned, await startMatch(...players, { rated: true })]) {
      await refusal(ann.post(`/v1/games/${gameIds[1]}/abort`), 409, "cannot-abort");
      expect((await answer(ann.get(`/v1/games/${gameIds[1]}`))).status).toBe("active");
    }
    await refusal(ann.post(`/v1/matches/${underWay.id}/abort`), 409, "cannot-abort");
  });
});

describe("the mirror-move rule", () => {
  const TWENTY_PLIES = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5";

  async function mirrored(moves: string, rated = true) {
    const players = await server.pair();
    const { gameIds } = await startMatch(...players, { variant: "standard", rated });
    for (const id of gameIds) await play(id, players, moves);
    return { players, gameIds };
  }

  it("warns both players from ply 10", async () => {
    const { players, gameIds } = await mirrored("a3 a6 b3 b6 c3 c6 d3 d6 e3");
    expect((await play(gameIds[0], players, "e6")).mirroredPlies).toBeNull();
    expect((await play(gameIds[1], players, "e6")).mirroredPlies).toBe(10);
    expect((await answer(players[0].get(`/v1/games/${gameIds[0]}`))).mirroredPlies).toBe(10);
    for (const player of players) expect(await server.eventsOf(player, "match.mirrored")).toHaveLength(1);
  });

  it("bars the 21st ply to whoever makes it second, and then lets the games go their ways", async () => {
    const { players, gameIds } = await mirrored(TWENTY_PLIES);
    await play(gameIds[0], players, "c4 c5");
    const { legalMoves } = await refusal(
      players[1].post(`/v1/games/${gameIds[1]}/moves`, { move: "c4" }),
      422,
      "mirror-move",
    );
    expect(legalMoves.map(({ san }) => san)).not.toContain("c4");
    expect((await answer(players[1].get(`/v1/games/${gameIds[1]}`))).legalMoves).toEqual(legalMoves);
    expect(await play(gameIds[1], players, "d4 c5")).toMatchObject({ ply: 22, mirroredPlies: null });
  });

  it("lets exactly one of two simultaneous copies through", async () => {
    const { players, gameIds } = await mirrored(TWENTY_PLIES);
    const sent = await Promise.all(
      players.map((white, board) => white.post(`/v1/games/${gameIds[board]}/moves`, { move: "c4" })),
    );
    expect(sent.map(({ status }) => status).sort()).toEqual([201, 422]);
  });

  it("passes to the next ply when the player has no other move", async () => {
    const { players, gameIds } = await mirrored("a3 a6 b3 b6 a4 a5 c3 c6 Ra2 Ra7 Ra1 Ra8 b4 b5 Ra3 Ra6 Ra2 e6 f3 Qh4+");
    await play(gameIds[0], players, "g3 Qh5");
    await play(gameIds[1], players, "g3");
    await refusal(players[0].post(`/v1/games/${gameIds[1]}/moves`, { move: "Qh5" }), 422, "mirror-move");
  });

  it("does not hold in a friendly match", async () => {
    const { players, gameIds } = await mirrored(`${TWENTY_PLIES} c4`, false);
    expect(await answer(players[0].get(`/v1/games/${gameIds[1]}`))).toMatchObject({ ply: 21, mirroredPlies: null });
  });
});
