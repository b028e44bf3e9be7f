import { Chess } from "chess.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_CUTS_REPORTED, MAX_VARIATION_DEPTH, MAX_VARIATIONS } from "../../../src/archive/pgn/game.js";
import { writePgn } from "../../../src/archive/pgn/write.js";
import { variantIds } from "../../../src/rules/index.js";
import { anyAnnotatedGame, essence, onlyGame, outline, sans } from "./helpers.js";

const movetext = (text: string) => writePgn(onlyGame(text), "couplet").split("\n\n")[1];

test("variations, signs and comments come back where they stood", () => {
  const text = "1. e4!? {Best} ({Or} 1. d4 d5 (1... f5?! {Dutch}) 2. c4) (1. c4) e5 2. Nf3 $14 *";
  expect(movetext(text).replaceAll("\n", " ")).toBe(
    "1. e4 $5 {Best} ({Or} 1. d4 d5 (1... f5 $6 {Dutch}) 2. c4) (1. c4) 1... e5 2. Nf3 $14 *",
  );
});

test.each([
  ["1. e4! e5? 2. Nf3!! Nc6?? 3. Bb5!? a6?!", "e4 $1 e5 $2 Nf3 $3 Nc6 $4 Bb5 $5 a6 $6"],
  ["1. e4 ! e5 ⁈ 2. Nf3± Nc6 =+ 3. Bb5 +/- a6$2$18", "e4 $1 e5 $6 Nf3 $16 Nc6 $15 Bb5 $16 a6 $2 $18"],
  ["1. e4+- f5 2. Qh5+! g6-+ *", "e4 $18 f5 Qh5+ $1 g6 $19"],
  ["1. e4 f5 2. Qh5+= g6 *", "e4 f5 Qh5+ $10 g6"],
  ["1. e4 f5 2. Qh5++- g6 *", "e4 f5 Qh5+ $18 g6"],
  ["1. e4 a6 2. e5 d5 3. exd6 e.p. $0 (⌓3. d4) *", "e4 a6 e5 d5 exd6 (d4 $142)"],
  ["1. e4 e5 (1... -- 2. d4 Z0) *", "e4 e5 (-- d4 --)"],
  ["1. Sf3 d5 (1... Sf6 2. e3 e6 3. Le2) *", "Nf3 d5 (Nf6 e3 e6 Be2)"],
])("%s", (text, expected) => {
  const game = onlyGame(text);
  expect({ tree: outline(game.moves), cuts: game.cuts }).toEqual({ tree: expected, cuts: [] });
});

test.each([
  ["1. e4 (1. d4 d5\n2. Ke3 e6) e5", "e4 (d4 d5) e5", 2, "Ke3", /White's move 2, "Ke3", is refused/],
  ["1. e4 (1. d5) (1. c4) e5", "e4 (c4) e5", 1, "d5", /is refused/],
  ["1. e4 (1. d4 d5 (1... see below) 2. c4) e5", "e4 (d4 d5 c4) e5", 1, "see", /Black's move 1/],
  ["1. e4 ({A remark}) e5", "e4 e5", 1, null, /has no move/],
  ["1. (1. d4) e4 e5", "e4 e5", 1, null, /before any move/],
  ["1. e4 d5 2. a3 (2... h6) e6", "e4 d5 a3 e6", 1, null, /numbered as the other side's/],
  ["1. e4 f5 2. Qh5+ g6 (2... --)", "e4 f5 Qh5+ g6", 1, "--", /in check cannot pass/],
])("%j is cut, and the game is kept", (text, expected, line, move, detail) => {
  const skipped = { variations: 0, annotations: 0, textLines: 0 };
  const game = onlyGame(text, { skipped });
  expect(outline(game.moves)).toBe(expected);
  expect(game.cuts).toEqual([{ line, move, detail: expect.stringMatching(detail) }]);
  expect(skipped.variations).toBe(1);
});

test("variations past a limit are counted, and the rest survive an export", () => {
  const skipped = { variations: 0, annotations: 0, textLines: 0 };
  const game = onlyGame(`1. e4 $300 ${"(d4) ".repeat(MAX_VARIATIONS + 20)} e5`, { skipped });
  expect(skipped).toEqual({ variations: 20, annotations: 1, textLines: 0 });
  expect(game.cuts).toHaveLength(MAX_CUTS_REPORTED);
  const deep = onlyGame(`1. e4 ${"(d4 ".repeat(MAX_VARIATION_DEPTH)}${")".repeat(MAX_VARIATION_DEPTH)}`);
  for (const each of [game, deep]) expect(outline(onlyGame(writePgn(each, "couplet")).moves)).toBe(outline(each.moves));
});

test.each(variantIds)("an annotated %s game reads back as it was written", (variant) => {
  const property = fc.property(anyAnnotatedGame(variant), (game) => {
    const text = writePgn(game, "couplet");
    const read = onlyGame(text);
    expect(read.cuts).toEqual([]);
    expect(essence(read).moves).toEqual(essence(game).moves);
    expect(text.split("\n\n")[1]).not.toMatch(/.{80}/);
  });
  fc.assert(property, { seed: 5, numRuns: 15 });
});

test("the portable dialect has only orthodox variations, and chess.js reads it", () => {
  const property = fc.property(anyAnnotatedGame("transcendental"), (game) => {
    const text = writePgn(game, "portable");
    const read = onlyGame(text);
    expect(read.cuts).toEqual([]);
    const chess = new Chess();
    chess.loadPgn(text);
    expect(chess.history().join(" ")).toBe(sans(read));
  });
  fc.assert(property, { seed: 5, numRuns: 15 });
});

test("whatever a variation holds, the game is as it would be without it", () => {
  const word = fc.constantFrom(
    ..."d4 d5 Nf3 Ke9 O-O 0-0 -- 1. 2... 40. !? $1 $999 +- 1-0 * {x} (c4) (Nf6) () é ] e8=Q 5254 N".split(" "),
  );
  const property = fc.property(fc.array(word, { maxLength: 8 }), fc.nat(3), (words, place) => {
    const moves = ["1. e4 {King's pawn}", "e5", "2. Nf3", "Nc6"];
    moves[place] += ` (${words.join(" ")})`;
    // A result and then a first move begin the next game.
    fc.pre(!/(1-0|\*) 1\. ?/.test(moves[place]));
    const game = onlyGame(`${moves.join(" ")} 0-1`);
    expect([sans(game), game.result, game.moves[0].comment]).toEqual(["e4 e5 Nf3 Nc6", "0-1", "King's pawn"]);
    expect(essence(onlyGame(writePgn(game, "couplet")))).toEqual(essence(game));
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
