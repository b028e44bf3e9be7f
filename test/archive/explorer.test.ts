import { expect, test } from "vitest";
import { POPULAR_FROM } from "../../src/archive/explorer/store.js";
import { MAX_PLIES_REPLAYED_AT_END } from "../../src/archive/explorer/visits.js";
import { eraseImports } from "../../src/archive/import/delete.js";
import { play, startGame } from "../support/play.js";
import { answer, refusal, useServer } from "../support/server.js";
import { auctioned, importAll, resigned, rounds } from "./support.js";
import { wander } from "./wander.js";

const server = useServer();

/** Each move as "SAN games white draws black". */
async function explored(query: object = {}) {
  const { moves } = await answer(server.nobody.get("/v1/explorer", query));
  return moves.map(({ san, games, white, draws, black }: never) => [san, games, white, draws, black].join(" "));
}

test("a played game counts from the moment that it ends, once, if it is public", async () => {
  const pair = await server.pair();
  const [white, black] = pair;
  await play(await startGame(white, black), pair, "a4");
  await resigned(await startGame(white, black, { visibility: "private" }), pair, "b4", white);
  const aborted = await startGame(white, black);
  await play(aborted, pair, "c4");
  await answer(white.post(`/v1/games/${aborted}/abort`));
  await resigned(await startGame(white, black), pair, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4", black);
  expect(await explored()).toEqual(["e4 1 1 0 0", "Nf3 1 1 0 0"]);

  for (let games = 1; games <= POPULAR_FROM + 1; games++) {
    await resigned(await startGame(white, black), pair, "e4", white);
    const expected = [`e4 ${games + 1} 1 0 ${games}`, "Nf3 1 1 0 0"];
    expect(await explored()).toEqual(expected);
    if (games < POPULAR_FROM - 3) continue;
    await Promise.all([server.runJobs("explorer tallies"), server.runJobs("explorer tallies")]);
    expect(await explored()).toEqual(expected);
  }
  expect([await server.db.uncountedGame.count(), await server.db.explorerTally.count()]).toEqual([0, 2]);
  expect(await explored({ variant: "cylinder" })).toEqual([]);
  expect(await explored({ imported: true })).toEqual([]);
});

test("imports at once, and deletions, keep the tallies of popular and rare positions right", async () => {
  const [ada, bo] = await server.pair();
  const tag = '[Variant "Cylinder"]';
  const [[id]] = await Promise.all([
    importAll(ada, rounds(30, "1. d4 d5 2. Nf3 Nf6 1-0", tag) + rounds(1, "1. c4 *", tag)),
    importAll(bo, rounds(10, "1. Nf3 d5 2. d4 c5 1/2-1/2", tag) + rounds(9, "1. d4 d5 2. Nf3 Nf6 0-1", tag)),
  ]);
  const start = { variant: "cylinder", imported: "any" };
  const later = { ...start, fen: "rnbqkbnr/ppp1pppp/8/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq d3 0 2" };
  expect(await explored(start)).toEqual(["d4 39 30 0 9", "Nf3 10 0 10 0", "c4 1 0 0 0"]);
  expect(await explored(later)).toEqual(["Nf6 39 30 0 9", "c5 10 0 10 0"]);

  await Promise.all([ada.delete(`/v1/games/${id}`), ada.delete(`/v1/games/${id}`)]);
  expect(await explored(later)).toEqual(["Nf6 38 29 0 9", "c5 10 0 10 0"]);
  await expect(eraseImports(server.app.runtime.context(), ada.id, AbortSignal.abort())).rejects.toThrow(/aborted/);
  await eraseImports(server.app.runtime.context(), ada.id);
  expect(await explored(start)).toEqual(["Nf3 10 0 10 0", "d4 9 0 0 9"]);
  await eraseImports(server.app.runtime.context(), bo.id);
  const where = { imported: true };
  const { game, gamePosition, explorerTally } = server.db;
  const left = [game.count({ where }), gamePosition.count({ where }), explorerTally.count({ where })];
  expect(await Promise.all(left)).toEqual([0, 0, 0]);
});

test("a long game is replayed and counted by the job, in steps", async () => {
  const pair = await server.pair();
  const id = await startGame(...pair, { variant: "chakra" });
  const { moves } = wander(MAX_PLIES_REPLAYED_AT_END + 2);
  const { seq } = await server.db.game.findUniqueOrThrow({ where: { id } });
  const data = moves.map(({ color, uci, san }, at) => ({ gameSeq: seq, ply: at + 1, color, uci, san, tempo: false }));
  await server.db.move.createMany({ data });
  const last = moves.at(-1)?.fen as string;
  await server.db.gameState.update({ where: { gameSeq: seq }, data: { ply: moves.length, fen: last } });
  await answer(pair[1].post(`/v1/games/${id}/resign`));
  expect(await explored({ variant: "chakra" })).toEqual([]);
  await Promise.all([server.runJobs("explorer tallies"), server.runJobs("explorer tallies")]);
  expect(await explored({ variant: "chakra" })).toContain(`${moves[0]?.san} 1 1 0 0`);
  expect(await explored({ variant: "chakra", fen: moves.at(-2)?.fen })).toContain(`${moves.at(-1)?.san} 1 1 0 0`);
  expect(await server.db.uncountedGame.count()).toBe(0);
});

test("a transposition is shown whatever rights the FEN has", async () => {
  const pair = await server.pair();
  await resigned(await auctioned(...pair, "white", 0), pair, "a1c1", pair[0]);
  const fen = "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB w - - 0 1";
  const moves = async (fen: string) =>
    (await answer(server.nobody.get("/v1/explorer", { variant: "transcendental", fen }))).moves;
  expect(await moves(fen)).toMatchObject([{ uci: "a1c1", san: "Ba1=Nc1", fen: expect.stringContaining("NRBKRNQB") }]);
  expect(await moves(`${fen} -`)).toMatchObject([{ san: "Ba1=Nc1", fen: null, black: 1 }]);
  await refusal(server.nobody.get("/v1/explorer", { variant: "transcendental" }), 400, "invalid-request");
  await refusal(server.nobody.get("/v1/explorer", { fen: "x" }), 422, "invalid-position");
});
