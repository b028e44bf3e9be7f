import fc from "fast-check";
import { expect, test } from "vitest";
import { writePgn } from "../../src/archive/pgn/write.js";
import { makeFen } from "../../src/rules/index.js";
import { anyAnnotatedGame, anyGame, onlyGame, outline } from "../archive/pgn/helpers.js";
import { extractOutlines, pgnExtract } from "../support/pgn-extract.js";

const boardAndTurn = (fen: string) => fen.split(" ").slice(0, 2).join(" ");

test.each([
  ["standard", "couplet"],
  ["standard", "portable"],
  ["transcendental", "portable"],
] as const)("pgn-extract reads %s games in the %s dialect to the same board, with no complaint", (variant, dialect) => {
  const games = fc.sample(anyGame(variant), { seed: 5, numRuns: 200 });
  const { stdout, stderr } = pgnExtract(
    games.map((game) => writePgn(game, dialect)).join(""),
    "--quiet",
    "-C",
    "-Wepd",
  );
  expect(stderr).toBe("");
  // Each game is a paragraph, with a line for each of its positions.
  const lastPositions = stdout
    .trim()
    .split(/\n\n+/)
    .map((positions) => positions.split("\n").at(-1) ?? "");
  const expected = games.map((game) => makeFen(onlyGame(writePgn(game, "couplet")).finalPosition));
  expect(lastPositions.map(boardAndTurn)).toEqual(expected.map(boardAndTurn));
});

test.each(["standard", "transcendental"] as const)(
  "pgn-extract finds the same tree in annotated %s games",
  (variant) => {
    const texts = fc
      .sample(anyAnnotatedGame(variant), { seed: 5, numRuns: 100 })
      .map((game) => writePgn(game, "portable"));
    const outlines = texts.map((text) => outline(onlyGame(text).moves)).filter(Boolean);
    expect(extractOutlines(texts.join(""))).toEqual({ outlines, stderr: "" });
  },
);
