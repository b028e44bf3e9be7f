// How a player draws arrows and marks.
import type { HTMLAttributes, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { describeDrawings, hasDrawings, type Shapes } from "../notes/drawings.js";
import type { Node } from "../notes/tree.js";
import { capitalised } from "../words/play.js";

const COLORS = ["green", "red", "yellow", "blue"] as const;
type PenColor = (typeof COLORS)[number];

interface Pen {
  color: PenColor;
  setColor(color: PenColor): void;
  /** While it is, picking squares draws, and moves nothing. */
  isDown: boolean;
  toggle(): void;
  rubOut(): void;
  /** The first of two squares, once it is picked. */
  from: string | undefined;
  /** For an element around the board. */
  handlers: HTMLAttributes<HTMLDivElement>;
}

/** The right button draws at any time. A finger or the keyboard puts the pen down, and picks two squares. */
export function usePen(node: Node, onDraw: (shapes: Shapes) => void): Pen {
  const [color, setColor] = useState<PenColor>("green");
  const [isDown, setDown] = useState(false);
  const [picked, setPicked] = useState<{ fen: string; square: string }>();
  const pressed = useRef<string | undefined>(undefined);
  const from = isDown && picked?.fen === node.fen ? picked.square : undefined;
  const handlers: Pen["handlers"] = {
    onClick(event) {
      const square = squareOf(event);
      if (!isDown || !square) return;
      setPicked(from ? undefined : { fen: node.fen, square });
      if (from) onDraw(draw(node, color, from, square));
    },
    onPointerDown(event) {
      pressed.current = event.button === 2 ? squareOf(event) : undefined;
    },
    onPointerUp(event) {
      const square = squareOf(event);
      if (pressed.current && square) onDraw(draw(node, color, pressed.current, square));
      pressed.current = undefined;
    },
    onContextMenu: (event) => event.preventDefault(),
  };
  const rubOut = (): void => onDraw({ arrows: [], marks: [] });
  return { color, setColor, isDown, toggle: () => setDown(!isDown), rubOut, from, handlers };
}

function squareOf({ target }: Event): string | undefined {
  const cell = (target as Element).closest<HTMLElement>(".square");
  return cell?.dataset.square ?? cell?.dataset.copyOf;
}

/** One square twice is a mark. Drawing a shape again in its own colour rubs it out. */
function draw({ arrows, marks }: Shapes, color: PenColor, from: string, to: string): Shapes {
  function toggle<Shape extends { color: PenColor }>(shapes: Shape[], old: Shape | undefined, shape: Shape): Shape[] {
    const others = shapes.filter((each) => each !== old);
    return old?.color === color ? others : [...others, shape];
  }
  if (from === to) {
    const old = marks.find(({ square }) => square === from);
    return { arrows, marks: toggle(marks, old, { color, square: from }) };
  }
  const old = arrows.find((arrow) => arrow.from === from && arrow.to === to);
  return { arrows: toggle(arrows, old, { color, from, to }), marks };
}

export function PenTools({ pen, node }: { pen: Pen; node: Node }): VNode {
  return (
    <div class="stack tight pen-tools">
      <div class="row">
        <button type="button" aria-pressed={pen.isDown} onClick={pen.toggle}>
          Draw
        </button>
        <fieldset class="pens" aria-label="Colour">
          {COLORS.map((color) => (
            <input
              key={color}
              type="radio"
              name="pen"
              class={color}
              aria-label={capitalised(color)}
              checked={pen.color === color}
              onChange={() => pen.setColor(color)}
            />
          ))}
        </fieldset>
        {hasDrawings(node) && (
          <button type="button" class="quiet" onClick={pen.rubOut}>
            Rub out
          </button>
        )}
      </div>
      {pen.isDown && (
        <small>
          Pick two squares for an arrow, or one twice to mark it. Press Draw again to move pieces. A mouse's right
          button draws at any time.
        </small>
      )}
      <output class="unseen">{describeDrawings(node)}</output>
    </div>
  );
}
