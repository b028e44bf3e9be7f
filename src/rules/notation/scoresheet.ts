// What people write around a move: its number, annotations and a draw offer.

import { checkText, misuse } from "../guards.js";

/** Several times the longest move with its number and its annotations. */
export const MAX_MOVE_LENGTH = 100;

const MOVE_NUMBER = /^(?:(\d+)\s*)?(\.[.\s]*)/;
const ANNOTATIONS = /(?:[+#!?\s]|\(?e\.?\s?p\.?\)?)+$/i;
/** FIDE's (=) and its plain relatives. A bare = is none: it also means "equal", and starts a promotion. */
const DRAW_OFFER = /(?:[([]\s*(?:=|draw(?: offer(?:ed)?)?)[?\s]*[)\]]|\sdraw\s?\?)[+#!?\s]*$/i;
/** What stands between a square and its promotion in gxh8+=Q and e8 = Q. */
const BEFORE_PROMOTION = /(?<=[1-8])(?:[+#\s]*=\s*|[+#]+)(?=\(?[a-z♔-♟]\)?$)/i;

export interface Entry {
  /** The move alone. Figurines stay. */
  move: string;
  /** `isBlacks` where more than one dot follows it. */
  number?: { value: number; isBlacks: boolean };
  offersDraw: boolean;
}

/** Takes a scoresheet's entry apart, and undoes what keyboards and word processors did to it. */
export function readEntry(text: string): Entry {
  const plain = text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim();
  const [prefix = "", digits, dots = ""] = MOVE_NUMBER.exec(plain) ?? [];
  const numberless = plain.slice(prefix.length);
  const offerless = numberless.replace(DRAW_OFFER, "");
  const move = offerless
    .replace(ANNOTATIONS, "")
    .replace(BEFORE_PROMOTION, "=")
    .replace(/^—$/, "--") // What smart punctuation makes of the waiver.
    .replace(/[\p{Dash_Punctuation}−]/gu, "-")
    .replace(/×/g, "x");
  const number = digits && move ? { value: Number(digits), isBlacks: dots.includes(".", 1) } : undefined;
  return { move, number, offersDraw: offerless !== numberless };
}

/** Whether a written move ends in a draw offer, as "Nf3 (=)" does. */
export function offersDraw(text: string): boolean {
  const trimmed = checkText(text, "the move").trim();
  return trimmed.length <= MAX_MOVE_LENGTH && readEntry(trimmed).offersDraw;
}

/**
 * Whether the moves of one game write P for something other than the pawn, as Dutch does for the knight: some start
 * with P, and yet others are pawn moves with no letter. Such a game may be legal in English, and is still not English.
 */
export function usesPForPiece(texts: readonly string[]): boolean {
  if (!Array.isArray(texts)) throw misuse("an array of written moves", texts);
  for (const text of texts) checkText(text, "each move");
  return (
    texts.some((text) => /^P[a-h1-8x]/.test(text)) &&
    texts.some((text) => /^[a-h](x?[a-h])?[1-8](?![-x]?[a-h][1-8])/.test(text))
  );
}
