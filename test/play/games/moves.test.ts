import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { MAX_GAME_PLIES } from "../../../src/play/games/model/move.js";
import { sendMove } from "../../../src/play/games/send-move.js";
import { FOOLS_MATE, play, SETUP, startGame, startMatch } from "../../support/play.js";
import { afterFirstRead, callerFor } from "../../support/race.js";
import { answer, refusal, useServer } from "../../support/server.js";

const server = useServer();

async function game(terms = {}) {
  const players = await server.pair();
  const id = await startGame(...players, terms);
  const path = `/v1/games/${id}`;
  return {
    ...{ id, path, players, white: players[0], black: players[1] },
    read: () => answer(players[0].get(path)),
    move: (player, move, more = {}) => player.post(`${path}/moves`, { move, ...more }),
    draw: (player, action, ply?) => player.post(`${path}/draw`, { action, ply }),
    play: (moves: string) => play(id, players, moves),
  };
}

describe("a move", () => {
  it("is taken in any notation and shown in all three", async () => {
    const { white, move, play, read } = await game();
    const { played } = await answer(move(white, "5254"), 201);
    expect(played).toMatchObject([
      { ply: 1, color: "white", uci: "e2e4", san: "e4", iccf: "5254", tempo: false, at: server.now.toISOString() },
    ]);
    await play("e7-e5 ♘f3 b8c6 3.Bc4 bc5 0-0");
    const { moves } = await read();
    expect(moves[0]).toEqual(played[0]);
    expect(moves.map(({ san }) => san).join(" ")).toBe("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O");
  });

  it("is refused with its reason and the legal moves, or with both of its meanings", async () => {
    const { white, move, play, read } = await game();
    await play("d4 d5 Nf3 Nf6");
    const before = await read();
    const illegal = await refusal(move(white, "Bb5"), 422, "illegal-move");
    expect(illegal.detail).toMatch(/bishop/);
    expect(illegal.legalMoves).toEqual(before.legalMoves);
    const { candidates } = await refusal(move(white, "Nd2"), 422, "ambiguous-move");
    expect(candidates.map(({ san }) => san).sort()).toEqual(["Nbd2", "Nfd2"]);
    expect(await read()).toEqual(before);
  });

  it.each([
    ["standard", "e4 e5", "b1e2"],
    ["standard", "e4 e5", "b1-c4"],
    ["standard", "d4 d5 Bd2 e6", "b2c3"],
    ["chakra", "e3 e6", "c1a2"],
  ])("in %s after %s, the slip %s is not taken for another piece's move", async (variant, opening, slip) => {
    const { white, move, play } = await game({ variant });
    await play(opening);
    await refusal(move(white, slip), 422, "illegal-move");
  });

  it("is for the player to move alone", async () => {
    const { black, move } = await game();
    await refusal(move(black, "e5"), 409, "not-your-turn");
    await refusal(move(await server.player(), "e4"), 403, "forbidden");
    await refusal(move(server.nobody, "e4"), 401, "unauthenticated");
  });

  it("is harmless when sent again with its ply, even after the end", async () => {
    const { white, black, move, play, read } = await game();
    await play(FOOLS_MATE);
    const again = await answer(move(white, "f2f3", { ply: 1 }), 200);
    expect(again).toMatchObject({ played: [{ ply: 1, san: "f3" }], game: { ply: 4, result: "0-1" } });
    await refusal(move(white, "f4", { ply: 1 }), 409, "stale-ply");
    await refusal(move(black, "f3", { ply: 1 }), 409, "stale-ply");
    await refusal(move(white, "f3", { ply: 0 }), 409, "stale-ply");
    await refusal(move(white, "a3", { ply: 5 }), 409, "game-over");
    expect((await read()).moves).toHaveLength(4);
  });

  it("is refused at a ply that has not come yet", async () => {
    const { white, move } = await game();
    expect((await refusal(move(white, "e4", { ply: 3 }), 409, "stale-ply")).detail).toContain('"ply": 1');
  });

  it.each([
    [["e4", "d4", "c4", "Nf3"], { ply: 1 }, [201, 409, 409, 409]],
    [["e4", "d4", "c4", "Nf3"], {}, [201, 409, 409, 409]],
    [["e4", "e2e4", "e4", "5254"], { ply: 1 }, [200, 200, 200, 201]],
  ])("wins alone when %j race with %j", async (moves, more, statuses) => {
    const { white, black, move, read } = await game();
    const sent = await Promise.all(moves.map((text) => move(white, text, more)));
    expect(sent.map(({ status }) => status).sort()).toEqual(statuses);
    expect((await read()).moves).toEqual(sent.find(({ status }) => status === 201).body.played);
    expect(await server.eventsOf(black, "game.move")).toHaveLength(1);
  });

  it("is not played a move later when it loses a race and a conditional reply gives the turn back", async () => {
    const { id, path, white, black, move, read } = await game();
    await answer(black.put(`${path}/conditionals`, { ply: 0, lines: [["e4", "e5"]] }));
    const ctx = server.app.runtime.context();
    const late = afterFirstRead(ctx, () => answer(move(white, "e4"), 201));
    await expect(sendMove(late, id, callerFor(white), { move: "d4" })).rejects.toMatchObject({ code: "stale-ply" });
    expect((await read()).ply).toBe(2);
  });

  it("changes the game's ETag, which the passing of time does not", async () => {
    const { path, white, play } = await game();
    const { etag } = (await white.get(path)).headers;
    await server.pass("PT1H");
    await answer(white.get(path).set("if-none-match", etag), 304);
    await play("e4");
    await answer(white.get(path).set("if-none-match", etag), 200);
  });
});

describe("the end of a game", () => {
  it.each([
    ["checkmate", "0-1", undefined, FOOLS_MATE],
    ["stalemate", "1/2-1/2", "7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6"],
    ["insufficient-material", "1/2-1/2", "7k/8/8/8/8/8/1r6/K7 w - - 0 1", "Kxb2"],
    ["fifty-moves", "1/2-1/2", "7k/8/8/8/8/8/8/KR6 w - - 149 90", "Rb2"],
    ["checkmate", "1-0", "7k/8/6K1/8/8/8/8/1R6 w - - 149 90", "Rb8#"],
    ["repetition", "1/2-1/2", undefined, Array(4).fill("Nf3 Nf6 Ng1 Ng8").join(" ")],
  ])("comes by itself with %s", async (termination, result, fen, moves) => {
    const { black, play, read } = await game({ fen });
    const end = { status: "finished", result, termination, deadline: null };
    expect(await play(moves)).toMatchObject(end);
    expect(await read()).toMatchObject({ ...end, legalMoves: [] });
    expect((await server.eventsOf(black)).at(-1)).toMatchObject({
      type: "game.finished",
      data: { result, termination },
    });
  });

  it("is a draw at the limit on its length", async () => {
    const { id, white, move } = await game({ variant: "chakra" });
    await server.db.gameState.updateMany({ where: { game: { id } }, data: { ply: MAX_GAME_PLIES - 1 } });
    expect((await answer(move(white, "e3"), 201)).game).toMatchObject({
      result: "1/2-1/2",
      termination: "adjudication",
    });
  });

  it("comes by resignation, out of turn too, and once", async () => {
    const { path, white, black } = await game();
    expect(await answer(black.post(`${path}/resign`))).toMatchObject({ result: "1-0", termination: "resignation" });
    await refusal(white.post(`${path}/resign`), 409, "game-over");
  });

  it("may be an abort, until both sides have moved", async () => {
    const [early, late] = [await game(), await game()];
    await early.play("e4");
    expect(await answer(early.black.post(`${early.path}/abort`))).toMatchObject({ status: "aborted", result: null });
    await late.play("e4 e5");
    await refusal(late.white.post(`${late.path}/abort`), 409, "cannot-abort");
  });
});

describe("a draw", () => {
  it("may be offered with a move, in one event, and accepted", async () => {
    const { white, black, move, draw } = await game();
    expect((await answer(move(white, "e4", { offerDraw: true }), 201)).game.drawOffer).toBe("white");
    expect((await server.eventsOf(black)).at(-1)).toMatchObject({ type: "game.move", data: { drawOffer: "white" } });
    await refusal(draw(white, "accept"), 409, "no-draw-offer");
    expect(await answer(draw(black, "accept", 1))).toMatchObject({ result: "1/2-1/2", termination: "agreement" });
  });

  it("stays on offer through one's own move, and lapses with the opponent's", async () => {
    const { white, black, play, draw } = await game();
    await answer(draw(white, "offer"));
    expect((await play("e4")).drawOffer).toBe("white");
    expect((await play("e5")).drawOffer).toBeNull();
    await refusal(draw(black, "accept"), 409, "no-draw-offer");
  });

  it("can be declined, and a delayed accept cannot take a later offer", async () => {
    const { white, black, move, play, draw } = await game();
    await answer(move(white, "e4", { offerDraw: true }), 201);
    expect((await answer(draw(black, "decline"))).drawOffer).toBeNull();
    await play("e5");
    await answer(move(white, "Nf3", { offerDraw: true }), 201);
    await refusal(draw(black, "accept", 1), 409, "stale-ply");
  });

  it("is claimed by the player to move, or with the move that brings it about", async () => {
    const SEVEN = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";
    const first = await game();
    await first.play(SEVEN);
    await refusal(first.draw(first.black, "claim"), 422, "invalid-claim");
    await refusal(first.move(first.black, "e5", { claimDraw: true }), 422, "invalid-claim");
    const claimed = await answer(first.move(first.black, "Ng8", { claimDraw: true }), 201);
    expect(claimed.game).toMatchObject({ ply: 8, result: "1/2-1/2", termination: "repetition" });

    const second = await game({ fen: "7k/8/8/8/8/8/8/KR6 w - - 99 90" });
    await second.play("Rb2");
    expect((await second.read()).claimableDraw).toBe("fifty-moves");
    await refusal(second.draw(second.white, "claim"), 409, "not-your-turn");
    expect((await answer(second.draw(second.black, "claim"))).termination).toBe("fifty-moves");
  });

  it("counts a repetition that a sword makes through the transmitter", async () => {
    const { black, move, play } = await game({ variant: "chakra", fen: "7k/8/8/8/8/8/2P5/K7 w - - 0 1 Kc1,Kc3" });
    await play("c3:c1 Kg8 c2 Kh8 c3:c1 Kg8 c2");
    expect((await answer(move(black, "Kh8", { claimDraw: true }), 201)).game.termination).toBe("repetition");
  });
});

describe("every variant", () => {
  const [piccinini] = JSON.parse(
    readFileSync(new URL("../../fixtures/cases/cylinder-games.json", import.meta.url), "utf8"),
  );

  it.each([
    ["cylinder", piccinini.fen, "a5 h5 axh6"],
    ["wraparound", undefined, "b3 a6 c4 Qd4#"],
    ["chakra", undefined, "Ch2:a2 c6 Sg1 Qb6 f3 Qxg1#"],
  ])("%s is played to checkmate, in both games of a match", async (variant, fen, moves) => {
    const players = await server.pair();
    const { id, gameIds } = await startMatch(...players, { variant, fen });
    for (const gameId of gameIds) expect((await play(gameId, players, moves)).termination).toBe("checkmate");
    expect(await answer(players[0].get(`/v1/matches/${id}`))).toMatchObject({ status: "finished", score: [1, 1] });
  });

  it("drops a castling right with no rook and an en passant square with no pawn", async () => {
    const { read } = await game({ fen: "4k3/8/8/8/8/8/8/4K2R w KQkq e6 0 1" });
    expect((await read()).initialFen).toBe("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  });

  it("lets a Transcendental player transpose once", async () => {
    const players = await server.pair();
    const [id] = (await startMatch(...players, { setup: SETUP })).gameIds;
    await play(id, players, "a1<>c1 e5");
    await refusal(players[0].post(`/v1/games/${id}/moves`, { move: "Rb1=Kd1" }), 422, "illegal-move");
  });
});
