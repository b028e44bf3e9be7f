import { useEffect, useState } from "preact/hooks";
import type { LegalMove, Puzzle } from "../api/types.js";
import { markSolved } from "./collection.js";

/** Long enough to see one's own move before the defence is played. */
const DEFENCE_DELAY_MS = 600;

interface Progress {
  /** How many moves of the solution have come out. */
  reached: number;
  /** How many of them the board shows. */
  ply: number;
  /** The last try, if it was wrong. */
  wrong?: LegalMove;
  gaveUp?: boolean;
}

export interface Solving extends Progress {
  isOver: boolean;
  /** Whether the board waits for the solver's move. */
  isAsking: boolean;
  attempt(move: LegalMove): void;
  goTo(ply: number): void;
  giveUp(): void;
  restart(): void;
}

const START: Progress = { reached: 0, ply: 0 };

/** Each of the solver's moves is the only one that mates in time, so a try is judged by the solution alone. */
export function useSolving({ id, solution }: Puzzle): Solving {
  const [progress, setProgress] = useState(START);
  const { reached, ply } = progress;
  const next = solution[reached];

  function advance(): void {
    setProgress({ reached: reached + 1, ply: reached + 1 });
    if (reached + 1 === solution.length) markSolved(id);
  }
  useEffect(() => {
    const timer = next?.by === "defender" ? setTimeout(advance, DEFENCE_DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [reached]);

  return {
    ...progress,
    isOver: !next,
    isAsking: next?.by === "solver" && ply === reached,
    attempt: (move) => (move.uci === next?.uci ? advance() : setProgress({ reached, ply, wrong: move })),
    goTo: (ply) => setProgress({ ...progress, ply, wrong: undefined }),
    giveUp: () => setProgress({ reached: solution.length, ply: reached + 1, gaveUp: true }),
    restart: () => setProgress(START),
  };
}
