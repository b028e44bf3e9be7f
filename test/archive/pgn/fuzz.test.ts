import fc from "fast-check";
import { expect, test } from "vitest";
import { splitPgn } from "../../../src/archive/pgn/split.js";
import { writePgn } from "../../../src/archive/pgn/write.js";
import { club, essence, onlyGame, placed, readAll } from "./helpers.js";

const fragment = fc.constantFrom(
  ...'{ } ( ) [ ] " “ \\ ; % * $ . 1. 1... 0. 1-0 ½ 0-0 +/- 1/2-0 Sf3 -- e4 Nf3 O-O 5254 > <br> é \0 \ud800 \r \n \ufeff'.split(
    " ",
  ),
  ...[" ", "\n\n", '[Event "', '[FEN "8/8"]', '[Variant "Chakra"]', '[Date "1/2/2003"]', "\n1. d4 d5 ", "Title\n"],
  ...[" (1. d4 ", " (2... Nf6 3. d3) ", "!?", " $14 ", "+-"],
  '[Result "0-0"]',
  "\n[White Knights Club]\n",
);

/** The club's file with some stretches replaced by fragments of PGN. */
const damaged = fc
  .array(fc.tuple(fc.noBias(fc.nat(club.length)), fc.nat(12), fc.array(fragment, { maxLength: 3 })), { maxLength: 6 })
  .map((edits) =>
    edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put.join("") + text.slice(at + cut), club),
  );
const soup = fc.array(fragment, { maxLength: 60, size: "max" }).map((parts) => parts.join(""));
const noise = fc.uint8Array({ maxLength: 300, size: "max" }).map((bytes) => Buffer.from(bytes).toString("latin1"));

test("any text is answered or refused, in order, and what is read survives an export", () => {
  const property = fc.property(fc.oneof(damaged, damaged, soup, noise), (text) => {
    let line = 1;
    for (const [index, game] of readAll(text).entries()) {
      expect(game.index).toBe(index);
      expect(game.line).toBeGreaterThanOrEqual(line);
      line = game.line;
      const words = game.ok
        ? [...Object.values(game.tags), game.comment, ...game.moves.map((move) => move.comment)]
        : [game.detail, game.move];
      expect(words.join(" ")).not.toMatch(/[\p{Control}\p{Surrogate}]/u);
      if (game.ok) expect(essence(onlyGame(writePgn(game, "couplet")))).toEqual(essence(game));
    }
  });
  fc.assert(property, { seed: 5, numRuns: 800 });
});

test("the pieces of a damaged file read as the whole does", async () => {
  const property = fc.asyncProperty(fc.array(fc.oneof(damaged, soup), { maxLength: 4 }), async (parts) => {
    const text = parts.join("");
    const inPieces = [];
    for await (const piece of splitPgn([text], 1)) {
      for (const game of readAll(piece.text)) {
        inPieces.push(placed(game, piece.line, piece.index));
      }
    }
    expect(inPieces).toEqual(readAll(text).map((game) => placed(game)));
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

// Reading any of these in quadratic time would take minutes, and the test would time out.
test.each([
  "{",
  "{{} ",
  "{}",
  "(",
  "[",
  '[a "',
  '[a "\\"]',
  "[a “x”]",
  "1",
  "1.",
  ".",
  "a",
  " ",
  "\n",
  "\\",
  "+",
  "+- ",
  "0-0 {} ",
  ";\n",
  "> ",
  "1. e4 e5 2. d4 ",
])("a flood of %j is answered", (unit) => {
  const flood = unit.repeat(300_000 / unit.length);
  for (const before of ["Title ", "Title\n", "1. e4 ", '[Event "', "1. e4 {"]) {
    expect(readAll(`${before}${flood}x`)).not.toHaveLength(0);
  }
});
