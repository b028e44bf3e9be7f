import { z } from "zod";
import { Color, Id, Language, Time } from "../../platform/index.js";

/** Of one player's notes on one game. Lengths are in characters of PGN. */
export const MAX_NOTES_LENGTH = 200_000;
/** Beside the game's own. */
export const MAX_NOTES_PLIES = 5_000;
export const MAX_NOTES_DEPTH = 50;
/** Of all his notes together. */
export const NOTES_QUOTA = 20_000_000;

const DrawingColor = z.enum(["green", "red", "yellow", "blue"]);

export const NoteNode = z
  .object({
    move: z
      .object({ uci: z.string(), san: z.string(), color: Color, tempo: z.boolean() })
      .nullable()
      .describe("The move that leads here; null in the first node. `--` outside the tempi is a null move."),
    fen: z.string(),
    played: z.boolean().describe("Whether the game went through it."),
    comment: z.string().describe("Without its arrows and marks."),
    preface: z.string().describe("The comment before the move, with which a variation may begin."),
    nags: z.array(z.int()).describe("Annotation signs by PGN's numbers: 1 is `!`, 5 is `!?`."),
    arrows: z.array(z.object({ color: DrawingColor, from: z.string(), to: z.string() })).describe("From `[%cal]`."),
    marks: z.array(z.object({ color: DrawingColor, square: z.string() })).describe("From `[%csl]`."),
    children: z.array(z.int()).describe("Places in the tree's list. The first goes on with the line."),
  })
  .meta({ id: "NoteNode" });
export type NoteNode = z.infer<typeof NoteNode>;

export const Annotations = z
  .object({
    pgn: z.string().describe("Movetext from the game's start, in English. The game's moves are its main line."),
    tree: z.array(NoteNode).describe("The same, as a list of nodes. The first is the game's first position."),
  })
  .meta({ id: "Annotations" });
export type Annotations = z.infer<typeof Annotations>;

const Version = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);

const stored = {
  version: z.int().describe("It rises with each change. 0 if you have no notes on this game."),
  updatedAt: Time.nullable(),
  published: z
    .object({ version: z.int(), at: Time })
    .nullable()
    .describe("The version that others can read. Later changes stay private until you publish again."),
};

export const Notes = Annotations.extend(stored).meta({ id: "Notes" });
export type Notes = z.infer<typeof Notes>;

export const NotesEntry = z
  .object({ gameId: Id, white: z.string(), black: z.string(), length: z.int().describe("In characters."), ...stored })
  .meta({ id: "NotesEntry" });
export type NotesEntry = z.infer<typeof NotesEntry>;

/** As a player's download has them. */
export const DownloadedNotes = NotesEntry.extend({ pgn: z.string(), publishedPgn: z.string().nullable() });
export type DownloadedNotes = z.infer<typeof DownloadedNotes>;

const ReadVersion = Version.optional().describe(
  "The one that you last read. If it is not the stored one, nothing is done.",
);

export const NotesRequest = z
  .strictObject({
    pgn: z
      .string()
      .max(MAX_NOTES_LENGTH)
      .describe("Movetext from the game's start, with variations, comments and NAGs. Tags are passed over."),
    version: ReadVersion,
    language: Language.optional().describe("English if left out."),
  })
  .meta({ examples: [{ pgn: "1. e4 {[%cal Gd2d4] And d4 next.} e5 (1... c5!? 2. c3) 2. Nf3" }] });
export type NotesRequest = z.infer<typeof NotesRequest>;

export const VersionRequest = z.strictObject({ version: ReadVersion });

export const AnnotatorName = z
  .string()
  .min(1)
  .max(64)
  .optional()
  .describe("With this player's published notes. Your own name gives your notes as they are now.");

export const Annotator = z.object({ name: z.string(), publishedAt: Time }).meta({ id: "Annotator" });
export type Annotator = z.infer<typeof Annotator>;
