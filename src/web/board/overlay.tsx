import type { VNode } from "preact";
import type { Path } from "./moves.js";
import type { View } from "./view.js";

/** A move that is pointed out, and not played. */
export interface Arrow extends Path {
  tone: "better" | "wrong";
}

interface OverlayProps {
  view: View;
  wraps: boolean;
  transmission: Path | undefined;
  arrow: Arrow | undefined;
}

/** The seam, the line from a transmission's entry to its exit, and an arrow. */
export function Overlay({ view, wraps, transmission: line, arrow }: OverlayProps): VNode {
  const centre = (square: string): [number, number] => [
    view.files.indexOf(square.charAt(0)) + 0.5,
    view.ranks.indexOf(square.charAt(1)) + 0.5,
  ];
  const seam = view.files.indexOf(view.side === "white" ? "a" : "h");
  return (
    <svg class="overlay" viewBox="0 0 8 8" aria-hidden="true">
      {wraps && <path class="seam" d={seam === 0 ? "M0 0v8M8 0v8" : `M${seam} 0v8`} />}
      {line?.to && line.exit && <path class="transmission" d={`M${centre(line.to)}L${centre(line.exit)}`} />}
      {arrow?.from && arrow.to && <ArrowShape tone={arrow.tone} from={centre(arrow.from)} to={centre(arrow.to)} />}
    </svg>
  );
}

export function ArrowShape({ tone, from, to }: { tone: string; from: [number, number]; to: [number, number] }): VNode {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const shaft = Math.hypot(across, down) - 0.6;
  return (
    <path
      class={`arrow ${tone}`}
      transform={`translate(${from}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
      d={`M0.2 -0.08h${shaft}v-0.17l0.4 0.25l-0.4 0.25v-0.17H0.2Z`}
    />
  );
}
