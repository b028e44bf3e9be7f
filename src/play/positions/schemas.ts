import { z } from "zod";
import {
  Color,
  Fen,
  GameResult,
  Language,
  LegalMove,
  MoveInput,
  Remark,
  Termination,
  VariantId,
  WrittenMove,
} from "../../platform/index.js";

/** Several times the longest game that people have played. */
export const MAX_MOVES_IN_REQUEST = 2000;

export const Variant = z
  .object({
    id: VariantId,
    name: z.string(),
    summary: z.string(),
    startFen: z.string().nullable().describe("Null where a setup is drawn."),
    hasSetups: z.boolean().describe("If so, it is played only as a paired match or by auction."),
    wraps: z.boolean().describe("Whether the a-file and the h-file are neighbours."),
    rules: z.array(z.string()).readonly(),
    notation: z.string(),
    pieces: z.array(z.object({ letter: z.string(), name: z.string(), moves: z.string() })).readonly(),
  })
  .meta({ id: "Variant" });

export const PositionRequest = z
  .strictObject({
    variant: VariantId,
    fen: Fen.optional().describe("The variant's start if left out, or a random setup where it has none."),
    moves: z.array(MoveInput).max(MAX_MOVES_IN_REQUEST).optional(),
    language: Language.optional().describe("English if left out."),
  })
  .meta({ examples: [{ variant: "cylinder", moves: ["e4", "e5", "Nf3"] }] });
export type PositionRequest = z.infer<typeof PositionRequest>;

export const PositionReport = z
  .object({
    initialFen: z.string(),
    fen: z.string(),
    turn: Color,
    check: z.boolean(),
    tempi: z.int().describe("How many tempi the side to move has left."),
    moves: z.array(WrittenMove),
    legalMoves: z.array(LegalMove).describe("Empty once the game is over."),
    remarks: z.array(Remark),
    result: GameResult.nullable(),
    termination: Termination.nullable(),
    claimableDraw: z.enum(["repetition", "fifty-moves"]).nullable(),
  })
  .meta({ id: "Position" });
export type PositionReport = z.infer<typeof PositionReport>;
