import { describeMove, type Move, type Position, play } from "../rules/index.js";
import { isMate, MATE } from "./search/score.js";
import type { Limits, ScoredLine } from "./search/searcher.js";

export interface NamedMove {
  uci: string;
  san: string;
}

/** From White's side. Exactly one of the two is null. */
export interface Score {
  /** Hundredths of a pawn. */
  cp: number | null;
  /** The winner's moves to mate; below 0 when the winner is Black. */
  mate: number | null;
}

export interface Line extends Score {
  moves: NamedMove[];
}

export interface Analysis {
  /** The last depth that was finished, in plies. */
  depth: number;
  nodes: number;
  /** Best first. Empty after mate or stalemate. */
  lines: Line[];
}

export interface AnalysisOptions extends Limits {
  /** How many of the best moves to give a line for. 1 by default. */
  lines?: number;
  /** The moves to choose among, if not all. */
  among?: readonly string[];
  /** Whether to build on this engine's last search. It is quicker within one game, but the answer depends on it. */
  remembers?: boolean;
}

export function nameMove(position: Position, move: Move): NamedMove {
  const { uci, san } = describeMove(position, move);
  return { uci, san };
}

export function describeLine(start: Position, { score, moves }: ScoredLine): Line {
  const forWhite = start.turn === "white" ? score : 0 - score;
  const winner = forWhite > 0 ? "white" : "black";
  const plies = MATE - Math.abs(score);
  let position = start;
  // Tempi break the alternation, so the winner's moves are counted along the line as far as it goes.
  let turns = 0;
  const named = moves.map((move) => {
    const text = nameMove(position, move);
    if (position.turn === winner) turns++;
    position = play(position, move);
    return text;
  });
  if (!isMate(score)) return { cp: forWhite, mate: null, moves: named };
  turns += Math.ceil((plies - moves.length) / 2);
  return { cp: null, mate: forWhite > 0 ? turns : -turns, moves: named };
}
