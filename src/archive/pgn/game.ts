// A game as PGN has it, and how large it may be.
import type { Color, GameResult, Language, Position, VariantId } from "../../rules/index.js";

/** `couplet` keeps everything and reads back exactly; `portable` is for programs that know only orthodox moves. */
export type PgnDialect = "couplet" | "portable";

export interface PgnMove {
  san: string;
  color: Color;
  /** Made before the game starts, as an auction's price. The waiver (`--`) is one too. */
  tempo: boolean;
  comment?: string | null;
  /** The comment before it, if it begins a variation. */
  preface?: string;
  /** Annotation signs, by the standard's numbers. */
  nags?: number[];
  /** The lines that might have been played in its place. They make the game a tree. */
  variations?: PgnMove[][];
}

export interface PgnGame {
  variant: VariantId;
  initialFen: string;
  /** Without Variant, SetUp, FEN and Result, which the other fields give. An unknown roster tag is left out. */
  tags: Record<string, string>;
  /** The comment before the first move. */
  comment?: string | null;
  moves: PgnMove[];
  result: GameResult | null;
}

export type PgnTermination =
  | "checkmate"
  | "stalemate"
  | "resignation"
  | "timeout"
  | "agreement"
  | "repetition"
  | "fifty-moves"
  | "insufficient-material"
  | "dead-position"
  | "adjudication"
  | "forfeit";

export interface ReadMove extends PgnMove {
  uci: string;
  comment: string | null;
  variations?: ReadMove[][];
  /** After the move. */
  position: Position;
}

/** Where a text is at fault. */
export interface ReadFault {
  /** From 1. */
  line: number;
  /** The move at fault, as the file has it. */
  move: string | null;
  /** The cause and the remedy. */
  detail: string;
}

/** A game whose every move is legal. SAN and FEN are in the rules module's own spelling, whatever the file had. */
export interface ReadGame extends PgnGame {
  ok: true;
  /** Counts the text's games from 0, refused ones included. */
  index: number;
  /** Where the game starts, from 1. */
  line: number;
  /** Whose piece letters the file used. */
  language: Language;
  comment: string | null;
  moves: ReadMove[];
  initialPosition: Position;
  finalPosition: Position;
  termination: PgnTermination | null;
  /** The first few places where a variation was cut short or left out. */
  cuts: ReadFault[];
}

/** Counts of what a reader has passed over. */
export interface Skipped {
  /** Those that were cut short or left out. */
  variations: number;
  /** Signs that stand for no NAG. */
  annotations: number;
  /** Titles, mail headers and whatever else stands outside the games. */
  textLines: number;
}

export interface ReadError extends ReadFault {
  ok: false;
  index: number;
}

// What the reader takes. Lengths are in characters.

/** As many as a game that is played here can have, so that every export imports again. Variations count. */
export const MAX_PLIES = 20_000;
/** Not counting the tags that an export adds, so that an exported game always fits. */
export const MAX_TAGS = 100;
export const MAX_TAG_NAME_LENGTH = 64;
export const MAX_TAG_VALUE_LENGTH = 1_000;
/** All the comments on one move together. */
export const MAX_COMMENT_LENGTH = 20_000;
export const MAX_VARIATION_DEPTH = 200;
/** With `MAX_PLIES`, these two keep a game's export within `MAX_TOKENS`. */
export const MAX_VARIATIONS = 5_000;
export const MAX_NAGS = 20_000;
/** The comments in all of a game's variations. They are stored in one statement. */
export const MAX_VARIATION_TEXT = 1_000_000;
export const MAX_CUTS_REPORTED = 10;
/** Moves, numbers, comments and the like in one game, or lines between two. It keeps each step of a reader short. */
export const MAX_TOKENS = 100_000;
/** The most text that the streaming splitter holds while it waits for a game to end. */
export const MAX_GAME_LENGTH = 20_000_000;
