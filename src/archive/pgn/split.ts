import { MAX_GAME_LENGTH } from "./game.js";
import { LOOKAHEAD, lineCounter, normaliseLines } from "./lex.js";
import { scanGames } from "./scan.js";

export interface PgnPiece {
  /** Whole games, to be sent as UTF-8. */
  text: string;
  /** The file's line on which the piece starts, from 1. */
  line: number;
  /** How many of the file's games come before the piece. */
  index: number;
}

/**
 * Cuts a text of any size into pieces of about `size` characters, always between games:
 * reading the pieces gives what reading the whole file would. Throws if one game runs past `MAX_GAME_LENGTH`.
 */
export async function* splitPgn(
  chunks: AsyncIterable<string> | Iterable<string>,
  size: number,
): AsyncGenerator<PgnPiece> {
  // What is still to be handed out.
  let rest: PgnPiece = { text: "", line: 1, index: 0 };
  let wanted = size + 2 * LOOKAHEAD;
  for await (const text of normalisedText(chunks)) {
    rest.text += text;
    if (rest.text.length < wanted) continue;
    // Text that is yet to come may change how the last of this is read.
    rest = yield* cut(rest, size, rest.text.length - 2 * LOOKAHEAD);
    if (rest.text.length > size + MAX_GAME_LENGTH) {
      throw new Error(`No game ends within ${MAX_GAME_LENGTH} characters of line ${rest.line}. Is this a PGN file?`);
    }
    // Growing by half keeps the time linear when a game is far longer than a piece.
    wanted = Math.max(size + 4 * LOOKAHEAD, 1.5 * rest.text.length);
  }
  const last = yield* cut(rest, size, rest.text.length);
  yield last;
}

/** Yields the pieces that end by `limit`, and returns what is left. */
function* cut(whole: PgnPiece, size: number, limit: number): Generator<PgnPiece, PgnPiece> {
  const lineAt = lineCounter(whole.text);
  let start = { offset: 0, line: whole.line, index: whole.index };
  let index = whole.index;
  for (const { offset } of scanGames(whole.text)) {
    if (offset > limit) break;
    if (index > start.index && offset - start.offset >= size) {
      yield { text: whole.text.slice(start.offset, offset), line: start.line, index: start.index };
      start = { offset, line: whole.line + lineAt(offset) - 1, index };
    }
    index++;
  }
  return { text: whole.text.slice(start.offset), line: start.line, index: start.index };
}

async function* normalisedText(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
  let held = "";
  for await (const chunk of chunks) {
    const text = held + chunk.replaceAll("\0", "");
    // It may be half of a CRLF.
    held = text.endsWith("\r") ? "\r" : "";
    yield normaliseLines(held ? text.slice(0, -1) : text);
  }
  yield normaliseLines(held);
}
