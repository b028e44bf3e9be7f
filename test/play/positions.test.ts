import { describe, expect, it } from "vitest";
import { play, SETUP, startAuction, startGame } from "../support/play.js";
import { answer, refusal, useServer } from "../support/server.js";

const server = useServer();
const { nobody } = server;

describe("the rules without a game", () => {
  it("lists the five variants", async () => {
    const { items } = await answer(nobody.get("/v1/variants"));
    expect(items.map(({ id }) => id)).toEqual(["standard", "transcendental", "cylinder", "wraparound", "chakra"]);
    expect(await answer(nobody.get("/v1/variants/chakra"))).toEqual(items[4]);
    expect((await refusal(nobody.get("/v1/variants/atomic"), 404, "not-found")).detail).toContain("cylinder");
  });

  it("plays moves from the start, a FEN or a random setup", async () => {
    expect(
      await answer(nobody.post("/v1/positions", { variant: "standard", moves: ["f3", "5755", "g2g4", "Qh4"] })),
    ).toMatchObject({
      moves: [{ san: "f3" }, { uci: "e7e5" }, { san: "g4" }, { san: "Qh4#" }],
      ...{ turn: "white", check: true, legalMoves: [], result: "0-1", termination: "checkmate" },
    });
    expect((await answer(nobody.post("/v1/positions", { variant: "transcendental" }))).fen).toMatch(
      /^[kqrbn]{8}\/p{8}/,
    );
    const fen = "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB b - - 0 1 Tt2";
    expect(await answer(nobody.post("/v1/positions", { variant: "transcendental", fen, moves: ["e5"] }))).toMatchObject(
      { turn: "black", tempi: 1 },
    );
  });

  it("counts repetitions, and takes no move after the end", async () => {
    const shuffle = (times: number, ...more: string[]) =>
      nobody.post("/v1/positions", {
        variant: "standard",
        moves: [...Array(times).fill(["Nf3", "Nf6", "Ng1", "Ng8"]).flat(), ...more],
      });
    expect(await answer(shuffle(2))).toMatchObject({ claimableDraw: "repetition", result: null });
    expect(await answer(shuffle(4))).toMatchObject({ termination: "repetition", legalMoves: [] });
    expect((await refusal(shuffle(4, "e4"), 422, "illegal-move")).detail).toContain("Move 17");
  });

  it("says which move or what about the position is wrong", async () => {
    const illegal = await refusal(
      nobody.post("/v1/positions", { variant: "chakra", moves: ["e3", "e5"] }),
      422,
      "illegal-move",
    );
    expect(illegal.detail).toMatch(/^Move 2 of the list/);
    await refusal(nobody.post("/v1/positions", { variant: "standard", fen: "what" }), 422, "invalid-position");
  });
});

describe("diagrams", () => {
  const text = async (path: string, query = {}) => {
    const response = await nobody.get(path, query).buffer();
    expect(response.status).toBe(200);
    return response.text ?? String(response.body);
  };

  it("show any ply of a game, from either side, with its last move", async () => {
    const players = await server.pair();
    const id = await startGame(...players, { variant: "cylinder" });
    const { fen } = await play(id, players, "e4 e5");
    for (const format of ["txt", "svg"]) {
      const path = `/v1/games/${id}/board.${format}`;
      expect(await text(path, { ply: 0 })).toBe(await text(`/v1/positions/board.${format}`, { variant: "cylinder" }));
      expect(await text(path, { ply: 2 })).toBe(await text(path));
      const views = [{}, { ply: 1 }, { side: "black" }, { shift: -2 }].map((query) => text(path, query));
      const unmarked = text(`/v1/positions/board.${format}`, { variant: "cylinder", fen });
      expect(new Set(await Promise.all([...views, unmarked])).size).toBe(5);
      await refusal(nobody.get(path, { ply: 3 }), 400, "invalid-request");
    }
    expect((await nobody.get(`/v1/games/${id}/board.svg`)).type).toBe("image/svg+xml");
  });

  it("show an auction's setup", async () => {
    const id = await startAuction(...(await server.pair()), { setup: SETUP });
    expect(await text(`/v1/auctions/${id}/board.txt`)).toMatch(/B\W+R\W+N\W+K\W+R\W+N\W+Q\W+B/);
  });
});
