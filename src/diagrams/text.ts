import { type Position, variants } from "../rules/index.js";
import { type Cell, type DiagramOptions, layOut } from "./layout.js";
import { caption, lastMovePhrase, listChakras, SEAM_PHRASE } from "./words.js";

const BRACKETS = { white: "()", black: "{}" } as const;
const KNOWN_TO_ALL = new Set(variants.standard.pieces.map(({ name }) => name));
const NAMES_PER_LINE = 4;

/** A diagram in plain ASCII, narrow enough for mail. White's pieces are capitals, as in a FEN. */
export function boardText(position: Position, options: DiagramOptions = {}): string {
  const { files, rows, seams } = layOut(position, options);
  const cells = rows.flatMap((row) => row.cells);
  // A chakra's brackets and a mark need four columns between them.
  const width = cells.some(({ chakra }) => chakra) ? 4 : 3;

  function line(label: string, columns: readonly string[], edge: string, seam: string): string {
    const divider = (at: number): string => (seams.includes(at) ? seam : at % 8 === 0 ? edge : "");
    return `${label} ${columns.map((text, at) => divider(at) + text.padEnd(width)).join("")}${divider(8)}`.trimEnd();
  }

  const border = line(" ", Array(8).fill("-".repeat(width)), "+", "+");
  const letters = files.map((file) => ` ${file}`);
  const lines = [
    border,
    ...rows.map((row) => line(row.rank, row.cells.map(cellText), "|", ":")),
    border,
    line(" ", letters, " ", " "),
    "",
    `${caption(position)}. White's pieces are capitals.`,
    ...legend(position, cells, options),
  ];
  return `${lines.join("\n")}\n`;
}

function cellText({ piece, chakra, moved, check }: Cell): string {
  const letter = (piece?.color === "black" ? piece.letter.toLowerCase() : piece?.letter) ?? ".";
  const mark = check ? "!" : moved ? "*" : "";
  if (!chakra) return ` ${letter}${mark}`;
  const [open, close] = BRACKETS[chakra.color];
  return `${open}${letter}${close}${mark}`;
}

function legend(position: Position, cells: readonly Cell[], { lastMove }: DiagramOptions): string[] {
  const move = lastMovePhrase(lastMove);
  const checked = cells.find(({ check }) => check);
  const entries = [move && `*  ${move}`, checked && `!  Check on ${checked.square}`];
  return [...entries.flatMap((entry) => entry || []), ...listMarks(position), ...pieceNames(position)];
}

/** What the signs for a seam and for chakras mean. */
export function listMarks(position: Position): string[] {
  const chakras = listChakras(position).map(({ color, phrase }) => `${BRACKETS[color]} ${phrase}`);
  return position.variant.wraps ? [`:  ${SEAM_PHRASE}`, ...chakras] : chakras;
}

/** What the letters mean, where a chess player would not know. */
export function pieceNames({ variant }: Position): string[] {
  if (variant.pieces.every(({ name }) => KNOWN_TO_ALL.has(name))) return [];
  const names = variant.pieces.map(({ letter, name }) => `${letter} ${name}`);
  return Array.from({ length: Math.ceil(names.length / NAMES_PER_LINE) }, (_, line) =>
    names.slice(line * NAMES_PER_LINE, (line + 1) * NAMES_PER_LINE).join("   "),
  );
}
