import type { VNode } from "preact";
import type { LegalMove, Puzzle } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Board } from "../board/board.js";
import { readFen } from "../board/fen.js";
import { Legend } from "../board/legend.js";
import { playedPath } from "../board/moves.js";
import { tryMoves, usePosition } from "../board/referee.js";
import { TypedMove } from "../board/typed-move.js";
import { useView, ViewTools } from "../board/view.js";
import { MoveList } from "../game/move-list.js";
import { useLanguage } from "../shell/session.js";
import { Action, Problem } from "../ui/action.js";
import { useTitle } from "../ui/page.js";
import { computerPath } from "../words/computers.js";
import { opposite, SIDES } from "../words/play.js";
import { describeTask } from "./collection.js";
import { type Solving, useSolving } from "./solving.js";

const HINTS: Record<string, string> = {
  seam: "The a-file touches the h-file: look across the seam.",
  transmitter: "A piece that enters one of its chakras comes out of the other.",
  courtesan: "Look at what a courtesan can do here.",
  transposition: "Two pieces of a back rank may still change places.",
  setup: "The king is still hemmed in by his shuffled start.",
};

/** One of a variant's `puzzles`, to be solved on the board. */
export function PuzzleBoard({ puzzle, puzzles }: { puzzle: Puzzle; puzzles: Puzzle[] }): VNode {
  const { solution } = puzzle;
  const variant = variantOf(puzzle.variant);
  const view = useView(readFen(variant, puzzle.fen).turn);
  const solving = useSolving(puzzle);
  const { ply, reached, wrong, isOver, isAsking, attempt } = solving;
  const fenAt = (ply: number): string => solution[ply - 1]?.fen ?? puzzle.fen;
  const fen = fenAt(ply);
  const position = usePosition(variant.id, fen);
  const legalMoves = (isAsking && position.data?.legalMoves) || [];
  const waiver = legalMoves.find(({ kind }) => kind === "waiver");
  const language = useLanguage();
  const index = puzzles.findIndex(({ id }) => id === puzzle.id);
  const next = puzzles[index + 1];
  const title = `${variant.name}: puzzle ${index + 1} of ${puzzles.length}`;
  useTitle(title);

  async function attemptTyped(text: string): Promise<void> {
    if (!isAsking) throw new Error("It is not your move in the position shown.");
    const [before, after] = await Promise.all([
      tryMoves(variant.id, fen, []),
      tryMoves(variant.id, fen, [text], language),
    ]);
    attempt(before.legalMoves.find(({ uci }) => uci === after.moves[0]?.uci) as LegalMove);
  }
  const listed = solution.slice(0, reached).map((move, index) => {
    const { turn, hasTempo } = readFen(variant, fenAt(index));
    return { ...move, color: turn, tempo: hasTempo };
  });

  return (
    <div class={variant.wraps ? "game wide" : "game"}>
      <header>
        <h1>{title}</h1>
        <p class="faint">Machine-made: a program found it in the engine's own games.</p>
      </header>
      <div class="table">
        <Board
          variant={variant}
          fen={fen}
          view={view}
          lastMove={playedPath(variant, puzzle.fen, solution, ply)}
          check={position.data?.check}
          arrow={wrong && { ...wrong, tone: "wrong" }}
          legalMoves={legalMoves}
          onMove={attempt}
        />
      </div>
      <div class="stack beside">
        <div class={`card stack turn${isAsking ? " mine" : ""}`}>
          <Standing puzzle={puzzle} solving={solving} />
          <Problem error={position.error} />
          {position.error && <Action run={() => position.refetch()}>Try again</Action>}
          {waiver && (
            <button type="button" onClick={() => attempt(waiver)}>
              Waive the tempi
            </button>
          )}
          {!isOver && <TypedMove button="Try" onMove={attemptTyped} />}
          <div class="row">
            {isOver && (
              <a class="button primary" href={next ? `/puzzles/${next.id}` : computerPath({ variant: variant.id })}>
                {next ? "Next puzzle" : "Play the computer"}
              </a>
            )}
            {!isOver && (
              <button type="button" onClick={solving.giveUp}>
                Show the solution
              </button>
            )}
            {reached > 0 && (
              <button type="button" onClick={solving.restart}>
                Start again
              </button>
            )}
          </div>
          {!isOver && HINTS[puzzle.theme] && (
            <details>
              <summary>A hint</summary>
              {HINTS[puzzle.theme]}
            </details>
          )}
        </div>
        <MoveList initialFen={puzzle.fen} moves={listed} ply={ply} goTo={solving.goTo}>
          <ViewTools view={view} variant={variant} />
        </MoveList>
        <nav class="links" aria-label="Puzzles">
          <a href={`/puzzles?variant=${variant.id}`}>All the puzzles</a>
          {next && !isOver && <a href={`/puzzles/${next.id}`}>Skip this one</a>}
          {isOver && <a href={`/analysis?${new URLSearchParams({ variant: variant.id, fen: puzzle.fen })}`}>Analyse</a>}
        </nav>
      </div>
      <div class="stack below">
        <Legend variant={variant} />
      </div>
    </div>
  );
}

function Standing({ puzzle, solving }: { puzzle: Puzzle; solving: Solving }): VNode {
  const { solution } = puzzle;
  const { reached, ply, wrong, isOver, gaveUp } = solving;
  const last = solution[reached - 1];
  const defender = SIDES[opposite(readFen(variantOf(puzzle.variant), puzzle.fen).turn)];
  const left = solution.slice(reached).filter(({ by }) => by === "solver").length;

  function remark(): string {
    if (gaveUp) return `${solution.map(({ san }) => san).join(" ")}. Step through it with the arrows.`;
    if (isOver) return `${last?.san} is mate.`;
    if (ply < reached) return "Step forward to the last move to go on.";
    if (!last) return "Find the only move that mates in time.";
    return last.by === "solver"
      ? `${last.san} is right.`
      : `${defender} defends with ${last.san}. Now mate in ${left}.`;
  }
  return (
    <div role="status">
      <h2>{gaveUp ? "The solution" : isOver ? "Solved" : describeTask(puzzle)}</h2>
      {wrong ? <p class="problem">{wrong.san} does not mate in time. Try another move.</p> : <p>{remark()}</p>}
    </div>
  );
}
