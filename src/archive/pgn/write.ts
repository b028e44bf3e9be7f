import { isOrthodoxMove, makeFen, parseFen, parseMove, play, variants } from "../../rules/index.js";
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
  return `${writeTags(written)}\n${writeMovetext(written)}\n\n`;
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

/** The numbered moves and their comments, as words that no line break may divide. */
function moveWords(moves: readonly PgnMove[], initialFen: string): string[] {
  const words: string[] = [];
  let number = Number(initialFen.split(" ")[5] ?? 1);
  let followsWhite = false;
  for (const { san, color, tempo, comment } of moves) {
    const dots = color === "white" ? "." : "...";
    // Tempi come before move 1, so each of them is a move 0.
    if (tempo) words.push(`0${dots} ${san}`);
    else words.push(followsWhite ? san : `${number}${dots} ${san}`);
    const commented = pushComment(words, comment);
    followsWhite = color === "white" && !tempo && !commented;
    if (color === "black" && !tempo) number++;
  }
  return words;
}

function writeMovetext(game: PgnGame): string {
  const opening: string[] = [];
  pushComment(opening, game.comment);
  return fillLines(opening.concat(moveWords(game.moves, game.initialFen), game.result ?? "*"));
}

function pushComment(words: string[], comment: string | null | undefined): boolean {
  const text = comment && escapeComment(comment);
  if (!text) return false;
  for (const word of `{${text}}`.split(" ")) words.push(word);
  return true;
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
  const { plies, fen } = orthodoxStart(game);
  return {
    variant: "standard",
    initialFen: fen.split(" ").slice(0, 6).join(" "),
    tags: { ...game.tags, OriginalVariant: variantTag(game.variant), OriginalFEN: game.initialFen },
    comment: [game.comment, retell(game.moves.slice(0, plies), game.initialFen)].filter(Boolean).join(" "),
    moves: game.moves.slice(plies),
    result: game.result,
  };
}

function orthodoxStart(game: PgnGame): { plies: number; fen: string } {
  const initial = parseFen(variants[game.variant], game.initialFen);
  if (!initial.ok) throw new Error(`Cannot export from ${game.initialFen}: ${initial.error.reason}`);
  let position = initial.value;
  let start = { plies: 0, position };
  // The right to transpose ends with each side's first real move, so nothing later needs replaying.
  const opening = game.moves.slice(0, game.moves.findLastIndex((move) => move.tempo) + 3);
  for (const [index, { san, tempo }] of opening.entries()) {
    const move = parseMove(position, san);
    if (!move.ok) throw new Error(`Cannot export ${san}: ${move.error.reason}`);
    const orthodox = !tempo && isOrthodoxMove(position, move.value);
    position = play(position, move.value);
    if (!orthodox) start = { plies: index + 1, position };
  }
  return { plies: start.plies, fen: makeFen(start.position) };
}

function retell(moves: readonly PgnMove[], initialFen: string): string {
  if (moves.length === 0) return "";
  const inline = moves.map((move) => ({
    ...move,
    san: move.comment ? `${move.san} (${move.comment})` : move.san,
    comment: null,
  }));
  return `Played before this position: ${moveWords(inline, initialFen).join(" ")}`;
}
