// Games between programs, for tuning, for mining puzzles and for the bench.

import { type Random, randomBelow } from "../../src/engine/random.js";
import type { Searcher, SearchOptions } from "../../src/engine/search/searcher.js";
import {
  claimableDraw,
  drawSetup,
  ending,
  legalMoves,
  type Move,
  type Position,
  parseFen,
  play,
  repetitionKey,
  setupFen,
  type VariantId,
  variants,
} from "../../src/rules/index.js";

export interface Choice {
  move: Move;
  /** In hundredths of a pawn, for the mover. */
  score: number;
}

/** Chooses a move in the last of a game's positions. */
export type Player = (positions: readonly Position[], moves: readonly Move[]) => Choice | Promise<Choice>;

export interface PlayedGame {
  positions: Position[];
  moves: Move[];
  /** Each move's score, for White. */
  scores: number[];
  /** White's. */
  points: number;
}

const MAX_PLIES = 400;

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[randomBelow(random, items.length)] as T;
}

export function readPosition(id: VariantId, fen: string): Position {
  const position = parseFen(variants[id], fen);
  if (!position.ok) throw new Error(`${fen}: ${position.error.reason}`);
  return position.value;
}

export function startFen(id: VariantId, random: Random): string {
  return variants[id].startFen ?? setupFen(drawSetup((bound) => randomBelow(random, bound)));
}

/** Moves made at random, which stop short of ending the game. */
export function randomMoves(start: Position, plies: number, random: Random): Move[] {
  const moves: Move[] = [];
  for (let position = start; moves.length < plies; ) {
    const move = pick(random, legalMoves(position));
    position = play(position, move);
    if (ending(position)) break;
    moves.push(move);
  }
  return moves;
}

/** A player for one game. */
export function searchingPlayer(searcher: Searcher, options: SearchOptions | (() => SearchOptions)): Player {
  let remembers = false;
  return (positions) => {
    const [line] = searcher.search(positions, {
      remembers,
      ...(typeof options === "function" ? options() : options),
    }).lines;
    remembers = true;
    if (!line?.moves[0]) throw new Error("The search found no move.");
    return { move: line.moves[0], score: line.score };
  };
}

/** White's points, if both players have agreed for some moves that the game is decided, or dead level. */
function adjudicate(scores: readonly number[], decisive: number): number | undefined {
  const last = scores.slice(-6);
  if (last.length === 6 && last.every((score) => score >= decisive)) return 1;
  if (last.length === 6 && last.every((score) => score <= -decisive)) return 0;
  return scores.length >= 80 && scores.slice(-16).every((score) => Math.abs(score) <= 20) ? 0.5 : undefined;
}

/** Plays a game on from its opening moves. Every draw that can be claimed is, and an illegal move throws. */
export async function playGame(
  start: Position,
  opening: readonly Move[],
  players: { white: Player; black: Player },
  { decisive = 700, plies = MAX_PLIES } = {},
): Promise<PlayedGame> {
  const game = { positions: [start], moves: [] as Move[], scores: [] as number[] };
  const seen = new Map<string, number>();
  for (let position = start; ; game.positions.push(position)) {
    const key = repetitionKey(position);
    const occurrences = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrences);
    const result = ending(position, occurrences)?.result;
    if (result) return { ...game, points: result === "1-0" ? 1 : result === "0-1" ? 0 : 0.5 };
    if (claimableDraw(position, occurrences) || game.moves.length >= plies) return { ...game, points: 0.5 };
    const points = adjudicate(game.scores, decisive);
    if (points !== undefined) return { ...game, points };

    const given = opening[game.moves.length];
    const { move, score } = given
      ? { move: given, score: 0 }
      : await players[position.turn](game.positions, game.moves);
    if (!legalMoves(position).includes(move)) throw new Error(`An illegal move in ${key}`);
    game.moves.push(move);
    game.scores.push(position.turn === "white" ? score : -score);
    position = play(position, move);
  }
}
