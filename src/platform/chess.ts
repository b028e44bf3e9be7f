// The words of chess, as every part of the API writes them.
import { z } from "zod";
import { languages, variantIds } from "../rules/index.js";
import { Duration } from "./schemas.js";

export const VariantId = z.enum(variantIds).meta({ id: "VariantId" });
export const Color = z.enum(["white", "black"]).meta({ id: "Color" });
export const Fen = z.string().min(1).max(200);
export const GameResult = z.enum(["1-0", "0-1", "1/2-1/2"]).meta({ id: "GameResult" });

export const Termination = z
  .enum([
    "checkmate",
    "stalemate",
    "resignation",
    "timeout",
    "agreement",
    "repetition",
    "fifty-moves",
    "insufficient-material",
    "dead-position",
    "adjudication",
    "forfeit",
  ])
  .meta({ id: "Termination" });
export type Termination = z.infer<typeof Termination>;

export const Setup = z
  .strictObject({ white: z.string().max(40), black: z.string().max(40) })
  .meta({ id: "Setup", description: "The two back ranks, from the a-file to the h-file." });

export const MoveInput = z
  .string()
  .min(1)
  .max(60)
  .describe("In SAN (`Nf3`), uci (`g1f3`), ICCF numeric (`7163`) or long algebraic (`Ng1-f3`).");

export const Language = z
  .enum(languages)
  .meta({ id: "Language", description: "Whose piece letters a move is read in." });

export const WrittenMove = z
  .object({ uci: z.string(), san: z.string(), iccf: z.string().nullable().describe("Null where there is none.") })
  .meta({ id: "WrittenMove" });

export const GameStatus = z.enum(["active", "finished", "aborted"]).meta({ id: "GameStatus" });
export const Visibility = z.enum(["public", "private"]).meta({ id: "Visibility" });
export type Visibility = z.infer<typeof Visibility>;

export const TimeControl = z
  .union([z.object({ perMove: Duration }), z.object({ bank: Duration, add: Duration.optional(), every: z.int() })])
  .meta({ id: "TimeControl" });
export type TimeControl = z.infer<typeof TimeControl>;

const Square = z.string().nullable();

export const Remark = z
  .object({
    kind: z.enum(["blocked", "occupied", "exposed", "threatened", "captured", "promotion"]),
    color: Color.describe("Whose transmitter or sword it is about."),
    squares: z.array(z.string()).describe("Where to look."),
    text: z.string(),
  })
  .meta({ id: "Remark", description: "A rule of Chakra at work, in a sentence for a player." });

export const LegalMove = WrittenMove.extend({
  kind: z.enum(["move", "castling", "en-passant", "transposition", "transmission", "chakra", "waiver"]),
  from: Square.describe("Null for the waiver. The king's square in castling, and the lower file's in a transposition."),
  to: Square.describe("Null for the waiver. The entry, in a transmission."),
  exit: Square.describe("Where a transmitted piece comes out."),
  promotion: z.string().nullable().describe("The new piece's letter, in upper case."),
  face: z.enum(["K", "N"]).nullable().describe("The face that a chakra is flipped to."),
  captures: z.boolean(),
  check: z.boolean().describe("Whether it gives check."),
  remark: Remark.optional().describe("Why the piece stays on its chakra, or that it captures a transmitter."),
}).meta({ id: "LegalMove" });
export type LegalMove = z.infer<typeof LegalMove>;

export const Engines = z.boolean().describe("Whether the players may consult the server's engine.");

export const Bots = z.array(z.string()).describe("Those of the players who are bots.");
