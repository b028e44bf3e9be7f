import { describe, expect, it } from "vitest";
import { createBudgets, WORK_PER_MINUTE } from "../../src/platform/http/rates.js";
import { paced } from "../../src/platform/pacing.js";
import { later, MINUTE, SECOND } from "../../src/platform/time.js";
import { reportPosition } from "../../src/play/positions/lines.js";
import { MAX_MOVES_IN_REQUEST } from "../../src/play/positions/schemas.js";
import { ENDLESS_START, endlessChakra } from "../support/endless.js";
import { answer, refusal, useServer } from "../support/server.js";

const OUTSIDE = { transaction: "none" } as const;

it("slices run one at a time, in order, each in a turn of its own, also after one that fails", async () => {
  const log: string[] = [];
  const slice = (name: string) =>
    paced(OUTSIDE, () => {
      log.push(name);
      setImmediate(() => log.push("turn"));
      if (name === "b") throw new Error("Failed");
    });
  const results = await Promise.allSettled(["a", "b", "c"].map(slice));
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(log.slice(0, 5)).toEqual(["a", "turn", "b", "turn", "c"]);
});

it("a slice that waits for a later one does not stop it for good", async () => {
  expect(await paced(OUTSIDE, () => paced(OUTSIDE, () => "inner"))).toBe("inner");
});

describe("costly work", () => {
  const server = useServer({ RATE_LIMIT: "on" });

  it("is refused to a caller who has had his share of the minute, and to nobody else", () => {
    const budgetFor = createBudgets();
    const budget = (ip: string, ms = 0) => budgetFor({ ip } as never, later(server.now, ms));
    budget("127.0.0.1").spend(WORK_PER_MINUTE - 1);
    budget("127.0.0.1").refuseIfSpent();
    budget("127.0.0.1").spend(1);
    const refused = { code: "rate-limited", fields: { retryAfter: 40 } };
    expect(budget("127.0.0.1", 20 * SECOND).refuseIfSpent).toThrow(expect.objectContaining(refused));
    budget("127.0.0.2").refuseIfSpent();
    budget("127.0.0.1", MINUTE).refuseIfSpent();
  });

  it("is charged by its length, and the longest line that was ever allowed still is", async () => {
    const moves = endlessChakra(MAX_MOVES_IN_REQUEST);
    const last = await answer(server.nobody.post("/v1/positions", { ...ENDLESS_START, moves }));
    expect(last.moves).toHaveLength(MAX_MOVES_IN_REQUEST);
    await refusal(
      server.nobody.post("/v1/positions", { ...ENDLESS_START, moves: [...moves, "e4"] }),
      400,
      "invalid-request",
    );

    const budget = { spend() {}, refuseIfSpent: () => expect.fail("Spent") };
    const ctx = { ...server.app.runtime.context(), budget };
    await expect(reportPosition(ctx, { ...ENDLESS_START, moves })).rejects.toThrow("Spent");
    await reportPosition(ctx, { ...ENDLESS_START, moves: moves.slice(0, 1) });
  });
});
