// How an imported game's NAGs and variations are stored: as JSON beside its tags, since only an export reads them.
import type { PgnMove, ReadMove } from "../pgn/game.js";

export type MoveAnnotations = Pick<PgnMove, "nags" | "variations">;

/** Empty for a game that has none. The text goes into a game's fingerprint, so its form can never change. */
export function makeAnnotations(moves: readonly ReadMove[]): string {
  if (!moves.some(({ nags, variations }) => nags ?? variations)) return "";
  const byPly: Record<number, MoveAnnotations> = {};
  for (const [index, move] of moves.entries()) {
    if (move.nags ?? move.variations) byPly[index + 1] = pickAnnotations(move);
  }
  return JSON.stringify(byPly);
}

/** By the ply of the move that they belong to. */
export function parseAnnotations(text: string | null): Record<number, MoveAnnotations> {
  return text ? JSON.parse(text) : {};
}

function pickAnnotations({ nags, variations }: ReadMove): MoveAnnotations {
  return { nags, variations: variations?.map((line) => line.map(pickMove)) };
}

function pickMove(move: ReadMove): PgnMove & { uci: string } {
  const { color, uci, san, tempo, preface, comment } = move;
  return { color, uci, san, tempo, preface, comment: comment ?? undefined, ...pickAnnotations(move) };
}
