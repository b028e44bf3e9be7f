import type { Context } from "../../platform/index.js";
import { viewGame } from "../../play/index.js";
import type { PgnDialect } from "../pgn/types.js";
import { writePgn } from "../pgn/write.js";
import type { Detail, GameRecord } from "./store.js";
import { tagsOf } from "./tags.js";

export interface Format extends Detail {
  extension: "pgn" | "ndjson";
  mediaType: string;
  /** One game, ready to be joined to the next. */
  write(ctx: Context, record: GameRecord, dialect: PgnDialect): string;
}

export const PGN: Format = {
  extension: "pgn",
  mediaType: "application/x-chess-pgn",
  timed: false,
  write(ctx, record, dialect) {
    const { game, moves, source } = record;
    const { variant, initialFen, result } = game;
    const tags = tagsOf(record, ctx.publicUrl);
    return writePgn({ variant, initialFen, tags, comment: source?.comment, moves, result }, dialect);
  },
};

export const NDJSON: Format = {
  extension: "ndjson",
  mediaType: "application/x-ndjson",
  timed: true,
  write: (ctx, record) => `${JSON.stringify(viewRecord(ctx, record))}\n`,
};

/** A Game, with its moves and whatever else its PGN would tell. */
export function viewRecord(ctx: Context, { game, moves, otherGameId, bids, source }: GameRecord): object {
  return {
    ...viewGame(game, ctx.now),
    moves,
    ...(otherGameId && { otherGameId }),
    ...(bids && { bids }),
    ...(source && { ...source, comment: source.comment ?? undefined }),
  };
}
