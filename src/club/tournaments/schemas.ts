import { z } from "zod";
import { Cancellation } from "../../events/index.js";
import {
  Color,
  Engines,
  Fen,
  Flag,
  Id,
  IdParams,
  line,
  pageQuery,
  Setup,
  Time,
  TimeControl,
  TimeInput,
  text,
  VariantId,
} from "../../platform/index.js";
import { TimeControlInput } from "../../play/index.js";
import { Name, NameParams } from "../../players/index.js";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 256;
export const MAX_ROUND_ROBIN_PLAYERS = 30;
export const MIN_SECTION_SIZE = 3;
export const MAX_SECTION_SIZE = 20;
export const MAX_ROUNDS = 20;
export const MAX_INVITATIONS = 100;
export const MAX_RATING_LIMIT = 4000;
export const MAX_TOURNAMENT_NAME_LENGTH = 100;
export const MAX_DESCRIPTION_LENGTH = 2000;

const Status = z.enum(["open", "running", "finished", "cancelled"]);
export const Format = z
  .enum(["games", "matches", "auctions"])
  .describe("What each pair plays. `transcendental` has the last two; only it has `auctions`.");
export const PAIRING_KINDS = { games: "game", matches: "match", auctions: "auction" } as const;
const System = z.enum(["round-robin", "sections", "knockout", "swiss"]).describe("Who plays whom.");
const Entry = z
  .enum(["open", "approval", "invitation"])
  .describe("Whether anyone may join, or apply for the organiser's approval, or only those invited may join.");

export const Tournament = z
  .object({
    id: Id,
    name: z.string(),
    description: z.string().nullable(),
    organiser: z.string(),
    status: Status,
    variant: VariantId,
    format: Format,
    system: System,
    sectionSize: z.int().nullable().describe("In `sections`."),
    advance: z.int().nullable().describe("In `sections`."),
    rounds: z.int().nullable().describe("In `swiss`."),
    entry: Entry,
    timeControl: TimeControl,
    rated: z.boolean(),
    engines: Engines,
    setup: Setup.nullable().describe("Every pairing's, in a themed event. Otherwise each draws its own."),
    fen: z.string().nullable().describe("Every game's start, in a themed event."),
    minPlayers: z.int(),
    maxPlayers: z.int(),
    minRating: z.int().nullable().describe("In its variant, of whoever joins uninvited."),
    maxRating: z.int().nullable(),
    players: z.array(z.string()).describe("Those who have joined, the earliest first."),
    invited: z
      .array(z.string())
      .describe("Those invited who have not joined. The organiser sees all, and each of them sees himself."),
    applicants: z.array(z.string()).describe("Those who wait for approval, seen as `invited` is."),
    createdAt: Time,
    startsAt: Time.nullable().describe("The set time, if there is one."),
    closesAt: Time.nullable().describe("The closing date, at which running games stop to be adjudicated."),
    startedAt: Time.nullable(),
    endedAt: Time.nullable(),
    cancellation: Cancellation.nullable().describe("Why it was cancelled."),
  })
  .meta({ id: "Tournament" });
export type Tournament = z.infer<typeof Tournament>;

export const Standing = z
  .object({
    rank: z.int().describe("Shared by players whom no tie-break parts."),
    player: z.string(),
    rating: z.int().nullable().describe("At the start of a rated event."),
    seed: z.int().nullable().describe("1 is the best rated at the start. Null in a round robin."),
    round: z.int().nullable().describe("The last in which he had a pairing or a bye."),
    points: z
      .number()
      .describe("1 for each game won and ½ for each drawn, in a match too. A Swiss bye scores in full."),
    played: z.int().describe("Wins, draws and losses together, forfeits included."),
    wins: z.int().describe("The first tie-break."),
    draws: z.int(),
    losses: z.int(),
    sonnebornBerger: z.number().describe("The second: each opponent's points, times the points scored against him."),
    directEncounter: z.number().describe("The third: points scored against those who are level on all the rest."),
    buchholz: z.number().describe("The sum of his opponents' points. In a Swiss it comes before the other three."),
    withdrawn: z.boolean(),
  })
  .meta({ id: "Standing" });
export type Standing = z.infer<typeof Standing>;

export const Encounter = z
  .object({
    opponent: z.string(),
    status: z
      .enum(["bidding", "playing", "finished", "forfeited", "unplayed"])
      .describe(
        "`forfeited`: a player withdrew before any game began. `unplayed`: nobody opened it, or it was cancelled.",
      ),
    points: z.number().nullable().describe("Scored against him so far. Null until something is decided."),
    games: z.array(z.object({ id: Id, color: Color, points: z.number().nullable() })),
    matchId: Id.nullable(),
    auctionId: Id.nullable(),
  })
  .meta({ id: "Encounter", description: "All that two players have played, as one of them sees it." });
export type Encounter = z.infer<typeof Encounter>;

const Score = z.array(z.number()).nullable().describe("In the order of `players`. Null until something is decided.");

export const PairingView = z
  .object({
    round: z.int(),
    section: z.int().nullable().describe("Its section's `number`, in `sections`."),
    board: z.int().describe("From 1 in each round. In a knockout, boards 1 and 2 lead to the next round's board 1."),
    replay: z.boolean().describe("It repeats the level knockout pairing at the same board."),
    kind: z.enum(["game", "match", "auction", "bye"]),
    status: z
      .enum(["waiting", ...Encounter.shape.status.options, "bye"])
      .describe("As an encounter's. `waiting`: it is drawn, and starts within moments."),
    players: z.array(z.string()).describe("The first has White in a single game. A bye has one."),
    score: Score,
    forfeitedBy: z.array(z.string()).describe("Who forfeited it, or one of its games."),
    goesOn: z.string().nullable().describe("In a knockout, the player whom it sends on, or makes the winner."),
    games: z.array(z.object({ id: Id, white: z.string(), score: Score, forfeit: z.boolean() })),
    matchId: Id.nullable(),
    auctionId: Id.nullable(),
  })
  .meta({ id: "Pairing" });
export type PairingView = z.infer<typeof PairingView>;

export const Round = z
  .object({
    number: z.int(),
    name: z.string().describe('Such as "Round 2", "Stage 1" or "Final".'),
    startedAt: Time.nullable().describe("Null until it is drawn."),
    endedAt: Time.nullable(),
    sections: z
      .array(z.object({ number: z.int(), standings: z.array(Standing) }))
      .describe("In `sections`, each with the standings of its own games."),
  })
  .meta({ id: "Round" });
export type Round = z.infer<typeof Round>;

const Results = z.object({
  standings: z.array(Standing).describe("Best first, with the scores of the whole event."),
  crosstable: z
    .array(z.array(Encounter.nullable()))
    .describe("Rows and columns are in the order of `standings`. Null where the two have not met."),
  winners: z.array(z.string()).describe("Once it is finished. Several share it; none if nobody earned it."),
  schedule: z.array(Round).describe("The rounds drawn, and those that are known to follow."),
  pairings: z.array(PairingView).describe("By round and board."),
});
export type Results = z.infer<typeof Results>;

export const TournamentDetail = Tournament.extend(Results.shape).meta({ id: "TournamentDetail" });
export type TournamentDetail = z.infer<typeof TournamentDetail>;

const PlayerCount = z.int().min(MIN_PLAYERS).max(MAX_PLAYERS);
const RatingLimit = z.int().min(0).max(MAX_RATING_LIMIT);
const Invitees = z.array(Name).max(MAX_INVITATIONS);

export const TournamentRequest = z
  .strictObject({
    name: line(MAX_TOURNAMENT_NAME_LENGTH),
    description: text(MAX_DESCRIPTION_LENGTH).optional(),
    variant: VariantId,
    format: Format,
    system: System.default("round-robin"),
    sectionSize: z
      .int()
      .min(MIN_SECTION_SIZE)
      .max(MAX_SECTION_SIZE)
      .optional()
      .describe("For `sections`: the most players in one."),
    advance: z
      .int()
      .min(1)
      .max(MAX_SECTION_SIZE - 1)
      .optional()
      .describe("For `sections`: how many of each go on."),
    rounds: z.int().min(1).max(MAX_ROUNDS).optional().describe("For `swiss`."),
    timeControl: TimeControlInput.optional(),
    rated: z.boolean().default(false).describe("Not with a `setup` or a `fen`."),
    engines: Engines.default(false),
    setup: Setup.optional(),
    fen: Fen.optional().describe("A position for every game to start from, in a variant without setups."),
    entry: Entry.default("open"),
    minRating: RatingLimit.optional().describe("In its variant, of whoever joins uninvited. A newcomer has 1500."),
    maxRating: RatingLimit.optional(),
    invite: Invitees.optional().describe("Players to invite at once."),
    minPlayers: PlayerCount.default(MIN_PLAYERS).describe("It does not start with fewer."),
    maxPlayers: PlayerCount.optional().describe(
      `It starts as soon as so many have joined. By default the most: ${MAX_ROUND_ROBIN_PLAYERS} in a round robin, else ${MAX_PLAYERS}.`,
    ),
    startsAt: TimeInput.optional().describe("It starts then, or is cancelled if too few have joined."),
  })
  .meta({ examples: [{ name: "Spring Couplets", variant: "transcendental", format: "matches", rated: true }] });
export type TournamentRequest = z.infer<typeof TournamentRequest>;

const asked = TournamentRequest.shape;

export const TournamentChange = z
  .strictObject({
    ...TournamentRequest.omit({ invite: true }).shape,
    system: System,
    rated: z.boolean(),
    engines: Engines,
    entry: Entry,
    minPlayers: PlayerCount,
    maxPlayers: PlayerCount.nullable().describe("Null for the most that the system holds."),
    description: asked.description.nullable(),
    setup: asked.setup.nullable(),
    fen: asked.fen.nullable(),
    minRating: asked.minRating.nullable(),
    maxRating: asked.maxRating.nullable(),
    startsAt: asked.startsAt.nullable(),
  })
  .partial()
  .meta({
    description: "What is left out stays, and null clears.",
    examples: [{ entry: "approval", maxRating: 1900 }],
  });
export type TournamentChange = z.infer<typeof TournamentChange>;

export const InvitationRequest = z
  .strictObject({ players: Invitees.min(1) })
  .meta({ examples: [{ players: ["bob"] }] });
export const EntryParams = IdParams.extend(NameParams.shape);

export const TournamentQuery = z.strictObject({
  status: Status.optional(),
  variant: VariantId.optional(),
  format: Format.optional(),
  player: Name.optional().describe("Only those that he has joined."),
  organiser: Name.optional(),
  invited: Flag.optional().describe("Only the open ones to which you are invited and have not joined, or the others."),
  ...pageQuery,
});
export type TournamentQuery = z.infer<typeof TournamentQuery>;
