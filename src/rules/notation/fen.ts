import {
  at,
  BLACK,
  type Board,
  backRank,
  type Cell,
  CHAKRA,
  EMPTY,
  forward,
  KING,
  kindToLetter,
  lastRank,
  letterToKind,
  NONE,
  otherSide,
  PAWN,
  PIECE_BITS,
  parseSquare,
  pieceKind,
  type Side,
  SQUARES,
  type Square,
  squareAt,
  squareName,
  squareRank,
  WHITE,
} from "../board.js";
import { checkPosition, checkText, misuse } from "../guards.js";
import { readRights, writeRights } from "../orthodox/castling.js";
import { legalEnPassant } from "../orthodox/moves.js";
import { createState, MAX_COUNT, type Rules, type State } from "../state.js";
import { type Position, type Result, type Variant, variantIds } from "../types.js";
import { RULES } from "../variants/index.js";
import { checkFrom, kindName, pieceLetters, sideName } from "./words.js";

/** The longest canonical FEN is about 110 characters. */
const MAX_LENGTH = 256;
const ZERO = "0".charCodeAt(0);
const LOWER_A = "a".charCodeAt(0);
const EMPTY_BOARD: Board = SQUARES.map(() => EMPTY);

/** Reads a FEN, or says why nobody could play from it. Rights that the board does not bear out are dropped. */
export function parseFen(
  variant: Variant,
  text: string,
): Result<Position, { code: "invalid-position"; reason: string }> {
  if (!variantIds.includes(variant?.id)) throw misuse("one of `variants`, such as variants.cylinder", variant);
  const read = readState(RULES[variant.id], checkText(text, "the FEN").trim());
  if (typeof read === "string") return { ok: false, error: { code: "invalid-position", reason: read } };
  return { ok: true, value: read };
}

// From here on, a string in place of a value is the reason for a refusal.

function readState(rules: Rules, text: string): State | string {
  if (text.length > MAX_LENGTH) return `A FEN is ${MAX_LENGTH} characters long at most.`;
  const [placement = "", turn = "", castling = "", passed, ...rest] = text.split(/\s+/);
  if (passed === undefined) {
    return 'A FEN needs the board, the side to move, castling and en passant, with spaces between, as in "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1".';
  }
  const board = readBoard(rules, placement);
  if (typeof board === "string") return board;
  const fault = faultOnBoard(rules, board, WHITE) ?? faultOnBoard(rules, board, BLACK);
  if (fault) return fault;
  if (!/^[wb]$/i.test(turn)) return "The second field, the side to move, must be w or b.";
  if (!/^(-|[KQA-Hkqa-h]{1,4})$/.test(castling)) return "The third field, castling, must be - or letters out of KQkq.";
  if (!/^(-|[a-h][1-8])$/.test(passed)) return "The fourth field, en passant, must be - or a square such as e3.";
  const tail = readTail(rules, rest);
  if (typeof tail === "string") return tail;

  const side = turn.toLowerCase() === "w" ? WHITE : BLACK;
  const plain = createState({
    rules,
    board,
    side,
    king: board.indexOf(side | KING),
    enemyKing: board.indexOf(otherSide(side) | KING),
    castling: rules.hasCastling ? readRights(castling, board) : 0,
    enPassant: NONE,
    halfmoves: tail.halfmoves,
    fullmoves: tail.fullmoves,
    extra: 0,
  });
  if (passed !== "-" && rules.hasOrthodoxPawns) plain.enPassant = readEnPassant(plain, parseSquare(passed));
  const state = rules.seventhField?.read(plain, tail.seventh) ?? plain;
  return typeof state === "string" ? state : (checkFault(state) ?? state);
}

function readBoard(rules: Rules, placement: string): Board | string {
  const rows = placement.split("/");
  if (rows.length !== 8) return `The board must have 8 ranks with / between them, but it has ${rows.length}.`;
  const board = EMPTY_BOARD.slice();
  for (let rank = 7; rank >= 0; rank--) {
    let file = 0;
    for (const symbol of rows[7 - rank] as string) {
      const gap = symbol.charCodeAt(0) - ZERO;
      if (gap >= 1 && gap <= 9) {
        file += gap;
        continue;
      }
      const piece = pieceFor(rules, symbol);
      if (piece === EMPTY) {
        return `Rank ${rank + 1} holds ${JSON.stringify(symbol)}, which is not a piece in this game. The pieces are ${pieceLetters(rules)}, in lower case for Black.`;
      }
      if (file < 8) board[squareAt(file, rank)] = piece;
      file++;
    }
    if (file !== 8) return `Rank ${rank + 1} must have 8 squares, but it has ${file}.`;
  }
  return board;
}

function pieceFor(rules: Rules, symbol: string): Cell {
  const kind = letterToKind(symbol);
  if (kind === CHAKRA || !rules.kinds.includes(kind)) return EMPTY;
  return (symbol.charCodeAt(0) < LOWER_A ? WHITE : BLACK) | kind;
}

function faultOnBoard(rules: Rules, board: Board, side: Side): string | undefined {
  const king = board.indexOf(side | KING);
  if (king === NONE || board.includes(side | KING, king + 1)) {
    const count = king === NONE ? "no" : "more than one";
    return `${sideName(side)} has ${count} ${kindName(rules, KING)}. Each side needs exactly one.`;
  }
  for (const rank of rules.hasOrthodoxPawns ? [lastRank(side), backRank(side)] : [lastRank(side)]) {
    for (let square = squareAt(0, rank); squareRank(square) === rank; square++) {
      if (at(board, square) !== (side | PAWN)) continue;
      const where =
        rank === lastRank(side) ? "its last rank, where it would have promoted" : "its first rank, where none can be";
      return `${sideName(side)}'s ${kindName(rules, PAWN)} on ${squareName(square)} stands on ${where}.`;
    }
  }
  return undefined;
}

/** The counters, either of which may be missing, and then the variant's own field. */
function readTail(rules: Rules, fields: string[]): { halfmoves: number; fullmoves: number; seventh?: string } | string {
  const hasSeventh = rules.seventhField && (fields.length > 2 || /^\D/.test(fields.at(-1) ?? ""));
  const [halfmoves = "0", fullmoves = "1", surplus] = hasSeventh ? fields.slice(0, -1) : fields;
  if (surplus !== undefined) {
    return `A FEN has ${rules.seventhField ? "seven" : "six"} fields at most in this game. Leave out what follows them.`;
  }
  if (![halfmoves, fullmoves].every((count) => /^\d+$/.test(count) && Number(count) <= MAX_COUNT)) {
    return `The fifth and sixth fields, the counters, must be whole numbers from 0 to ${MAX_COUNT}.`;
  }
  // Some programs number the first move 0.
  const seventh = hasSeventh ? fields.at(-1) : undefined;
  return { halfmoves: Number(halfmoves), fullmoves: Math.max(Number(fullmoves), 1), seventh };
}

function readEnPassant(state: State, passed: Square): Square {
  const { board, side } = state;
  const step = forward(side);
  const isPassed =
    squareRank(passed + 2 * step) === lastRank(side) &&
    at(board, passed - step) === (otherSide(side) | PAWN) &&
    at(board, passed) === EMPTY &&
    at(board, passed + step) === EMPTY;
  return isPassed ? legalEnPassant(state, passed) : NONE;
}

function checkFault(state: State): string | undefined {
  const { rules, side, enemyKing } = state;
  const attacker = rules.attacker(state, enemyKing, side);
  if (attacker === NONE) return undefined;
  const check = checkFrom(state, enemyKing, attacker);
  return `It is ${sideName(side)}'s move, but ${sideName(otherSide(side))} is in check from ${check}. Only the side to move can be in check.`;
}

/** The character code of each piece's letter, by the piece's bits. */
const CODES = SQUARES.map((piece) => {
  const letter = kindToLetter(pieceKind(piece));
  return (piece & WHITE ? letter : letter.toLowerCase()).charCodeAt(0) || 0;
});
const SLASH = "/".charCodeAt(0);

function writeBoard(board: Board): string {
  const codes: number[] = [];
  for (let rank = 7; rank >= 0; rank--) {
    let gap = 0;
    for (let file = 0; file < 8; file++) {
      const piece = at(board, squareAt(file, rank)) & PIECE_BITS;
      if (piece === 0) {
        gap++;
        continue;
      }
      if (gap > 0) codes.push(ZERO + gap);
      codes.push(CODES[piece] as number);
      gap = 0;
    }
    if (gap > 0) codes.push(ZERO + gap);
    if (rank > 0) codes.push(SLASH);
  }
  return String.fromCharCode(...codes);
}

function firstFourFields({ board, side, castling, enPassant }: State): string {
  const passed = enPassant === NONE ? "-" : squareName(enPassant);
  return `${writeBoard(board)} ${side === WHITE ? "w" : "b"} ${writeRights(castling)} ${passed}`;
}

function withField(fields: string, field: string | undefined): string {
  return field ? `${fields} ${field}` : fields;
}

/** The position's one canonical FEN. The en passant square is written only when the capture is legal. */
export function makeFen(position: Position): string {
  const state = checkPosition(position);
  const six = `${firstFourFields(state)} ${state.halfmoves} ${state.fullmoves}`;
  return withField(six, state.rules.seventhField?.write(state));
}

/**
 * Finds a position in an archive: the FEN without its counters and its transposition rights, and without a word on
 * the variant. Archives store it, so it never changes.
 */
export function searchKey(position: Position): string {
  const state = checkPosition(position);
  return withField(firstFourFields(state), state.rules.seventhField?.searchKey(state));
}

/** Equal for two positions of a variant exactly when they are the same for the rule of repetition. */
export function repetitionKey(position: Position): string {
  const { extra } = checkPosition(position);
  return extra === 0 ? searchKey(position) : `${searchKey(position)} #${extra}`;
}
