import type { VNode } from "preact";
import type { ReviewedMove } from "../api/types.js";

const WIDTH = 300;
const HEIGHT = 110;
const MARGIN = 5;
/** A lead of so many hundredths of a pawn takes three quarters of the way to the edge. */
const SCALE = 400;

interface ChartProps {
  moves: ReviewedMove[];
  ply: number;
  /** What a screen reader says of the ply shown. */
  text: string;
  goTo(ply: number): void;
}

/** The evaluation move by move. An unseen slider lies over it, for the keyboard, the finger and the screen reader. */
export function EvaluationChart({ moves, ply, text, goTo }: ChartProps): VNode {
  const x = (ply: number): number => (WIDTH * ply) / moves.length;
  const y = ({ cp, mate }: ReviewedMove): number =>
    HEIGHT / 2 - (HEIGHT / 2 - MARGIN) * (mate === null ? Math.tanh((cp ?? 0) / SCALE) : Math.sign(mate));
  const line = `M0 ${HEIGHT / 2}${moves.map((move) => `L${x(move.ply)} ${y(move)}`).join("")}`;

  // Safari on a phone moves a slider only by its thumb.
  function onPointerDown({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    goTo(Math.round((moves.length * (clientX - left)) / width));
  }

  return (
    <div class="evaluation">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <rect class="for-black" width={WIDTH} height={HEIGHT} />
        <path class="for-white" d={`${line}V${HEIGHT}H0Z`} />
        <path class="level" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        <path class="cursor" d={`M${x(ply)} 0V${HEIGHT}`} />
        {moves.map(
          (move) =>
            move.judgement && <circle key={move.ply} class={move.judgement} cx={x(move.ply)} cy={y(move)} r="4" />,
        )}
      </svg>
      <input
        type="range"
        aria-label="The evaluation, move by move"
        aria-valuetext={text}
        min={0}
        max={moves.length}
        value={ply}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        onPointerDown={onPointerDown}
      />
    </div>
  );
}
