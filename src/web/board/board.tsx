import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LegalMove, Variant } from "../api/types.js";
import { SIDES } from "../words/play.js";
import { chakraImage, pieceImage } from "./art.js";
import { Chooser } from "./chooser.js";
import { describeSquare, isDark, type Layout, readFen } from "./fen.js";
import type { Path } from "./moves.js";
import { type Arrow, Overlay } from "./overlay.js";
import { type Picking, usePicking } from "./picking.js";
import type { View } from "./view.js";

interface BoardProps {
  variant: Variant;
  fen: string;
  view: View;
  /** The move that led here. */
  lastMove?: Path;
  /** Whether the side to move is in check. */
  check?: boolean;
  arrow?: Arrow;
  /** A move that is shown but not sent, with the position after it. It gives way when another piece is picked. */
  preview?: LegalMove & { fen: string };
  legalMoves?: LegalMove[];
  onMove?(move: LegalMove): void;
}

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Board(props: BoardProps): VNode {
  const { variant, fen, view, lastMove, check, arrow, preview, legalMoves = [], onMove } = props;
  const picking = usePicking(`${fen} ${preview?.uci}`, legalMoves, (move) => onMove?.(move));
  const previewed = picking.square ? undefined : preview;
  const layout = readFen(variant, previewed?.fen ?? fen);
  const scene = { layout, picking, path: previewed ?? lastMove, check: previewed?.check ?? check };
  const { files, ranks } = view;
  const [focused, setFocused] = useState(view.side === "white" ? "e2" : "e7");

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") picking.choose(undefined);
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const column = files.indexOf(focused.charAt(0)) + step[0];
    const row = ranks.indexOf(focused.charAt(1)) + step[1];
    const square = `${files[variant.wraps ? (column + 8) % 8 : column]}${ranks[row]}`;
    (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus();
  }

  // A click leaves the focus off the board, so that the arrow keys go on stepping through the moves.
  function onMouseDown(event: MouseEvent): void {
    event.preventDefault();
    const active = document.activeElement as HTMLElement;
    if (!active.closest(".chooser")) active.blur();
  }

  const copies = (file = ""): VNode => (
    <div class="beyond" aria-hidden="true">
      {ranks.map((rank) => (
        <div key={rank} class={classesOf(scene, file + rank)} data-copy-of={file + rank}>
          <Contents layout={layout} square={file + rank} />
        </div>
      ))}
    </div>
  );

  return (
    <div class={`board${variant.wraps ? " wraps" : ""}${previewed ? " previewing" : ""}`}>
      <div class="surface" {...picking.pointer}>
        {variant.wraps && copies(files[7])}
        <fieldset class="squares" aria-label={`Board, from ${SIDES[view.side]}'s side`} {...{ onKeyDown, onMouseDown }}>
          {ranks.flatMap((rank, row) =>
            files.map((file, column) => (
              <button
                type="button"
                key={file + rank}
                class={classesOf(scene, file + rank)}
                data-square={file + rank}
                data-rank={column === 0 ? rank : undefined}
                data-file={row === 7 ? file : undefined}
                aria-label={labelOf(scene, file + rank)}
                aria-pressed={picking.square === file + rank ? true : undefined}
                tabIndex={focused === file + rank ? 0 : -1}
                onFocus={() => setFocused(file + rank)}
                onClick={({ detail }) => detail === 0 && picking.pick(file + rank)}
              >
                <Contents layout={layout} square={file + rank} />
              </button>
            )),
          )}
          <Overlay view={view} wraps={variant.wraps} path={scene.path} arrow={picking.square ? undefined : arrow} />
        </fieldset>
        {variant.wraps && copies(files[0])}
        <Dragged {...scene} />
      </div>
      {picking.choices && <Chooser variant={variant} layout={layout} moves={picking.choices} choose={picking.choose} />}
    </div>
  );
}

interface Scene {
  layout: Layout;
  picking: Picking;
  path: Path | undefined;
  check: boolean | undefined;
}

function classesOf({ layout, picking, path, check }: Scene, square: string): string {
  const piece = layout.pieces.get(square);
  const target = picking.targets.get(square)?.[0];
  const classes = {
    square: true,
    dark: isDark(square),
    moved: path && [path.from, path.to, path.exit].includes(square),
    exit: path?.exit === square,
    checked: check && piece?.letter === "K" && piece.color === layout.turn,
    movable: picking.canStart(square),
    picked: picking.square === square,
    lifted: picking.square === square && picking.drag,
    target,
    occupied: piece ?? layout.chakras.get(square),
    swap: target?.kind === "transposition",
  };
  return Object.entries(classes)
    .flatMap(([name, applies]) => (applies ? [name] : []))
    .join(" ");
}

function labelOf({ layout, picking }: Scene, square: string): string {
  const moves = picking.targets.get(square)?.map(({ san }) => san);
  return describeSquare(layout, square) + (moves ? `, play ${moves.join(" or ")}` : "");
}

function Contents({ layout, square }: { layout: Layout; square: string }): VNode {
  const piece = layout.pieces.get(square);
  const chakra = layout.chakras.get(square);
  return (
    <>
      {chakra && <img src={chakraImage(chakra)} alt="" draggable={false} />}
      {piece && <img src={pieceImage(piece, chakra !== undefined)} alt="" draggable={false} />}
      <span class="mark" />
    </>
  );
}

function Dragged({ layout, picking: { drag, square = "" } }: Scene): VNode | null {
  const piece = layout.pieces.get(square);
  const chakra = layout.chakras.get(square);
  const image = piece ? pieceImage(piece) : chakra && chakraImage(chakra);
  return drag && image ? (
    <img class="dragged" src={image} alt="" style={{ left: `${drag.x}px`, top: `${drag.y}px` }} />
  ) : null;
}
