// Tells a game without tags from the titles, mail headers and signatures around games.
import { MAX_TOKENS } from "./game.js";
import { type Cursor, seesTag, skipSpace, TAG_START, takeToken } from "./lex.js";

const ALGEBRAIC = "[A-Za-z♔-♟]?[a-h]?[1-8]?[-–x×:]?[a-h][1-8]|[O0o][-–][O0o]";
const MOVE = String.raw`(?:${ALGEBRAIC})(?!\d)[^\s{([*]{0,9}`;
const ICCF = String.raw`[1-8]{4,5}\b`;
const NUMBERED_LINE = new RegExp(
  [
    // A move, a comment or nothing after the number …
    String.raw`\d{1,4} ?[.…]+[\s.…]{0,99}(?:${MOVE}|${ICCF}|--|\{)`,
    String.raw`\d{1,3}[^\S\n]{1,9}${MOVE}`,
    // … or a first move that cannot be read, which must be reported and not passed over.
    String.raw`\d{1,3}\. ?[^\s\d[*][^\n[*]{0,20}?(?: ${MOVE}|[1-9] [^\n[*]{0,20}?\d\. ?[^\s\d[])`,
  ].join("|"),
  "y",
);
const UNNUMBERED_LINE = new RegExp(
  String.raw`${MOVE}(?:[\s,]{1,99}(?:${MOVE}|[{(*$]|1-0|0-1|1/2)|[{*])|${ICCF}\s{1,99}${ICCF}`,
  "y",
);
const TAG_OR_LINE_END = new RegExp(String.raw`${TAG_START}|\n|$`, "g");
/** Text that runs into a whole game, as in "My win: 1. f3 e5 2. g4 Qh4# 0-1". */
const GAME_IN_TEXT = new RegExp(
  String.raw`\b1\. ?${MOVE} ${MOVE} 2\. ?${MOVE}(?=[^\n]{0,80}?(?:\b5\. ?${MOVE}|(?:1-0|0-1|1/2|\*)[ \t]{0,9}$))`,
);

/** Moves on to the start of the next game. */
export function skipToGame(cursor: Cursor): "found" | "none" | "too-far" {
  // Comments belong to a game without tags that follows them directly; above tags they are a title.
  let commentsStart: number | null = null;
  let steps = 0;
  const skipComments = (): void => {
    if (commentsStart === null) return;
    cursor.skipped.textLines += cursor.text.slice(commentsStart, cursor.offset).trim().split("\n").length;
    commentsStart = null;
  };
  for (skipSpace(cursor); !cursor.atEnd; skipSpace(cursor)) {
    const start = cursor.offset;
    if (seesTag(cursor, false)) break;
    if (++steps > MAX_TOKENS) return "too-far";
    if (cursor.text[start] === "{") {
      commentsStart ??= start;
      if (takeToken(cursor).kind === "comment") continue;
    } else if (!cursor.sees(NUMBERED_LINE) && !cursor.sees(UNNUMBERED_LINE)) {
      skipComments();
      cursor.skipped.textLines++;
      if (skipText(cursor)) return "found";
      continue;
    }
    cursor.offset = commentsStart ?? start;
    return "found";
  }
  skipComments();
  return cursor.atEnd ? "none" : "found";
}

/** Skips to the end of the line, or to a game that starts within it. True for a game without tags. */
function skipText(cursor: Cursor): boolean {
  const start = cursor.offset;
  if (";%".includes(cursor.text.charAt(start))) {
    cursor.takeLine();
    return false;
  }
  TAG_OR_LINE_END.lastIndex = start + 1;
  const end = TAG_OR_LINE_END.exec(cursor.text)?.index ?? cursor.text.length;
  const line = cursor.text.slice(start, end);
  const game = /^Subject:/i.test(line) ? -1 : line.search(GAME_IN_TEXT);
  cursor.offset = game < 0 ? end : start + game;
  return game >= 0;
}
