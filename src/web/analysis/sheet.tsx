import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { StepButtons, useStepKeys } from "../game/move-list.js";
import { hasDrawings } from "../notes/drawings.js";
import { MoveTree, nameStep } from "../notes/move-tree.js";
import { type Step, stepTo } from "../notes/tree.js";
import type { Line, Study } from "./line.js";

/** The game's moves with their variations, to step through. The children are more tools. */
export function Sheet({ study, line, children }: { study: Study; line: Line; children: ComponentChildren }): VNode {
  const sheet = useRef<HTMLDivElement>(null);
  const { place, steps, goTo } = line;
  const { ply, node } = place;
  const end = steps.length;
  useStepKeys({ ArrowLeft: Math.max(0, ply - 1), ArrowRight: Math.min(end, ply + 1), Home: 0, End: end }, goTo);
  useEffect(() => {
    const current = sheet.current?.querySelector<HTMLElement>("[aria-current]");
    sheet.current?.scrollTo({ top: (current?.offsetTop ?? 0) - sheet.current.clientHeight / 2 });
  }, [node.fen]);

  const renderMove = (step: Step, text: string): VNode => (
    <button
      type="button"
      class={hasDrawings(step.node) ? "move drawn" : "move"}
      aria-current={step.node === node ? "step" : undefined}
      tabIndex={step.node === steps[Math.max(0, ply - 1)]?.node ? 0 : -1}
      onClick={() => line.show(step)}
    >
      {text}
    </button>
  );
  const forks = node.children.length > 1 ? node.children.map((child) => stepTo(place, child)) : [];
  const last = steps[ply - 1];
  return (
    <section class="card score-sheet" aria-label="Moves">
      <div class="row spread">
        <StepButtons ply={ply} end={end} goTo={goTo} />
        {children}
      </div>
      <div class="tree-window" ref={sheet}>
        {end === 0 && <p class="faint">No moves yet</p>}
        <MoveTree root={study.tree} played={study.played} renderMove={renderMove} />
      </div>
      {forks.length > 0 && (
        <div class="forks">
          <small>Next</small>
          {forks.map((step) => (
            <button type="button" key={step.move.uci} class="quiet" onClick={() => line.show(step)}>
              {step.move.san}
            </button>
          ))}
        </div>
      )}
      <output class="unseen">{last ? `After ${nameStep(last)}` : "The first position"}</output>
    </section>
  );
}
