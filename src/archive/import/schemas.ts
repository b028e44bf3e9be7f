import { z } from "zod";
import { Id, Time } from "../../platform/index.js";
import { languages } from "../../rules/index.js";
import { isCharset } from "../pgn/decode.js";
import { MAX_CUTS_REPORTED } from "../pgn/game.js";

export const MAX_IMPORT_BYTES = 20 * 2 ** 20;
/** In one request, which bounds its answer. A file of real games reaches the limit on bytes first. */
export const MAX_IMPORT_GAMES = 100_000;
export const MAX_IMPORT_ERRORS = 10_000;

const Index = z.int().describe("Counts the file's games from 0.");
const place = {
  index: Index,
  line: z.int().describe("Counts from 1."),
  move: z.string().nullable().describe("The move at fault, as the file has it."),
};

export const ImportQuery = z.strictObject({
  charset: z
    .string()
    .trim()
    .toLowerCase()
    .max(40)
    .refine(isCharset, "Name an encoding such as windows-1250, windows-1251, iso-8859-2 or koi8-r")
    .optional()
    .describe("The file's encoding, such as `windows-1251`. UTF-8, UTF-16 and Windows-1252 need not be named."),
  language: z
    .enum(languages)
    .optional()
    .describe(
      "Whose piece letters the moves use. Without it, a game is read in English or else the language that fits.",
    ),
  into: Id.optional().describe("An earlier import of yours to add the games to, for a file that is sent in pieces."),
});

export const Import = z
  .object({
    id: Id,
    games: z.int().describe("The games that it added and that are still there. `GET /v1/games?import=` lists them."),
    createdAt: Time,
  })
  .meta({ id: "Import" });
export type Import = z.infer<typeof Import>;

export const ImportReport = z
  .object({
    id: Id.describe("The import's. `DELETE /v1/imports/{id}` deletes all the games that it added."),
    charset: z
      .string()
      .describe("The encoding that was named or assumed. For a file that joins several: `utf-8, windows-1252`."),
    games: z.array(
      z.object({
        index: Index,
        id: Id,
        duplicate: z.boolean().describe("You had imported it already, and this is its old id."),
        language: z.enum(languages).describe("Whose piece letters it was read in."),
      }),
    ),
    errors: z.array(
      z.object({
        ...place,
        code: z
          .enum(["invalid-game", "limit-reached", "too-large"])
          .describe("`limit-reached` is your quota. After `too-large`, the rest of the file was not read."),
        detail: z.string(),
      }),
    ),
    cuts: z
      .array(z.object({ ...place, detail: z.string() }))
      .describe(
        `Variations that were cut short or left out, up to ${MAX_CUTS_REPORTED} in a game. Their games are kept.`,
      ),
    skipped: z
      .object({
        variations: z.int().describe("Those that were cut short or left out."),
        annotations: z.int().describe("Signs that stand for no NAG."),
        textLines: z.int().describe("Lines outside the games, such as a title or a mail header."),
      })
      .describe("What the file had that is not kept."),
  })
  .meta({ id: "ImportReport" });
export type ImportReport = z.infer<typeof ImportReport>;
