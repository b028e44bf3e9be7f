import type { VNode } from "preact";
import { ArrowShape } from "../board/overlay.js";
import type { View } from "../board/view.js";
import type { Node } from "./tree.js";

export type Shapes = Pick<Node, "arrows" | "marks">;

export function hasDrawings({ arrows, marks }: Shapes): boolean {
  return arrows.length + marks.length > 0;
}

export function describeDrawings({ arrows, marks }: Shapes): string {
  return [
    ...arrows.map(({ color, from, to }) => `${color} arrow from ${from} to ${to}`),
    ...marks.map(({ color, square }) => `${color} mark on ${square}`),
  ].join(", ");
}

/** Arrows and marks, to lay over a board or a diagram. */
export function Drawings({ view, arrows, marks }: Shapes & { view: View }): VNode {
  const centre = (square: string): [number, number] => [
    view.files.indexOf(square.charAt(0)) + 0.5,
    view.ranks.indexOf(square.charAt(1)) + 0.5,
  ];
  return (
    <svg class="overlay drawings" viewBox="0 0 8 8" aria-hidden="true">
      {marks.map(({ color, square }) => (
        <circle key={square} class={color} transform={`translate(${centre(square)})`} r="0.45" />
      ))}
      {arrows.map(({ color, from, to }) => (
        <ArrowShape key={from + to} tone={color} from={centre(from)} to={centre(to)} />
      ))}
    </svg>
  );
}
