import { describe, expect, test } from "vitest";
import {
  ending,
  hasMatingMaterial,
  inCheck,
  isIrreversible,
  repetitionKey,
  timeoutResult,
} from "../../src/rules/index.js";
import { after, drawn, position, read, refusal, sans } from "./helpers.js";

test.each([
  ["Q", "a2 a3 b1 b2 c1 c3"],
  ["S", "a2 a3 b1 b2 c1"],
  ["M", "a2 b1 b2 c3"],
  ["N", "b3 c2"],
  ["C", "a2 b1 b2"],
])("%s in the corner goes to %s", (letter, targets) => {
  const board = drawn(`
       P   .   .   P   .   .   .   .
       .   .   .   .   .   .   .   .
       .   .   .   .   .   .   .   K
       ${letter}   .   .   P   .   .   .   .`);
  expect(sans(board, "a1")).toEqual(targets.split(" ").map((square) => letter + square));
});

test("the emperor steps, and does not castle", () => {
  const board = drawn("S   .   .   .   K   .   .   .");
  expect(sans(board, "e1")).toEqual(["Kd1", "Kd2", "Ke2", "Kf1", "Kf2"]);
  expect(refusal(board, "O-O-O")).toMatch(/no castling in Chakra/);
});

describe("a courtesan", () => {
  const steps = ["Cc1", "Cc2", "Cd2", "Ce1", "Ce2"];

  test("slides toward her emperor and away from him, and captures at the far end", () => {
    const board = drawn("K   .   .   C   .   .   n   .");
    expect(sans(board, "d1")).toEqual(["Cb1", ...steps, "Cf1", "Cxg1"]);
    expect(refusal(board, "Cd3")).toMatch(/he is not on this line/);
    expect(refusal(board, "Ch1")).toMatch(/monkey on g1 is in the way/);
  });

  test("slides from next to him", () => {
    expect(sans(drawn(".   .   K   C   .   .   n   ."), "d1g1")).toEqual(["Cxg1"]);
  });

  test("is cut off by a piece or an enemy chakra, but not by her own vacant one", () => {
    expect(sans(drawn("K   N   .   C   .   .   .   ."), "d1")).toEqual(steps);
    const closed = drawn("K  [.]  .   C   .   .   .  [.]");
    expect(sans(closed, "d1")).toEqual(steps);
    expect(refusal(closed, "Cf1")).toMatch(/the chakra on b1 closes this one/);
    expect(sans(drawn("K  (.)  .   C   .   .   .  (.)"), "d1")).toEqual(["Cb1:h1", ...steps, "Cf1", "Cg1", "Ch1:b1"]);
  });

  test("gives check along the line, so what cuts her off is pinned", () => {
    expect(inCheck(drawn("k   .   .   c   .   .   .   K"))).toBe(true);
    expect(sans(drawn("k   N   .   c   .   .   .   K"), "b1")).toEqual([]);
  });
});

describe("a sword", () => {
  test("has no double step and no en passant", () => {
    const board = drawn(`
       .   .   .   .   .   .   .   .
       P   p   .   .   .   .   .   .
       .   .   .   .   K   .   .   .`);
    expect(sans(board, "a2")).toEqual(["a3"]);
    expect(refusal(board, "a4")).toMatch(/no double step/);
    expect(refusal(board, "axb3")).toMatch(/no en passant/);
  });

  const blackToPromote = (army: string, lastRanks: string) => drawn(`${army}\n${lastRanks}`, "b");
  const WHOLE_ARMY = "n   c   m   q   k   s   c   n";
  const SHIELDED = `
       p   p   p   p   p   p   p   p
       .   .   .   .   .   .   .   .`;

  test("promotes to the kinds of which its side has fewer than it started with", () => {
    const board = blackToPromote(
      "n   c   .   q   k   s   c   .",
      `${SHIELDED}
       .   p   .   .   .   .   .   .
       .   .   .   .   .   .   .   K`,
    );
    expect(sans(board, "b2")).toEqual(["b1=M", "b1=N"]);
    expect(refusal(board, "b1=Q")).toMatch(/Choose the monk \(M\) or the monkey \(N\)/);
    expect(refusal(board, "b1=O")).toMatch(/only to a piece that you have lost/);
  });

  test("needs no letter when only one kind is lost", () => {
    const board = blackToPromote(
      "n   c   .   q   k   s   c   n",
      `${SHIELDED}
       .   p   .   .   .   .   .   .
       .   .   .   .   .   .   .   K`,
    );
    expect(read(board, "b1")).toBe("b1=M");
  });

  test("with nothing lost cannot go to the last rank, but still gives check", () => {
    const board = blackToPromote(
      WHOLE_ARMY,
      `${SHIELDED}
       .   p   .   .   .   .   .   .
       N   .   .   K   .   .   .   .`,
    );
    expect(sans(board, "b2")).toEqual([]);
    expect(refusal(board, "bxa1")).toMatch(/You have lost none/);
    expect(refusal(after(board, "h3"), "Kc1")).toMatch(/in check on c1 from the sword on b2/);
  });

  test("is judged by where it comes to rest", () => {
    const lastRanks = `${SHIELDED}
       .   p   .   .  [.]  .   .   .
       .  [.]  .   .   .   .   .   K`;
    expect(sans(blackToPromote(WHOLE_ARMY, lastRanks), "b2")).toEqual(["b1:e2"]);
    const entering = `
       .   p   .   .   .   .   .   .
       .  [.]  .   .   .   .   .   .
       .   .   .   .  [.]  .   .   K`;
    expect(sans(blackToPromote(WHOLE_ARMY + SHIELDED, entering), "b3")).toEqual([]);
    expect(sans(blackToPromote(WHOLE_ARMY.replace("m", ".") + SHIELDED, entering), "b3")).toEqual(["b2:e1=M"]);
  });

  test("can come back through the transmitter, so its step is not irreversible", () => {
    const start = drawn(`
       .  (.)  .   .   .   .   .   .
       .   .   .   .   .   .   .   .
       .  (P)  .   .   .   .   .   K`);
    expect(repetitionKey(after(start, "b2 Kh7 b3:b1 Kh8"))).toBe(repetitionKey(start));
    expect(isIrreversible(start, after(start, "b2"))).toBe(false);
  });
});

describe("the end of a game", () => {
  test("a lone samurai mates with his emperor's help, and stalemate draws", () => {
    const board = drawn(`
       .   K   .   .   .   .   .   .
       .   .   .   .   .   .   .   S
       k   .   .   .   .   .   .   .`);
    expect(ending(after(board, "Sh1#"))).toEqual({ result: "1-0", termination: "checkmate" });
    expect(
      ending(drawn(".   K   .   .   .   .   .   .\n.   .   Q   .   .   .   .   .\nk   .   .   .   .   .   .   .", "b")),
    ).toEqual({
      result: "1/2-1/2",
      termination: "stalemate",
    });
  });

  test("two bare emperors draw, whatever chakras remain; a monkey is enough to play on, and to win on time", () => {
    const board = drawn("K   n   .   .  (.)  .   .  (.)");
    expect(ending(board)).toBeNull();
    expect([hasMatingMaterial(board, "black"), timeoutResult(board, "black")]).toEqual([true, "1/2-1/2"]);
    expect(ending(after(board, "Kxb1"))?.termination).toBe("insufficient-material");
    expect(isIrreversible(board, after(board, "Kxb1"))).toBe(true);
  });

  test("a chakra's face tells two positions apart", () => {
    const start = position("chakra");
    expect(repetitionKey(after(start, "Oa3 Oa6 Oa2 Oa7"))).toBe(repetitionKey(start));
    expect(repetitionKey(after(start, "Oa3 Oa6 Oa2=N Oa7"))).not.toBe(repetitionKey(start));
  });
});
