import {
  type Color,
  ending,
  legalMoves,
  type Position,
  parseFen,
  play,
  repetitionKey,
  type VariantId,
  variants,
} from "../../src/rules/index.js";
import { placement } from "./helpers.js";
import type { seeded } from "./random.js";

/** Kings behind a wall of pawns that is mostly locked, with now and then a gap, a spare pawn or a piece. */
export function randomWall(id: VariantId, { below, pick }: ReturnType<typeof seeded>) {
  const letters = variants[id].pieces.map(({ letter }) => letter).filter((letter) => letter !== "K");
  for (;;) {
    const cells: string[] = Array(64).fill(".");
    const row = 2 + below(3);
    for (let file = below(2); file < 8; file += below(12) ? 2 : 3) {
      cells[row * 8 + file] = "p";
      cells[row * 8 + 8 + file] = "P";
    }
    if (below(2)) cells[below(64)] = pick([..."PPpp", pick(letters), pick(letters).toLowerCase()]);
    cells[below(row * 8)] = "k";
    cells[63 - below((6 - row) * 8)] = "K";
    const parsed = parseFen(variants[id], `${placement(cells)} ${pick("wb")} - - 0 9 ${id === "chakra" ? "-" : ""}`);
    if (parsed.ok) return parsed.value;
  }
}

/** Who can mate, by a plain walk of all that can follow. Null if that is more than `limit` positions. */
export function bruteForceWinners(start: Position, limit: number) {
  const winners = new Set<Color>();
  const positions = new Map([[repetitionKey(start), start]]);
  for (const position of positions.values()) {
    if (positions.size > limit) return null;
    const moves = legalMoves(position);
    if (moves.length === 0 && ending(position)?.termination === "checkmate") {
      winners.add(position.turn === "white" ? "black" : "white");
    }
    for (const next of moves.map((move) => play(position, move))) {
      const key = repetitionKey(next);
      if (!positions.has(key)) positions.set(key, next);
    }
  }
  return winners;
}
