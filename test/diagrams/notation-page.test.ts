import { expect, test } from "vitest";
import {
  describeMove,
  type Language,
  listMoves,
  makeFen,
  parseMove,
  type VariantId,
  variants,
} from "../../src/rules/index.js";
import { at } from "./boards.js";
import { codeSpans, table } from "./pages.js";

/** Between them, these positions offer every move in the page's tables. */
const positions = [
  at("standard"),
  at("standard", "8/4P3/1k6/8/8/5p2/8/4K1N1 w - - 0 1"),
  at("standard", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
  at("cylinder", "4k3/8/7p/P7/8/8/8/4K3 w - - 0 1"),
  at("transcendental", "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB w - - 0 1 Tt2"),
  at("chakra"),
  at("chakra", "k7/8/8/7p/8/2P5/8/1C2K3 w - - 0 1 Ka2,Kh5"),
  at("chakra", "8/1k6/8/8/8/2P5/8/4K3 w - - 0 1 Kc4,Ke8"),
  at("chakra", "k7/p7/8/8/4K3/8/8/8 w - - 0 1 Ka2,Kc2,ke5,kh7"),
].map(({ position }) => position);

const offering = (san?: string) => positions.find((position) => listMoves(position).some((move) => move.san === san));

test.each(table("notation.md", "Moves"))("%s is written %s and %s", (_, ...cells) => {
  const [uci, san] = codeSpans(cells.join(" "));
  expect(positions.flatMap(listMoves)).toContainEqual(expect.objectContaining({ uci, san }));
});

test.each(table("notation.md", "What you may type"))("%s: %s means %s", (_, typed, meant) => {
  const [san] = codeSpans(meant);
  const position = offering(san);
  if (!position) throw new Error(`No position here offers ${san}.`);
  for (const text of codeSpans(typed)) {
    const move = parseMove(position, text);
    expect(move.ok && describeMove(position, move.value).san, text).toBe(san);
  }
});

test.each(table("notation.md", "Transcendental Chess"))("%s is written as shown", (cell) => {
  const [fen] = codeSpans(cell);
  expect(makeFen(at("transcendental", fen).position)).toBe(fen);
});

test.each(table("notation.md", "Starting positions"))("%s starts from %s", (...cells) => {
  const [id, fen] = codeSpans(cells.join(" "));
  expect(variants[id as VariantId].startFen).toBe(fen);
});

test.each(table("notation.md", "Languages"))("%s has the letters shown", (_, code, ...letters) => {
  const { position } = at("standard", "7k/8/8/8/8/2K5/2N1Q3/2BR4 w - - 0 1");
  const options = { language: codeSpans(code)[0] as Language };
  const sans = letters.map((letter, index) => {
    const move = parseMove(position, letter + (index < 4 ? "d2" : "d4"), options);
    return move.ok && describeMove(position, move.value).san;
  });
  expect(sans).toEqual(["Kd2", "Qd2", "Rd2", "Bd2", "Nd4"]);
});
