import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writePgn } from "../../src/archive/pgn/write.js";
import { makeFen } from "../../src/rules/index.js";
import { anyGame, onlyGame } from "../archive/pgn/helpers.js";

function pgnExtract(input: string, ...options: string[]) {
  // Debian installs it outside the usual PATH.
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` };
  const run = spawnSync("pgn-extract", options, { input, env, encoding: "utf8", maxBuffer: 50_000_000 });
  if (run.error) throw new Error("Could not run pgn-extract. Is it installed?", { cause: run.error });
  return run;
}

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
