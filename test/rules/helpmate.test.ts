import { expect, test } from "vitest";
import {
  hasMatingMaterial,
  type Search,
  searchDeadPosition,
  searchMate,
  searchTimeout,
  timeoutResult,
  variantIds,
} from "../../src/rules/index.js";
import { codeSpans, pages } from "../diagrams/pages.js";
import { after, position } from "./helpers.js";
import { randomGame, randomStart, seeded } from "./random.js";
import { bruteForceWinners, randomWall } from "./walls.js";

const COLORS = ["white", "black"] as const;
const WALL = "8/4k3/8/1p1p1p1p/1P1P1P1P/8/4K3/8 w - - 0 1";

function run<T>(search: Search<T>) {
  for (let pauses = 0; ; pauses++) {
    const step = search.next();
    if (step.done) return { value: step.value, pauses };
  }
}

test("out of time behind a locked wall is a draw, whatever the material says", () => {
  const wall = position("standard", WALL);
  expect([hasMatingMaterial(wall, "black"), timeoutResult(wall, "white")]).toEqual([true, "1/2-1/2"]);
  expect(run(searchDeadPosition(wall)).value).toBe(true);
  expect(run(searchTimeout(wall, "white")).pauses).toBeGreaterThan(5);
});

test("so is it when the only move takes the opponent's last piece", () => {
  const forced = after(position("standard", "8/8/8/8/8/6q1/8/k6K b - - 0 1"), "Qg2+");
  expect([hasMatingMaterial(forced, "black"), timeoutResult(forced, "white")]).toEqual([true, "1/2-1/2"]);
});

test.each([
  ["a gap in the wall", "standard", "8/4k3/8/1p1p1p2/1P1P1P2/8/4K3/8 w - -", "possible", "possible"],
  ["a wall that is locked", "standard", "4k3/8/8/p1p1p1p1/P1P1P1Pp/7P/8/4K3 w - -", "impossible", "impossible"],
  ["pawns that meet across the seam", "cylinder", "4k3/8/8/p1p2p1p/P1P2P1P/8/8/4K3 w - -", "possible", "possible"],
  ["a wall that en passant opens", "standard", "4k3/8/8/p1p1p1p1/P1P1P1Pp/7P/8/4K3 b - g3", "possible", "possible"],
  ["a wall of swords", "chakra", `${WALL} -`, "impossible", "impossible"],
  ["an only move that mates", "standard", "7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - -", "possible", "impossible"],
  ["a mate on the board", "standard", "R3k3/8/4K3/8/8/8/7p/8 b - -", "possible", "impossible"],
  ["a stalemate", "standard", "k7/P7/1K6/8/8/8/8/8 b - -", "impossible", "impossible"],
  ["a mate on the 75th move", "standard", "3k4/8/4K3/8/8/8/8/R7 b - - 148 90", "possible", "impossible"],
  ["a mate one ply too late", "standard", "3k4/8/4K3/8/8/8/8/R7 b - - 149 90", "impossible", "impossible"],
  ["a pawn that starts a new count", "standard", "3k4/8/8/8/8/8/4P3/4K3 w - - 149 90", "possible", "impossible"],
] as const)("%s", (_, id, fen, ...verdicts) => {
  const from = position(id, fen);
  expect(COLORS.map((color) => run(searchMate(from, color)).value)).toEqual(verdicts);
  expect(run(searchDeadPosition(from)).value).toBe(verdicts.every((verdict) => verdict === "impossible"));
});

test("a transmitter opens a wall", () => {
  expect(run(searchMate(position("chakra", `${WALL} Kb6,Kd2`), "white")).value).toBe("possible");
});

test("the rules page's examples are draws", () => {
  const fens = codeSpans(pages["README.md"]).filter((span) => span.includes(" w - - "));
  expect(fens.map((fen) => timeoutResult(position("standard", fen), "white"))).toEqual(Array(3).fill("1/2-1/2"));
});

test("where the search gives up, the loss stands", { timeout: 60_000 }, () => {
  const vast = position("standard", "2b1k3/3b4/8/1p1p1p1p/1P1P1P1P/8/3B4/2B1K3 w - -");
  expect(timeoutResult(vast, "white")).toBe("0-1");
});

test.each(variantIds)("%s: an opening shows a mate within a few steps", (id) => {
  const random = seeded(3);
  const openings = randomGame(randomStart(id, random), random, 12).filter((_, ply) => ply % 4 === 0);
  for (const color of COLORS) {
    for (const { value, pauses } of openings.map((opening) => run(searchMate(opening, color)))) {
      expect(value).toBe("possible");
      expect(pauses).toBeLessThan(20);
    }
  }
});

test.each(variantIds)("%s: the verdict is that of brute force", { timeout: 30_000 }, (id) => {
  const random = seeded(11);
  let compared = 0;
  for (let round = 0; round < 3; round++) {
    const wall = randomWall(id, random);
    const winners = bruteForceWinners(wall, 2500);
    if (!winners) continue;
    compared++;
    const expected = COLORS.map((color) => (winners.has(color) ? "possible" : "impossible"));
    expect(COLORS.map((color) => run(searchMate(wall, color)).value)).toEqual(expected);
  }
  expect(compared).toBeGreaterThan(0);
});
