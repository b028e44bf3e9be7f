import type { ComponentChildren, VNode } from "preact";
import { hasEngine } from "../api/computers.js";
import type { Color, Position, Variant } from "../api/types.js";
import { Board } from "../board/board.js";
import { Legend } from "../board/legend.js";
import { WAIVER } from "../board/moves.js";
import { TypedMove } from "../board/typed-move.js";
import { useView, ViewTools } from "../board/view.js";
import { MoveList } from "../game/move-list.js";
import { Action, Problem, useAttempt } from "../ui/action.js";
import { Copyable } from "../ui/bits.js";
import { useTitle } from "../ui/page.js";
import { describeEnding, SIDES, tempi } from "../words/play.js";
import { Engine } from "./engine.js";
import { Explorer } from "./explorer.js";
import { type Line, useLine } from "./line.js";

interface AnalysisProps {
  variant: Variant;
  start: Position;
  side?: Color;
  lead: ComponentChildren;
  /** What can be done with the line. */
  children(line: Line): ComponentChildren;
}

export function Analysis({ variant, start, side = "white", lead, children }: AnalysisProps): VNode {
  const view = useView(side);
  const line = useLine(variant.id, start);
  const attempt = useAttempt();
  const { position, steps, ply } = line;
  const playPicked = (uci: string): unknown => attempt.run(() => line.play(uci));
  useTitle("Analysis board");
  return (
    <div class={variant.wraps ? "game wide" : "game"}>
      <header>
        <h1>Analysis board</h1>
        <p class="faint">{lead}</p>
      </header>
      <div class="table analysing">
        <Board
          variant={variant}
          fen={position.fen}
          view={view}
          lastMove={steps[ply - 1]}
          check={position.check}
          legalMoves={position.legalMoves}
          onMove={({ uci }) => playPicked(uci)}
        />
      </div>
      <div class="stack beside">
        <div class="card stack turn">
          <div role="status">
            <h2>{position.result ? describeEnding(position) : `${SIDES[position.turn]} to move`}</h2>
            <p class="faint">Move for both sides. Step back to try something else.</p>
          </div>
          {position.tempi > 0 && (
            <div class="notice row spread">
              {`${SIDES[position.turn]} has ${tempi(position.tempi)} left.`}
              <Action run={() => line.play(WAIVER)}>Waive</Action>
            </div>
          )}
          <TypedMove button="Play" onMove={line.play} />
          <Problem error={attempt.error} />
        </div>
        <MoveList initialFen={start.fen} moves={steps} ply={ply} goTo={line.goTo}>
          <ViewTools view={view} variant={variant} />
        </MoveList>
        {children(line)}
        {hasEngine() && !position.result && (
          <Engine variant={variant.id} start={start} line={line} onMove={playPicked} />
        )}
        <Explorer variant={variant.id} fen={position.fen} onMove={playPicked} />
      </div>
      <div class="stack below">
        <Copyable label="FEN" text={position.fen} />
        <Legend variant={variant} />
      </div>
    </div>
  );
}
