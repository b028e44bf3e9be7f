import { NO_KIND, NONE, PAWN, WHITE } from "../board.js";
import { checkPosition, checkText, misuse, rememberLegal } from "../guards.js";
import { explainRefusal } from "../refusals/explain.js";
import type { State } from "../state.js";
import type { Move, MoveText, Position, Result } from "../types.js";
import { Alphabet, findAlphabet, type Language, languageName, languages, translateMoves } from "./languages.js";
import { fits, moversFor, type Pattern, type Travel } from "./pattern.js";
import { type Entry, MAX_MOVE_LENGTH, readEntry } from "./scoresheet.js";
import { isInternational, readAsTyped, readInAnyCase, readTravel, recallTravel } from "./syntax.js";
import { joinWords, sideName } from "./words.js";
import { describeMove } from "./write-move.js";

export interface MoveOptions {
  /** Whose piece letters the text uses. English by default. */
  language?: Language;
}

export type MoveRefusal =
  /** `languages` is there when the text would be a move in others. */
  | { code: "illegal-move"; reason: string; languages?: Language[] }
  | { code: "ambiguous-move"; reason: string; candidates: MoveText[] }
  | { code: "stale-ply"; reason: string };

/** What a text comes to in one language. */
interface Reading {
  /** The legal moves that fit. */
  moves: Move[];
  /** What it most likely says; undefined if it cannot be read. */
  pattern: Pattern | undefined;
  /** Whether the pattern has the letter case that was typed. */
  isAsTyped: boolean;
}

/**
 * Finds the one legal move that the text names, in any notation. It never guesses: text that fits two moves is
 * refused with both, and text that fits none with the reason.
 */
export function parseMove(position: Position, text: string, options?: MoveOptions): Result<Move, MoveRefusal> {
  const move = findMove(position, text, options);
  if (move !== null) return { ok: true, value: move };
  const state = checkPosition(position);
  return { ok: false, error: refuse(state, findAlphabet(state.rules, namedLanguage(options)), text.trim()) };
}

/** The move that `parseMove` gives, or null, without the cost of saying why. */
export function findMove(position: Position, text: string, options?: MoveOptions): Move | null {
  const state = checkPosition(position);
  const alphabet = findAlphabet(state.rules, namedLanguage(options));
  const trimmed = checkText(text, "the move").trim();
  if (trimmed.length > MAX_MOVE_LENGTH) return null;

  // Most moves need no tidying, which would take longer than all the rest.
  const plain = recallTravel(alphabet, trimmed);
  const move = plain && findOnlyMove(state, plain);
  if (move !== undefined) return rememberLegal(state, move);

  const entry = readEntry(trimmed);
  if (isStale(state, entry)) return null;
  const reading = readMove(state, alphabet, entry.move);
  return reading.moves.length === 1 ? rememberLegal(state, reading.moves[0] as Move) : null;
}

function namedLanguage(options: MoveOptions | undefined): Language {
  if (options === undefined) return "en";
  if (typeof options === "string") throw misuse('options such as { language: "de" }', options);
  const language = options?.language ?? "en";
  if (!languages.includes(language)) throw misuse(`the language ${joinWords(languages, "or")}`, language);
  return language;
}

/** The legal move that fits, if there is just one. It builds no lists, as nearly every move is read here. */
function findOnlyMove(state: State, pattern: Travel): Move | undefined {
  let found: Move | undefined;
  for (const move of state.rules.candidates(state, pattern.kind, pattern.to)) {
    if (!fits(state.board, pattern, move) || !state.rules.isLegal(state, move)) continue;
    if (found !== undefined) return undefined;
    found = move;
  }
  return found;
}

function candidatesFitting(state: State, pattern: Pattern): Move[] {
  const candidates = state.rules.candidates(state, pattern.type === "travel" ? pattern.kind : NO_KIND);
  return candidates.filter((move) => fits(state.board, pattern, move));
}

function keepLegal(state: State, moves: Move[]): Move[] {
  return moves.filter((move) => state.rules.isLegal(state, move));
}

/** Black may write "1. e5", as many do. White may not write "1... e4": that is an answer to a move. */
function isStale({ fullmoves, side }: State, { number }: Entry): boolean {
  return number !== undefined && (number.value !== fullmoves || (number.isBlacks && side === WHITE));
}

function readMove(state: State, named: Alphabet, text: string): Reading {
  const alphabet = isInternational(text) ? findAlphabet(state.rules, "en") : named;
  const typed = readAsTyped(alphabet, text);
  const fitting = typed ? candidatesFitting(state, typed) : [];
  // Case is ignored only when no piece can move as typed. So with the bishop pinned, Bxc3 is refused, not read as bxc3.
  if (fitting.length > 0 || (typed && namesTwoSquares(state, alphabet, typed))) {
    return { moves: keepLegal(state, fitting), pattern: typed, isAsTyped: true };
  }

  const patterns = readInAnyCase(alphabet, text).filter(
    ({ kind, fromFile }) => typed || kind !== PAWN || fromFile === NONE || !isForeignPieceMove(state, text),
  );
  const fittingAny = new Set(patterns.flatMap((pattern) => candidatesFitting(state, pattern)));
  const pattern = patterns.find((each) => candidatesFitting(state, each).length > 0) ?? typed ?? patterns[0];
  return { moves: keepLegal(state, [...fittingAny]), pattern, isAsTyped: pattern === typed };
}

/**
 * Two squares mean the piece on the first: b1e2 is a slip of the knight's, not the bishop's B1e2. In English that takes
 * a piece there. In other languages it always holds, or the uci d2d4 could move a German's queen.
 */
function namesTwoSquares(state: State, { language }: Alphabet, typed: Pattern): boolean {
  return typed.type === "travel" && typed.kind === NO_KIND && (language !== "en" || moversFor(state, typed).length > 0);
}

/** Dxe5 is not taken for dxe5 where a German would mean the queen by it, and she can take. Not in Chakra either. */
function isForeignPieceMove(state: State, text: string): boolean {
  return languages.some((language) => {
    const pattern = readTravel(new Alphabet(state.rules, language), text);
    return pattern !== undefined && candidatesFitting(state, pattern).length > 0;
  });
}

function refuse(state: State, alphabet: Alphabet, text: string): MoveRefusal {
  const entry = readEntry(text.length > MAX_MOVE_LENGTH ? "" : text);
  if (isStale(state, entry)) return { code: "stale-ply", reason: whyStale(state) };
  const inOwnLetters = (reason: string): string => translateMoves(reason, alphabet.language);

  const reading = readMove(state, alphabet, entry.move);
  if (reading.moves.length > 1) {
    const reason = inOwnLetters(`That could mean ${listSans(state, reading.moves)}. Send the one that you mean.`);
    return { code: "ambiguous-move", reason, candidates: reading.moves.map((move) => describeMove(state, move)) };
  }

  const reason = explainRefusal(state, alphabet, entry.move, reading.pattern);
  const meanings = meaningsAbroad(state, alphabet, entry.move, reading);
  if (meanings.size === 0) return { code: "illegal-move", reason: inOwnLetters(reason) };
  const hints = [...meanings].map(
    ([sans, group]) => `In ${joinWords(group.map(languageName), "or")} it would mean ${sans}.`,
  );
  return {
    code: "illegal-move",
    reason: inOwnLetters(`${reason} ${hints.join(" ")} Send that, or name your language.`),
    languages: [...meanings.values()].flat(),
  };
}

/** The languages in which a refused text is legal, by what it means in them. */
function meaningsAbroad(state: State, named: Alphabet, text: string, own: Reading): Map<string, Language[]> {
  const meanings = new Map<string, Language[]>();
  for (const language of languages) {
    const alphabet = findAlphabet(state.rules, language);
    if (alphabet.language === named.language) continue;
    const { moves, isAsTyped } = readMove(state, alphabet, text);
    // An illegal cxd4 is a pawn's move gone wrong, not a French knight's in lower case.
    if (moves.length === 0 || (!isAsTyped && (own.pattern || /^[A-H]/.test(text)))) continue;
    const sans = listSans(state, moves);
    meanings.set(sans, [...(meanings.get(sans) ?? []), language]);
  }
  return meanings;
}

function listSans(state: State, moves: readonly Move[]): string {
  const sans = moves.map((move) => describeMove(state, move).san);
  return joinWords(sans, "or");
}

function whyStale(state: State): string {
  const side = sideName(state.side);
  const turn =
    state.rules.tempiLeft(state) > 0 ? `${side}'s tempo, before move 1` : `${side}'s move ${state.fullmoves}`;
  return `That move's number is of another turn: this is ${turn}. Look at the board again, and send your move for it.`;
}
