import { z } from "zod";
import { Id, VariantId } from "../../platform/index.js";
import { Name } from "../../players/index.js";
import { SetupText } from "../search/schemas.js";

export const MAX_OPPONENTS = 100;

export const Score = z
  .object({ games: z.int(), wins: z.int(), draws: z.int(), losses: z.int() })
  .meta({ id: "Score", description: "The results of finished games, from one player's side." });
export type Score = z.infer<typeof Score>;

const byColor = { total: Score, white: Score, black: Score };

export const ResultsQuery = z.strictObject({
  opponent: Name.optional().describe("Counts only the games against this player: head-to-head."),
});

export const Results = z
  .object({
    player: z.string(),
    opponent: z.string().nullable(),
    ...byColor,
    variants: z.array(z.object({ variant: VariantId, ...byColor })).describe("Those that he has finished a game in."),
    opponents: z
      .array(z.object({ opponent: z.string(), total: Score }))
      .describe(`The ${MAX_OPPONENTS} whom he has played most.`),
  })
  .meta({ id: "Results" });
export type Results = z.infer<typeof Results>;

export const AuctionStatisticsQuery = z.strictObject({
  setup: SetupText.optional(),
  bidder: Name.optional().describe("Only the auctions that this player won."),
  tournament: Id.optional(),
});
export type AuctionStatisticsQuery = z.infer<typeof AuctionStatisticsQuery>;

const sales = {
  auctions: z.int().describe("The settled ones, whether their games are finished or not."),
  bidder: Score,
};

const SideStatistics = z
  .object({
    ...sales,
    averageTempi: z.number().nullable().describe("What the side has cost. Null if it was never bought."),
    prices: z.array(z.object({ tempi: z.int(), ...sales })).describe("Each price that was paid, the lowest first."),
  })
  .meta({ id: "SideStatistics" });

export const AuctionStatistics = z
  .object({ ...sales, white: SideStatistics, black: SideStatistics })
  .meta({ id: "AuctionStatistics", description: "`bidder` is how the player whose bid was accepted scored." });
export type AuctionStatistics = z.infer<typeof AuctionStatistics>;
