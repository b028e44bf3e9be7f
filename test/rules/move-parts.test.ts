import { expect, test } from "vitest";
import { moveParts } from "../../src/rules/index.js";
import { move, position } from "./helpers.js";

const PLAIN = {
  kind: "move",
  from: null,
  to: null,
  exit: null,
  piece: null,
  promotion: null,
  face: null,
  captures: false,
};
const ORTHODOX = "1n2k3/P7/8/3pP3/8/8/8/4K2R w K d6 0 2";
const TEMPI = "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB w - - 0 1 Tt2";

test.each([
  ["standard", ORTHODOX, "Rh2", { from: "h1", to: "h2", piece: "R" }],
  ["standard", ORTHODOX, "axb8=N", { from: "a7", to: "b8", piece: "P", promotion: "N", captures: true }],
  ["standard", ORTHODOX, "O-O", { kind: "castling", from: "e1", to: "g1", piece: "K" }],
  ["standard", ORTHODOX, "exd6", { kind: "en-passant", from: "e5", to: "d6", piece: "P", captures: true }],
  ["transcendental", TEMPI, "c1a1", { kind: "transposition", from: "a1", to: "c1", piece: "B" }],
  ["transcendental", TEMPI, "--", { kind: "waiver" }],
  ["chakra", undefined, "Ca2", { kind: "transmission", from: "b1", to: "a2", exit: "h2", piece: "C" }],
  ["chakra", undefined, "Oa3", { kind: "chakra", from: "a2", to: "a3", piece: "O" }],
  ["chakra", undefined, "Oa3=N", { kind: "chakra", from: "a2", to: "a3", piece: "O", face: "N" }],
] as const)("%s, %s: the parts of %s", (id, fen, text, parts) => {
  const from = position(id, fen);
  expect(moveParts(from, move(from, text))).toEqual({ ...PLAIN, ...parts });
});
