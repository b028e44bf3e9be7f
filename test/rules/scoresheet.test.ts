import { expect, test } from "vitest";
import { offersDraw, parseMove } from "../../src/rules/index.js";
import { after, position, read } from "./helpers.js";

const start = position("standard");
const reply = after(start, "e4");
const tempo = position("transcendental", "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB b - - 0 1 Tt2");
const promoting = position("standard", "4k2r/6P1/8/8/8/8/8/4K3 w - - 0 1");

test.each([
  ["23... Nf3", start, "White's move 1"],
  ["2. Nf3", start, "White's move 1"],
  ["1... e4", start, "White's move 1"],
  ["1…e4", start, "White's move 1"],
  ["1. ... e4", start, "White's move 1"],
  ["2. Ke5", start, "White's move 1"],
  ["2... e5", reply, "Black's move 1"],
  ["1. Nf3", after(reply, "e5"), "White's move 2"],
  ["2. e5", tempo, "Black's tempo, before move 1"],
])("%s is of another turn", (text, from, turn) => {
  expect(parseMove(from, text)).toEqual({
    ok: false,
    error: { code: "stale-ply", reason: expect.stringContaining(`this is ${turn}.`) },
  });
});

test.each(["1. e5", "1... e5", "1…e5", "1. ... e5", "1..e5", "...e5"])("Black may write %s", (text) => {
  expect([read(reply, text), read(tempo, text)]).toEqual(["e5", "e5"]);
});

test.each([
  ["Nf3 (=)|Nf3(=)|1. Nf3!? ( = ) |Nf3 (=)!|Nf3（＝）|Nf3 [=]|7163 (=?)|Nf3 (Draw offer)|Nf3 draw?", start, "Nf3"],
  ["gxh8=Q+ (=)|gxh8(Q)(=)|gxh8+=Q(=)|g7h8q (=)", promoting, "gxh8=Q+"],
  ["Ka8=Qb8 (=)|a8=b8(=)", tempo, "Ka8=Qb8"],
])("%s offer a draw", (texts, from, san) => {
  for (const text of texts.split("|")) expect([read(from, text), offersDraw(text)], text).toEqual([san, true]);
});

test.each(["Nf3", "Nf3 =", "e8=", "e8=Q", "e8=(Q)", "e8(=Q)", "a1=c1", "a1(=)c1", "(=) Nf3", "Oa3=N", ""])(
  "%j offers none",
  (text) => expect(offersDraw(text)).toBe(false),
);

test("an offer does not stand in for a promotion's piece", () => {
  expect(parseMove(promoting, "gxh8(=)")).toMatchObject({ error: { code: "ambiguous-move" } });
});

test("king onto rook castles on a cylinder, transposes in Transcendental, and is refused in wraparound", () => {
  const fen = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";
  expect(["e1h1", "e1a1"].map((text) => read(position("cylinder", fen), text))).toEqual(["O-O", "O-O-O"]);
  expect(read(position("transcendental", fen), "e1h1")).toBe("Ke1=Rh1+");
  expect(parseMove(position("transcendental", fen), "Kxh1").ok).toBe(false);
  expect(parseMove(position("wraparound", fen), "e1h1").ok).toBe(false);
});
