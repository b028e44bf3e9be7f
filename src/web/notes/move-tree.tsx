// A tree as a reader knows it from books: the main line, with its comments, and its variations set in.
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { numberMove, writeMove } from "../words/moves.js";
import { writeSigns } from "../words/signs.js";
import { type Node, type Place, type Step, stepTo, walk } from "./tree.js";

interface MoveTreeProps {
  root: Node;
  /** How many moves of the main line the game has. The rest is analysis, and is set in too. */
  played?: number;
  /** Makes a move, given as text, into a button or a link. */
  renderMove?(step: Step, text: string): ComponentChildren;
  /** What stands after a move and its comment. */
  renderAfter?(step: Step): ComponentChildren;
}

export function MoveTree(props: MoveTreeProps): VNode {
  const { root, played } = props;
  const start = { node: root, ply: 0 };
  const steps = walk(start).slice(0, played);
  const end = steps.at(-1) ?? start;
  return (
    <div class="move-tree">
      <Comment text={root.comment} />
      <Steps {...props} steps={steps} />
      <Variations {...props} from={end} nodes={end.node.children} />
    </div>
  );
}

export function nameStep({ before, move }: Step): string {
  return writeMove(numberMove(before.node.fen, move));
}

/** The alternatives to a variation's first move are listed beside it, and not in it. */
function Steps({ steps, isVariation, ...props }: MoveTreeProps & { steps: Step[]; isVariation?: boolean }): VNode {
  let needsNumber = true;
  const parts = steps.map((step, index) => {
    const { node, move, before } = step;
    const others = isVariation && index === 0 ? [] : before.node.children.slice(1);
    const after = props.renderAfter?.(step);
    const isNumbered = needsNumber || move.color === "white" || move.tempo || node.preface;
    const text = (isNumbered ? nameStep(step) : move.san) + writeSigns(node.nags);
    needsNumber = Boolean(readable(node.comment) || after) || others.length > 0;
    return (
      <Fragment key={step.ply}>
        <Comment text={node.preface} />
        {props.renderMove?.(step, text) ?? <span class="move">{text}</span>} <Comment text={node.comment} />
        {after}
        <Variations {...props} from={before} nodes={others} />
      </Fragment>
    );
  });
  return <>{parts}</>;
}

function Variations({ from, nodes, ...props }: MoveTreeProps & { from: Place; nodes: Node[] }): VNode {
  const lines = nodes.map((node) => {
    const first = stepTo(from, node);
    return (
      <div key={first.move.uci} class="variation">
        <Steps {...props} steps={[first, ...walk(first)]} isVariation />
      </div>
    );
  });
  return <>{lines}</>;
}

function Comment({ text }: { text: string }): VNode | null {
  const shown = readable(text);
  return shown ? <span class="comment">{`${shown} `}</span> : null;
}

/** Without what is meant for programs, such as `[%clk 0:03:00]`. */
export function readable(comment: string): string {
  return comment.replace(/\[%\w+ [^[\]]*\]/g, "").trim();
}
