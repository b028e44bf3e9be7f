import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LegalMove, Remark, Variant } from "../api/types.js";
import { SIDES } from "../words/play.js";
import { chakraImage, pieceImage } from "./art.js";
import { Chooser } from "./chooser.js";
import { describeSquare, isDark, type Layout, readFen } from "./fen.js";
import { describePicked, type Path, withVictim } from "./moves.js";
import { type Arrow, Overlay } from "./overlay.js";
import { type Picking, type PickingEvents, usePicking } from "./picking.js";
import type { View } from "./view.js";

interface BoardProps extends PickingEvents {
  variant: Variant;
  fen: string;
  view: View;
  /** The move that led here. */
  lastMove?: Path;
  /** Whether the side to move is in check. */
  check?: boolean;
  arrow?: Arrow;
  /** A move that is shown but not sent, with the position after it. Take it away on `onPick`. */
  preview?: LegalMove & { fen: string };
  legalMoves?: LegalMove[];
  /** On the position that is shown. */
  remarks?: Remark[];
  /** Drawn over the squares. */
  children?: ComponentChildren;
}

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Board(props: BoardProps): VNode {
  const { variant, fen, view, lastMove, check, arrow, preview, legalMoves = [], remarks = [] } = props;
  const picking = usePicking(fen, legalMoves, props);
  // A move that was typed puts back the piece that was picked.
  useLayoutEffect(() => preview && picking.choose(undefined), [preview?.uci]);
  const layout = readFen(variant, preview?.fen ?? fen);
  const path = preview ? withVictim(preview, readFen(variant, fen)) : lastMove;
  const options = [...picking.targets.values()].flat();
  const paths = picking.square ? options.map((move) => withVictim(move, layout)) : path ? [path] : [];
  const transmissions = paths.filter(({ exit }) => exit);
  const scene: Scene = {
    layout,
    picking,
    path,
    transmissions,
    remarks: [...remarks, ...options.flatMap(({ remark }) => remark ?? [])],
    check: preview?.check ?? check,
  };
  const notes = describePicked(layout, options);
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
          <Contents scene={scene} square={file + rank} />
        </div>
      ))}
    </div>
  );

  return (
    <div class={`board${variant.wraps ? " wraps" : ""}${preview ? " previewing" : ""}`}>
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
                <Contents scene={scene} square={file + rank} />
              </button>
            )),
          )}
          <Overlay
            view={view}
            wraps={variant.wraps}
            transmission={transmissions[0]}
            arrow={picking.square ? undefined : arrow}
          />
          {props.children}
        </fieldset>
        {variant.wraps && copies(files[0])}
        <Dragged {...scene} />
      </div>
      <div class="board-notes" aria-live="polite">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      {picking.choices && <Chooser variant={variant} layout={layout} moves={picking.choices} choose={picking.choose} />}
    </div>
  );
}

interface Scene {
  layout: Layout;
  picking: Picking;
  /** Of the move that led here. */
  path: Path | undefined;
  /** Those that the picked piece could make, or else the one that led here. */
  transmissions: Path[];
  remarks: Remark[];
  check: boolean | undefined;
}

function classesOf({ layout, picking, path, transmissions, remarks, check }: Scene, square: string): string {
  const remarked = remarks.flatMap(({ kind, squares }) => (squares.includes(square) ? kind : []));
  const arrival = transmissions.find(({ exit }) => exit === square);
  const piece = layout.pieces.get(square);
  const target = picking.targets.get(square)?.[0];
  const classes = {
    square: true,
    dark: isDark(square),
    moved: path && [path.from, path.to, path.exit].includes(square),
    exit: arrival,
    victim: (picking.square && arrival?.victim) || remarked.includes("captured"),
    blocked: remarked.includes("blocked"),
    endangered: remarked.includes("threatened") || remarked.includes("exposed"),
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

function Contents({ scene: { layout, picking, path }, square }: { scene: Scene; square: string }): VNode {
  const taken = !picking.square && path?.exit === square && path.victim;
  const piece = layout.pieces.get(square);
  const chakra = layout.chakras.get(square);
  return (
    <>
      {chakra && <img src={chakraImage(chakra)} alt="" draggable={false} />}
      {piece && <img src={pieceImage(piece, chakra !== undefined)} alt="" draggable={false} />}
      <span class="mark">{taken && <img class="taken" src={pieceImage(taken)} alt="" draggable={false} />}</span>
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
