import { useRef, useState } from "preact/hooks";
import type { LegalMove } from "../api/types.js";
import { movesFrom } from "./moves.js";

/** A press that strays less than this many pixels is a click. */
const DRAG_THRESHOLD = 6;

interface Picked {
  square?: string;
  /** Moves that share both squares: promotions, or a chakra's move with and without its flip. */
  choices?: LegalMove[];
}

export interface Picking extends Picked {
  targets: Map<string, LegalMove[]>;
  /** Where the dragged piece is, in pixels from the board's corner. */
  drag: { x: number; y: number } | undefined;
  canStart(square: string): boolean;
  pick(square: string): void;
  choose(move: LegalMove | undefined): void;
  pointer: Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void> & {
    onTouchMove(event: TouchEvent): void;
  };
}

export interface PickingEvents {
  /** A piece has been picked up. */
  onPick?(): void;
  onMove?(move: LegalMove): void;
}

/** Turns clicks, touches and drags into one of the legal moves. What is picked lapses when `position` changes. */
export function usePicking(position: string, legalMoves: LegalMove[], { onPick, onMove }: PickingEvents): Picking {
  const [state, setState] = useState<Picked & { position?: string }>({});
  const [drag, setDrag] = useState<Picking["drag"]>();
  const press = useRef<{ x: number; y: number; square: string; moved?: boolean } | null>(null);
  const picked = state.position === position && legalMoves.length > 0 ? state : {};
  const targets = movesFrom(legalMoves, picked.square);
  const canStart = (square: string): boolean => movesFrom(legalMoves, square).size > 0;

  function choose(move: LegalMove | undefined): void {
    setState({});
    if (move) onMove?.(move);
  }

  function lift(square: string): void {
    setState({ position, square });
    onPick?.();
  }

  function finish(square: string | undefined, choices: LegalMove[]): void {
    if (choices.length > 1) setState({ position, square, choices });
    else choose(choices[0]);
  }

  function pick(square: string): void {
    const choices = targets.get(square);
    if (choices) finish(picked.square, choices);
    else if (square !== picked.square && canStart(square)) lift(square);
    else setState({});
  }

  const pointer: Picking["pointer"] = {
    onPointerDown(event) {
      const square = squareAt(event);
      press.current = null;
      if (!square || event.button !== 0 || !canStart(square)) return;
      press.current = { x: event.clientX, y: event.clientY, square };
    },
    onPointerMove(event) {
      const start = press.current;
      if (!start || event.buttons === 0) return;
      if (!start.moved && Math.hypot(event.clientX - start.x, event.clientY - start.y) < DRAG_THRESHOLD) return;
      const board = event.currentTarget as HTMLElement;
      if (!start.moved) {
        start.moved = true;
        board.setPointerCapture(event.pointerId);
        lift(start.square);
      }
      const { left, top } = board.getBoundingClientRect();
      setDrag({ x: event.clientX - left, y: event.clientY - top });
    },
    onPointerUp(event) {
      const start = press.current;
      const square = squareAt(event);
      pointer.onPointerCancel(event);
      if (!start?.moved) return void (square && event.button === 0 && pick(square));
      if (square === start.square && !targets.has(square)) return;
      finish(start.square, movesFrom(legalMoves, start.square).get(square ?? "") ?? []);
    },
    // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    onTouchMove(event) {
      if (press.current?.moved && event.cancelable) event.preventDefault();
    },
    onPointerCancel() {
      press.current = null;
      setDrag(undefined);
    },
  };
  return { square: picked.square, choices: picked.choices, targets, drag, canStart, pick, choose, pointer };
}

/** The copy of a square beyond the seam stands for the square itself. */
function squareAt({ clientX, clientY, currentTarget }: PointerEvent): string | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(".square");
  if (!cell || !(currentTarget as HTMLElement).contains(cell)) return undefined;
  return cell.dataset.square ?? cell.dataset.copyOf;
}
