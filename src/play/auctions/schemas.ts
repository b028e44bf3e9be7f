import { z } from "zod";
import { AuctionStatus, BidView } from "../../events/index.js";
import {
  Bots,
  Color,
  Engines,
  Id,
  pageQuery,
  Setup,
  Time,
  TimeControl,
  VariantId,
  Visibility,
} from "../../platform/index.js";
import { Name } from "../../players/index.js";
import { MAX_TEMPI } from "../../rules/index.js";

export const SetupWorth = z
  .object({
    fen: z.string(),
    favours: Color.describe("The better side, White's first move included."),
    cp: z.int().describe("Hundredths of a pawn, from White's side."),
    tempi: z.int().describe("How many it is worth giving to play the better side."),
  })
  .meta({ id: "SetupWorth", description: "The engine's estimate." });
export type SetupWorth = z.infer<typeof SetupWorth>;

export const AuctionView = z
  .object({
    id: Id,
    variant: VariantId,
    setup: Setup,
    fen: z.string(),
    status: AuctionStatus,
    players: z.array(z.string()).length(2),
    bots: Bots,
    bids: z.array(BidView),
    turn: z.string().nullable().describe("Who must answer. Null while either may open, and once it is over."),
    deadline: Time.nullable().describe("A standing bid that is not answered by then counts as accepted."),
    onLeaveUntil: Time.nullable().describe("When the player who is waited for comes back from leave."),
    gameId: Id.nullable(),
    forfeitedBy: z
      .string()
      .nullable()
      .describe("Who ended it by withdrawing from its tournament, or closing his account."),
    timeControl: TimeControl,
    rated: z.boolean(),
    visibility: Visibility,
    engines: Engines,
    worth: SetupWorth.nullable().describe("Comes soon after the bidding is over, or has begun if `engines` is true."),
    tournamentId: Id.nullable(),
    ladderId: Id.nullable(),
    startedAt: Time,
    endedAt: Time.nullable(),
  })
  .meta({ id: "Auction" });
export type AuctionView = z.infer<typeof AuctionView>;

export const BidRequest = z
  .strictObject({
    side: Color.describe("The side that you would play."),
    tempi: z.int().min(0).max(MAX_TEMPI).describe("What your opponent would get. More than the standing bid."),
    number: z
      .int()
      .min(1)
      .max(1000)
      .optional()
      .describe("The number that this bid is to have: it makes a repeat safe."),
  })
  .meta({ examples: [{ side: "white", tempi: 1 }] });
export type BidRequest = z.infer<typeof BidRequest>;

export const BidParams = z.object({
  id: Id,
  number: z.coerce.number().int().min(1).max(1000).describe("The standing bid's number."),
});

export const AuctionQuery = z.strictObject({
  player: Name.optional(),
  status: AuctionStatus.optional(),
  tournament: Id.optional(),
  ...pageQuery,
});
export type AuctionQuery = z.infer<typeof AuctionQuery>;
