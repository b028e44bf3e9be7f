import {
  type Move,
  type Position,
  parseFen,
  parseMove,
  play,
  repetitionKey,
  type VariantId,
  variantIds,
  variants,
} from "../rules/index.js";

/** A game so far, as plain data that can be sent to a worker. */
export interface GameRecord {
  variant: VariantId;
  /** Where the game began, if not at the variant's own start. */
  fen?: string;
  /** In any notation that the rules read. */
  moves?: readonly string[];
}

export interface Replay {
  /** The start, then the position after each move. */
  positions: Position[];
  moves: Move[];
  current: Position;
}

export function readMove(position: Position, text: string): Move {
  const move = parseMove(position, text);
  if (!move.ok) throw new RangeError(`${text}: ${move.error.reason}`);
  return move.value;
}

/** Throws a `RangeError` with the reason, if the rules refuse the position or a move. */
export function replay(game: GameRecord): Replay {
  if (!variantIds.includes(game.variant)) throw new RangeError(`The variant must be one of ${variantIds.join(", ")}.`);
  const variant = variants[game.variant];
  const fen = game.fen ?? variant.startFen;
  if (fen === null) throw new RangeError(`${variant.name} has no single start. Give a FEN.`);
  const start = parseFen(variant, fen);
  if (!start.ok) throw new RangeError(start.error.reason);
  let current = start.value;
  const positions = [current];
  const moves = (game.moves ?? []).map((text) => {
    const move = readMove(current, text);
    current = play(current, move);
    positions.push(current);
    return move;
  });
  return { positions, moves, current };
}

/** How often the last of these positions has stood, this time included. */
export function countOccurrences(positions: readonly Position[]): number {
  const keys = positions.map(repetitionKey);
  return keys.filter((key) => key === keys.at(-1)).length;
}
