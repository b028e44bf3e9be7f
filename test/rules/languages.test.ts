import { expect, test } from "vitest";
import {
  describeMove,
  findMove,
  type Language,
  languages,
  legalMoves,
  type Position,
  parseMove,
  usesPForPiece,
  variantIds,
} from "../../src/rules/index.js";
import { after, position } from "./helpers.js";
import { randomPosition, randomStart, seeded } from "./random.js";

const start = position("standard");
const promoting = position("standard", "8/4P3/1k6/8/8/8/8/4K2R w - - 0 1");

/** The English SAN of the move, or the refusal. */
function readIn(language: Language, from: Position, text: string) {
  const parsed = parseMove(from, text, { language });
  return parsed.ok ? describeMove(from, parsed.value).san : parsed.error;
}

const LETTERS = { en: "KQRBN", de: "KDTLS", fr: "RDTFC", es: "RDTAC", it: "RDTAC", nl: "KDTLP", pt: "RDTBC" };

test.each(variantIds)("%s: every move is read in every language, and uci, ICCF and figurines in all alike", (id) => {
  const random = seeded(5);
  for (const from of [randomStart(id, random), ...Array.from({ length: 8 }, () => randomPosition(id, random))]) {
    for (const move of legalMoves(from)) {
      const { uci, san, iccf } = describeMove(from, move);
      const spelt = (letters: string) => san.replace(/[KQRBN]/g, (letter) => letters.charAt("KQRBN".indexOf(letter)));
      for (const language of languages) {
        const texts = [id === "chakra" ? san : spelt(LETTERS[language]), spelt("♔♕♖♗♘"), uci, iccf ?? uci];
        const misread = texts.filter((text) => findMove(from, text, { language }) !== move);
        if (misread.length > 0) expect.fail(`${misread} is not ${san} in ${language}`);
      }
    }
  }
});

test.each([
  ["en", promoting, "Rf1", "Rf1"],
  ["fr", promoting, "Rf1", "Kf1"],
  ["fr", promoting, "e7e8r", "e8=R"],
  ["fr", promoting, "e8D", "e8=Q"],
  ["de", promoting, "e7e8d", "e8=Q"],
  ["de", promoting, "E7E8B", "e8=B"],
  ["nl", promoting, "e8(P)", "e8=N"],
  ["en", start, "Pf3", "f3"],
  ["nl", start, "Pf3", "Nf3"],
  ["fr", start, "cf3", "Nf3"],
  ["fr", start, "cc3", "Nc3"],
  ["fr", start, "C3", "c3"],
  ["de", start, "1. SF3!? (=)", "Nf3"],
  ["de", start, "♙e4", "e4"],
] as const)("in %s, case %#", (language, from, text, san) => {
  expect(readIn(language, from, text), text).toBe(san);
});

test.each([
  ["en", start, "Sf3", ["de"], "In German it would mean Nf3."],
  ["en", start, "sf3", ["de"], "In German it would mean Nf3."],
  ["en", start, "Cf3", ["fr", "es", "it", "pt"], "In French, Spanish, Italian or Portuguese it would mean Nf3."],
  ["de", start, "Nf3", ["en"], "No piece is written N in German. The letters are K, D, T, L and S."],
  ["de", after(start, "e4 e5"), "Bc4", ["en", "pt"], "In English or Portuguese it would mean Lc4."],
  ["de", promoting, "Rf1", ["en", "fr", "es", "it", "pt"], "In English it would mean Tf1. In French"],
  ["fr", promoting, "Rh5", ["en"], "The king on e1 cannot go to h5."],
  ["fr", promoting, "e8=Q", ["en"], "In English it would mean e8=D."],
] as const)("a refusal in %s names the likely language, case %#", (language, from, text, likely, reason) => {
  expect(readIn(language, from, text)).toEqual({
    code: "illegal-move",
    reason: expect.stringContaining(reason),
    languages: likely,
  });
});

test("a small letter is a file first, and a capital that another language means for a piece is no file", () => {
  const both = after(start, "e4 e5 c3 Nc6 Nf3 Nd4");
  expect(["cxd4", "Cxd4"].map((text) => readIn("fr", both, text))).toEqual(["cxd4", "Nxd4"]);
  expect(readIn("en", both, "Cxd4")).toMatchObject({ languages: ["fr", "es", "it", "pt"] });
  expect(readIn("en", after(start, "e4 e5 c3 Nc6 a3 Nd4"), "Cxd4")).toBe("cxd4");
  expect(readIn("en", after(start, "e4 e5 Nf3 Nc6 a3 Nd4"), "cxd4")).not.toHaveProperty("languages");
  const queenOnly = position("standard", "k7/8/8/8/8/8/5Q2/7K b - - 0 1");
  expect(readIn("de", after(queenOnly, "Kb8"), "d2d4")).toMatchObject({ code: "illegal-move" });
});

test("a reason suggests moves in the player's letters, and candidates stay English", () => {
  const rooks = position("standard", "1k6/8/8/8/8/8/4K3/R6R w - - 0 1");
  expect(readIn("fr", rooks, "Td1")).toMatchObject({
    reason: "That could mean Tad1 or Thd1. Send the one that you mean.",
    candidates: [{ san: "Rad1" }, { san: "Rhd1" }],
  });
  expect(readIn("de", start, "Sxf3")).toMatchObject({ reason: expect.stringContaining("If you mean Sf3") });
});

test("Chakra keeps its own letters", () => {
  expect(readIn("fr", position("chakra"), "Ca2")).toBe("Ca2:h2");
  expect(readIn("nl", position("chakra"), "Pb3")).toBe("b3");
  expect(readIn("de", position("chakra", "k7/8/8/4p3/3P4/8/4Q3/K7 w - - 0 1 -"), "Dxe5")).toEqual({
    code: "illegal-move",
    reason: "No piece is written D in Chakra. The letters are K, Q, S, M, N, C and P.",
  });
});

test.each([
  ["d4 d5 Pf3 Pf6", true],
  ["Pf3 Pc6 exd5", true],
  ["Pd4 Pd5 Nf3", false],
  ["Pe2-e4 e7-e5 d2d4", false],
  ["d4 d5 Nf3", false],
])("%s uses P for a piece: %s", (moves, verdict) => {
  expect(usesPForPiece(moves.split(" "))).toBe(verdict);
});
