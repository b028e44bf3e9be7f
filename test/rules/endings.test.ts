import { expect, test } from "vitest";
import { claimableDraw, ending, hasMatingMaterial, isIrreversible, timeoutResult } from "../../src/rules/index.js";
import { after, position } from "./helpers.js";

const rookEnding = (halfmoves: number) => position("standard", `4k3/8/4K3/8/8/8/8/R7 w - - ${halfmoves} 90`);

/** The other men stand on the fourth rank, where a4 is a light square. */
const withMen = (id: "standard" | "cylinder", rank: string) => position(id, `7k/8/8/8/${rank}/8/8/6K1 w - -`);

test("repetition may be claimed the third time, and draws the fifth", () => {
  expect([2, 3].map((times) => claimableDraw(rookEnding(0), times))).toEqual([null, "repetition"]);
  expect([4, 5].map((times) => ending(rookEnding(0), times))).toEqual([
    null,
    { result: "1/2-1/2", termination: "repetition" },
  ]);
});

test("fifty moves may be claimed, and 75 draw", () => {
  expect([99, 100].map((count) => claimableDraw(rookEnding(count), 1))).toEqual([null, "fifty-moves"]);
  expect([149, 150].map((count) => ending(rookEnding(count))?.termination)).toEqual([undefined, "fifty-moves"]);
});

test("mate outranks every draw", () => {
  const mate = after(rookEnding(149), "Ra8#");
  expect([ending(mate, 5), claimableDraw(mate, 5)]).toEqual([{ result: "1-0", termination: "checkmate" }, null]);
});

test.each([
  ["8", true],
  ["N7", true],
  ["b7", true],
  ["B3b1B1", true],
  ["Bb6", false],
  ["NN6", false],
  ["Nn6", false],
  ["Nb6", false],
  ["P7", false],
  ["R7", false],
])("material %s is insufficient: %s", (rank, isDead) => {
  for (const id of ["standard", "cylinder"] as const) {
    expect(ending(withMen(id, rank))?.termination).toBe(isDead ? "insufficient-material" : undefined);
  }
});

test.each([
  ["q7", false, false],
  ["Pq6", true, true],
  ["Nqq5", false, false],
  ["Nr6", true, false],
  ["Np6", true, false],
  ["Nrp5", true, true],
  ["NN6", true, true],
  ["Bqr5", false, false],
  ["B1b1r3", false, false],
  ["Bb6", true, false],
  ["Bn6", true, false],
  ["Bpp5", true, true],
  ["BB6", true, true],
  ["B3Bn2", true, true],
])("with %s, White has the material to mate: %s on a flat board, %s on a cylinder", (rank, flat, round) => {
  expect(hasMatingMaterial(withMen("standard", rank), "white")).toBe(flat);
  expect(hasMatingMaterial(withMen("cylinder", rank), "white")).toBe(round);
});

test("out of time loses, unless the opponent lacks the material", () => {
  expect([timeoutResult(rookEnding(0), "black"), timeoutResult(rookEnding(0), "white")]).toEqual(["1-0", "1/2-1/2"]);
});

test("pawn moves, captures and lost castling rights are irreversible", () => {
  const before = after(position("standard"), "Nf3 e5");
  const verdicts = ["e4", "Nxe5", "Rg1", "Nc3"].map((san) => isIrreversible(before, after(before, san)));
  expect(verdicts).toEqual([true, true, true, false]);
});
