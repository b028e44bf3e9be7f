import type { Color, Variant } from "../api/types.js";

export type Face = "K" | "N";

export interface Piece {
  color: Color;
  letter: string;
  /** As its variant calls it. */
  name: string;
}

/** What a FEN shows. Nothing here knows how a piece moves. */
export interface Layout {
  pieces: Map<string, Piece>;
  chakras: Map<string, { color: Color; face: Face }>;
  turn: Color;
  moveNumber: number;
  /** Whether the side to move has a tempo left. */
  hasTempo: boolean;
}

export const FILES = [..."abcdefgh"];
export const RANKS = [..."87654321"];

export function pieceOf(variant: Variant, letter: string, color: Color): Piece {
  const upper = letter.toUpperCase();
  return { color, letter: upper, name: variant.pieces.find((piece) => piece.letter === upper)?.name ?? "pawn" };
}

export function readFen(variant: Variant, fen: string): Layout {
  const [placement = "", turn, , , , moveNumber = "1", extra = ""] = fen.split(" ");
  const colorOf = (letter: string): Color => (letter === letter.toUpperCase() ? "white" : "black");
  const cells = [...placement.replace(/\d/g, (run) => ".".repeat(Number(run))).replaceAll("/", "")];
  const pieces: Layout["pieces"] = new Map();
  cells.forEach((letter, index) => {
    if (letter !== ".")
      pieces.set(`${FILES[index % 8]}${RANKS[index >> 3]}`, pieceOf(variant, letter, colorOf(letter)));
  });
  const chakras: Layout["chakras"] = new Map();
  for (const [, face = "", square = ""] of extra.matchAll(/([KNkn])([a-h][1-8])/g)) {
    chakras.set(square, { color: colorOf(face), face: face.toUpperCase() as Face });
  }
  const hasTempo = /^[Tt-]+\d$/.test(extra);
  return { pieces, chakras, turn: turn === "b" ? "black" : "white", moveNumber: Number(moveNumber), hasTempo };
}

export function isDark(square: string): boolean {
  return (square.charCodeAt(0) + square.charCodeAt(1)) % 2 === 0;
}

export const FACE_NAMES = { K: "king", N: "knight" } as const;

/** "a2, white sword, white chakra with the king face up". */
export function describeSquare({ pieces, chakras }: Layout, square: string): string {
  const piece = pieces.get(square);
  const chakra = chakras.get(square);
  const contents = [
    piece && `${piece.color} ${piece.name}`,
    chakra && `${chakra.color} chakra with the ${FACE_NAMES[chakra.face]} face up`,
  ];
  return [square, ...contents].filter(Boolean).join(", ");
}

export function hasChakras(variant: Variant): boolean {
  return readFen(variant, variant.startFen ?? "").chakras.size > 0;
}

/** The first of these positions with that placement and side to move, and if possible the same chakras; or -1. */
export function findPosition(fens: string[], wanted: string): number {
  const fields = (fen: string): string[] => fen.trim().split(/\s+/);
  const chakras = (fen: string): string | undefined => fields(fen)[6]?.split(",").sort().join();
  const [placement, turn = "w"] = fields(wanted);
  const isAlike = (fen: string): boolean => fen.startsWith(`${placement} ${turn} `);
  const same = fens.findIndex((fen) => isAlike(fen) && chakras(fen) === chakras(wanted));
  return same >= 0 && /[a-h][1-8]/.test(chakras(wanted) ?? "") ? same : fens.findIndex(isAlike);
}
