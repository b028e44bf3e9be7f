import { type Kind, letterToKind, NO_KIND, NONE, PAWN, parseSquare, squareAt, squareFile } from "../board.js";
import type { Rules } from "../state.js";
import type { Pattern, Travel } from "./pattern.js";
import { ICCF_PROMOTIONS } from "./write-move.js";

const TRAVEL =
  /^([A-Z])?([a-h])?([1-8])?([-x])?([a-h][1-8])(?::(x)?([a-h][1-8]))?(?:[=/]?([A-Za-z])|=?\(([A-Za-z])\))?[+#]?$/;
const EXCHANGE = /^([a-z])?([a-h][1-8])(?:=|<-?>|↔)([a-z])?([a-h][1-8])$/;
const CASTLING = /^[o0]-?[o0](-?[o0])?$/;
const ICCF = /^([1-8])([1-8])([1-8])([1-8])([1-4])?$/;

const MOVE_NUMBER = /^(?:\d+\s*)?\.[.\s]*/;
const ANNOTATIONS = /(?:[+#!?\s]|\(?e\.?\s?p\.?\)?)+$/i;
const FIGURINE = /[♔-♟]/g;

/** Undoes what keyboards, word processors and scoresheets add to a move. Figurines stay. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim()
    .replace(MOVE_NUMBER, "")
    .replace(ANNOTATIONS, "")
    .replace(/^—$/, "--") // What smart punctuation makes of the waiver.
    .replace(/[\p{Dash_Punctuation}−]/gu, "-")
    .replace(/×/g, "x");
}

function withLetters(text: string): string {
  return text.replace(FIGURINE, (figurine) => "KQRBNP".charAt((figurine.charCodeAt(0) - "♔".charCodeAt(0)) % 6));
}

/** What tidied text says with its letter case as typed: pieces in upper case, files in lower. */
export function readAsTyped(rules: Rules, text: string): Pattern | undefined {
  const lettered = withLetters(text);
  return readTravel(rules, lettered) ?? readSpecial(rules, lettered.toLowerCase());
}

/** What it might say in another letter case: bxc3 may be a bishop's move, and Bxc3 a pawn's. */
export function readInAnyCase(rules: Rules, text: string): Travel[] {
  const lower = withLetters(text).toLowerCase();
  const byPiece = readTravel(rules, lower.charAt(0).toUpperCase() + lower.slice(1));
  // Some first letters are never a pawn's file: a figurine; the B of Bc4, which is too far from bxc4 to be anything but a
  // bishop's move; and the D of Dd4, a queen's move in German.
  const isPiece =
    text.search(FIGURINE) === 0 || (byPiece && /^[A-Z][a-h][1-8]$/.test(text)) || /^([a-h])[-x]?\1/.test(lower);
  return [byPiece, isPiece ? undefined : readTravel(rules, lower)].filter((reading) => reading !== undefined);
}

/** `NO_KIND` for no letter, and undefined for one that is not of this variant. */
function kindIn(rules: Rules, letter: string | undefined): Kind | undefined {
  if (letter === undefined) return NO_KIND;
  const kind = letterToKind(letter);
  return rules.kinds.includes(kind) ? kind : undefined;
}

/** SAN, UCI and long algebraic, which differ only in how much they leave out. */
export function readTravel(rules: Rules, text: string): Travel | undefined {
  const parts = TRAVEL.exec(text);
  if (!parts) return undefined;
  const { 1: letter, 2: file, 3: rank, 4: link, 5: target, 6: exitLink, 7: exit } = parts;
  const kind = kindIn(rules, letter);
  const suffix = kindIn(rules, parts[8] ?? parts[9]);
  if (kind === undefined || suffix === undefined) return undefined;
  const to = parseSquare(target as string);
  const fromFile = file ? file.charCodeAt(0) - 97 : NONE;
  if (!letter && !file && (rank || link)) return undefined;
  // Nobody writes bb4 for a pawn: it is Bb4 in lower case.
  if (!letter && !rank && fromFile === squareFile(to) && kindIn(rules, file)) return undefined;
  return {
    type: "travel",
    kind: letter || rank ? kind : PAWN,
    fromFile,
    fromRank: rank ? Number(rank) - 1 : NONE,
    to,
    exit: exit ? parseSquare(exit) : NONE,
    captures: link === "x" || exitLink === "x",
    suffix,
  };
}

/** The forms in which letter case tells nothing. */
function readSpecial(rules: Rules, lower: string): Pattern | undefined {
  if (lower === "--" || lower === "0000") return { type: "waiver" };
  const castling = CASTLING.exec(lower);
  if (castling) return { type: "castling", isShort: castling[1] === undefined };
  return readExchange(rules, lower) ?? (rules.hasIccf ? readIccf(lower) : undefined);
}

function readExchange(rules: Rules, lower: string): Pattern | undefined {
  const [, oneLetter, one, otherLetter, other] = EXCHANGE.exec(lower) ?? [];
  const [oneKind, otherKind] = [kindIn(rules, oneLetter), kindIn(rules, otherLetter)];
  if (!one || !other || oneKind === undefined || otherKind === undefined) return undefined;
  return {
    type: "exchange",
    ends: [
      { kind: oneKind, square: parseSquare(one) },
      { kind: otherKind, square: parseSquare(other) },
    ],
  };
}

function readIccf(text: string): Travel | undefined {
  const digits = ICCF.exec(text);
  if (!digits) return undefined;
  const index = (place: number): number => Number(digits[place]) - 1;
  return {
    type: "travel",
    kind: NO_KIND,
    fromFile: index(1),
    fromRank: index(2),
    to: squareAt(index(3), index(4)),
    exit: NONE,
    captures: false,
    suffix: ICCF_PROMOTIONS[Number(digits[5] ?? 0)] as Kind,
  };
}
