// Tunes the evaluation by self-play. docs/development.md has the method.
//   npm run engine:tune -- play FOLDER BOARD GAMES SEED   adds games' quiet positions to FOLDER/BOARD.jsonl
//   npm run engine:tune -- fit FOLDER                     rewrites src/engine/evaluation/weights.ts
//   npm run engine:tune -- values FOLDER                  prints what the pieces are worth

import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BoardKind, boardKinds } from "../src/engine/evaluation/boards.js";
import type { Weights } from "../src/engine/evaluation/terms.js";
import { type Random, randomBelow, randomSeed, seededRandom } from "../src/engine/random.js";
import { Searcher } from "../src/engine/search/searcher.js";
import { inCheck, makeFen, type Position, type VariantId, variants } from "../src/rules/index.js";
import { isTactical } from "../src/rules/search.js";
import { FIRST_GUESS } from "./engine/first-guess.js";
import { fitWeights, forecastError, type Sample, toRows } from "./engine/fit.js";
import { pieceValues } from "./engine/piece-values.js";
import { pick, playGame, randomMoves, readPosition, searchingPlayer, startFen } from "./engine/self-play.js";

const NODES = 250;
const VARIANTS: Record<BoardKind, VariantId[]> = {
  flat: ["standard", "transcendental"],
  cylinder: ["cylinder", "wraparound"],
  chakra: ["chakra"],
};

/** One line of a board's file. */
interface StoredGame {
  variant: VariantId;
  points: number;
  positions: [fen: string, score: number][];
}

/** Half the games start with some men missing from each side. Even material would teach nothing of their values. */
function unevenStart(id: VariantId, random: Random): Position {
  const [placement = "", ...fields] = startFen(id, random).split(" ");
  const cells = [...placement.replace(/\d/g, (gap) => "1".repeat(Number(gap)))];
  const removals = random() < 0.5 ? 0 : 1 + randomBelow(random, 3);
  for (let removal = 0; removal < removals; removal++) {
    const men = random() < 0.7 ? [/[A-JL-OQ-Z]/, /[a-jl-oq-z]/] : [pick(random, [/P/, /p/])];
    for (const man of men)
      cells[
        pick(
          random,
          [...cells.keys()].filter((at) => man.test(cells[at] ?? "")),
        )
      ] = "1";
  }
  if (id === "chakra" && random() < 0.15) fields[5] = pick(random, ["Ka2,Kh2", "ka7,kh7"]);
  // Missing pawns can leave a king in check, and such a start is drawn again.
  try {
    return readPosition(id, [cells.join(""), ...fields].join(" "));
  } catch {
    return unevenStart(id, random);
  }
}

async function playGames(folder: string, board: BoardKind, games: number, seed: number): Promise<void> {
  const random = seededRandom(seed);
  const searcher = new Searcher(() => 0, 4);
  mkdirSync(folder, { recursive: true });
  for (let count = 0; count < games; count++) {
    const variant = pick(random, VARIANTS[board]);
    const start = unevenStart(variant, random);
    const opening = randomMoves(start, 2 + randomBelow(random, 6), random);
    const player = searchingPlayer(searcher, { nodes: NODES, noise: 4, seed: randomSeed(random) });
    const { positions, moves, scores, points } = await playGame(
      start,
      opening,
      { white: player, black: player },
      { decisive: 800 },
    );
    const stored: StoredGame = { variant, points, positions: [] };
    for (const [ply, move] of moves.entries()) {
      const [position, score] = [positions[ply] as Position, scores[ply] as number];
      const isQuiet = !inCheck(position) && !isTactical(move) && Math.abs(score) < 1500;
      if (ply >= opening.length && isQuiet) stored.positions.push([makeFen(position), score]);
    }
    appendFileSync(join(folder, `${board}.jsonl`), `${JSON.stringify(stored)}\n`);
  }
}

function readGames(folder: string, board: BoardKind): Sample[][] {
  const lines = readFileSync(join(folder, `${board}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => {
    const { variant, points, positions }: StoredGame = JSON.parse(line);
    return positions.map(([fen, score]) => ({ position: readPosition(variant, fen), score, points }));
  });
}

function writeWeights(all: Record<BoardKind, Weights>): void {
  const boards = boardKinds.map((board) => {
    const used = Object.entries(all[board]).filter(([, row]) => row.some((weight) => weight !== 0));
    return `  ${board}: {\n${used.map(([name, row]) => `    ${name}: [${row.join(", ")}],\n`).join("")}  },\n`;
  });
  const source = `// Written by scripts/tune.ts. terms.ts says what each row means.

import type { Weights } from "./terms.js";

// biome-ignore format: a row to a line
export const WEIGHTS: Record<"flat" | "cylinder" | "chakra", Weights> = {
${boards.join("")}};
`;
  writeFileSync(new URL("../src/engine/evaluation/weights.ts", import.meta.url), source);
}

/** Fits all the boards together, and then each alone from there, so that they share what they have in common. */
function fitBoards(folder: string): Record<BoardKind, Weights> {
  const boards = boardKinds.map((board) => {
    const games = readGames(folder, board);
    const heldOut = toRows(games.filter((_, index) => index % 10 === 0).flat());
    return { board, games: games.length, heldOut, rows: toRows(games.filter((_, index) => index % 10 !== 0).flat()) };
  });
  const shared = fitWeights(
    boards.flatMap(({ rows }) => rows),
    FIRST_GUESS,
  );
  const fitted = boards.map(({ board, games, heldOut, rows }) => {
    const weights = fitWeights(rows, shared);
    const errors = [FIRST_GUESS, shared, weights].map((tried) => forecastError(heldOut, tried).toFixed(5));
    console.log(`${board}: ${games} games, ${rows.length} positions fitted.`);
    console.log(
      `  Error on the games held out, as first guessed, fitted together and fitted alone: ${errors.join(", ")}`,
    );
    return [board, weights];
  });
  return Object.fromEntries(fitted);
}

const [command, folder, boardName, games, seed] = process.argv.slice(2);
const board = boardKinds.find((kind) => kind === boardName);
if (command === "play" && folder && board && Number(games) > 0 && Number.isInteger(Number(seed))) {
  await playGames(folder, board, Number(games), Number(seed));
} else if (command === "fit" && folder) {
  writeWeights(fitBoards(folder));
} else if (command === "values" && folder) {
  for (const kind of boardKinds) {
    const samples = readGames(folder, kind).flatMap((game) => game.filter((_, index) => index % 15 === 0));
    console.log(kind, pieceValues(samples, variants[VARIANTS[kind][0] as VariantId]));
  }
} else {
  console.error(
    `Give "play FOLDER BOARD GAMES SEED", "fit FOLDER" or "values FOLDER". The boards are ${boardKinds.join(", ")}.`,
  );
  process.exitCode = 1;
}
