import type { ComponentChildren, VNode } from "preact";
import { hasEngine } from "../api/computers.js";
import type { Color, Variant } from "../api/types.js";
import { Board } from "../board/board.js";
import { readFen } from "../board/fen.js";
import { Legend } from "../board/legend.js";
import { playedPath, WAIVER } from "../board/moves.js";
import { usePosition } from "../board/referee.js";
import { Remarks } from "../board/remarks.js";
import { TypedMove } from "../board/typed-move.js";
import { useView, ViewTools } from "../board/view.js";
import { Drawings } from "../notes/drawings.js";
import type { Path } from "../notes/tree.js";
import { Action, Problem, useAttempt } from "../ui/action.js";
import { Copyable } from "../ui/bits.js";
import { useTitle } from "../ui/page.js";
import { describeEnding, SIDES, tempi } from "../words/play.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { Explorer } from "./explorer.js";
import { type Line, type Study, useLine } from "./line.js";
import { PenTools, usePen } from "./pen.js";
import { Sheet } from "./sheet.js";

export interface AnalysisProps {
  variant: Variant;
  study: Study;
  /** The line to open at, if not the game's present position. */
  first?: Path;
  side?: Color;
  lead: ComponentChildren;
  /** Says whether the work is kept. */
  status: ComponentChildren;
  /** What can be done with the line. */
  children?(line: Line): ComponentChildren;
}

export function Analysis({ variant, study, first, side = "white", lead, status, children }: AnalysisProps): VNode {
  const view = useView(side);
  const line = useLine(variant.id, study, first);
  const attempt = useAttempt();
  const { node, before } = line.place;
  const { data: position, error } = usePosition(variant.id, node.fen);
  const pen = usePen(node, line.annotate);
  const playPicked = (uci: string): unknown => attempt.run(() => line.play(uci));
  const { turn } = readFen(variant, node.fen);
  const lastMove =
    before && node.move ? playedPath(variant, before.node.fen, [{ ...node.move, ...node }], 1) : undefined;
  const begun = pen.from ? [{ color: pen.color, square: pen.from }] : [];
  useTitle("Analysis board");
  return (
    <div class={variant.wraps ? "game wide" : "game"}>
      <header>
        <h1>Analysis board</h1>
        <p class="faint">{lead}</p>
      </header>
      <div class="table analysing" {...pen.handlers}>
        <Board
          variant={variant}
          fen={node.fen}
          view={view}
          lastMove={lastMove}
          check={position?.check}
          remarks={position?.remarks}
          legalMoves={pen.isDown ? [] : position?.legalMoves}
          onMove={({ uci }) => playPicked(uci)}
        >
          <Drawings view={view} arrows={node.arrows} marks={node.marks} />
          <Drawings view={view} arrows={[]} marks={begun} />
        </Board>
        <PenTools pen={pen} node={node} />
      </div>
      <div class="stack beside">
        <Sheet study={study} line={line}>
          <ViewTools view={view} variant={variant} />
        </Sheet>
        <Remarks remarks={position?.remarks ?? []} />
        <div class="card stack turn">
          <div role="status">
            <h2>{position?.result ? describeEnding(position) : `${SIDES[turn]} to move`}</h2>
          </div>
          {position && position.tempi > 0 && (
            <div class="notice row spread">
              {`${SIDES[turn]} has ${tempi(position.tempi)} left.`}
              <Action run={() => line.play(WAIVER)}>Waive</Action>
            </div>
          )}
          <TypedMove button="Play" onMove={line.play} />
          <Problem error={attempt.error ?? error} />
        </div>
        <Editor study={study} line={line} status={status} />
        {children?.(line)}
      </div>
      <div class="stack below">
        {hasEngine() && !position?.result && (
          <Engine variant={variant.id} turn={turn} line={line} onMove={playPicked} />
        )}
        <Explorer variant={variant.id} fen={node.fen} onMove={playPicked} />
        <Copyable label="FEN" text={node.fen} />
        <Legend variant={variant} />
      </div>
    </div>
  );
}
