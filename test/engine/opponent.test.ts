import { expect, test } from "vitest";
import { answerBid } from "../../src/engine/auction.js";
import { TEMPO_VALUE } from "../../src/engine/evaluation/pieces.js";
import { Engine, type GameRecord, levels, type Turn } from "../../src/engine/index.js";
import { engine, tickingClock } from "./helpers.js";

function decide(game: GameRecord, turn: Partial<Turn> = {}) {
  const decision = hurried.decide(game, { level: 1, seed: 1, ...turn });
  return decision.action === "move" ? decision.move.san : decision.action;
}

/** A clock that leaves each search only a few hundred nodes. */
const tick = tickingClock();
const hurried = new Engine({ now: () => 75 * tick(), hashMb: 1 });
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const QUEEN_UP = "6nk/7p/8/8/8/8/2Q4P/K3R3";

test.each(levels)("level %i mates in one", (level) => {
  expect(decide({ variant: "standard", fen: "7k/7p/5K2/8/8/8/P7/3R4 w - - 0 1" }, { level })).toBe("Rd8#");
});

test("the seed varies the play, and fixes it", () => {
  const openings = () => SEEDS.slice(0, 5).map((seed) => hurried.decide({ variant: "cylinder" }, { level: 2, seed }));
  expect(new Set(openings().map((decision) => JSON.stringify(decision))).size).toBeGreaterThan(2);
  expect(decide({ variant: "chakra" })).toBe(decide({ variant: "chakra" }));
});

test("level 1 sometimes takes a guarded knight with its queen, and level 3 does not", () => {
  const game = { variant: "standard", fen: "k7/p7/2p5/3n4/8/8/7P/3Q3K w - - 0 20" } as const;
  const grabs = (level: 1 | 3) =>
    SEEDS.filter((seed) => JSON.stringify(hurried.decide(game, { level, seed })).includes("Qxd5")).length;
  expect(grabs(1)).toBeGreaterThan(0);
  expect(grabs(1)).toBeLessThan(6);
  expect(grabs(3)).toBe(0);
});

test("it uses its tempi, and waives them when it has none to make", () => {
  const fen = "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB b - - 0 1 Tt2";
  expect(decide({ variant: "transcendental", fen })).toMatch(/^[a-h][56]$|=/);
  expect(decide({ variant: "transcendental", fen: "kq6/8/8/8/8/8/8/6QK b - - 0 1 -2" })).toBe("--");
});

test("it accepts a draw when worse, or level and late", () => {
  const game = { variant: "standard", fen: `${QUEEN_UP} b - - 0 40` } as const;
  expect(decide(game, { drawOffered: true })).toBe("accept-draw");
  expect(hurried.acceptsDraw(game, "white")).toBe(false);
  expect(hurried.acceptsDraw({ variant: "standard" }, "black")).toBe(false);
  expect(hurried.acceptsDraw({ variant: "standard", fen: "1r5k/8/8/8/8/8/8/K1R5 w - - 0 50" }, "white")).toBe(true);
});

test("it claims a draw when worse, with its move if need be, and plays on when better", () => {
  const decideAt = (rest: string) =>
    hurried.decide({ variant: "standard", fen: `${QUEEN_UP} ${rest}` }, { level: 3, seed: 1 });
  expect(decideAt("b - - 100 80")).toEqual({ action: "claim-draw" });
  expect(decideAt("b - - 99 80")).toMatchObject({ action: "move", claimsDraw: true });
  expect(decideAt("w - - 100 80")).toMatchObject({ action: "move", claimsDraw: false });
});

test("it resigns once it has been lost for three turns", () => {
  const game = (plies: number) => ({
    variant: "standard" as const,
    fen: `${QUEEN_UP} b - - 0 40`,
    moves: ["h6", "h3", "h5", "h4"].slice(0, plies),
  });
  expect(hurried.decide(game(2), { level: 2, seed: 1 }).action).toBe("move");
  expect(hurried.decide(game(4), { level: 2, seed: 1 }).action).toBe("resign");
});

test("a finished game and a level that does not exist are refused", () => {
  expect(() => decide({ variant: "standard", moves: ["f3", "e5", "g4", "Qh4"] })).toThrow(/has ended/);
  expect(() => decide({ variant: "standard" }, { level: 6 as 5 })).toThrow(/level must be/);
});

test.each([
  [2.6, null, { action: "bid", side: "white", tempi: 2 }],
  [-0.2, null, { action: "bid", side: "black", tempi: 0 }],
  [30, null, { action: "bid", side: "white", tempi: 8 }],
  [2.6, { side: "white", tempi: 0 }, { action: "bid", side: "white", tempi: 2 }],
  [2.6, { side: "white", tempi: 2 }, { action: "bid", side: "white", tempi: 3 }],
  [2.4, { side: "white", tempi: 2 }, { action: "accept" }],
  [2.6, { side: "black", tempi: 0 }, { action: "accept" }],
  [30, { side: "white", tempi: 8 }, { action: "accept" }],
] as const)("with White %d tempi ahead, the answer to %j", (lead, standing, answer) => {
  expect(answerBid(lead * TEMPO_VALUE, standing)).toEqual(answer);
});

test("it will not overpay in an auction, and refuses a setup that is none", () => {
  const setup = { white: "rnbqkbnr", black: "RNBQKBNR" };
  expect(engine.bid(setup, { side: "black", tempi: 4 }, { level: 1, seed: 1 })).toEqual({ action: "accept" });
  expect(() => engine.weighSetup({ ...setup, white: "RNBQKBNN" })).toThrow(/White's rank/);
});
