// A game's variations and signs, checked against the rules. A fault here cuts a variation short and spares the game.
import {
  describeMove,
  findMove,
  type Language,
  type Move,
  makeFen,
  moveNumber,
  type Position,
  parseFen,
  parseMove,
  play,
  tempiLeft,
} from "../../rules/index.js";
import {
  MAX_COMMENT_LENGTH,
  MAX_CUTS_REPORTED,
  MAX_NAGS,
  MAX_PLIES,
  MAX_VARIATION_TEXT,
  MAX_VARIATIONS,
  type ReadMove,
  type Skipped,
} from "./game.js";
import type { Fault, ScannedLine, ScannedMove } from "./scan.js";
import { readSigns } from "./signs.js";
import { excerpt, sentence } from "./text.js";

export const NULL_MOVE = /^(?:[-–]{2}|—|Z0|0000|@@@@)$/;
export const PLIES_PER_PAUSE = 200;

export function playMove(position: Position, move: Move, comment: string | null): ReadMove {
  const { uci, san } = describeMove(position, move);
  return { uci, san, color: position.turn, tempo: tempiLeft(position) > 0, comment, position: play(position, move) };
}

/** As in "White's move 12". */
export function nameTurn(position: Position): string {
  const side = position.turn === "white" ? "White" : "Black";
  return `${side}'s ${tempiLeft(position) > 0 ? "tempo" : `move ${moveNumber(position)}`}`;
}

/** Reads all the annotations of one game, within that game's limits. */
export class VariationReader {
  /** The first few. All are counted in `skipped`. */
  readonly cuts: Fault[] = [];
  private variations = 0;
  private nags = 0;
  private textLength = 0;
  private steps = 0;

  constructor(
    private readonly language: Language,
    /** Those of the main line to begin with. */
    private plies: number,
    private readonly skipped: Skipped = { variations: 0, annotations: 0, textLines: 0 },
  ) {}

  /** Gives the moves of a line, which are checked already, their signs and variations. */
  *annotate(scanned: ScannedLine, start: Position, moves: ReadMove[]): Generator<null, void> {
    for (const { offset } of scanned.strays) {
      this.cut(offset, undefined, () => "A variation stands before any move. Put it after the move that it replaces.");
    }
    for (const [index, move] of moves.entries()) {
      const { signs, variations } = scanned.moves[index] as ScannedMove;
      if (signs) this.addSigns(move, signs);
      if (variations.length === 0) continue;
      const lines: ReadMove[][] = [];
      for (const variation of variations) {
        const line = yield* this.readVariation(variation, moves[index - 1]?.position ?? start);
        if (line.length > 0) lines.push(line);
      }
      if (lines.length > 0) move.variations = lines;
    }
  }

  /** A line with its annotations, as far as it is legal. */
  *readLine(scanned: ScannedLine, start: Position): Generator<null, ReadMove[]> {
    const moves: ReadMove[] = [];
    for (const written of scanned.moves) {
      const move = this.readMove(written, moves.at(-1)?.position ?? start);
      if (!move) break;
      moves.push(move);
      if (++this.steps % PLIES_PER_PAUSE === 0) yield null;
    }
    yield* this.annotate(scanned, start, moves);
    return moves;
  }

  private *readVariation(scanned: ScannedLine, start: Position): Generator<null, ReadMove[]> {
    if (++this.steps % PLIES_PER_PAUSE === 0) yield null;
    const fault = this.refuseVariation(scanned, start);
    if (fault) {
      this.cut(scanned.offset, undefined, () => fault);
      return [];
    }
    const moves = yield* this.readLine(scanned, start);
    if (moves[0] && scanned.comment) moves[0].preface = scanned.comment;
    return moves;
  }

  private refuseVariation({ moves, comment, firstNumber, blackFirst }: ScannedLine, start: Position): string | null {
    if (moves.length === 0) return "A variation has no move. If it is a remark, put it in {braces}.";
    // Its first move might be legal for the other side too, and would then be misread.
    const goesOn = start.turn === "white" ? blackFirst : !blackFirst && firstNumber === moveNumber(start) + 1;
    if (goesOn && tempiLeft(start) === 0) {
      return `A variation here replaces ${nameTurn(start)}, but is numbered as the other side's. Begin it with that move.`;
    }
    if (++this.variations > MAX_VARIATIONS) return `A game may have ${MAX_VARIATIONS} variations. Split it up.`;
    return this.refuseText(comment);
  }

  private refuseText(comment: string | null): string | null {
    if (!comment) return null;
    if (comment.length > MAX_COMMENT_LENGTH) {
      return `The comments on one move are over ${MAX_COMMENT_LENGTH} characters. Shorten them.`;
    }
    this.textLength += comment.length;
    const isOver = this.textLength > MAX_VARIATION_TEXT;
    return isOver ? `A game's variations may have ${MAX_VARIATION_TEXT} characters of comments. Split it up.` : null;
  }

  private readMove({ text, offset, comment }: ScannedMove, position: Position): ReadMove | null {
    const { language } = this;
    const overLimit =
      this.plies >= MAX_PLIES
        ? `A game may have ${MAX_PLIES} plies, variations included. Split it up.`
        : this.refuseText(comment);
    if (overLimit) return this.cut(offset, text, () => overLimit);
    const move = findMove(position, text, { language });
    const isPass = move === null && NULL_MOVE.test(text);
    const read = move !== null ? playMove(position, move, comment) : isPass ? pass(position, comment) : null;
    if (read) {
      this.plies++;
      return read;
    }
    return this.cut(offset, text, () => {
      const refused = parseMove(position, text, { language });
      const reason = isPass || refused.ok ? "A player in check cannot pass." : sentence(refused.error.reason);
      return `${nameTurn(position)}, "${excerpt(text)}", is refused. ${reason}`;
    });
  }

  private addSigns(move: ReadMove, signs: string): void {
    const { nags, unknown } = readSigns(signs, /[+#]$/.test(move.san));
    const kept = nags.slice(0, MAX_NAGS - this.nags);
    this.nags += kept.length;
    this.skipped.annotations += unknown + nags.length - kept.length;
    if (kept.length > 0) move.nags = kept;
  }

  /** `explain` is called only for a cut that is reported, since saying why a move fails is slow. */
  private cut(offset: number, move: string | undefined, explain: () => string): null {
    this.skipped.variations++;
    if (this.cuts.length < MAX_CUTS_REPORTED)
      this.cuts.push({ offset, move: move && excerpt(move), detail: explain() });
    return null;
  }
}

/** The null move, with which an annotator shows a threat: the same board, with the other side to move. */
function pass(before: Position, comment: string | null): ReadMove | null {
  const [board, , castling, , halfmoves, , ...more] = makeFen(before).split(" ");
  const [turn, number] = before.turn === "white" ? ["b", moveNumber(before)] : ["w", moveNumber(before) + 1];
  const after = parseFen(before.variant, [board, turn, castling, "-", halfmoves, number, ...more].join(" "));
  if (!after.ok || tempiLeft(before) > 0) return null;
  return { uci: "0000", san: "--", color: before.turn, tempo: false, comment, position: after.value };
}
