import { type Cell, type DiagramOptions, layOut } from "../../diagrams/layout.js";
import { boardText, listMarks, pieceNames } from "../../diagrams/text.js";
import type { MoveView } from "../../events/index.js";
import { findMove, moveSquares, type Position, parseFen, type VariantId, variants } from "../../rules/index.js";
import { ClientError, dim, type Line, type Span, type Terminal } from "./terminal.js";

/** Of the 256 colours. Both shades are dark enough for a white piece and light enough for a black one. */
const SQUARES = { light: 180, dark: 137, movedLight: 143, movedDark: 100, check: 160 };
const INKS = { white: 231, black: 16 };

/** The filled figures serve for both sides. U+FE0E keeps the pawn from being drawn as an emoji. */
const FIGURES: Record<string, string> = { K: "♚", Q: "♛", R: "♜", B: "♝", N: "♞", P: "♟\ufe0e" };

export interface Scene extends Omit<DiagramOptions, "lastMove"> {
  variant: VariantId;
  fen: string;
  last?: { before: string; move: MoveView };
}

/** In colour on a terminal, and in plain ASCII elsewhere. */
export function drawBoard(terminal: Terminal, { variant, fen, last, ...view }: Scene): Line[] {
  const position = readPosition(variant, fen);
  const before = last && readPosition(variant, last.before);
  const move = before && findMove(before, last.move.uci);
  const options = { ...view, lastMove: before && typeof move === "number" ? moveSquares(before, move) : [] };
  return terminal.hasColors ? colorBoard(position, options) : boardText(position, options).trimEnd().split("\n");
}

function readPosition(variant: VariantId, fen: string): Position {
  const position = variants[variant] && parseFen(variants[variant], fen);
  if (position?.ok) return position.value;
  throw new ClientError(`This version of Couplet cannot draw that ${variant} position. Install a later one.`);
}

function colorBoard(position: Position, options: DiagramOptions): Line[] {
  const { files, rows, seams } = layOut(position, options);
  const names = pieceNames(position);
  const seam = (at: number): string => (seams.includes(at) ? ":" : at % 8 === 0 ? " " : "");
  const line = (label: string, columns: Span[], divider = seam): Line => [
    dim(` ${label}`),
    ...columns.flatMap((column, at) => [divider(at), column]),
    divider(8),
  ];
  const letters = files.map((file) => dim(` ${file} `));
  const legend = [...listMarks(position), ...names];
  return [
    ...rows.map(({ rank, cells }) =>
      line(
        rank,
        cells.map((cell) => colorSquare(cell, names.length === 0)),
      ),
    ),
    line(" ", letters, (at) => seam(at) && " "),
    ...(legend.length > 0 ? ["", ...legend.map(dim)] : []),
  ];
}

function colorSquare({ piece, chakra, dark, moved, check }: Cell, hasFigures: boolean): Span {
  const shade = moved ? (dark ? "movedDark" : "movedLight") : dark ? "dark" : "light";
  const sign = piece ? (hasFigures && FIGURES[piece.letter]) || piece.letter : " ";
  const [open, close] = chakra ? (chakra.color === "white" ? "()" : "{}") : "  ";
  const ink = INKS[(piece ?? chakra)?.color ?? "black"];
  return { text: `${open}${sign}${close}`, style: `1;38;5;${ink};48;5;${SQUARES[check ? "check" : shade]}` };
}
