import {
  findMove,
  type Language,
  languages,
  type Move,
  makeFen,
  moveNumber,
  type Position,
  parseFen,
  parseMove,
  type Result,
  usesPForPiece,
  type VariantId,
  variantIds,
  variants,
} from "../../rules/index.js";
import { normaliseDate } from "./dates.js";
import type { ReadError, ReadFault, ReadGame, ReadMove, Skipped } from "./game.js";
import { lineCounter, normaliseLines } from "./lex.js";
import { readOutcome } from "./outcome.js";
import { type Fault, type ScannedGame, scanGames, scanOneGame } from "./scan.js";
import { FIELD_TAGS, ROSTER, variantNamed, variantTag } from "./tags.js";
import { excerpt, sentence } from "./text.js";
import { NULL_MOVE, nameTurn, PLIES_PER_PAUSE, playMove, VariationReader } from "./variations.js";

type Checked<T> = { ok: true; value: T } | ({ ok: false } & Fault);

/** A game's main line in one language, as far as it is legal. */
interface Reading {
  language: Language;
  moves: ReadMove[];
}

export interface ReadOptions {
  /** Whose piece letters the moves use. Without it, each game is read in the language that fits it. */
  language?: Language;
  /** What the reader passes over is added to it. */
  skipped?: Skipped;
}

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });

/**
 * Reads a file's games one at a time, checking every move, in variations too. A game that is refused does not stop
 * the rest, and a text with no game gives one error. It never throws, and takes time linear in the text.
 * Within a long game it yields null now and then, so that the caller can let others run.
 */
export function* readPgn(text: string, options: ReadOptions = {}): Generator<ReadGame | ReadError | null> {
  const normalised = normaliseLines(text);
  const lineAt = lineCounter(normalised);
  let index = 0;
  for (const scanned of scanGames(normalised, options.skipped)) {
    const game = yield* checkGame(scanned, options);
    if (game.ok) {
      const line = lineAt(scanned.offset);
      const cuts = game.value.cuts.sort((a, b) => a.offset - b.offset).map((cut) => locate(cut, lineAt));
      yield { ok: true, index, line, ...game.value, cuts };
    } else yield { ok: false, index, ...locate(game, lineAt) };
    index++;
  }
  if (index === 0) {
    const detail = 'No game was found. Send a PGN text file, with tags such as [White "Name"] or moves such as 1. e4.';
    yield { ok: false, index, line: 1, move: null, detail };
  }
}

/**
 * Reads text that is to be all one game from a known position, as a player's notes are. Any fault refuses it whole,
 * and its main line is read as a variation is.
 */
export function* readMovetext(
  text: string,
  initial: Position,
  language: Language,
): Generator<null, Result<Pick<ReadGame, "comment" | "moves">, ReadFault>> {
  const normalised = normaliseLines(text);
  const scanned = scanOneGame(normalised);
  const reader = new VariationReader(language, 0);
  const early = scanned.fault ?? refuseOtherStart(scanned, initial);
  const moves = early ? [] : yield* reader.readLine(scanned, initial);
  const fault = early ?? reader.cuts[0];
  if (fault) return { ok: false, error: locate(fault, lineCounter(normalised)) };
  return { ok: true, value: { comment: scanned.comment, moves } };
}

function refuseOtherStart({ tags, offset, firstNumber }: ScannedGame, initial: Position): Fault | null {
  const fen = tags.get("FEN");
  const tagged = fen && parseFen(initial.variant, fen.value);
  if (tagged && !(tagged.ok && makeFen(tagged.value) === makeFen(initial))) {
    return { offset: fen.offset, detail: "The FEN tag is not this game's first position. Send moves from its start." };
  }
  if (!firstNumber || firstNumber === moveNumber(initial)) return null;
  const detail = `The moves start at number ${firstNumber}, and the game at ${moveNumber(initial)}. Give them from its start.`;
  return { offset, detail };
}

function locate({ offset, move, detail }: Fault, lineAt: (offset: number) => number): ReadFault {
  return { line: lineAt(offset), move: move ?? null, detail };
}

function* checkGame(
  scanned: ScannedGame,
  { language: named, skipped }: ReadOptions,
): Generator<null, Checked<Omit<ReadGame, "ok" | "index" | "line" | "cuts"> & { cuts: Fault[] }>> {
  const variant = readVariant(scanned);
  if (!variant.ok) return variant;
  if (scanned.fault) return { ok: false, ...scanned.fault };
  const initial = readInitialPosition(scanned, variant.value);
  if (!initial.ok) return initial;
  const reading = yield* readMoves(scanned, initial.value, named);
  if (!reading.ok) return reading;

  const { language, moves } = reading.value;
  const reader = new VariationReader(language, moves.length, skipped);
  yield* reader.annotate(scanned, initial.value, moves);
  const finalPosition = moves.at(-1)?.position ?? initial.value;
  const tags = keptTags(scanned);
  const { result, termination, resultText } = readOutcome(scanned.resultTag, scanned.marker, tags, finalPosition);
  if (resultText) tags.ResultText = resultText;
  return {
    ok: true,
    value: {
      variant: variant.value,
      initialFen: makeFen(initial.value),
      language,
      tags,
      comment: scanned.comment,
      moves,
      result,
      termination,
      initialPosition: initial.value,
      finalPosition,
      cuts: reader.cuts,
    },
  };
}

function readVariant({ tags }: ScannedGame): Checked<VariantId> {
  const tag = tags.get("Variant");
  if (!tag) return { ok: true, value: "standard" };
  const variant = variantNamed(tag.value);
  if (variant) return { ok: true, value: variant };
  const played = variantIds.map(variantTag).join(", ");
  const detail = `The variant "${excerpt(tag.value)}" is not played here. The Variant tag must be one of ${played}.`;
  return { ok: false, offset: tag.offset, detail };
}

function readInitialPosition({ tags, offset, firstNumber }: ScannedGame, variant: VariantId): Checked<Position> {
  const tag = tags.get("FEN");
  const startsElsewhere = tags.get("SetUp")?.value === "1" || (firstNumber ?? 1) > 1;
  const fen = tag?.value || (startsElsewhere ? null : variants[variant].startFen);
  if (!fen) {
    const cause =
      (firstNumber ?? 1) > 1 ? `The moves start at number ${firstNumber}` : "The game has a start position of its own";
    return {
      ok: false,
      offset,
      detail: `${cause}, but there is no FEN tag. Add one with the position it starts from.`,
    };
  }
  const position = parseFen(variants[variant], fen);
  if (position.ok) return position;
  const detail = `The FEN tag cannot be played from: ${sentence(position.error.reason)} Correct it, or the Variant tag.`;
  return { ok: false, offset: tag?.offset ?? offset, detail };
}

/** In the language that is named; else in English where that fits; else in whichever others fit, if they agree. */
function* readMoves(scanned: ScannedGame, initial: Position, named?: Language): Generator<null, Checked<Reading>> {
  const isWhole = ({ moves }: Reading): boolean => moves.length === scanned.moves.length;
  const pIsPiece = !named && usesPForPiece(scanned.moves.map(({ text }) => text));
  const readings: Reading[] = [];
  for (const language of named ? [named] : languages) {
    const reading = yield* replay(scanned, initial, language, pIsPiece && language !== "nl");
    if (language === "en" && isWhole(reading)) return { ok: true, value: reading };
    readings.push(reading);
  }

  // Of those that get equally far, the first stays: English, where it is one of them.
  const best = readings.reduce((best, reading) => (reading.moves.length > best.moves.length ? reading : best));
  if (!isWhole(best)) return { ok: false, ...refuseMove(scanned, initial, best, named) };
  for (const rival of readings.filter(isWhole)) {
    const ply = rival.moves.findIndex(({ uci }, ply) => uci !== best.moves[ply]?.uci);
    const written = scanned.moves[ply];
    if (!written) continue;
    const meanings = [best, rival].map(({ language, moves }) => `${moves[ply]?.san} in ${LANGUAGE_NAMES.of(language)}`);
    const move = excerpt(written.text);
    const advice = `Name the file's language, as with ?language=${best.language} or --language ${best.language}.`;
    return { ok: false, offset: written.offset, move, detail: `"${move}" is ${meanings.join(", but ")}. ${advice}` };
  }
  return { ok: true, value: best };
}

function* replay(
  scanned: ScannedGame,
  initial: Position,
  language: Language,
  stopAtP: boolean,
): Generator<null, Reading> {
  const moves: ReadMove[] = [];
  let position = initial;
  for (const { text, comment } of scanned.moves) {
    const move: Move | null = stopAtP && text.startsWith("P") ? null : findMove(position, text, { language });
    if (move === null) break;
    const played = playMove(position, move, comment);
    position = played.position;
    if (moves.push(played) % PLIES_PER_PAUSE === 0) yield null;
  }
  return { language, moves };
}

/** Why a reading stops where it does. */
function refuseMove(scanned: ScannedGame, initial: Position, { language, moves }: Reading, named?: Language): Fault {
  const { text, offset } = scanned.moves[moves.length] as ScannedGame["moves"][number];
  const position = moves.at(-1)?.position ?? initial;
  const name = LANGUAGE_NAMES.of(language);
  const read = language === "en" ? "" : named ? ` in ${name}` : ` in ${name}, which fits the moves before it`;
  const detail = `${nameTurn(position)}, "${excerpt(text)}", is refused${read}. ${explain(position, text, language)}`;
  return { offset, move: excerpt(text), detail };
}

function explain(position: Position, text: string, language: Language): string {
  if (NULL_MOVE.test(text)) return "A player cannot pass. Put the null move and what follows it in a variation.";
  const move = parseMove(position, text, { language });
  if (move.ok) {
    return `Other pawn moves have no P, and yet the game is not Dutch. If P is a pawn, say ?language=${language}.`;
  }
  const abroad = move.error.code === "illegal-move" ? move.error.languages?.[0] : undefined;
  if (abroad) {
    const name = LANGUAGE_NAMES.of(abroad);
    return `It would be a move in ${name}. Correct it or an earlier move, so that the whole game is in one language.`;
  }
  return `${sentence(move.error.reason)} Correct it or an earlier move; if it is not a move, put it in {braces}.`;
}

function keptTags({ tags }: ScannedGame): Record<string, string> {
  const kept: Record<string, string> = {};
  for (const [name, { value: typed }] of tags) {
    if (FIELD_TAGS.has(name)) continue;
    const { date: value, exact } = name.endsWith("Date") ? normaliseDate(typed) : { date: typed, exact: true };
    if (!exact && !tags.has(`${name}Text`)) kept[`${name}Text`] = typed;
    const unknown = ROSTER.has(name) && (value === "" || value === ROSTER.get(name));
    if (!unknown) kept[name] = value;
  }
  return kept;
}
