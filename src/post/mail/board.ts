// Many mail programs drop SVG and block remote pictures, but all show a table with inline styles.

import {
  type Cell,
  caption,
  element,
  escapeXml,
  lastMovePhrase,
  layOut,
  listChakras,
  SEAM_PHRASE,
} from "../../diagrams/index.js";
import type { Board } from "./letter.js";

const GLYPHS: Record<string, Record<"white" | "black", string>> = {
  king: { white: "♔", black: "♚" },
  queen: { white: "♕", black: "♛" },
  rook: { white: "♖", black: "♜" },
  bishop: { white: "♗", black: "♝" },
  knight: { white: "♘", black: "♞" },
  // The selector keeps a phone from drawing it as an emoji.
  pawn: { white: "♙", black: "♟\uFE0E" },
};
const FILLS = { plain: ["#f0e0c0", "#c9a67f"], moved: ["#e6e07c", "#c4b754"], check: ["#f08a7e", "#f08a7e"] };
const TONES = { white: ["#fffdf6", "#1c1a17"], black: ["#1c1a17", "#fffdf6"] };
const SEAM = "3px dashed #1f5fa8";
const LABEL = "font-size:12px;color:#6b6357;padding:2px 5px";

export function boardHtml({ position, ...options }: Board): string {
  const { files, rows, seams } = layOut(position, options);
  const { pieces, wraps } = position.variant;
  const hasGlyphs = pieces.every(({ name }) => name in GLYPHS);
  const label = (text: string): string => element("td", { style: LABEL }, text);
  const squares = rows.map(({ rank, cells }) =>
    element("tr", {}, label(rank), ...cells.map((cell, column) => square(cell, column, seams, hasGlyphs))),
  );
  const legend = [
    caption(position),
    lastMovePhrase(options.lastMove),
    wraps && SEAM_PHRASE,
    ...listChakras(position).map(({ phrase }) => phrase),
    !hasGlyphs && pieces.map(({ letter, name }) => `${letter}\u00a0${name}`).join(", "),
  ];
  const style = "border-collapse:collapse;text-align:center;margin:12px 0 4px";
  return [
    element("table", { cellpadding: 0, style }, ...squares, element("tr", {}, label(""), ...files.map(label))),
    element(
      "p",
      { style: "margin:0;font-size:13px;color:#6b6357" },
      escapeXml(`${legend.filter(Boolean).join(". ")}.`),
    ),
  ].join("\n");
}

function square(cell: Cell, column: number, seams: readonly number[], hasGlyphs: boolean): string {
  const mark = cell.moved ? "moved" : "plain";
  const bgcolor = FILLS[cell.check ? "check" : mark][Number(cell.dark)] as string;
  const style = [
    "font-size:28px;line-height:32px;color:#1c1a17",
    seams.includes(column) && `border-left:${SEAM}`,
    seams.includes(column + 1) && `border-right:${SEAM}`,
  ];
  const man = cell.piece && (hasGlyphs ? GLYPHS[cell.piece.name]?.[cell.piece.color] : lettered(cell.piece));
  const content = cell.chakra ? ring(cell.chakra, man) : man;
  return element("td", { width: 36, height: 36, bgcolor, style: style.filter(Boolean).join(";") }, content ?? "");
}

function lettered({ color, letter }: NonNullable<Cell["piece"]>): string {
  const [body, ink] = TONES[color];
  const disc = `width:24px;margin:auto;border-radius:50%;background:${body};color:${ink}`;
  return element("div", { style: `${disc};font:bold 15px/24px Arial,sans-serif` }, letter);
}

function ring({ color }: NonNullable<Cell["chakra"]>, man = ""): string {
  const style = `width:24px;height:24px;margin:auto;padding:2px;border:3px solid ${TONES[color][0]};border-radius:50%`;
  return element("div", { style }, man);
}
