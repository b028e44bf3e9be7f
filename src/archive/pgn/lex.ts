// The smallest parts of a file: its tags, and the tokens of its movetext.
import { MAX_COMMENT_LENGTH, MAX_TAG_VALUE_LENGTH, type Skipped } from "./game.js";
import { DASH, parseResult, RESULT, type StatedResult } from "./outcome.js";
import { FIELD_TAGS, knownTagName } from "./tags.js";
import { unescapeComment, unescapeTagName, unescapeTagValue } from "./text.js";

/** The text that the reader works on: lines end in `\n`, and there are no NULs. Doing this twice changes nothing. */
export function normaliseLines(text: string): string {
  return text.replaceAll("\0", "").replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
}

/** A place in a text. Its patterns are sticky (`/y`), so they match here or not at all. */
export class Cursor {
  offset = 0;

  constructor(
    readonly text: string,
    readonly skipped: Skipped = { variations: 0, annotations: 0, textLines: 0 },
  ) {}

  get atEnd(): boolean {
    return this.offset >= this.text.length;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    return pattern.test(this.text);
  }

  skip(pattern: RegExp): boolean {
    const seen = this.sees(pattern);
    if (seen) this.offset = pattern.lastIndex;
    return seen;
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.text);
    if (match) this.offset = pattern.lastIndex;
    return match;
  }

  takeLine(): string {
    return this.take(/[^\n]*/y)?.[0] ?? "";
  }
}

/** Gives the line number of each offset, in time linear in the text. The offsets must come in order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let lineEnd = text.indexOf("\n");
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
    return line;
  };
}

// Wide enough for the longest name with every digit spelt out.
const NAME = String.raw`[A-Za-z][^\s[\]{}"“”„«'‘]{0,999}`;
const GAP = String.raw`[^\S\n]{0,99}`;

/** The start of a tag pair, up to its opening quote. */
export const TAG_START = String.raw`\[${GAP}${NAME}${GAP}["“”„«]`;

const QUOTED_START = new RegExp(TAG_START, "y");
const TWO_UNQUOTED_TAGS = /\[(\w{1,9}) [^\n]{0,199}\s{1,99}\[(?!\1)(?:Site|Date|Round|White|Black|Result) [^"“”„«]/iy;
const NEXT_TAG = new RegExp(TAG_START, "g");
const OPENING = new RegExp(String.raw`\[${GAP}(${NAME})${GAP}`, "y");
/** A mail program may have wrapped the value. */
const quoted = (open: string, close: string): RegExp =>
  new RegExp(
    String.raw`[${open}]((?:[^${close}\\\n]|\\.|\n(?![\s>]{0,99}\[)){0,${2 * MAX_TAG_VALUE_LENGTH}})[${close}]\s{0,99}\]`,
    "y",
  );
const STRAIGHT_VALUE = quoted('"', '"');
const CURLY_VALUE = quoted("“”„«", '"“”»');

export interface Tag {
  name: string;
  /** Null when there is no telling where it ends. */
  value: string | null;
}

/** Whether a tag starts here. Unless tags are `expected`, one without quotes must not look like a [Title]. */
export function seesTag(cursor: Cursor, expected: boolean): boolean {
  if (cursor.text[cursor.offset] !== "[") return false;
  if (cursor.sees(QUOTED_START)) return true;
  OPENING.lastIndex = cursor.offset;
  const name = OPENING.exec(cursor.text)?.[1];
  if (name === undefined || expected) return name !== undefined;
  const known = knownTagName(name);
  return known !== undefined && (known === "Event" || FIELD_TAGS.has(known) || cursor.sees(TWO_UNQUOTED_TAGS));
}

/** Gives up on what comes before the next tag. */
export function skipToTag(cursor: Cursor): void {
  NEXT_TAG.lastIndex = cursor.offset;
  cursor.offset = NEXT_TAG.exec(cursor.text)?.index ?? cursor.text.length;
}

/** Takes the tag that `seesTag` saw. */
export function takeTag(cursor: Cursor): Tag {
  const typedName = cursor.take(OPENING)?.[1] ?? "";
  const value = (cursor.take(STRAIGHT_VALUE) ?? cursor.take(CURLY_VALUE))?.[1] ?? looseValue(cursor.takeLine());
  return {
    name: knownTagName(typedName) ?? unescapeTagName(typedName),
    value: value === null ? null : unescapeTagValue(value),
  };
}

/** Reads a line with unescaped, single or missing quotes, or no last bracket, unless it holds a further tag. */
function looseValue(line: string): string | null {
  const text = line.trimEnd();
  if (!/["“”»\]]$/.test(text) || new RegExp(TAG_START).test(text)) return null;
  const value = text.replace(/\]$/, "").trimEnd();
  return /^['‘].*['’]$/s.test(value) ? value.slice(1, -1) : value.replace(/^["“”„«]|["“”»]$/g, "");
}

export type Token =
  /** `signs` is the end of its word, from any check sign on. */
  | { kind: "move"; text: string; signs?: string }
  | { kind: "number"; number: number; forBlack: boolean }
  | { kind: "comment" | "annotation"; text: string }
  | { kind: "result"; stated: StatedResult }
  | { kind: "unclosed-comment" | "(" | ")" };

/** No decision about a token looks further past its start than this. */
export const LOOKAHEAD = 2 * MAX_COMMENT_LENGTH;

// Commas part moves in some files, and DOS editors end theirs with Ctrl-Z.
// biome-ignore lint/suspicious/noControlCharactersInRegex: see above
const SPACE = /[\s,\u200b\x1a]+|<br ?\/?>|(?<=^|\n)>[> ]*|(?<=(?:^|\n)[ \t]{0,9})%[^\n]*/y;
/** With no dot, four or five digits are an ICCF move and zeros are castling. */
const NUMBER = /(\d{1,9})(?: ?([.…]+(?:\s{0,9}[.…]+){0,2})|(?<=(?<!\d)[1-9]\d{0,2})(?![\dA-Za-z\-‐‑‒–—−]))/y;
/** Nearly every move, found without trying all that a word might be. */
const PLAIN_MOVE = /(?:[KQRBN][a-h]?x?|[a-h]x)?[a-h][1-8](\+?)(?=[ \n])/y;
const WORD = /[^\s{}()[\];$*,!?+#<\u200b]+(?:<-?>\w+)?(?:(?<=\d=?)\([A-Za-z♔-♟]\))?[+#]*/y;
/** As in gxh8+=Q. Only a pawn's move counts: in Rd8+N the N marks a novelty. */
const CHECK_THEN_PROMOTION = /(?:[a-h][27]?[-x]?)?[a-h][18][+#]{1,2}=?(?:[A-Z♔-♟]|\([A-Z♔-♟]\))(?![A-Za-z\d])[+#]*/y;
const SIGNS = `${DASH}+#!?=/.…±∓∞⩲⩱⨀○⟳↑→⇆⇄□∆⌓‼⁇⁉⁈†‡~`;
const TRAILING_SIGNS = new RegExp(String.raw`(?<=[\dA-Za-z])(?![+#]+$)[${SIGNS}]{1,8}$`);
/** N marks a novelty and D a diagram, but in "N f3" it would turn a knight's move into a pawn's. */
const ANNOTATION = new RegExp(
  String.raw`\$\d+|(?!--|—(?!\+)|––)[${SIGNS}]+|(?:e\.? ?p\.?|[ND](?! [a-h][1-8])|TN|RR|inf|ch)(?![^\s()[{+#!?*])`,
  "y",
);
const REMARK = /(?:(?:white|black) )?resign(?:s|ed)\b|(?:check|stale)?mate\b|drawn?(?: agreed)?\b/iy;

const BRACE = /[{}]/g;
const BRACE_OR_TAG_LINE = new RegExp(String.raw`[{}]|\n[ \t>]{0,99}${TAG_START}`, "g");

/** Skips white space, `%` lines and the `>` of quoted mail. */
export function skipSpace(cursor: Cursor): void {
  while (cursor.skip(SPACE));
}

/** Takes one token of movetext, and always moves on. Whatever is nothing else is a move, for the rules to judge. */
export function takeToken(cursor: Cursor): Token {
  const first = cursor.text.charAt(cursor.offset);
  if (first === "{") return takeComment(cursor);
  if (first === ";") return { kind: "comment", text: unescapeComment(cursor.takeLine().slice(1)) };
  if (first === "(" || first === ")") {
    cursor.offset++;
    return { kind: first };
  }
  const plain = cursor.take(PLAIN_MOVE);
  if (plain) return { kind: "move", text: plain[0], signs: plain[1] };
  const result = cursor.take(RESULT);
  if (result) return { kind: "result", stated: parseResult(result[0]) };
  const number = cursor.take(NUMBER);
  if (number) return { kind: "number", number: Number(number[1]), forBlack: (number[2] ?? ".") !== "." };
  const annotation = cursor.take(ANNOTATION);
  if (annotation) return { kind: "annotation", text: annotation[0] };
  const remark = cursor.take(REMARK);
  if (remark) return { kind: "comment", text: remark[0] };
  const word = (cursor.take(CHECK_THEN_PROMOTION) ?? cursor.take(WORD))?.[0];
  if (word) {
    const text = word.replace(TRAILING_SIGNS, "");
    let end = text.length;
    while (text[end - 1] === "+" || text[end - 1] === "#") end--;
    return { kind: "move", text, signs: word.slice(end) };
  }
  cursor.offset++;
  return { kind: "move", text: first };
}

function takeComment(cursor: Cursor): Token {
  const start = cursor.offset + 1;
  const { end, closed } = findCommentEnd(cursor.text, start);
  cursor.offset = closed ? end + 1 : end;
  return closed
    ? { kind: "comment", text: unescapeComment(cursor.text.slice(start, end)) }
    : { kind: "unclosed-comment" };
}

/**
 * A comment ends at its first `}`, with two exceptions that real files need: it may hold a pair of braces,
 * and one that was never closed stops at the next game's tags rather than swallow that game.
 */
function findCommentEnd(text: string, start: number): { end: number; closed: boolean } {
  const next = search(BRACE, text.slice(start, start + LOOKAHEAD), 0);
  if (next?.[0] === "}") return { end: start + next.index, closed: true };

  let opened = 0;
  let mark = search(BRACE_OR_TAG_LINE, text, start);
  for (; mark?.[0] === "{"; mark = search(BRACE_OR_TAG_LINE, text, mark.index + 1)) opened++;
  if (mark?.[0] !== "}") return { end: mark?.index ?? text.length, closed: false };

  let end = mark.index;
  for (; opened > 0; opened--) {
    mark = search(BRACE_OR_TAG_LINE, text.slice(0, start + LOOKAHEAD), end + 1);
    if (mark?.[0] !== "}") break;
    end = mark.index;
  }
  return { end, closed: true };
}

function search(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}
