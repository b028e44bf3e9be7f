import {
  MAX_COMMENT_LENGTH,
  MAX_PLIES,
  MAX_TAG_NAME_LENGTH,
  MAX_TAG_VALUE_LENGTH,
  MAX_TAGS,
  MAX_TOKENS,
  MAX_VARIATION_DEPTH,
  type Skipped,
} from "./game.js";
import { Cursor, seesTag, skipSpace, skipToTag, type Token, takeTag, takeToken } from "./lex.js";
import { DOUBTFUL_RESULT, isUnusual, parseResult, type StatedResult } from "./outcome.js";
import { skipToGame } from "./preamble.js";
import { FIELD_TAGS, knownTagName } from "./tags.js";
import { excerpt } from "./text.js";

/** Why a game is refused, and where in the text. */
export interface Fault {
  offset: number;
  move?: string;
  detail: string;
}

export interface ScannedMove {
  text: string;
  offset: number;
  comment: string | null;
  /** Its annotation signs, spaced as the file has them. */
  signs: string;
  variations: ScannedLine[];
}

/** The main line, or a variation. */
export interface ScannedLine {
  offset: number;
  /** The comment before its first move. */
  comment: string | null;
  firstNumber: number | null;
  /** Whether that number has the dots of a move by Black. */
  blackFirst?: boolean;
  moves: ScannedMove[];
  /** Variations that come before its first move, and so replace none. */
  strays: ScannedLine[];
}

/** A game's tags and moves as the file has them, before any rule is asked. */
export interface ScannedGame extends ScannedLine {
  tags: Map<string, { value: string; offset: number }>;
  resultTag: StatedResult | null;
  marker: StatedResult | null;
  /** The first one. From there on the scanner only looks for the game's end. */
  fault: Fault | null;
}

const COMMENT_AFTER_RESULT = /[^\S\n]{0,99}(?=\{)/y;
const HAS_SQUARE = /[a-h][1-8]|^[1-8]{4}/i;
const CASTLING = /^[O0]\W?[O0]/i;
const END_OF_WORD = /(?![^\s{[])/y;
const FIRST_MOVE = /\s{0,99}1\.(?! ?[.…])/y;
const LINE_START = /(?<=\n[^\S\n]{0,99})/y;

/** Cuts normalised text into games. Nothing carries over from one game to the next, so any game can start a text. */
export function* scanGames(text: string, skipped?: Skipped): Generator<ScannedGame> {
  const cursor = new Cursor(text, skipped);
  for (;;) {
    const { offset } = cursor;
    const next = skipToGame(cursor);
    if (next === "none") return;
    if (next === "found") yield new GameScanner(cursor).scan();
    else {
      skipToTag(cursor);
      const detail = `More than ${MAX_TOKENS} lines from here on belong to no game. Delete them.`;
      yield { ...emptyGame(offset), fault: { offset, detail } };
    }
  }
}

/** Normalised text that is to be one game from its first word to its last, with or without tags. */
export function scanOneGame(text: string): ScannedGame {
  const cursor = new Cursor(text);
  skipSpace(cursor);
  const game = new GameScanner(cursor).scan();
  skipSpace(cursor);
  if (!cursor.atEnd)
    game.fault ??= { offset: cursor.offset, detail: "The game has ended before this. Delete the rest." };
  return game;
}

function emptyGame(offset: number): ScannedGame {
  return {
    offset,
    tags: new Map(),
    comment: null,
    firstNumber: null,
    moves: [],
    strays: [],
    resultTag: null,
    marker: null,
    fault: null,
  };
}

/** Whether a game's movetext goes on from here, past any comments. */
function movesFollow(cursor: Cursor): boolean {
  for (skipSpace(cursor); !cursor.atEnd && !seesTag(cursor, false) && !cursor.sees(FIRST_MOVE); skipSpace(cursor)) {
    const token = takeToken(cursor);
    if (token.kind === "move") return HAS_SQUARE.test(token.text) || CASTLING.test(token.text);
    if (token.kind !== "comment") return true;
  }
  return false;
}

type MoveToken = Extract<Token, { kind: "move" }>;

/** To the line's last move, or before its first. Returns all that is said there. */
function appendComment(line: ScannedLine, text: string): string {
  const owner = line.moves.at(-1) ?? line;
  owner.comment = owner.comment ? `${owner.comment} ${text}` : text;
  return owner.comment;
}

class GameScanner {
  private readonly game: ScannedGame;
  private inMovetext: boolean;
  private tokens = 0;
  private countedTags = 0;
  private depth = 0;
  private variationStart = 0;
  /** The variations that are open, outermost first. It is not kept up after a fault. */
  private readonly open: ScannedLine[] = [];
  /** Signs that stand before a line's first move, as ⌓ does. */
  private earlySigns = "";
  private lastTokenEnd = 0;
  private lastNumber: number | null = null;
  private movesSinceNumber = 0;
  /** How many moves the last number stands for: both players', or Black's alone. */
  private movesPerNumber = 2;
  /** Main-line moves other than tempi. */
  private realMoves = 0;

  constructor(private readonly cursor: Cursor) {
    this.game = emptyGame(cursor.offset);
    this.inMovetext = !seesTag(cursor, false);
  }

  scan(): ScannedGame {
    const { cursor } = this;
    for (let goesOn = true; goesOn && !cursor.atEnd; skipSpace(cursor)) {
      goesOn = seesTag(cursor, !this.inMovetext) ? this.scanTag() : this.scanToken();
    }
    if (this.depth > 0) this.refuse(this.variationStart, 'A variation that opens here is never closed. Add its ")".');
    return this.game;
  }

  /** False when the tag belongs to the next game. */
  private scanTag(): boolean {
    if (this.inMovetext) return false;
    const { tags } = this.game;
    const { offset } = this.cursor;
    const { name, value } = takeTag(this.cursor);
    const earlier = tags.get(name);
    const opensGame = earlier && (name === "Event" || earlier.offset === this.game.offset);
    if (opensGame && (tags.size > 1 || earlier.value !== value)) {
      this.cursor.offset = offset;
      return false;
    }
    if (this.givesUp()) return false;
    if (value === null) this.refuse(offset, `The ${excerpt(name)} tag is broken. Write it as [Name "value"].`);
    else if (!earlier) this.addTag(name, value, offset);
    else if (earlier.value === value) return true;
    else if (FIELD_TAGS.has(name)) this.refuse(offset, `There are two different ${name} tags. Delete one.`);
    else this.addTag(name, `${earlier.value}; ${value}`, earlier.offset);
    return true;
  }

  private addTag(name: string, value: string, offset: number): void {
    if (name === "Result") this.game.resultTag = parseResult(value);
    // An export has the tags in which an import kept unclear text, and they must not take it over a limit.
    const base = /^(Result|.*Date)Text$/.exec(name)?.[1];
    const added = base !== undefined && this.game.tags.has(base);
    if (name.length > MAX_TAG_NAME_LENGTH && !added) {
      this.refuse(offset, `The tag name ${excerpt(name)} is over ${MAX_TAG_NAME_LENGTH} characters. Shorten it.`);
    } else if (value.length > MAX_TAG_VALUE_LENGTH) {
      this.refuse(offset, `The ${name} tag is over ${MAX_TAG_VALUE_LENGTH} characters. Shorten it.`);
    } else if (!knownTagName(name) && !added && ++this.countedTags > MAX_TAGS) {
      this.refuse(offset, `The game has more than ${MAX_TAGS} tags. Delete some.`);
    } else this.game.tags.set(name, { value, offset });
  }

  /** False when the game has ended. */
  private scanToken(): boolean {
    const { offset } = this.cursor;
    if (this.startsNextGame()) return false;
    if (this.givesUp()) return false;
    const token = this.takeDoubtfulResult() ?? takeToken(this.cursor);
    const touchesLast = offset === this.lastTokenEnd;
    this.lastTokenEnd = this.cursor.offset;
    // Stray words do not end the tags: a game cut there could lose its Variant tag and be read as orthodox.
    if (token.kind === "move" && HAS_SQUARE.test(token.text)) this.inMovetext = true;
    if (token.kind === "unclosed-comment") {
      this.refuse(offset, 'A comment that opens here is never closed. Add its "}".');
    } else if (token.kind === "(") this.openVariation(offset);
    else if (token.kind === ")") this.closeVariation(offset);
    else if (token.kind === "annotation") this.addSigns(touchesLast ? token.text : ` ${token.text}`);
    else if (this.depth === 0) return this.addToMainLine(token, offset);
    else this.addToVariation(token, offset);
    // A variation may end in a result, but not in one that a first move follows.
    return !(token.kind === "result" && this.cursor.sees(FIRST_MOVE));
  }

  /**
   * 0-0 is castling or a double forfeit, and +/- an evaluation or a forfeit. It is the result only as the game's last
   * word, with no move number of its own, and where the Result tag agrees or it cannot be meant otherwise.
   */
  private takeDoubtfulResult(): Token | null {
    const { cursor, game } = this;
    if (this.depth > 0 || (this.lastNumber !== null && this.movesSinceNumber === 0)) return null;
    const tagged = game.resultTag;
    const repeated = tagged && isUnusual(tagged) && cursor.text.startsWith(tagged.text, cursor.offset);
    if (!repeated && !cursor.sees(DOUBTFUL_RESULT)) return null;

    const ahead = new Cursor(cursor.text);
    ahead.offset = cursor.offset;
    const stated = repeated ? tagged : parseResult(ahead.take(DOUBTFUL_RESULT)?.[0] ?? "");
    const end = repeated ? cursor.offset + tagged.text.length : ahead.offset;
    const agrees = tagged?.forfeit && tagged.result === stated.result;
    const unplayed = game.moves.length === 0 && !game.tags.has("FEN");
    const lacksNumber = this.lastNumber !== null && this.movesSinceNumber === this.movesPerNumber;
    const cannotBeMove = lacksNumber && stated.text.startsWith("0") && !tagged?.result;
    ahead.offset = end;
    if (!(repeated || agrees || unplayed || cannotBeMove) || !ahead.sees(END_OF_WORD) || movesFollow(ahead))
      return null;
    cursor.offset = end;
    return { kind: "result", stated };
  }

  /** Counts a token. Past the limit, the rest of the game is not even scanned. */
  private givesUp(): boolean {
    if (++this.tokens <= MAX_TOKENS) return false;
    const detail = `The game has more than ${MAX_TOKENS} tags, moves, comments and signs. Delete some variations.`;
    this.refuse(this.cursor.offset, detail);
    skipToTag(this.cursor);
    return true;
  }

  /** Games with neither tags nor results are told apart by their numbers starting again. */
  private startsNextGame(): boolean {
    return this.depth === 0 && this.realMoves >= 2 && this.cursor.sees(FIRST_MOVE) && this.cursor.sees(LINE_START);
  }

  private addToMainLine(token: Token, offset: number): boolean {
    if (token.kind === "move") this.addMove(token, offset);
    else if (token.kind === "comment") this.addComment(token.text, offset);
    else if (token.kind === "number") {
      if (this.game.moves.length === 0) this.game.firstNumber ??= token.number;
      this.lastNumber = token.number;
      this.movesSinceNumber = 0;
      this.movesPerNumber = token.forBlack ? 1 : 2;
    } else if (token.kind === "result") {
      this.game.marker = token.stated;
      while (this.cursor.skip(COMMENT_AFTER_RESULT)) this.scanToken();
      return false;
    }
    return true;
  }

  private addToVariation(token: Token, offset: number): void {
    const line = this.open.at(-1);
    if (!line || this.game.fault) return;
    if (token.kind === "move") line.moves.push(this.makeMove(token, offset));
    else if (token.kind === "comment" && token.text) appendComment(line, token.text);
    else if (token.kind === "number" && line.moves.length === 0) {
      line.firstNumber = token.number;
      line.blackFirst = token.forBlack;
    }
  }

  private addSigns(text: string): void {
    const move = (this.open.at(-1) ?? this.game).moves.at(-1);
    if (move) move.signs += text;
    else this.earlySigns += ` ${text}`;
  }

  private makeMove({ text, signs = "" }: MoveToken, offset: number): ScannedMove {
    const all = this.earlySigns ? `${signs}${this.earlySigns} ` : signs;
    this.earlySigns = "";
    return { text, offset, comment: null, signs: all, variations: [] };
  }

  private addMove(token: MoveToken, offset: number): void {
    this.movesSinceNumber++;
    if (this.lastNumber !== 0) this.realMoves++;
    if (this.game.moves.length < MAX_PLIES) this.game.moves.push(this.makeMove(token, offset));
    else this.refuse(offset, `The game has more than ${MAX_PLIES} plies. Shorten it, or split it with a FEN tag.`);
  }

  private addComment(text: string, offset: number): void {
    if (!text || this.game.fault) return;
    if (appendComment(this.game, text).length > MAX_COMMENT_LENGTH) {
      this.refuse(offset, `The comments on one move are over ${MAX_COMMENT_LENGTH} characters. Shorten them.`);
    }
  }

  private openVariation(offset: number): void {
    if (this.depth === 0) this.variationStart = offset;
    if (++this.depth > MAX_VARIATION_DEPTH) {
      this.refuse(offset, `Variations are nested more than ${MAX_VARIATION_DEPTH} deep. Delete the deepest.`);
    }
    if (this.game.fault) return;
    const outer = this.open.at(-1) ?? this.game;
    const replaced = outer.moves.at(-1);
    const line: ScannedLine = { offset, comment: null, firstNumber: null, moves: [], strays: [] };
    (replaced?.variations ?? outer.strays).push(line);
    this.open.push(line);
  }

  private closeVariation(offset: number): void {
    this.open.pop();
    this.earlySigns = "";
    if (this.depth > 0) this.depth--;
    else this.refuse(offset, 'This ")" closes no variation. Delete it, or add its "(".');
  }

  private refuse(offset: number, detail: string): void {
    this.game.fault ??= { offset, detail };
  }
}
