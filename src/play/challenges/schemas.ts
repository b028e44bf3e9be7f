import { z } from "zod";
import { DAY, durationInput, Fen, Flag, Id, pageQuery, Setup, Time, text, VariantId } from "../../platform/index.js";
import { Name } from "../../players/index.js";
import { MAX_MESSAGE_LENGTH, TimeControl, TimeControlInput, Visibility } from "../games/schemas.js";

const Kind = z.enum(["game", "match", "auction"]);
const Status = z.enum(["open", "accepted", "declined", "cancelled", "expired"]);
const ColorChoice = z.enum(["white", "black", "random"]);
const RatingBound = z.int().min(0).max(5000);

export const Challenge = z
  .object({
    id: Id.describe("Once it is accepted, the id of the game, match or auction too."),
    kind: Kind,
    status: Status,
    challenger: z.string(),
    opponent: z.string().nullable().describe("Null while anyone may accept."),
    variant: VariantId,
    color: ColorChoice.nullable().describe("The challenger's, in a single game."),
    fen: z.string().nullable(),
    setup: Setup.nullable().describe("Null unless the challenger gave one: a random setup is drawn on acceptance."),
    timeControl: TimeControl,
    rated: z.boolean(),
    visibility: Visibility,
    message: z.string().nullable().describe("In a direct challenge, only its two players see it."),
    ratingRange: z.object({ min: z.int().nullable(), max: z.int().nullable() }).nullable(),
    createdAt: Time,
    expiresAt: Time,
  })
  .meta({ id: "Challenge" });
export type Challenge = z.infer<typeof Challenge>;

const terms = {
  opponent: Name.optional().describe("Leave it out, and anyone may accept."),
  timeControl: TimeControlInput.optional(),
  rated: z.boolean().default(false).describe("Not with a `setup` or a `fen`, nor when private."),
  visibility: Visibility.default("public"),
  message: text(MAX_MESSAGE_LENGTH).optional(),
  expiresIn: durationInput(90 * DAY).default("P14D"),
  ratingRange: z
    .strictObject({ min: RatingBound.optional(), max: RatingBound.optional() })
    .refine(({ min = 0, max = Number.POSITIVE_INFINITY }) => min <= max, "`min` must not be above `max`")
    .optional()
    .describe("Who may accept an open challenge, by his rating in this variant."),
};

const StartingFen = Fen.optional().describe("A position to start from, in a variant without setups.");

export const GameChallenge = z
  .strictObject({
    variant: VariantId,
    color: ColorChoice.default("random").describe("Yours."),
    fen: StartingFen,
    ...terms,
  })
  .meta({ examples: [{ variant: "cylinder", color: "white" }] });

export const MatchChallenge = z
  .strictObject({ variant: VariantId.default("transcendental"), setup: Setup.optional(), fen: StartingFen, ...terms })
  .meta({ examples: [{ timeControl: { perMove: "P3D" }, message: "Anyone for a couplet?" }] });

export const AuctionChallenge = z
  .strictObject({ variant: VariantId.default("transcendental"), setup: Setup.optional(), ...terms })
  .meta({ examples: [{ timeControl: { bank: "P50D", add: "P50D", every: 10 } }] });

export type Proposal = z.infer<typeof MatchChallenge> & { color?: z.infer<typeof ColorChoice> };

export const ChallengeQuery = z.strictObject({
  status: z.enum([...Status.options, "any"]).default("open"),
  kind: Kind.optional(),
  variant: VariantId.optional(),
  mine: Flag.optional().describe("Only those that you sent or received, or only the others."),
  ...pageQuery,
});
export type ChallengeQuery = z.infer<typeof ChallengeQuery>;
