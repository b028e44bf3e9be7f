import { makeFen, type Position, type VariantId } from "../rules/index.js";
import { type NamedMove, nameMove } from "./analysis.js";
import { replay } from "./game.js";
import { PUZZLE_ROWS } from "./puzzle-rows.js";

export interface PuzzleMove extends NamedMove {
  by: "solver" | "defender";
  /** The position after it. */
  fen: string;
}

/** A direct mate that the engine found in its own games. The side to move in `fen` is the solver. */
export interface Puzzle {
  /** Made from the position, so it never changes. */
  id: string;
  variant: VariantId;
  fen: string;
  /** The solver's moves. */
  mateIn: number;
  /** The variant's own rule that the solution turns on; or "setup", for an attack on a king near his shuffled start. */
  theme: "seam" | "transmitter" | "courtesan" | "setup";
  source: "machine-made";
  /**
   * The solver's moves and the longest defence, to the mate. Each of the solver's is the only one that mates in time,
   * so any other is wrong.
   */
  solution: PuzzleMove[];
}

/** Each variant's, easiest first. */
export const puzzles: readonly Puzzle[] = PUZZLE_ROWS.map(([id, variant, theme, fen, line]) => {
  const { positions, moves } = replay({ variant, fen, moves: line.split(" ") });
  const solution = moves.map((move, index): PuzzleMove => {
    const [before, after] = positions.slice(index) as [Position, Position];
    return {
      ...nameMove(before, move),
      by: before.turn === positions[0]?.turn ? "solver" : "defender",
      fen: makeFen(after),
    };
  });
  const mateIn = solution.filter(({ by }) => by === "solver").length;
  return { id, variant, fen, mateIn, theme, source: "machine-made", solution };
});
