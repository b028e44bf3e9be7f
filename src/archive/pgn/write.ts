import {
  findMove,
  isOrthodoxMove,
  type Move,
  makeFen,
  type Position,
  parseFen,
  parseMove,
  play,
  variants,
} from "../../rules/index.js";
import type { PgnDialect, PgnGame, PgnMove } from "./game.js";
import { FIELD_TAGS, knownTagName, ROSTER, variantTag } from "./tags.js";
import { escapeComment, escapeTagName, escapeTagValue, JOINER } from "./text.js";

const MAX_COLUMNS = 79;
/** Leaves room for a joiner at each end. */
const LONGEST_WORD = MAX_COLUMNS - 2;
const WORD_PIECE = new RegExp(`.{1,${LONGEST_WORD}}(?<![\\ud800-\\udbff])`, "g");
/** At the start of a line, even in a comment, readers take these for an escape line or for the next game. */
const MISLEADING_START = /^(?:%|>*\[(?!%))/;

/** One game in the standard's export format. It ends with a blank line, so games can simply be joined. */
export function writePgn(game: PgnGame, dialect: PgnDialect): string {
  const written = dialect === "portable" ? toPortable(game) : game;
  return `${writeTags(written)}\n${writeMovetext(written, written.result ?? "*")}\n\n`;
}

function writeTags(game: PgnGame): string {
  const tags = new Map<string, string>();
  for (const [givenName, value] of Object.entries(game.tags)) {
    const name = knownTagName(givenName) ?? escapeTagName(givenName);
    if (name && !FIELD_TAGS.has(name)) tags.set(name, escapeTagValue(value));
  }
  tags.set("Result", game.result ?? "*").set("Variant", variantTag(game.variant));
  if (needsFen(game)) tags.set("SetUp", "1").set("FEN", game.initialFen);

  const others = [...tags.keys()].filter((name) => !ROSTER.has(name)).sort();
  let text = "";
  for (const name of [...ROSTER.keys(), ...others]) text += `[${name} "${tags.get(name) || ROSTER.get(name) || ""}"]\n`;
  return text;
}

/** The FEN is left out only where readers who know the variant and readers who don't assume the same one. */
function needsFen({ variant, initialFen }: PgnGame): boolean {
  return initialFen !== variants[variant].startFen || initialFen !== variants.standard.startFen;
}

type Movetext = Pick<PgnGame, "initialFen" | "comment" | "moves">;
/** A comment as words. */
type Remark = (comment: string) => string[];

const inBraces: Remark = (comment) => {
  const text = escapeComment(comment);
  return text ? `{${text}}`.split(" ") : [];
};

export function writeMovetext({ initialFen, comment, moves }: Movetext, result?: string): string {
  const words = inBraces(comment ?? "");
  pushLine(words, moves, firstNumber(initialFen), inBraces);
  if (result) words.push(result);
  return fillLines(words);
}

/** Moves as text for a comment, where they cannot stand as moves. */
export function retell(moves: readonly PgnMove[], fen: string): string {
  const words: string[] = [];
  pushLine(words, moves, firstNumber(fen), (comment) => (comment ? [`(${comment})`] : []));
  return words.join(" ");
}

function firstNumber(fen: string): number {
  return Number(fen.split(" ")[5] ?? 1);
}

/** Adds numbered moves and their annotations, as words that no line break may divide. */
function pushLine(words: string[], moves: readonly PgnMove[], first: number, remark: Remark): void {
  let number = first;
  let followsWhite = false;
  for (const { san, color, tempo, comment, preface, nags, variations } of moves) {
    if (preface) words.push(...remark(preface));
    const dots = color === "white" ? "." : "...";
    // Tempi come before move 1, so each of them is a move 0.
    if (tempo) words.push(`0${dots} ${san}`);
    else words.push(followsWhite && !preface ? san : `${number}${dots} ${san}`);
    for (const nag of nags ?? []) words.push(`$${nag}`);
    const bare = words.length;
    if (comment) words.push(...remark(comment));
    for (const variation of variations ?? []) {
      const start = words.length;
      pushLine(words, variation, number, remark);
      words[start] = `(${words[start]}`;
      // A word that outgrows a line is divided, which only a comment's can be.
      if ((words.at(-1) as string).length >= LONGEST_WORD) words.push(")");
      else words.push(`${words.pop()})`);
    }
    followsWhite = color === "white" && !tempo && words.length === bare;
    if (color === "black" && !tempo) number++;
  }
}

function fillLines(words: readonly string[]): string {
  let text = "";
  let columns = 0;
  for (const word of words) {
    if (columns > 0 && columns + 1 + word.length <= MAX_COLUMNS) {
      text += ` ${word}`;
      columns += 1 + word.length;
      continue;
    }
    const pieces = word.length > LONGEST_WORD ? (word.match(WORD_PIECE) ?? []) : [word];
    const lines = pieces.map((piece) => (MISLEADING_START.test(piece) ? JOINER + piece : piece));
    text += (columns > 0 ? "\n" : "") + lines.join(`${JOINER}\n`);
    columns = lines.at(-1)?.length ?? 0;
  }
  return text;
}

/**
 * A game with setups as the orthodox game that follows its last tempo or transposition.
 * The other variants are orthodox already or never become so, and come back as they are.
 */
function toPortable(game: PgnGame): PgnGame {
  if (!variants[game.variant].hasSetups) return game;
  const initial = parseFen(variants[game.variant], game.initialFen);
  if (!initial.ok) throw new Error(`Cannot export from ${game.initialFen}: ${initial.error.reason}`);
  // The right to transpose ends with each side's first real move, so nothing later needs replaying.
  const opening = game.moves.findLastIndex((move) => move.tempo) + 3;
  const { plies, position } = orthodoxStart(initial.value, game.moves.slice(0, opening));
  const earlier = plies > 0 && `Played before this position: ${retell(game.moves.slice(0, plies), game.initialFen)}`;
  return {
    variant: "standard",
    initialFen: makeFen(position).split(" ").slice(0, 6).join(" "),
    tags: { ...game.tags, OriginalVariant: variantTag(game.variant), OriginalFEN: game.initialFen },
    comment: [game.comment, earlier].filter(Boolean).join(" "),
    moves: retellTranspositions(position, game.moves.slice(plies), opening - plies),
    result: game.result,
  };
}

function orthodoxStart(initial: Position, opening: PgnMove[]): { plies: number; position: Position } {
  let position = initial;
  let start = { plies: 0, position };
  for (const [index, { san, tempo }] of opening.entries()) {
    const move = parseMove(position, san);
    if (!move.ok) throw new Error(`Cannot export ${san}: ${move.error.reason}`);
    const orthodox = !tempo && isOrthodoxMove(position, move.value);
    position = play(position, move.value);
    if (!orthodox) start = { plies: index + 1, position };
  }
  return start;
}

/** An orthodox line, in whose first so many plies a variation that transposes has become a comment. */
function retellTranspositions(position: Position, line: PgnMove[], plies: number): PgnMove[] {
  const [first, ...rest] = line;
  if (!first || plies === 0) return line;
  const variations = first.variations?.filter((each) => isOrthodoxLine(position, each, plies));
  const others = first.variations?.filter((each) => !variations?.includes(each)) ?? [];
  const comment = [first.comment, ...others.map((each) => `Or ${retell(each, makeFen(position))}`)];
  const after = play(position, findMove(position, first.san) as Move);
  return [
    { ...first, variations, comment: comment.filter(Boolean).join(" ") },
    ...retellTranspositions(after, rest, plies - 1),
  ];
}

function isOrthodoxLine(position: Position, [first, ...rest]: PgnMove[], plies: number): boolean {
  if (!first || plies === 0) return true;
  const move = findMove(position, first.san);
  return (
    move !== null &&
    isOrthodoxMove(position, move) &&
    (first.variations ?? []).every((each) => isOrthodoxLine(position, each, plies)) &&
    isOrthodoxLine(play(position, move), rest, plies - 1)
  );
}
