import { type Kind, NO_KIND, NONE, PAWN, parseSquare, squareAt, squareFile } from "../board.js";
import type { Alphabet } from "./languages.js";
import type { Pattern, Travel } from "./pattern.js";
import { ICCF_PROMOTIONS } from "./write-move.js";

const TRAVEL =
  /^([A-Z])?([a-h])?([1-8])?([-x])?([a-h][1-8])(?::(x)?([a-h][1-8]))?(?:[=/]?([A-Za-z])|=?\(([A-Za-z])\))?[+#]?$/;
const EXCHANGE = /^([a-z])?([a-h][1-8])(?:=|<-?>|↔)([a-z])?([a-h][1-8])$/;
const CASTLING = /^[o0]-?[o0](-?[o0])?$/;
const ICCF = /^([1-8])([1-8])([1-8])([1-8])([1-4])?$/;

const FIGURINE = /[♔-♟]/g;
const UCI_PROMOTION = /^[a-h][1-8][a-h][1-8][qrbn]$/i;

/** Figurines and uci mean the same in every language, and are read as English. */
export function isInternational(text: string): boolean {
  return UCI_PROMOTION.test(text) || text.search(FIGURINE) >= 0;
}

function withLetters(text: string): string {
  return text.replace(FIGURINE, (figurine) => "KQRBNP".charAt((figurine.charCodeAt(0) - "♔".charCodeAt(0)) % 6));
}

/** What tidied text says with its letter case as typed: pieces in upper case, files in lower. */
export function readAsTyped(alphabet: Alphabet, text: string): Pattern | undefined {
  const lettered = withLetters(text);
  return readTravel(alphabet, lettered) ?? readSpecial(alphabet, lettered.toLowerCase());
}

/** What it might say in another letter case: bxc3 may be a bishop's move, and Bxc3 a pawn's. */
export function readInAnyCase(alphabet: Alphabet, text: string): Travel[] {
  const lower = withLetters(text).toLowerCase();
  const byPiece = readTravel(alphabet, lower.charAt(0).toUpperCase() + lower.slice(1));
  // Some first letters are never a pawn's file: a figurine; the B of Bc4, which is too far from bxc4 to be anything but a
  // bishop's move; and the D of Dd4, a queen's move in German.
  const isPiece =
    text.search(FIGURINE) === 0 || (byPiece && /^[A-Z][a-h][1-8]$/.test(text)) || /^([a-h])[-x]?\1/.test(lower);
  return [byPiece, isPiece ? undefined : readTravel(alphabet, lower)].filter((reading) => reading !== undefined);
}

/** Games use the same few thousand texts over and over. */
const MAX_RECALLED = 10_000;

/** `readTravel`, remembered. */
export function recallTravel(alphabet: Alphabet, text: string): Travel | undefined {
  const { travels } = alphabet;
  const known = travels.get(text);
  if (known) return known;
  const travel = readTravel(alphabet, text);
  if (travels.size >= MAX_RECALLED) travels.clear();
  if (travel) travels.set(text, travel);
  return travel;
}

/** SAN, UCI and long algebraic, which differ only in how much they leave out. */
export function readTravel(alphabet: Alphabet, text: string): Travel | undefined {
  const parts = TRAVEL.exec(text);
  if (!parts) return undefined;
  const { 1: letter, 2: file, 3: rank, 4: link, 5: target, 6: exitLink, 7: exit } = parts;
  const kind = alphabet.kind(letter);
  const suffix = alphabet.kind(parts[8] ?? parts[9]);
  if (kind === undefined || suffix === undefined) return undefined;
  const to = parseSquare(target as string);
  const fromFile = file ? file.charCodeAt(0) - 97 : NONE;
  if (!letter && !file && (rank || link)) return undefined;
  // Nobody writes bb4 for a pawn: it is Bb4 in lower case.
  if (!letter && !rank && fromFile === squareFile(to) && alphabet.kind(file)) return undefined;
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
function readSpecial(alphabet: Alphabet, lower: string): Pattern | undefined {
  if (lower === "--" || lower === "0000") return { type: "waiver" };
  const castling = CASTLING.exec(lower);
  if (castling) return { type: "castling", isShort: castling[1] === undefined };
  return readExchange(alphabet, lower) ?? (alphabet.rules.hasIccf ? readIccf(lower) : undefined);
}

function readExchange(alphabet: Alphabet, lower: string): Pattern | undefined {
  const [, oneLetter, one, otherLetter, other] = EXCHANGE.exec(lower) ?? [];
  const [oneKind, otherKind] = [alphabet.kind(oneLetter), alphabet.kind(otherLetter)];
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
