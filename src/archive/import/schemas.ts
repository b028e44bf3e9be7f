import { z } from "zod";
import { Id } from "../../platform/index.js";

export const MAX_IMPORT_BYTES = 20 * 2 ** 20;
/** In one request, which bounds its answer. A file of real games reaches the limit on bytes first. */
export const MAX_IMPORT_GAMES = 100_000;
export const MAX_IMPORT_ERRORS = 10_000;

const Index = z.int().describe("Counts the file's games from 0.");

export const ImportReport = z
  .object({
    games: z.array(
      z.object({
        index: Index,
        id: Id,
        duplicate: z.boolean().describe("You had imported it already, and this is its old id."),
      }),
    ),
    errors: z.array(
      z.object({
        index: Index,
        line: z.int().describe("Counts from 1."),
        move: z.string().nullable().describe("The move at fault, as the file has it."),
        code: z
          .enum(["invalid-game", "limit-reached", "too-large"])
          .describe("`limit-reached` is your quota. After `too-large`, the rest of the file was not read."),
        detail: z.string(),
      }),
    ),
    skipped: z
      .object({
        variations: z.int(),
        annotations: z.int().describe("NAGs, and signs such as `!?`."),
        textLines: z.int().describe("Lines outside the games, such as a title or a mail header."),
      })
      .describe("What the file had that is not kept."),
  })
  .meta({ id: "ImportReport" });
export type ImportReport = z.infer<typeof ImportReport>;
