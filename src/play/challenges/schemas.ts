import { z } from "zod";
import { ChallengeKind, ChallengeStatus, ColorChoice } from "../../events/index.js";
import {
  DAY,
  durationInput,
  Engines,
  Fen,
  Flag,
  line,
  pageQuery,
  Setup,
  text,
  VariantId,
  Visibility,
} from "../../platform/index.js";
import { Name } from "../../players/index.js";
import { MAX_MESSAGE_LENGTH, TimeControlInput } from "../games/schemas.js";

const RatingBound = z.int().min(0).max(5000);

// A field that is added takes its default in the service. Filled in here, it would make a repeat of an earlier
// release's request differ from the one that its Idempotency-Key remembers.
const terms = {
  opponent: Name.optional().describe("Leave it out, and anyone may accept."),
  computer: z.int().min(1).max(5).optional().describe("A level, in place of `opponent`. Play starts at once, unrated."),
  engines: Engines.optional().meta({ default: false }),
  timeControl: TimeControlInput.optional(),
  rated: z.boolean().default(false).describe("Not with a `setup` or a `fen`, nor when private."),
  visibility: Visibility.default("public"),
  message: text(MAX_MESSAGE_LENGTH).optional(),
  expiresIn: durationInput(90 * DAY).default("P14D"),
  ratingRange: z
    .strictObject({ min: RatingBound.optional(), max: RatingBound.optional() })
    .refine(
      ({ min = 0, max = Number.POSITIVE_INFINITY }) => min <= max,
      "The lowest rating must not be above the highest",
    )
    .optional()
    .describe("Who may accept an open challenge, by his rating in this variant."),
  excludeBots: z.boolean().optional().meta({ default: false, description: "No bot may accept." }),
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

export const Declining = z
  .strictObject({ reason: line(200).optional().describe("The challenger is told.") })
  .meta({ examples: [{ reason: "Too many games just now. Ask me again in May." }] });

export const ChallengeQuery = z.strictObject({
  status: z.enum([...ChallengeStatus.options, "any"]).default("open"),
  kind: ChallengeKind.optional(),
  variant: VariantId.optional(),
  mine: Flag.optional().describe("Only those that you sent or received, or only the others."),
  ...pageQuery,
});
export type ChallengeQuery = z.infer<typeof ChallengeQuery>;
