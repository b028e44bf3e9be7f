import type { Position, SquareName } from "../rules/index.js";
import { chakraArt, ON_CHAKRA, pieceArt } from "./art/index.js";
import { type Cell, type DiagramOptions, type Layout, layOut } from "./layout.js";
import { element, escapeXml } from "./markup.js";
import { caption, lastMovePhrase, listChakras, listPieces, SEAM_PHRASE, SIDE_NAMES } from "./words.js";

/** A teacher's marks, drawn over a board. */
export interface Annotations {
  /** Squares to dot, or to ring where something stands. */
  targets?: readonly SquareName[];
  /** Straight arrows, from the first square to the second. `a5'` is the faint copy of a5 beyond the edge. */
  arrows?: readonly (readonly [SquareName, SquareName])[];
}

const GREEN = "#1d6b3c";

/** The marks, for a board whose squares are 100 units wide. */
export function annotate({ rows }: Layout, { targets = [], arrows = [] }: Annotations): string[] {
  const places = rows.flatMap(({ cells }, row) =>
    cells.map((cell, column) => ({ ...cell, x: column * 100 + 50, y: row * 100 + 50 })),
  );
  const dots = places
    .filter(({ square }) => targets.includes(square))
    .map(({ x: cx, y: cy, piece, chakra }) =>
      piece || chakra
        ? element("circle", { cx, cy, r: 46, fill: "none", stroke: GREEN, "stroke-width": 8 })
        : element("circle", { cx, cy, r: 15, fill: GREEN, opacity: 0.85 }),
    );
  const copies = places
    .filter(({ x }) => x < 100 || x > 700)
    .map(({ square, x, y }) => ({ square: `${square}'`, x: x < 100 ? x + 800 : x - 800, y }));
  const darts = arrows.flatMap((ends) => {
    const [from, to] = ends.map((end) => [...places, ...copies].find(({ square }) => square === end));
    return from && to ? arrow(from.x, from.y, to.x - from.x, to.y - from.y) : [];
  });
  return [...dots, ...darts];
}

function arrow(x: number, y: number, across: number, down: number): string {
  const neck = Math.round(Math.hypot(across, down)) - 60;
  const degrees = ((Math.atan2(down, across) * 180) / Math.PI).toFixed(1);
  return element("path", {
    d: `M28-7H${neck}v-12l30 19-30 19V7H28Z`,
    transform: `translate(${x} ${y}) rotate(${degrees})`,
    fill: GREEN,
    opacity: 0.85,
  });
}

const SQUARE = 100;
const BOARD = 8 * SQUARE;
const MARGIN = 48;
const TOP = 28;
const HEIGHT = TOP + BOARD + 112;
const PIXELS_PER_UNIT = 0.5;

const PAPER = "#fbf8f1";
const INK = "#33302c";
const FAINT_INK = "#756d61";
const SEAM = "#1f5fa8";
const CHECK = "#d92b1f";
const SQUARE_FILLS = {
  plain: { light: "#f0e0c0", dark: "#b48c64" },
  moved: { light: "#e6e07c", dark: "#b9ab47" },
} as const;

/** A diagram that stands alone. It has no ids, styles or links, so any number of them can share a page. */
export function boardSvg(position: Position, options: DiagramOptions = {}, annotations: Annotations = {}): string {
  const layout = layOut(position, options);
  const left = MARGIN + (position.variant.wraps ? SQUARE : 0);
  const width = BOARD + 2 * left;
  const status = caption(position);
  const parts = [
    element("title", {}, escapeXml(`${position.variant.name}: ${status}`)),
    element("desc", {}, escapeXml(description(position, options))),
    element("rect", { x: -left, y: -TOP, width, height: HEIGHT, rx: 14, fill: PAPER }),
    ...(position.variant.wraps ? filesBeyondTheEdges(layout) : []),
    ...layout.rows.flatMap(({ cells }, row) => cells.map((cell, column) => square(cell, column, row))),
    element("rect", { width: BOARD, height: BOARD, fill: "none", stroke: INK, "stroke-width": 3 }),
    ...layout.seams.map(seam),
    ...annotate(layout, annotations),
    coordinates(layout, left),
    footer(position, status),
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `${-left} ${-TOP} ${width} ${HEIGHT}`,
    width: width * PIXELS_PER_UNIT,
    height: HEIGHT * PIXELS_PER_UNIT,
    role: "img",
    "font-family": "Helvetica, Arial, sans-serif",
  };
  return `${element("svg", root, `\n${parts.join("\n")}\n`)}\n`;
}

function description(position: Position, { side = "white", lastMove }: DiagramOptions): string {
  const phrases = [
    `Seen from ${SIDE_NAMES[side]}'s side`,
    ...listPieces(position),
    ...listChakras(position).map(({ phrase }) => phrase),
    position.variant.wraps && SEAM_PHRASE,
    lastMovePhrase(lastMove),
  ];
  return `${phrases.filter(Boolean).join(". ")}.`;
}

function square({ dark, moved, check, chakra, piece }: Cell, column: number, row: number): string {
  const fill = SQUARE_FILLS[moved ? "moved" : "plain"][dark ? "dark" : "light"];
  const man = piece ? pieceArt(piece.name, piece.color) : "";
  return element(
    "g",
    { transform: `translate(${column * SQUARE} ${row * SQUARE})` },
    element("rect", { width: SQUARE, height: SQUARE, fill, "shape-rendering": "crispEdges" }),
    check ? checkMark() : "",
    chakra ? chakraArt(chakra.color, chakra.face) : "",
    chakra && piece ? element("g", { transform: ON_CHAKRA }, man) : man,
  );
}

/** A wash with a solid frame: the frame shows around a chakra, and in black-and-white print. */
function checkMark(): string {
  const frame = { x: 3, y: 3, width: SQUARE - 6, height: SQUARE - 6, stroke: CHECK, "stroke-width": 6 };
  return element("rect", { ...frame, fill: CHECK, "fill-opacity": 0.55 });
}

/** Each outer file again, faintly, beside the opposite edge, where a piece that leaves the board arrives. */
function filesBeyondTheEdges({ rows }: Layout): string[] {
  const copy = (source: number, column: number): string[] =>
    rows.flatMap(({ cells }, row) => cells.slice(source, source + 1).map((cell) => square(cell, column, row)));
  return [element("g", { opacity: 0.35 }, ...copy(7, -1), ...copy(0, 8))];
}

function seam(line: number): string {
  const d = `M${line * SQUARE} -16v${BOARD + 32}`;
  return (
    element("path", { d, stroke: PAPER, "stroke-width": 9 }) +
    element("path", { d, stroke: SEAM, "stroke-width": 7, "stroke-dasharray": "20 9" })
  );
}

function coordinates({ files, rows, seams }: Layout, left: number): string {
  const fileLabel = (file: string, column: number): string =>
    element("text", { x: (column + 0.5) * SQUARE, y: BOARD + 36 }, file);
  const beyond = element("g", { opacity: 0.5 }, fileLabel(files[7] ?? "", -1), fileLabel(files[0] ?? "", 8));
  return element(
    "g",
    { fill: FAINT_INK, "font-size": 28, "text-anchor": "middle" },
    ...rows.map(({ rank }, row) => element("text", { x: MARGIN / 2 - left, y: row * SQUARE + 60 }, rank)),
    ...files.map(fileLabel),
    seams.length > 0 ? beyond : "",
  );
}

function footer({ turn }: Position, status: string): string {
  const fill = turn === "white" ? "#fff" : INK;
  return (
    element("circle", { cx: 15, cy: BOARD + 76, r: 13, fill, stroke: INK, "stroke-width": 3 }) +
    element("text", { x: 42, y: BOARD + 86, fill: INK, "font-size": 30 }, escapeXml(status))
  );
}
