import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { splitPgn } from "../../src/archive/pgn/split.js";
import { writePgn } from "../../src/archive/pgn/write.js";
import { outline, readAll } from "../archive/pgn/helpers.js";
import { extractOutlines } from "../support/pgn-extract.js";

// Other projects' PGN files, which their licences keep out of this repository.
const folder = new URL("../../../shared/public/pgn/", import.meta.url);

test("annotated games have the moves, NAGs and variations that pgn-extract finds, and so have their exports", async () => {
  const counts = { compared: 0, withVariations: 0, refusedByPgnExtract: 0 };
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".pgn"))) {
    for await (const { text, index } of splitPgn([readFileSync(new URL(file, folder), "utf8")], 1)) {
      const [game] = readAll(text);
      if (!game.ok || game.variant !== "standard" || !/[($!?]/.test(text.replace(/^\[.*|{[^}]*}/gm, ""))) continue;
      const where = `${file}, game ${index + 1}`;
      const ours = outline(game.moves);
      expect.soft(extractOutlines(writePgn(game, "couplet")).outlines, where).toEqual([ours]);
      // It passes over a +- that stands apart, which means that White is winning.
      const [theirs] = extractOutlines(text.replaceAll(" +-", " $$18")).outlines;
      if (theirs === undefined) counts.refusedByPgnExtract++;
      else {
        expect.soft({ tree: ours, cuts: game.cuts }, where).toEqual({ tree: theirs, cuts: [] });
        counts.compared++;
        if (ours.includes("(")) counts.withVariations++;
      }
    }
  }
  expect(counts).toEqual({ compared: 14, withVariations: 8, refusedByPgnExtract: 2 });
});
