// Legal games of real length. Openings are shared as they are in a real archive: a few are common, most are rare.

import { writePgn } from "../../src/archive/pgn/write.js";
import { extendHistory, occurrences, startHistory } from "../../src/play/positions/history.js";
import { storedPosition } from "../../src/play/positions/reading.js";
import * as rules from "../../src/rules/index.js";

export const PLAYERS = 100;
/** The id of `player1`, whom the others follow. The computers come before him. */
export const FIRST_PLAYER = 6;
/** One game in a hundred is played on it, as in a thematic tournament. */
export const THEME = { white: "BRNKRNQB", black: "KQBBRNRN" };

const MIX: rules.VariantId[] = [
  ...Array(5).fill("standard"),
  ...Array(2).fill("transcendental"),
  ...["cylinder", "wraparound", "chakra"],
];
const RESULTS: rules.GameResult[] = ["1-0", "1-0", "0-1", "0-1", "1/2-1/2"];

export interface GeneratedGame {
  variant: rules.VariantId;
  /** The first, and then the one after each move. */
  positions: rules.Position[];
  /** The repetition key after each move, and how many of the last can still recur. */
  repetitions: { keys: string[]; recurring: number };
  moves: (rules.MoveText & { color: rules.Color; tempo: boolean })[];
  result: rules.GameResult;
  termination: string;
  /** Goes on with the game's own sequence of numbers. */
  below(bound: number): number;
}

/** Mulberry32. */
function seeded(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The same game for the same number, of 40 to 125 plies unless it ends sooner. */
export function generateGame(number: number): GeneratedGame {
  const random = seeded(number);
  const below = (bound: number): number => Math.floor(random() * bound);
  const variant = MIX[number % MIX.length] as rules.VariantId;
  const fen = rules.variants[variant].startFen ?? rules.setupFen(number % 100 === 5 ? THEME : rules.drawSetup(below));
  let position = storedPosition(variant, fen);
  const positions = [position];
  const keys: string[] = [];
  let history = startHistory(position);
  const moves: GeneratedGame["moves"] = [];
  for (const plies = 40 + below(86); moves.length < plies && !rules.ending(position, occurrences(history)); ) {
    const legal = rules.legalMoves(position);
    // Each move is less popular than the one before it in the list, and ever less so as the game goes on.
    const rank = Math.floor(-Math.log(1 - random()) * 1.15 ** moves.length);
    const move = legal[rank % legal.length] as rules.Move;
    const { uci, san, iccf } = rules.describeMove(position, move);
    moves.push({ uci, san, iccf, color: position.turn, tempo: false });
    const before = position;
    position = rules.play(before, move);
    history = extendHistory(history, before, position);
    keys.push(history.at(-1) as string);
    positions.push(position);
  }
  const agreed = RESULTS[below(RESULTS.length)] as rules.GameResult;
  const end = rules.ending(position, occurrences(history)) ?? {
    result: agreed,
    termination: agreed === "1/2-1/2" ? "agreement" : "resignation",
  };
  return { variant, positions, repetitions: { keys, recurring: history.length }, moves, below, ...end };
}

/** A made-up name, another for each number. */
export function generateName(number: number): string {
  const syllables = "ba ce di fo gu ha je ki lo mu na pe ri so tu va we zi".split(" ");
  const word = [...number.toString(syllables.length).padStart(4, "0")].map(
    (digit) => syllables[Number.parseInt(digit, 36)],
  );
  return `${word.join("")}son, ${"ABCDEFGH"[number % 8]}.`;
}

export function generatePgn(first: number, count: number): string {
  const games = Array.from({ length: count }, (_, index) => {
    const game = generateGame(first + index);
    const tags = {
      Event: "Club archive",
      Date: "1999.05.01",
      White: `W${game.below(99)}`,
      Black: `B${game.below(99)}`,
    };
    return writePgn({ ...game, tags, initialFen: rules.makeFen(game.positions[0] as rules.Position) }, "couplet");
  });
  return games.join("");
}
