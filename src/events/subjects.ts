// The things that events quote whole. The routes of the folders above answer with the same shapes.
import { z } from "zod";
import {
  Bots,
  Color,
  Duration,
  Engines,
  GameResult,
  Id,
  Setup,
  Time,
  TimeControl,
  VariantId,
  Visibility,
  WrittenMove,
} from "../platform/index.js";

export const MoveView = WrittenMove.extend({
  ply: z.int().describe("Counts from 1, tempi included."),
  color: Color,
  tempo: z.boolean(),
  fen: z.string().describe("The position after it."),
  at: Time.nullable().describe("Null in an imported game."),
  comment: z.string().optional().describe("Only in an imported game."),
}).meta({ id: "Move" });
export type MoveView = z.infer<typeof MoveView>;

export const AuctionStatus = z.enum(["bidding", "settled", "expired"]);

export const BidView = z
  .object({ number: z.int().describe("Counts from 1."), bidder: z.string(), side: Color, tempi: z.int(), at: Time })
  .meta({ id: "Bid", description: "If it is accepted, the bidder plays `side` and the accepter gets the `tempi`." });
export type BidView = z.infer<typeof BidView>;

export const ChallengeKind = z.enum(["game", "match", "auction"]);
export const ChallengeStatus = z.enum(["open", "accepted", "declined", "cancelled", "expired"]);
export const ColorChoice = z.enum(["white", "black", "random"]);

export const Challenge = z
  .object({
    id: Id.describe("Once it is accepted, the id of the game, match or auction too."),
    kind: ChallengeKind,
    status: ChallengeStatus,
    challenger: z.string(),
    challengerRating: z
      .object({ rating: z.int(), provisional: z.boolean() })
      .nullable()
      .describe("His present one in this variant. Null until he has finished a rated game in it."),
    opponent: z.string().nullable().describe("Null while anyone may accept."),
    bots: Bots,
    variant: VariantId,
    color: ColorChoice.nullable().describe("The challenger's, in a single game."),
    fen: z.string().nullable(),
    setup: Setup.nullable().describe("Null unless the challenger gave one: a random setup is drawn on acceptance."),
    timeControl: TimeControl,
    rated: z.boolean(),
    visibility: Visibility,
    engines: Engines,
    message: z.string().nullable().describe("In a direct challenge, only its two players see it."),
    ratingRange: z.object({ min: z.int().nullable(), max: z.int().nullable() }).nullable(),
    excludeBots: z.boolean().describe("No bot may accept it."),
    reason: z.string().nullable().describe("Why it was declined, if the opponent said. Only its two players see it."),
    createdAt: Time,
    expiresAt: Time,
  })
  .meta({ id: "Challenge" });
export type Challenge = z.infer<typeof Challenge>;

export const RulingAction = z.enum([
  "adjudicate",
  "double-forfeit",
  "correct",
  "give-time",
  "set-closing-date",
  "remove-entrant",
  "withdraw",
  "suspend",
  "reinstate",
  "reset-password",
  "set-registration",
  "grant-leave",
  "end-leave",
  "cancel",
  "clear",
  "answer-report",
]);

export const Clearable = z
  .enum([
    "name",
    "display-name",
    "challenges",
    "notes",
    "message",
    "imported-game",
    "tournament-name",
    "tournament-description",
    "ladder-name",
    "ladder-description",
    "announcement",
    "ruling",
  ])
  .meta({ id: "Clearable" });
export type Clearable = z.infer<typeof Clearable>;

export const RegistrationMode = z.enum(["open", "invitation", "closed"]).meta({ id: "RegistrationMode" });

export const RuledResult = z
  .enum([...GameResult.options, "0-0"])
  .meta({ id: "RuledResult", description: "`0-0` is a double forfeit." });
export type RuledResult = z.infer<typeof RuledResult>;

const PlayersAtPlay = z.array(z.string()).describe("The game's, White first, or the auction's.");

export const Ruling = z
  .object({
    id: Id,
    action: RulingAction,
    reason: z.string(),
    director: z.string().nullable().describe("The organiser, or null for the operator."),
    player: z.string().nullable().describe("Whose account or entry it concerns."),
    players: PlayersAtPlay,
    gameId: Id.nullable(),
    auctionId: Id.nullable(),
    tournamentId: Id.nullable(),
    tournamentName: z.string().nullable(),
    result: GameResult.optional().describe("With `adjudicate`."),
    correction: z.object({ from: RuledResult, to: RuledResult }).optional().describe("With `correct`."),
    closesAt: Time.nullable().optional().describe("With `set-closing-date`. Null where it was lifted."),
    color: Color.optional().describe("With `give-time` in a game: who was given it."),
    duration: Duration.optional().describe("With `give-time`."),
    from: Time.optional().describe("With `grant-leave`."),
    until: Time.optional().describe("With `grant-leave`, and with a `suspend` that ends by itself."),
    ladderId: Id.optional().describe("With `cancel`, of a ladder."),
    cleared: Clearable.optional().describe("With `clear`."),
    mode: RegistrationMode.optional().describe("With `set-registration`."),
    at: Time,
  })
  .meta({ id: "Ruling" });
export type Ruling = z.infer<typeof Ruling>;

export const CallStatus = z
  .enum(["open", "answered", "closed", "withdrawn"])
  .describe("`closed`: by the director, with no answer. `withdrawn`: by its maker.");

export const Call = z
  .object({
    id: Id,
    status: CallStatus,
    from: z.string(),
    text: z.string().nullable().describe("Null once its maker has closed his account."),
    tournamentId: Id,
    tournamentName: z.string(),
    gameId: Id.nullable(),
    auctionId: Id.nullable(),
    players: PlayersAtPlay,
    ply: z.int().nullable().describe("The game's ply then."),
    at: Time,
    answer: z.string().nullable(),
    director: z.string().nullable().describe("The organiser who answered or closed it. Null for the operator."),
    closedAt: Time.nullable(),
  })
  .meta({ id: "Call", description: "A player's call for the director." });
export type Call = z.infer<typeof Call>;

export const Announcement = z
  .object({
    id: Id,
    text: z.string().nullable().describe("Null once it has been erased. It is then in no list."),
    author: z.string().nullable().describe("The organiser, or null for the operator."),
    tournamentId: Id.nullable().describe("Null in an announcement to the whole club."),
    tournamentName: z.string().nullable(),
    at: Time,
  })
  .meta({ id: "Announcement" });
export type Announcement = z.infer<typeof Announcement>;

export const Cancellation = z.enum(["organiser", "too-few-players", "organiser-left", "operator"]);
export type Cancellation = z.infer<typeof Cancellation>;

export const LadderChallenge = z
  .object({
    id: Id.describe("That of its game, match or auction too."),
    ladderId: Id,
    kind: ChallengeKind,
    challenger: z.string(),
    opponent: z.string(),
    status: z
      .enum(["running", "won", "held", "void"])
      .describe(
        "`won` by the challenger; `held` by the opponent, with a level score too; `void` in a cancelled ladder.",
      ),
    startedAt: Time,
    endedAt: Time.nullable(),
  })
  .meta({ id: "LadderChallenge" });
export type LadderChallenge = z.infer<typeof LadderChallenge>;

export const LadderStep = z
  .object({
    ladderId: Id,
    kind: z
      .enum(["joined", "won", "held", "corrected", "left", "timed-out"])
      .describe("With `won` and `corrected` the player takes the opponent's rung, unless he is above him already."),
    player: z.string(),
    opponent: z.string().nullable(),
    rung: z.int().describe("The player's after the step, or the one that he gave up."),
    challengeId: Id.nullable().describe("The ladder challenge that led to it."),
    at: Time,
  })
  .meta({ id: "LadderStep" });
export type LadderStep = z.infer<typeof LadderStep>;
