import { describe, expect, it } from "vitest";
import { DAY, later } from "../../src/platform/time.js";
import { play, SETUP, startAuction } from "../support/play.js";
import { answer, refusal, useServer } from "../support/server.js";

const server = useServer();
const BOARD = "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB";

async function auction(terms = {}) {
  const players = await server.pair();
  const id = await startAuction(...players, { setup: SETUP, ...terms });
  return {
    players,
    ann: players[0],
    ben: players[1],
    read: () => answer(players[0].get(`/v1/auctions/${id}`)),
    bid: (bidder, side, tempi, number?) => bidder.post(`/v1/auctions/${id}/bids`, { side, tempi, number }),
    accept: (accepter, number) => accepter.post(`/v1/auctions/${id}/bids/${number}/accept`),
  };
}

describe("bidding", () => {
  it("is opened by either player, then alternates and rises", async () => {
    const { ann, ben, read, bid } = await auction();
    expect(await read()).toMatchObject({ status: "bidding", setup: SETUP, fen: `${BOARD} w - - 0 1`, turn: null });
    expect(await answer(bid(ben, "white", 0), 201)).toMatchObject({
      number: 1,
      bidder: ben.name,
      side: "white",
      tempi: 0,
    });
    await refusal(bid(ben, "white", 1), 409, "not-your-turn");
    await refusal(bid(ann, "black", 0), 422, "bid-too-low");
    await refusal(bid(ann, "black", 9), 400, "invalid-request");
    await refusal(bid(await server.player(), "black", 1), 403, "forbidden");
    await answer(bid(ann, "black", 8), 201);
    expect((await refusal(bid(ben, "black", 8), 422, "bid-too-low")).detail).toContain("no bid is higher");
    expect(await read()).toMatchObject({ turn: ben.name, bids: [{ tempi: 0 }, { tempi: 8 }] });
  });

  it("takes a numbered bid twice without harm, even after the auction has gone on", async () => {
    const { ann, ben, read, bid, accept } = await auction();
    const twice = await Promise.all([bid(ann, "white", 1, 1), bid(ann, "white", 1, 1)]);
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 201]);
    await refusal(bid(ben, "white", 2, 1), 409, "stale-bid");
    await answer(accept(ben, 1));
    expect(await answer(bid(ann, "white", 1, 1), 200)).toEqual(twice[0].body);
    expect((await read()).bids).toHaveLength(1);
  });

  it("lets only the other player accept, and only the standing bid", async () => {
    const { ann, ben, bid, accept } = await auction();
    await refusal(accept(ann, 1), 409, "stale-bid");
    await answer(bid(ann, "white", 1), 201);
    await answer(bid(ben, "white", 2), 201);
    await refusal(accept(ben, 1), 409, "stale-bid");
    await refusal(accept(ben, 2), 409, "not-your-turn");
    const { gameId } = await answer(accept(ann, 2));
    expect((await refusal(bid(ann, "white", 3), 409, "auction-closed")).detail).toContain(gameId);
  });

  it("lets exactly one of an accept and a higher bid win", async () => {
    for (let round = 0; round < 6; round++) {
      const { ann, ben, read, bid, accept } = await auction();
      await answer(bid(ann, "white", 1), 201);
      const [accepted, raised] = await Promise.all([accept(ben, 1), bid(ben, "black", 2)]);
      const { status, bids } = await read();
      expect([
        [200, "auction-closed", "settled", 1],
        ["stale-bid", 201, "bidding", 2],
      ]).toContainEqual([
        accepted.body.code ?? accepted.status,
        raised.body.code ?? raised.status,
        status,
        bids.length,
      ]);
    }
  });
});

describe("the auction's game", () => {
  it("gives White the tempi when the bid was for Black, and cannot be aborted", async () => {
    const { players, ann, ben, bid, accept } = await auction();
    await answer(bid(ann, "black", 2), 201);
    const { id, gameId } = await answer(accept(ben, 1));
    const game = await answer(ann.get(`/v1/games/${gameId}`));
    expect(game).toMatchObject({ white: ben.name, black: ann.name, auctionId: id, setup: SETUP, tempi: 2 });
    await refusal(ann.post(`/v1/games/${gameId}/abort`), 409, "cannot-abort");
    expect((await refusal(ben.post(`/v1/games/${gameId}/moves`, { move: "Nb3" }), 422, "illegal-move")).detail).toMatch(
      /tempo/,
    );
    await play(gameId, players, "e4 Ba1=Nc1 Nb3 e5");
    const { moves } = await answer(ann.get(`/v1/games/${gameId}`));
    expect(moves.map(({ color, tempo }) => `${color} ${tempo}`)).toEqual([
      "white true",
      "white true",
      "white false",
      "black false",
    ]);
  });

  it("gives Black the tempi when the bid was for White, and lets him waive them", async () => {
    const { players, ann, ben, bid, accept } = await auction();
    await answer(bid(ann, "white", 3), 201);
    const { gameId } = await answer(accept(ben, 1));
    await refusal(ann.post(`/v1/games/${gameId}/moves`, { move: "e4" }), 409, "not-your-turn");
    expect(await play(gameId, players, "d5 --")).toMatchObject({ white: ann.name, turn: "white", ply: 2 });
  });

  it("charges tempi to the holder's bank, and adds nothing for them", async () => {
    const { players, ann, ben, bid, accept } = await auction({ timeControl: { bank: "P10D", add: "P1D" } });
    await answer(bid(ann, "black", 1), 201);
    const { gameId } = await answer(accept(ben, 1));
    await server.pass("P2D");
    expect((await play(gameId, players, "e4")).clock).toMatchObject({ white: "P8D", black: "P10D", running: "white" });
    expect((await play(gameId, players, "d4")).clock).toMatchObject({ white: "P9D", black: "P10D", running: "black" });
  });
});

describe("an auction out of time", () => {
  it("expires with no game if nobody opens, after both are warned", async () => {
    const { players, read } = await auction({ timeControl: { bank: "P50D" } });
    expect((await read()).deadline).toBe(later(server.now, 3 * DAY).toISOString());
    await server.pass("P2D");
    await server.runJobs("auction timeouts", "auction timeouts");
    await server.pass("P1D");
    await server.runJobs("auction timeouts");
    expect(await read()).toMatchObject({ status: "expired", gameId: null, deadline: null });
    for (const player of players) expect(await server.eventsOf(player, "clock.warning")).toHaveLength(1);
  });

  it.each(["the sweep", "a late bid"])("takes the standing bid as accepted, when found by %s", async (finder) => {
    const { ann, ben, read, bid } = await auction({ timeControl: { perMove: "P5D" } });
    await server.pass("P4D");
    await answer(bid(ann, "black", 1), 201);
    await server.pass("P5D");
    if (finder === "the sweep") await server.runJobs("auction timeouts");
    else await refusal(bid(ben, "white", 2), 409, "auction-closed");
    const { status, gameId } = await read();
    expect(status).toBe("settled");
    expect(await answer(ann.get(`/v1/games/${gameId}`))).toMatchObject({ black: ann.name, tempi: 1 });
  });
});
