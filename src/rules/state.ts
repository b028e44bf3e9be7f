import { BLACK, type Board, type Kind, NONE, otherSide, type Side, type Square, sideToColor } from "./board.js";
import type { Geometry } from "./geometry.js";
import type { Pattern } from "./notation/pattern.js";
import type { Move, Position, Remark, Variant } from "./types.js";

/** The inside of a `Position`. Nothing changes one after it has been returned. */
export interface State extends Position {
  readonly rules: Rules;
  readonly board: Board;
  /** The side to move. */
  readonly side: Side;
  readonly king: Square;
  readonly enemyKing: Square;
  /** The bits of `WINGS` that are still open. */
  castling: number;
  /** `NONE` unless the capture is legal. */
  enPassant: Square;
  readonly halfmoves: number;
  readonly fullmoves: number;
  /** Whatever else a variant must remember, packed as it sees fit. Only that variant reads it. */
  extra: number;
}

/** How a variant is played. Everything outside `variants/` goes through this, and never asks which variant it has. */
export interface Rules {
  readonly variant: Variant;
  readonly geometry: Geometry;
  /** Everything that moves. */
  readonly kinds: readonly Kind[];
  readonly hasCastling: boolean;
  /** Whether pawns are orthodox: they take en passant, and are never on their first rank. */
  readonly hasOrthodoxPawns: boolean;
  readonly hasIccf: boolean;

  /**
   * The moves that the pieces can make, if check is no object: of one kind of piece, or of all for `NO_KIND`.
   * With `toward`, it may leave out any that cannot be a move to that square.
   */
  candidates(state: State, only: Kind, toward?: Square): Move[];
  /** The candidates that capture or promote, for a search to look at alone. */
  captures(state: State): Move[];
  /** The last word on a candidate. */
  isLegal(state: State, move: Move): boolean;
  /**
   * The squares, other than the king's, from which a `PLAIN` candidate might be illegal when there is no check; null
   * if any might. It only saves calls to `isLegal`: to name too many is slow, to name too few is wrong.
   */
  suspects(state: State): readonly Square[] | null;
  play(state: State, move: Move): State;
  /** False only for a move that gives no check. It saves playing the move. */
  mayCheck(state: State, move: Move): boolean;
  /** A piece of side `by` that would give check to a king on the square, or `NONE`. */
  attacker(state: State, square: Square, by: Side): Square;
  /** Why a move is refused, where the reason is one of the variant's own. */
  explain(state: State, pattern: Pattern): string | undefined;
  /** How a check arrives, such as " across the seam"; empty where any chess player would see it. */
  checkRoute(state: State, king: Square, attacker: Square): string;
  /** In a variant whose own rules need pointing out. */
  readonly remarks?: { onPosition(state: State): Remark[]; onMove(state: State, move: Move): Remark | null };

  /** Whether the game is drawn at once for want of material. */
  isInsufficient(board: Board): boolean;
  /** Whether a side has the material to win on time. */
  canMate(board: Board, side: Side): boolean;
  isIrreversible(before: State, after: State): boolean;
  tempiLeft(state: State): number;
  /** The FEN's seventh field, in a variant that has one. */
  readonly seventhField?: SeventhField;
}

export interface SeventhField {
  /** Completes a state read from six fields, or says what is wrong. */
  read(state: State, field: string | undefined): State | string;
  /** Empty when the field is to be left out. */
  write(state: State): string;
  /** The part of it that tells positions apart in a search. Stored in hashed form, so it can never change. */
  searchKey(state: State): string;
}

export function asState(position: Position): State {
  return position as State;
}

/** The counters stop here, so that every position that play can reach has a FEN that can be read back. */
export const MAX_COUNT = 999_999;

/** The state after an ordinary turn that leaves this board, with the mover's king on `king`. */
export function passTurn(state: State, board: Board, king: Square, resetsCount: boolean): State {
  const side = otherSide(state.side);
  return {
    variant: state.variant,
    turn: sideToColor(side),
    rules: state.rules,
    board,
    side,
    king: state.enemyKing,
    enemyKing: king,
    castling: state.castling,
    enPassant: NONE,
    halfmoves: resetsCount ? 0 : Math.min(state.halfmoves + 1, MAX_COUNT),
    fullmoves: state.side === BLACK ? Math.min(state.fullmoves + 1, MAX_COUNT) : state.fullmoves,
    extra: state.extra,
  };
}

/** Every state lists its fields in the order of `passTurn`: code that meets one shape only runs much faster. */
export function createState(fields: Omit<State, keyof Position>): State {
  return {
    variant: fields.rules.variant,
    turn: sideToColor(fields.side),
    rules: fields.rules,
    board: fields.board,
    side: fields.side,
    king: fields.king,
    enemyKing: fields.enemyKing,
    castling: fields.castling,
    enPassant: fields.enPassant,
    halfmoves: fields.halfmoves,
    fullmoves: fields.fullmoves,
    extra: fields.extra,
  };
}

/** Whether the side to move is in check. */
export function isChecked(state: State): boolean {
  return state.rules.attacker(state, state.king, otherSide(state.side)) !== NONE;
}

/** Whether the side not to move is in check, which no legal move allows. */
export function isEnemyChecked(state: State): boolean {
  return state.rules.attacker(state, state.enemyKing, state.side) !== NONE;
}

export function leavesKingSafe(state: State, move: Move): boolean {
  return !isEnemyChecked(state.rules.play(state, move));
}
