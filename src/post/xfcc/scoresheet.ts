// The part of a game that an orthodox program can hold, numbered as that program counts it.
import { type Game, storedMove, storedPosition } from "../../play/index.js";
import { type Color, isOrthodoxMove, makeFen, play, tempiLeft, type VariantId } from "../../rules/index.js";
import type { GameText } from "./store.js";

/** What the protocol calls the variants that it can carry. */
export const XFCC_VARIANTS: Partial<Record<VariantId, string>> = { standard: "chess", transcendental: "nocastle" };

export interface Scoresheet {
  /** How many plies come before `fen`. */
  skipped: number;
  /** Its move number is 1. */
  fen: string;
  first: Color;
  /** The move number that the position really has. */
  firstNumber: number;
  /** The moves from `fen` on, in SAN. */
  moves: string[];
}

/**
 * Null for a game that cannot be carried: another variant, or one with tempi still to be made.
 * Scid merges new moves into its copy by their numbers, as if every game began with White's move 1. So the sheet starts
 * at the first position with White to move after the last tempo or transposition, or, until there is one, at the present.
 */
export function makeScoresheet(game: Game, { openingUcis, sans }: GameText): Scoresheet | null {
  if (!XFCC_VARIANTS[game.variant]) return null;
  let position = storedPosition(game.variant, game.initialFen);
  let start = { skipped: 0, position };
  // The right to transpose ends with each side's first real move.
  for (const [index, uci] of openingUcis.slice(0, game.ply - game.realPlies + 2).entries()) {
    const move = storedMove(position, uci);
    const isSkipped = !isOrthodoxMove(position, move) || start.position.turn === "black";
    position = play(position, move);
    if (isSkipped) start = { skipped: index + 1, position };
  }
  if (tempiLeft(start.position) > 0) return null;
  const fields = makeFen(start.position).split(" ");
  return {
    skipped: start.skipped,
    fen: [...fields.slice(0, 5), 1].join(" "),
    first: start.position.turn,
    firstNumber: Number(fields[5]),
    moves: sans.slice(start.skipped),
  };
}

export function writeMoves({ moves }: Scoresheet): string {
  return moves.map((san, index) => (index % 2 === 0 ? `${index / 2 + 1}.${san}` : san)).join(" ");
}

/** The game's ply for this side's move of that number on the sheet. */
export function plyFor({ skipped, first }: Scoresheet, number: number, color: Color): number {
  return skipped + 2 * (number - 1) + (color === "white" ? 1 : 2) - (first === "white" ? 0 : 1);
}
