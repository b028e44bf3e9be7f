// What a computer does on its turn in a game.

import { type Color, claimableDraw, ending, type Move, moveNumber, type Position, play } from "../rules/index.js";
import { type NamedMove, nameMove } from "./analysis.js";
import { countOccurrences } from "./game.js";
import { levelOptions, type Style } from "./levels.js";
import type { ScoredLine, Searcher } from "./search/searcher.js";

export interface Turn extends Style {
  /** Whether the opponent's offer of a draw stands. */
  drawOffered?: boolean;
}

export type Decision =
  /** With `claimsDraw`, the move brings about a draw that is to be claimed with it. */
  { action: "move"; move: NamedMove; claimsDraw: boolean } | { action: "accept-draw" | "claim-draw" | "resign" };

// Scores in hundredths of a pawn, for the computer.
const LOST = -900;
const WORSE = -120;
const LEVEL = 25;
/** Before this move a level game is played on. */
const FIRST_DRAWN_MOVE = 30;

/** A short look with no noise, so that even a level that plays badly answers sensibly. */
export function soberScore(searcher: Searcher, positions: readonly Position[], color: Color): number {
  const [line] = searcher.search(positions, { nodes: 2500, ms: 150 }).lines;
  const score = line?.score ?? 0;
  return positions.at(-1)?.turn === color ? score : -score;
}

export function welcomesDraw(position: Position, score: number): boolean {
  return score <= WORSE || (score <= LEVEL && moveNumber(position) >= FIRST_DRAWN_MOVE);
}

/** Lost now, and at its last two turns too: the opponent has shown that he sees it. */
function isHopeless(searcher: Searcher, positions: readonly Position[], score: number, color: Color): boolean {
  if (score > LOST || positions.length <= 4) return false;
  return [2, 4].every((back) => soberScore(searcher, positions.slice(0, -back), color) <= LOST);
}

export function decideTurn(searcher: Searcher, positions: readonly Position[], turn: Turn): Decision {
  const position = positions.at(-1) as Position;
  const occurrences = countOccurrences(positions);
  if (ending(position, occurrences)) throw new RangeError("The game has ended, so there is no move to make.");
  const options = levelOptions(positions, turn);
  const isForced = options.among?.length === 1;
  const line = searcher.search(positions, isForced ? { ...options, depth: 1 } : options).lines[0] as ScoredLine;
  const score = turn.level >= 4 && !isForced ? line.score : soberScore(searcher, positions, position.turn);

  if (score <= LEVEL && claimableDraw(position, occurrences)) return { action: "claim-draw" };
  if (turn.drawOffered && welcomesDraw(position, score)) return { action: "accept-draw" };
  if (isHopeless(searcher, positions, score, position.turn)) return { action: "resign" };
  const move = line.moves[0] as Move;
  const next = play(position, move);
  const nextOccurrences = countOccurrences([...positions, next]);
  const claimsDraw = score <= LEVEL && !ending(next, nextOccurrences) && claimableDraw(next, nextOccurrences) !== null;
  return { action: "move", move: nameMove(position, move), claimsDraw };
}
