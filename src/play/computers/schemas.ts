import { z } from "zod";
import { MAX_MATE_IN } from "../../engine/index.js";
import { Color, Fen, Id, Language, pageQuery, Setup, VariantId } from "../../platform/index.js";
import { PositionRequest } from "../positions/schemas.js";

export const MAX_ANALYSIS_LINES = 5;

export const Computer = z.object({ name: z.string(), level: z.int() }).meta({ id: "Computer" });

const NamedMove = z.object({ uci: z.string(), san: z.string() });
const score = {
  cp: z.int().nullable().describe("Hundredths of a pawn, from White's side. Null if `mate` is not."),
  mate: z.int().nullable().describe("The winner's moves to mate: below 0 if that is Black."),
};
const EngineLine = z.object({ ...score, moves: z.array(NamedMove) }).meta({ id: "EngineLine" });

export const AnalysisRequest = PositionRequest.extend({
  language: Language.optional().describe("Your profile's, if left out."),
  lines: z.int().min(1).max(MAX_ANALYSIS_LINES).default(1).describe("For how many of the best moves."),
}).meta({ examples: [{ variant: "cylinder", moves: ["e4", "e5"], lines: 3 }] });
export type AnalysisRequest = z.infer<typeof AnalysisRequest>;

export const AnalysisView = z
  .object({
    fen: z.string().describe("The position that was analysed."),
    depth: z.int().describe("In plies."),
    lines: z.array(EngineLine).describe("Best first. Empty after mate or stalemate."),
  })
  .meta({ id: "Analysis" });
export type AnalysisView = z.infer<typeof AnalysisView>;

export const SolutionRequest = z
  .strictObject({ variant: VariantId, fen: Fen, mateIn: z.int().min(1).max(MAX_MATE_IN) })
  .meta({ examples: [{ variant: "standard", fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", mateIn: 1 }] });
export type SolutionRequest = z.infer<typeof SolutionRequest>;

export const SolutionView = z
  .object({
    keys: z
      .array(NamedMove.extend({ mateIn: z.int() }))
      .describe("Every first move that mates in that many moves or fewer, the quickest first."),
    complete: z.boolean().describe("False if time ran out. The keys are then right, but there may be more."),
  })
  .meta({ id: "Solution" });
export type SolutionView = z.infer<typeof SolutionView>;

export const SetupParams = z.object({
  white: Setup.shape.white.meta({ examples: ["BRNKRNQB"] }),
  black: Setup.shape.black.meta({ examples: ["KQBBRNRN"] }),
});

export const ReviewView = z
  .object({
    gameId: Id,
    moves: z.array(
      NamedMove.extend({
        ply: z.int(),
        color: Color,
        ...score,
        judgement: z.enum(["inaccuracy", "mistake", "blunder"]).nullable(),
        better: EngineLine.nullable().describe("What should have been played, where there is a judgement."),
      }).meta({
        id: "ReviewedMove",
        description: "A move of the game, with the score that it led to. `mate` counts the move itself.",
      }),
    ),
  })
  .meta({ id: "Review" });
export type ReviewView = z.infer<typeof ReviewView>;

export const PuzzleView = z
  .object({
    id: Id,
    variant: VariantId,
    fen: z.string().describe("The side to move mates."),
    mateIn: z.int(),
    theme: z.string().describe("The rule that the solution turns on."),
    source: z.literal("machine-made"),
    solution: z
      .array(NamedMove.extend({ by: z.enum(["solver", "defender"]), fen: z.string() }))
      .describe("With the longest defence. Each of the solver's moves is the only one that mates in time."),
  })
  .meta({ id: "Puzzle" });

export const PuzzleQuery = z.strictObject({ variant: VariantId.optional(), ...pageQuery });
