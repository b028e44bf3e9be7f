import { expect, test } from "vitest";
import { describeMove, parseMove, variantIds } from "../../src/rules/index.js";
import { after, move, position, read, refusal } from "./helpers.js";

const start = position("standard");
const busy = position("standard", "r3k3/1P6/8/3pP3/8/2p5/1P1B4/R3K2R w KQ d6 0 1");
const shuffled = position("transcendental", "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB w - - 0 1 Tt2");

function candidates(...args: Parameters<typeof parseMove>) {
  const parsed = parseMove(...args);
  if (parsed.ok || parsed.error.code !== "ambiguous-move") return [];
  const sans = parsed.error.candidates.map(({ san }) => san);
  for (const san of sans) expect(parsed.error.reason).toContain(san);
  return sans.sort();
}

test.each([
  [
    "e4",
    start,
    "e2e4|5254|e2-e4|e2–e4|e2−e4|E4|E2E4|Pe4|♙e4|ee4|1.e4|1. e4|01 . e4|1. 5254| e4\n|e4!?|e4+|e4‼|\u200be4",
  ],
  ["Nf3", start, "g1f3|7163|Ng1-f3|Ng1xf3|Ngf3|N1f3|Ng1f3|nf3|NF3|♘f3|♞f3|Nf3 #|Nf3 e.p."],
  ["O-O", busy, "0-0|o-o|OO|0–0|O—O|e1g1|5171|Ke1-g1|1. 0-0+|e1h1|Kxh1|Kh1|Ke1xh1|E1-H1|5181"],
  ["O-O-O", busy, "0-0-0|o-o-o|e1c1|5131|e1a1|Kxa1|5111"],
  ["b8=Q+", busy, "b8=Q|b8Q|b8(Q)|b8q|b8/Q|B8=q|b7b8q|b7-b8=♕|27281|b8+=Q|b8+Q|b8#=Q+|b8+(Q)|b8 = Q|b8+=♕"],
  ["bxa8=B", busy, "ba8B|bxa8b|BXA8=B|27183"],
  ["exd6", busy, "ed6|exd6 e.p.|exd6ep|exd6 (e.p.)+|e5×d6|5546"],
  ["bxc3", busy, "bc3|b2xc3|♟️xc3"],
  ["Bxc3", busy, "Bc3|♗xc3|bd2xc3"],
  ["Ba1=Nc1", shuffled, "a1c1|c1a1|a1=c1|a1<>c1|Nc1=Ba1|ba1=nc1|♗a1=♘c1|1131|3111"],
  ["--", shuffled, "0000|––|—"],
  ["Ca2:h2", position("chakra"), "b1a2|Ca2|ca2|Cb1-a2|b1a2:h2|CA2:H2"],
  ["Oa3=N", position("chakra"), "a2a3n|oa3n|Oa2-a3(N)|Oa3=♘"],
])("every spelling of %s", (san, from, spellings) => {
  for (const text of spellings.split("|")) expect(read(from, text), text).toBe(san);
});

test.each(["", " ", "1 e4", "1e4", "e4 e5", "e2 e4 e5", "e9", "52545", "xe4", "2e4", "Dd4", "Bb4", "♗b4", "bb4"])(
  "%j is not taken for a move",
  (text) => expect(parseMove(start, text)).toMatchObject({ ok: false, error: { code: "illegal-move" } }),
);

test("text that fits several moves is refused with them all", () => {
  expect(candidates(busy, "b8")).toEqual(["b8=B", "b8=N", "b8=Q+", "b8=R+"]);
  expect(candidates(busy, "2728")).toHaveLength(4);
  expect(candidates(busy, "BXC3")).toEqual(["Bxc3", "bxc3"]);
});

test("three like pieces are told apart by file, by rank or by both", () => {
  const knights = position("standard", "7k/8/8/8/8/1N3N2/8/1N5K w - - 0 1");
  expect(candidates(knights, "Nd2")).toEqual(["N1d2", "Nb3d2", "Nfd2"]);
  expect(candidates(knights, "Nbd2")).toEqual(["N1d2", "Nb3d2"]);
  expect(candidates(knights, "N3d2")).toEqual(["Nb3d2", "Nfd2"]);
});

test("a pinned piece needs no telling apart", () => {
  const pinned = after(start, "d4 e6 e4 a6 Nc3 Bb4");
  expect([read(pinned, "Ne2"), read(pinned, "Nge2")]).toEqual(["Ne2", "Ne2"]);
  expect(refusal(pinned, "Nce2")).toMatch(/king would be in check from the bishop on b4/);
});

test("case is ignored only when nothing can move as typed", () => {
  const both = position("standard", "7k/8/8/8/8/8/8/1NB4K w - - 0 1");
  expect([read(both, "b1d2"), read(both, "B1d2"), read(both, "bd2")]).toEqual(["Nd2", "Bd2", "Bd2"]);
  const chakra = position("chakra", "7k/8/8/8/3p4/2P1C3/8/K7 w - - 0 1 -");
  expect([read(chakra, "cxd4"), read(chakra, "Cxd4")]).toEqual(["cxd4", "Cxd4"]);
  const pawnOnly = position("standard", "7k/8/8/8/8/2p5/1P6/7K w - - 0 1");
  expect(read(pawnOnly, "Bxc3")).toBe("bxc3");
  expect(refusal(pawnOnly, "♗xc3")).toMatch(/no bishop/);
  expect(refusal(pawnOnly, "Bc3")).toMatch(/no bishop/);
  const pinnedBishop = position("standard", "3r3k/8/8/8/8/2p5/1P1B4/3K4 w - - 0 1");
  expect(refusal(pinnedBishop, "Bxc3")).toMatch(/in check from the rook on d8/);
});

test("a move shows its ICCF form, where there is one", () => {
  const iccf = (...args: Parameters<typeof move>) => describeMove(args[0], move(...args)).iccf;
  expect(["O-O", "b8=R", "b8=N"].map((san) => iccf(busy, san))).toEqual(["5171", "27282", "27284"]);
  expect([iccf(shuffled, "c1a1"), iccf(shuffled, "--"), iccf(position("chakra"), "b3")]).toEqual(["1131", null, null]);
});

test.each(variantIds.filter((id) => id !== "transcendental"))("%s forgives too", (id) => {
  expect(read(position(id), " 1. E2–E3!? ")).toBe("e3");
});
