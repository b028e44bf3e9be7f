import { describe, expect, it } from "vitest";
import { play, SETUP, startAuction, startGame, startMatch } from "../../support/play.js";
import { answer, refusal, useServer } from "../../support/server.js";

const server = useServer();

function on(id: string) {
  const path = `/v1/games/${id}`;
  const send = (player, move, more = {}) => player.post(`${path}/moves`, { move, ...more });
  return {
    path,
    send,
    played: async (player, move, more = {}) =>
      (await answer(send(player, move, more), 201)).played.map(({ san }) => san).join(" "),
    store: (player, ply, ...lines: string[]) =>
      player.put(`${path}/conditionals`, { ply, lines: lines.map((line) => line.split(" ")) }),
    lines: async (player) => (await answer(player.get(`${path}/conditionals`))).lines.map((line) => line.join(" ")),
  };
}

async function afterE4() {
  const [white, black] = await server.pair();
  const id = await startGame(white, black);
  await play(id, [white, black], "e4");
  return { white, black, ...on(id) };
}

describe("conditional moves", () => {
  it("answer at once, keep the lines that still fit, and drop the rest", async () => {
    const { white, black, store, lines, played } = await afterE4();
    const stored = await answer(store(white, 1, "e7e5 g1f3 Nc6 Bb5", "e5 Nf3 d6 d4", "c5 c3"));
    expect(stored.lines[0]).toEqual(["e5", "Nf3", "Nc6", "Bb5"]);
    expect(await played(black, "e5")).toBe("e5 Nf3");
    expect(await lines(white)).toEqual(["Nc6 Bb5", "d6 d4"]);
    expect(await played(black, "Nf6")).toBe("Nf6");
    expect(await lines(white)).toEqual([]);
  });

  it("set each other off, as far as mate", async () => {
    const { path, white, black, store, played } = await afterE4();
    await answer(store(white, 1, "e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"));
    expect(await played(black, "e5", { conditionals: [["Bc4", "Nc6", "Qh5", "Nf6"]] })).toBe(
      "e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
    );
    expect(await answer(white.get(path))).toMatchObject({ ply: 7, termination: "checkmate" });
    expect(await server.eventsOf(white, "game.move")).toHaveLength(7);
  });

  it.each(["with the move", "before the move"])("wait for a draw offered %s to be seen", async (when) => {
    const { path, white, black, store, lines, played } = await afterE4();
    await answer(store(white, 1, "e5 Nf3 Nc6 Bb5"));
    if (when === "before the move") await answer(black.post(`${path}/draw`, { action: "offer" }));
    expect(await played(black, "e5", { offerDraw: when === "with the move" })).toBe("e5");
    expect([(await answer(white.get(path))).drawOffer, await lines(white)]).toEqual(["black", []]);
    const dropped = async (player) => (await answer(player.get(`${path}/conditionals`))).dropped;
    expect(await dropped(white)).toEqual({ reason: "draw-offer", lines: [["Nf3", "Nc6", "Bb5"]] });
    await answer(store(black, 2, "Nf3 Nf6"));
    expect([await dropped(black), (await dropped(white)).reason]).toEqual([undefined, "draw-offer"]);
    await played(white, "d4");
    expect([await dropped(black), await dropped(white)]).toEqual([undefined, undefined]);
  });

  it.each([
    [["e5 Nf3", "e7e5 Nc3"], /Lines 1 and 2 .* Nf3 and Nc3/],
    [["e5 Nf3", "d5 exd5 Qxd5 Bb6"], /Line 2, ply 4/],
    [["e5 Nf3 Nc6"], /Line 1 ends with the opponent's move/],
    [["Nf3 e5"], /Line 1, ply 1/],
    [["e5 Ne2 d5 d3 a6 Nc3"], /Line 1, ply 6.*Nbc3/],
    [["any Nf3", "any Nc3"], /Lines 1 and 2 .* Nf3 and Nc3/],
    [["e5 any"], /ply 2: "Any" stands for your opponent's move/],
    [["any Ke3"], /ply 2: It is legal after no move/],
    [["e5 Nc3 any Ne2"], /ply 4: .*Nce2/],
    [["e5 Nf3 any"], /ends with the opponent's move/],
    [Array(3).fill(Array(10).fill("any Nf3 any Ng1").join(" ")), /Line 3, ply 21: .* 100 plies/],
  ])("refuse %j, and keep what was there", async (bad, detail) => {
    const { white, store, lines } = await afterE4();
    await answer(store(white, 1, "c5 c3"));
    expect((await refusal(store(white, 1, ...bad), 422, "invalid-conditional")).detail).toMatch(detail);
    expect(await lines(white)).toEqual(["c5 c3"]);
  });

  it('take "any" for every move that no line names', async () => {
    const { path, white, black, store, lines, played } = await afterE4();
    await answer(store(white, 1, "Any g1f3 any Bc4", "any Nf3 d5 exd5", "c5 c3"));
    expect(await lines(white)).toEqual(["any Nf3 any Bc4", "any Nf3 d5 exd5", "c5 c3"]);
    expect(await played(black, "e6")).toBe("e6 Nf3");
    // What is read can be sent back.
    await answer(white.put(`${path}/conditionals`, await answer(white.get(`${path}/conditionals`))));
    expect(await played(black, "d5")).toBe("d5 exd5");
    expect(await lines(white)).toEqual([]);
  });

  it.each([
    ["any exd5", "d5", "d5 exd5"],
    ["any exd5", "a6", "a6"],
    ["any e5", "e5", "e5"],
    ["any Bxa6", "a6", "a6 Bxa6"],
    ["any Bxa6", "h6", "h6"],
    ["any Ba6", "a6", "a6"],
    ["any Bb5", "d6", "d6 Bb5+"],
  ])("play %j only as it is written: %s gives %s", async (line, move, expected) => {
    const { path, white, black, store, played } = await afterE4();
    await answer(store(white, 1, line));
    expect(await played(black, move)).toBe(expected);
    const { dropped } = await answer(white.get(`${path}/conditionals`));
    expect(dropped).toEqual(move === expected ? { reason: "illegal-reply", lines: [[line.slice(4)]] } : undefined);
  });

  it("refuse the move that they come with, if they are wrong", async () => {
    const { path, black, send, store } = await afterE4();
    await refusal(send(black, "e5", { conditionals: [["e5", "Nf6"]] }), 422, "invalid-conditional");
    await refusal(store(black, 1, "e5 Nf3"), 422, "invalid-conditional");
    expect((await answer(black.get(path))).ply).toBe(1);
  });

  it("may be 50 lines of 40 plies, and can be removed", async () => {
    const { path, white, store, lines } = await afterE4();
    const long = Array(10).fill("Nf6 Nf3 Ng8 Ng1").join(" ");
    await answer(store(white, 1, ...Array(50).fill(long)));
    await refusal(store(white, 1, ...Array(51).fill("e5 d4")), 400, "invalid-request");
    await refusal(store(white, 1, `${long} e5 d4`), 400, "invalid-request");
    await answer(white.delete(`${path}/conditionals`));
    expect(await lines(white)).toEqual([]);
  });

  it("leave no trace that the opponent could find", async () => {
    const { path, white, black, store, lines } = await afterE4();
    const seen = async () => {
      const [game, inbox] = [await black.get(path), await black.get("/v1/me/inbox")];
      return [game.text, game.headers.etag, inbox.text, await server.eventsOf(black), await lines(black)];
    };
    const before = await seen();
    await answer(store(white, 1, "e5 Nf3"));
    expect(await seen()).toEqual(before);
  });

  it("either work or answer stale-ply when stored as the opponent moves", async () => {
    for (let round = 0; round < 8; round++) {
      const { white, black, store, played } = await afterE4();
      const [stored, moves] = await Promise.all([store(white, 1, "e5 Nf3"), played(black, "e5")]);
      expect(["200 e5 Nf3", "stale-ply e5"]).toContain(`${stored.body.code ?? stored.status} ${moves}`);
    }
  });

  it("tell one promotion from another, and play a transmission", async () => {
    const [white, black] = await server.pair();
    const promoting = on(await startGame(white, black, { fen: "8/P7/8/8/8/7k/p7/7K w - - 0 1" }));
    await answer(promoting.store(black, 0, "a8=Q a1=R", "a8=N a1=Q"));
    expect(await promoting.played(white, "a8=N")).toBe("a8=N a1=Q#");
    const chakra = on(await startGame(white, black, { variant: "chakra" }));
    await answer(chakra.store(black, 0, "Ca2 Ca7"));
    expect(await chakra.played(white, "b1a2")).toBe("Ca2:h2 Ca7:h7");
  });

  it("play a transposition, and wait through the opponent's tempi", async () => {
    const [ann, ben] = await server.pair();
    const paired = on((await startMatch(ann, ben, { setup: SETUP })).gameIds[0]);
    await answer(paired.store(ben, 0, "Ba1=Nc1 a8=b8"));
    expect(await paired.played(ann, "a1c1")).toBe("Ba1=Nc1 Ka8=Qb8");

    const auction = await startAuction(ann, ben, { setup: SETUP });
    await answer(ben.post(`/v1/auctions/${auction}/bids`, { side: "black", tempi: 1 }), 201);
    const bought = on((await answer(ann.post(`/v1/auctions/${auction}/bids/1/accept`))).gameId);
    await refusal(bought.store(ben, 0, "any d4 d5"), 422, "invalid-conditional");
    await answer(bought.store(ben, 0, "e4 d4 d5"));
    expect([await bought.played(ann, "e4"), await bought.played(ann, "d4")]).toEqual(["e4", "d4 d5"]);
  });
});

describe("messages", () => {
  it("travel with a move or alone, and only the two players see them", async () => {
    const { path, white, black, send } = await afterE4();
    const text = `<b>"Hello"</b>\n${"♞".repeat(1000)}${"😀".repeat(985)}`;
    await answer(send(black, "e5", { message: text, ply: 2 }), 201);
    await answer(send(black, "e5", { message: text, ply: 2 }), 200);
    await answer(white.post(`${path}/messages`, { text: "Thanks" }), 201);
    await refusal(white.post(`${path}/messages`, { text: `${text}!` }), 400, "invalid-request");
    expect((await answer(white.get(`${path}/messages`))).items).toMatchObject([
      { from: white.name, text: "Thanks" },
      { from: black.name, text, ply: 2 },
    ]);
    const stranger = await server.player();
    await refusal(stranger.get(`${path}/messages`), 403, "forbidden");
    expect((await stranger.get(path)).text).not.toContain("Hello");
  });

  it("do not reach a player who has blocked their sender, whose moves still do", async () => {
    const { path, white, black, send } = await afterE4();
    await answer(white.put(`/v1/me/blocks/${black.name}`), 204);
    await refusal(black.post(`${path}/messages`, { text: "Hello" }), 403, "blocked");
    await refusal(send(black, "e5", { message: "Hello" }), 403, "blocked");
    await answer(send(black, "e5"), 201);
    expect(JSON.stringify(await server.eventsOf(white))).not.toContain("Hello");
  });
});
