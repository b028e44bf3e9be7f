// What a search may ask for.
import { z } from "zod";
import {
  Color,
  Fen,
  Flag,
  GameResult,
  GameStatus,
  Id,
  Termination,
  TimeInput,
  TimeZone,
  timeIn,
  VariantId,
} from "../../platform/index.js";
import { parseSetupText, readSetup } from "../../play/index.js";
import { Name } from "../../players/index.js";
import { MAX_TAG_VALUE_LENGTH } from "../pgn/game.js";

/** An index entry must fit in a third of a page. */
const MAX_KEY_LENGTH = 200;

export const Computers = Flag.optional().describe("Also counts the games against the computer.");

export const Imported = z
  .enum(["false", "true", "any"])
  .describe("Games played here (`false`, the default), imported ones (`true`), or both.");

export const SetupText = z.string().max(40).describe("White's back rank and Black's, as in `BRNKRNQB/KQBBRNRN`.");

const AnyName = z.string().trim().min(1).max(MAX_TAG_VALUE_LENGTH);

const TimeOrDay = z
  .string()
  .max(40)
  .refine(
    (text) => TimeInput.safeParse(text.includes("T") ? text : `${text}T00:00:00Z`).success,
    "Give a day such as 2027-01-15",
  );

/** The first or the last moment of a day in a zone. A time stands for itself. */
export function readBound(timeOrDay: string, end: "first" | "last", timeZone = "UTC"): Date {
  if (timeOrDay.includes("T")) return new Date(timeOrDay);
  return timeIn(`${timeOrDay}T${end === "first" ? "00:00:00" : "23:59:59.999"}`, timeZone);
}

export const gameFilters = {
  player: AnyName.optional().describe("An account's name, or a name in imported games. Case does not matter."),
  opponent: AnyName.optional(),
  names: z
    .enum(["whole", "part"])
    .optional()
    .describe("With `part`, `player` and `opponent` are any part of a name or display name, with or without accents."),
  color: Color.optional().describe("The colour that `player` had, or that `opponent` played against."),
  variant: VariantId.optional(),
  status: GameStatus.optional(),
  result: GameResult.optional(),
  termination: Termination.optional(),
  rated: Flag.optional(),
  since: TimeOrDay.optional().describe("Started on or after this day (`2027-01-15`) or time."),
  until: TimeOrDay.optional().describe("Started on or before this day or time."),
  endedSince: TimeOrDay.optional().describe("Ended on or after it. An imported game's one date is also its end."),
  endedUntil: TimeOrDay.optional().describe("Ended on or before it."),
  timeZone: TimeZone.optional().describe(
    "Whose days are meant, UTC's by default. An imported game's date has no zone.",
  ),
  setup: SetupText.optional(),
  fen: Fen.optional().describe("Reached at any ply of a public game. Counters and transposition rights do not matter."),
  tournament: Id.optional(),
  imported: Imported.optional(),
  importedBy: Name.optional().describe("The games that this player imported."),
  import: Id.optional().describe("The games that this import added."),
};

export type GameFilters = z.infer<z.ZodObject<typeof gameFilters>>;

/** "Réti, Richard" and "réti,richard" are one name. It is stored, so it can never change. */
export function plainNameKey(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s,]+/);
  return [...words.filter(Boolean).join(" ")].slice(0, MAX_KEY_LENGTH).join("");
}

export function readSetupText(text: string): string {
  return readSetup(parseSetupText(text.replace(/\/(?=.*\/)/g, " ").trim()));
}

export function importedFlags(imported: z.infer<typeof Imported>): boolean[] {
  return imported === "any" ? [false, true] : [imported === "true"];
}
