import { expect, test } from "vitest";
import * as typed from "../../src/rules/index.js";
import { after, move, position } from "./helpers.js";

/** The library as plain JavaScript sees it. */
const rules = typed as unknown as Record<string, (...args: unknown[]) => unknown>;
const call = (name: string, args: unknown[]) => () => rules[name]?.(...args);

const start = position("standard");
const e4 = move(start, "e4");
const setup = { white: "BRNKRNQB", black: "KQBBRNRN" };
const fen = typed.makeFen(start);

const WITH_MOVE = ["play", "describeMove", "moveParts", "moveRemark", "moveSquares", "isOrthodoxMove"];
const WITH_POSITION = [
  ...["legalMoves", "listMoves", "inCheck", "moveNumber", "tempiLeft", "makeFen", "searchKey", "repetitionKey"],
  ...["boardView", "positionRemarks", "setupOf", "searchDeadPosition"],
];
const WITH_COLOR = ["timeoutResult", "searchTimeout", "searchMate", "hasMatingMaterial"];

/** A right call of each function. */
const CALLS: Record<string, unknown[]> = {
  ...Object.fromEntries(WITH_MOVE.map((name) => [name, [start, e4]])),
  ...Object.fromEntries(WITH_POSITION.map((name) => [name, [start]])),
  ...Object.fromEntries(WITH_COLOR.map((name) => [name, [start, "white"]])),
  parseFen: [typed.variants.standard, fen],
  parseMove: [start, "e4"],
  findMove: [start, "e4"],
  offersDraw: ["e4"],
  usesPForPiece: [["e4"]],
  ending: [start, 1],
  claimableDraw: [start, 1],
  isIrreversible: [start, start],
  perft: [start, 1],
  opposite: ["white"],
  drawSetup: [() => 0],
  parseSetup: [setup],
  setupFen: [setup],
};

test.each(Object.keys(rules).filter((name) => typeof rules[name] === "function"))("%s checks each argument", (name) => {
  const args = CALLS[name] ?? [];
  expect(args).not.toEqual([]);
  expect(call(name, args)).not.toThrow();
  for (const index of args.keys()) {
    for (const wrong of [null, {}, true, [1], Symbol("wrong")]) {
      expect(call(name, args.with(index, wrong))).toThrow(/^Expected .+, but got .+\.$|must be a whole number/);
    }
  }
});

test.each([
  ["play", [start, "e4"], TypeError, 'Expected a move from parseMove or legalMoves, but got "e4".'],
  ["play", [start, typed.parseMove(start, "e4")], TypeError, "check its ok, and pass its value"],
  ["play", [start, typed.describeMove(start, e4)], TypeError, "a move from parseMove"],
  ["play", [start], TypeError, "but got undefined"],
  ["parseFen", ["cylinder", fen], TypeError, 'such as variants.cylinder, but got "cylinder"'],
  ["parseFen", [{ id: "constructor" }, fen], TypeError, "one of `variants`"],
  ["legalMoves", [fen], TypeError, "a position from parseFen or play"],
  ["legalMoves", [JSON.parse(JSON.stringify(start))], TypeError, "a position from parseFen or play"],
  ["legalMoves", [{ ...start, turn: "black" }], TypeError, "a position from parseFen or play"],
  ["legalMoves", [{ ...start, variant: typed.variants.cylinder }], TypeError, "a position from parseFen or play"],
  ["parseMove", [start, 5254], TypeError, "the move as a string, but got 5254"],
  ["parseMove", [start, "Sf3", "de"], TypeError, '{ language: "de" }'],
  ["parseMove", [start, "e4", { language: "ru" }], TypeError, 'en, de, fr, es, it, nl or pt, but got "ru"'],
  ["timeoutResult", [start, "w"], TypeError, '"white" or "black"'],
  ["isIrreversible", [start, position("cylinder")], RangeError, "one variant"],
  ["drawSetup", [Math.random], RangeError, "whole number"],
  ["setupFen", [{ ...setup, white: "KKKKKKKK" }], RangeError, "White's rank must be"],
  ["setupFen", [setup, 2], TypeError, "{ color, count }"],
  ["setupFen", [setup, { color: "b", count: 2 }], TypeError, '"white" or "black"'],
] as const)("%s, case %#", (name, args, kind, message) => {
  expect(call(name, [...args])).toThrow(kind);
  expect(call(name, [...args])).toThrow(message);
});

test.each(WITH_MOVE)("%s refuses a move of another position", (name) => {
  const pinned = after(start, "d4 e6 Nc3 Bb4");
  const strays = [
    [after(start, "e4"), move(start, "e4")],
    [pinned, move(after(start, "Nc3 e6"), "Ne4")],
    [start, move(position("chakra"), "Oa3")],
    ...[0, -1, 1.5, e4 + 0.5, Number.NaN].map((number) => [start, number]),
  ];
  for (const args of strays) expect(call(name, args)).toThrow(/no legal move in this position/);
});

test("a variant that came through JSON still names its rules", () => {
  expect(typed.parseFen(JSON.parse(JSON.stringify(typed.variants.cylinder)), fen).ok).toBe(true);
});
