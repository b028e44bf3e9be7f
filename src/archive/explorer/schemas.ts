import { z } from "zod";
import { Fen, VariantId } from "../../platform/index.js";
import { Imported } from "../search/schemas.js";

export const ExplorerQuery = z.strictObject({
  variant: VariantId.default("standard"),
  fen: Fen.optional().describe("The variant's start if left out. Counters and transposition rights do not matter."),
  imported: Imported.default("false"),
});
export type ExplorerQuery = z.infer<typeof ExplorerQuery>;

const ExploredMove = z
  .object({
    uci: z.string(),
    san: z.string(),
    fen: z
      .string()
      .nullable()
      .describe("The position after it. Null for a transposition that your FEN does not allow."),
    games: z.int().describe("The finished games that played it here, imported ones with no result included."),
    white: z.int().describe("How many of them White won."),
    draws: z.int(),
    black: z.int(),
  })
  .meta({ id: "ExploredMove" });

export const Exploration = z
  .object({ variant: VariantId, fen: z.string(), moves: z.array(ExploredMove).describe("The most played first.") })
  .meta({ id: "Exploration" });
export type Exploration = z.infer<typeof Exploration>;
