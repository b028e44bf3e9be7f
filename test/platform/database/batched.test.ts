import { describe, expect, test } from "vitest";
import { batched, MAX_BATCH } from "../../../src/platform/database/batched.js";
import { DatabaseAwayError } from "../../../src/platform/database/errors.js";
import { findGame } from "../../../src/play/games/load.js";
import { decide } from "../../../src/play/games/model/decide.js";
import type { Game } from "../../../src/play/games/model/game.js";
import { saveIfUnchanged } from "../../../src/play/games/save.js";
import { startGame } from "../../support/play.js";
import { useServer } from "../../support/server.js";

describe("calls in one turn of the event loop", () => {
  const outside = { db: {}, transaction: "none" } as const;

  function doubler(fault?: Error) {
    const batches: number[][] = [];
    const double = batched(async (_ctx, items: number[]) => {
      batches.push(items);
      if (fault && items.includes(2)) throw fault;
      return items.map((item) => 2 * item);
    });
    return { batches, double };
  }

  test("share a batch of bounded size, and each gets its own answer", async () => {
    const { batches, double } = doubler();
    const items = Array.from({ length: MAX_BATCH + 1 }, (_, n) => n);
    expect(await Promise.all(items.map((item) => double(outside, item)))).toEqual(items.map((item) => 2 * item));
    await double(outside, 7);
    expect(batches.map(({ length }) => length)).toEqual([MAX_BATCH, 1, 1]);
  });

  test("go alone from a transaction or to another database", async () => {
    const { batches, double } = doubler();
    const inside = { ...outside, transaction: "own" } as const;
    await Promise.all([inside, inside, outside, { ...outside, db: {} }].map(double));
    expect(batches).toEqual([[0], [1], [2], [3]]);
  });

  test.each([
    ["one item's fault fails it alone", new Error("poison"), ["fulfilled", "rejected", "fulfilled"], 4],
    ["an absent database is not asked again", new DatabaseAwayError(), ["rejected", "rejected", "rejected"], 1],
  ])("%s", async (_, fault, statuses, statements) => {
    const { batches, double } = doubler(fault);
    const settled = await Promise.allSettled([1, 2, 3].map((item) => double(outside, item)));
    expect(settled.map(({ status }) => status)).toEqual(statuses);
    expect(batches).toHaveLength(statements);
  });
});

describe("moves that share a statement", () => {
  const server = useServer();

  async function newGame() {
    const id = await startGame(...(await server.pair()));
    return (await findGame(server.app.runtime.context(), id)) as Game;
  }
  const save = (game: Game, move: string) =>
    saveIfUnchanged(server.app.runtime.context(), decide(game, { type: "move", color: "white", move }, server.now));
  async function stored({ seq }: Game) {
    const events = await server.db.outboxEvent.findMany({ where: { type: "game.move" } });
    return {
      moves: (await server.db.move.findMany({ where: { gameSeq: seq } })).map(({ san }) => san),
      told: events.filter(({ data }) => (data as { gameSeq: number }).gameSeq === seq).length,
      positions: await server.db.gamePosition.count({ where: { gameSeq: seq } }),
    };
  }
  const only = (san: string) => ({ moves: [san], told: 1, positions: 2 });

  test("of two for one game exactly one is stored, and a stale one leaves no trace", async () => {
    const [raced, stale, plain] = [await newGame(), await newGame(), await newGame()];
    await save(stale, "a3");
    const saved = await Promise.all([save(raced, "e4"), save(stale, "h3"), save(raced, "d4"), save(plain, "c4")]);
    expect(saved).toEqual([!saved[2], false, !saved[0], true]);
    expect(await Promise.all([raced, stale, plain].map(stored))).toEqual(
      [saved[0] ? "e4" : "d4", "a3", "c4"].map(only),
    );
  });

  test.runIf(process.env.TEST_DATABASE_URL)("a locked game holds up no other", async () => {
    const [locked, free] = [await newGame(), await newGame()];
    await server.db.$transaction(async (db) => {
      await db.$executeRaw`SELECT FROM game_states WHERE "gameSeq" = ${locked.seq} FOR NO KEY UPDATE`;
      expect(await Promise.all([save(locked, "e4"), save(free, "e4")])).toEqual([false, true]);
    });
  });
});
