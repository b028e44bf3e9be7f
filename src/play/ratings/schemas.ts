import { z } from "zod";
import { Flag, Id, pageQuery, Time, VariantId } from "../../platform/index.js";
import { NameParams } from "../../players/index.js";
import { PROVISIONAL_ABOVE } from "./model.js";

const estimate = {
  rating: z.int(),
  deviation: z.int().describe("How uncertain the rating is. It shrinks with games, and grows with idle time."),
  provisional: z.boolean().describe(`True while the deviation is above ${PROVISIONAL_ABOVE}.`),
  games: z.int().describe("Rated games in this variant."),
};

export const RatingView = z
  .object({
    player: z.string(),
    bot: z.boolean(),
    variant: VariantId,
    ...estimate,
    ratedAt: Time.describe("The last game's end."),
  })
  .meta({ id: "Rating" });
export type RatingView = z.infer<typeof RatingView>;

export const RankedRating = RatingView.extend({ rank: z.int().describe("The place in this list, from 1.") }).meta({
  id: "RankedRating",
});
export type RankedRating = z.infer<typeof RankedRating>;

export const RatingChangeView = z
  .object({
    at: Time,
    gameId: Id,
    opponent: z.string(),
    score: z.number().describe("1, 0.5 or 0."),
    correction: z.boolean().describe("This line is a correction of the game's result, and `score` is the new one."),
    change: z.int().describe("What this game added to the rating."),
    ...estimate,
  })
  .meta({ id: "RatingChange", description: "A player's rating just after a game." });
export type RatingChangeView = z.infer<typeof RatingChangeView>;

export const VariantParams = z.object({ variant: VariantId });
export const HistoryParams = NameParams.extend(VariantParams.shape);

/** The last line of a leaderboard's page. */
export interface Place {
  rank: number;
  rating: number;
  playerId: number;
}

export function makePlace({ rank, rating, playerId }: Place): string {
  return Buffer.from(`${rank}:${rating}:${playerId}`).toString("base64url");
}

function parsePlace(cursor: string): Place | undefined {
  const parts = /^(\d{1,9}):(\d{1,4}(?:\.\d+)?):(\d{1,9})$/.exec(Buffer.from(cursor, "base64url").toString());
  return parts ? { rank: Number(parts[1]), rating: Number(parts[2]), playerId: Number(parts[3]) } : undefined;
}

export const LeaderboardQuery = z.strictObject({
  provisional: Flag.optional().describe("Only the provisional ratings, or only the others."),
  limit: pageQuery.limit,
  cursor: z
    .string()
    .max(80)
    .transform(parsePlace)
    .refine(Boolean, {
      error: "This page of the list cannot be found. Start again from the first",
      params: { hint: "Send the `next` of the page before, unchanged" },
    })
    .optional()
    .describe("The `next` of the page before."),
});
export type LeaderboardQuery = z.infer<typeof LeaderboardQuery>;
