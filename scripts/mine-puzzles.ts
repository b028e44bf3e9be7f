// Mines direct mates from self-play: npm run engine:puzzles -- VARIANT SEED
// It replaces that variant's rows in src/engine/puzzle-rows.ts. docs/development.md has the method.

import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { readMove } from "../src/engine/game.js";
import { levelOptions } from "../src/engine/levels.js";
import { PUZZLE_ROWS } from "../src/engine/puzzle-rows.js";
import type { Puzzle } from "../src/engine/puzzles.js";
import { type Random, randomSeed, seededRandom } from "../src/engine/random.js";
import { isMate, MATE } from "../src/engine/search/score.js";
import { Searcher } from "../src/engine/search/searcher.js";
import { findKeys, Prover } from "../src/engine/solver.js";
import {
  boardView,
  describeMove,
  ending,
  inCheck,
  legalMoves,
  type Move,
  makeFen,
  moveParts,
  type Position,
  parseFen,
  parseMove,
  play,
  type VariantId,
  variants,
} from "../src/rules/index.js";
import { colorToSide } from "../src/rules/search.js";
import {
  type Player,
  pick,
  playGame,
  randomMoves,
  readPosition,
  searchingPlayer,
  startFen,
} from "./engine/self-play.js";

type Theme = Puzzle["theme"];
type Row = (typeof PUZZLE_ROWS)[number];

/** How many puzzles are wanted of each theme, in two moves and in three. */
const WANTED: Partial<Record<VariantId, Partial<Record<`${Theme} ${number}`, number>>>> = {
  cylinder: { "seam 2": 20, "seam 3": 10 },
  chakra: { "transmitter 2": 25, "courtesan 2": 5 },
  transcendental: { "setup 2": 30 },
};
/** Transcendental games stop here, while the setup still shapes the position. */
const SETUP_PLIES = 40;
const LEAST_MEN = 10;
/** A game is given up at this lead: past it there are too many ways to mate. */
const DECIDED = 1500;
/** How many moves at random are tried in each position. */
const SLIPS = 16;

interface Step {
  position: Position;
  move: Move;
}

/** The steps to a mate in exactly `moves`, against a longest defence, if the solver has only one move at each. */
function onlyLine(prover: Prover, solver: Position["turn"], position: Position, moves: number): Step[] | undefined {
  if (position.turn === solver) {
    const [key, cook] = findKeys(position, moves, prover).keys;
    if (!key || cook || key.mateIn < moves) return undefined;
    const move = readMove(position, key.uci);
    const rest = moves === 1 ? [] : onlyLine(prover, solver, play(position, move), moves - 1);
    return rest && [{ position, move }, ...rest];
  }
  for (const move of legalMoves(position)) {
    const rest = onlyLine(prover, solver, play(position, move), moves);
    if (rest) return [{ position, move }, ...rest];
  }
  return undefined;
}

/** Whether the key is legal only across the seam, or checks only across it. */
function keyUsesSeam({ position, move }: Step): boolean {
  const flat = parseFen(variants.standard, makeFen(position));
  if (!flat.ok) return false;
  const flatMove = parseMove(flat.value, describeMove(position, move).uci);
  return !flatMove.ok || inCheck(play(flat.value, flatMove.value)) !== inCheck(play(position, move));
}

function isCourtesanSlide({ position, move }: Step): boolean {
  const { piece, from, to } = moveParts(position, move);
  return piece === "C" && [0, 1].some((at) => Math.abs((from ?? "").charCodeAt(at) - (to ?? "").charCodeAt(at)) > 1);
}

/** The moves worth trying before a position is solved in full, which takes ten times as long. */
function likelyKeys(position: Position): Move[] {
  return legalMoves(position).filter((move) => {
    const { kind } = moveParts(position, move);
    if (position.variant.id === "chakra") return kind === "transmission" || isCourtesanSlide({ position, move });
    return inCheck(play(position, move));
  });
}

function findTheme(steps: Step[]): Theme | undefined {
  const key = steps[0] as Step;
  const own = steps.filter(({ position }) => position.turn === key.position.turn);
  const kinds = own.map(({ position, move }) => moveParts(position, move).kind);
  if (key.position.variant.wraps) return keyUsesSeam(key) ? "seam" : undefined;
  if (kinds.includes("transmission") || kinds.includes("chakra")) return "transmitter";
  if (own.some(isCourtesanSlide)) return "courtesan";
  return key.position.variant.hasSetups ? "setup" : undefined;
}

/**
 * Positions from one game against level 2 that may hold a mate, with its length: where the search saw one, and where
 * the side that stood worse might have slipped into one.
 */
async function likelyMates(id: VariantId, searcher: Searcher, random: Random): Promise<[Position, number][]> {
  const start = readPosition(id, startFen(id, random));
  const seed = randomSeed(random);
  const strong = searchingPlayer(searcher, { nodes: 250 });
  const weak: Player = (positions, moves) =>
    searchingPlayer(searcher, { ...levelOptions(positions, { level: 2, seed }), remembers: true })(positions, moves);
  const players = random() < 0.5 ? { white: strong, black: weak } : { white: weak, black: strong };
  const limits = { decisive: DECIDED, plies: start.variant.hasSetups ? SETUP_PLIES : undefined };
  const { positions, scores } = await playGame(start, randomMoves(start, 4, random), players, limits);
  return scores.flatMap((forWhite, ply): [Position, number][] => {
    const position = positions[ply] as Position;
    const score = position.turn === "white" ? forWhite : -forWhite;
    if (boardView(position).pieces.length < LEAST_MEN) return [];
    if (isMate(score)) return score > 0 ? [[position, (MATE - score + 1) / 2]] : [];
    if (score > -200) return [];
    return Array.from({ length: SLIPS }, () => [play(position, pick(random, legalMoves(position))), 2]);
  });
}

async function mine(id: VariantId, seed: number): Promise<Row[]> {
  const random = seededRandom(seed);
  const searcher = new Searcher(() => 0, 4);
  const wanted = { ...WANTED[id] };
  const found: { row: Row; difficulty: number }[] = [];
  // Separate provers, since each proves mates by one side.
  const provers = { white: new Prover(colorToSide("white")), black: new Prover(colorToSide("black")) };

  function keep(position: Position, moves: number): boolean {
    const isWanted = Object.entries(wanted).some(([slot, count]) => count && slot.endsWith(` ${moves}`));
    if (!isWanted || ending(position) || inCheck(position)) return false;
    const prover = provers[position.turn];
    if (!likelyKeys(position).some((move) => prover.mates(play(position, move), moves - 1))) return false;
    const steps = onlyLine(prover, position.turn, position, moves);
    const theme = steps && findTheme(steps);
    if (!theme || !wanted[`${theme} ${moves}`]) return false;
    wanted[`${theme} ${moves}`] = (wanted[`${theme} ${moves}`] ?? 0) - 1;
    const fen = makeFen(position);
    const line = steps.map((step) => describeMove(step.position, step.move).san);
    const name = `${id}-${createHash("sha256").update(fen).digest("hex").slice(0, 6)}`;
    found.push({
      row: [name, id, theme, fen, line.join(" ")],
      difficulty: 2 * moves + (line[0]?.endsWith("+") ? 0 : 1),
    });
    console.log(found.length, theme, fen, line.join(" "));
    return true;
  }

  while (Object.values(wanted).some(Boolean)) {
    // One from a game at most, so that no two puzzles are alike.
    (await likelyMates(id, searcher, random)).some(([position, moves]) => keep(position, moves));
  }
  return found.sort((one, other) => one.difficulty - other.difficulty).map(({ row }) => row);
}

function writeRows(rows: Row[]): void {
  const source = `// Written by scripts/mine-puzzles.ts.

import type { VariantId } from "../rules/index.js";

type Theme = "seam" | "transmitter" | "courtesan" | "setup";

// biome-ignore format: a puzzle to a line
export const PUZZLE_ROWS: readonly (readonly [id: string, variant: VariantId, theme: Theme, fen: string, solution: string])[] = [
${rows.map((row) => `  ${JSON.stringify(row).replaceAll('","', '", "')},\n`).join("")}];
`;
  writeFileSync(new URL("../src/engine/puzzle-rows.ts", import.meta.url), source);
}

const [id, seed] = process.argv.slice(2) as [VariantId, string];
if (Object.hasOwn(WANTED, id) && Number.isInteger(Number(seed))) {
  const mined = await mine(id, Number(seed));
  writeRows(
    Object.keys(WANTED).flatMap((each) => (each === id ? mined : PUZZLE_ROWS.filter((row) => row[1] === each))),
  );
} else {
  console.error(`Give a variant (${Object.keys(WANTED).join(", ")}) and a whole number as the seed.`);
  process.exitCode = 1;
}
