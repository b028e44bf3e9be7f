import { z } from "zod";
import { MoveView } from "../../events/index.js";
import {
  Bots,
  Color,
  DAY,
  Duration,
  durationInput,
  Engines,
  GameResult,
  GameStatus,
  Id,
  Language,
  LegalMove,
  MoveInput,
  Remark,
  Setup,
  Termination,
  Time,
  TimeControl,
  text,
  VariantId,
  Visibility,
} from "../../platform/index.js";

export const MAX_LINES = 50;
export const MAX_LINE_PLIES = 40;
export const MAX_MESSAGE_LENGTH = 2000;

export const Ply = z.int().min(0).max(1_000_000);
export const DEFAULT_TIME_CONTROL: TimeControl = { perMove: "P3D" };

/** One object and not a union, so that a mistake is reported by its field. */
export const TimeControlInput = z
  .strictObject({
    perMove: durationInput(365 * DAY).optional(),
    bank: durationInput(1000 * DAY).optional(),
    add: durationInput(365 * DAY).optional(),
    every: z.int().min(1).max(200).optional().describe("`add` is earned by every so many moves; 1 if left out."),
  })
  .refine(({ perMove, bank, add, every }) => (perMove ? !bank && !add && !every : bank && (add || !every)), {
    error: "Give either a time for each move, or a bank of time",
    params: { hint: 'Send {"perMove": "P3D"} or {"bank": "P50D", "add": "P50D", "every": 10}' },
  })
  .transform(({ perMove = "", bank, add, every = 1 }): TimeControl => (bank ? { bank, add, every } : { perMove }))
  .describe("Either `perMove`, or a `bank` with time added. Three days a move if left out.");

const GameClock = z.object({
  white: Duration,
  black: Duration,
  running: Color.nullable().describe("Null once the game is over, and while the player to move is on leave."),
  onLeaveUntil: z.object({ white: Time.nullable(), black: Time.nullable() }),
});

export const GameView = z
  .object({
    id: Id,
    variant: VariantId,
    status: GameStatus,
    white: z.string(),
    black: z.string(),
    bots: Bots,
    whiteRating: z.int().nullable().describe("At the start of a rated game."),
    blackRating: z.int().nullable(),
    initialFen: z.string(),
    setup: Setup.nullable(),
    fen: z.string(),
    turn: Color,
    ply: z.int().describe("How many moves have been made."),
    check: z.boolean(),
    result: GameResult.nullable().describe("A finished game with none, and a `forfeit`, was lost by both players."),
    termination: Termination.nullable(),
    stopped: z.boolean().describe("Its tournament's closing date has passed: it has no deadline, and takes no move."),
    drawOffer: Color.nullable(),
    deadline: Time.nullable().describe("When the player to move runs out of time, booked leave included."),
    timeControl: TimeControl.nullable(),
    clock: GameClock.nullable().describe("Each player's time left. Null in an imported game."),
    mirroredPlies: z
      .int()
      .nullable()
      .describe(
        "A warning, from 10 on: both games of this rated, tournament or ladder match are the same for so many plies. " +
          "After 20, whoever makes the next ply second must play another move.",
      ),
    rated: z.boolean(),
    visibility: Visibility,
    engines: Engines,
    computer: z.object({ color: Color, level: z.int() }).nullable().describe("Null between two people."),
    imported: z.boolean(),
    matchId: Id.nullable(),
    auctionId: Id.nullable(),
    tournamentId: Id.nullable(),
    ladderId: Id.nullable(),
    startedAt: Time.nullable().describe("Null in an imported game with no date."),
    endedAt: Time.nullable(),
  })
  .meta({ id: "Game" });
export type GameView = z.infer<typeof GameView>;

const BookedLeave = z.array(z.object({ startsAt: Time, endsAt: Time }));
const RatingAfter = z.object({ rating: z.int(), change: z.int() });

export const GameDetail = GameView.extend({
  moves: z.array(MoveView),
  legalMoves: z.array(LegalMove).describe("Empty once the game is over."),
  tempi: z.int().describe("How many tempi the side to move has left."),
  claimableDraw: z.enum(["repetition", "fifty-moves"]).nullable().describe("What the player to move could claim."),
  remarks: z.array(Remark),
  declinedOffer: Color.nullable().describe(
    "Whose offer of a draw was declined, in words or by a move. It is here until he sends a move or offers again.",
  ),
  bookedLeave: z
    .object({ white: BookedLeave, black: BookedLeave })
    .nullable()
    .describe("Leave that has yet to begin, the soonest first. Only the players of a running game see it."),
  ratingChanges: z
    .object({ white: RatingAfter, black: RatingAfter })
    .nullable()
    .describe("Each player's rating after a rated game, and how far the game moved it."),
  tags: z.record(z.string(), z.string()).optional().describe("The PGN tags of an imported game."),
  comment: z.string().optional().describe("An imported game's comment before the first move."),
  importedBy: z.string().optional(),
}).meta({ id: "GameDetail" });
export type GameDetail = z.infer<typeof GameDetail>;

const Lines = z
  .array(z.array(MoveInput).min(1).max(MAX_LINE_PLIES))
  .max(MAX_LINES)
  .describe(
    "Each line is a run of plies that begins with the opponent's move and ends with yours. " +
      "`any` stands for whatever move of his no other line names.",
  );

const OwnLanguage = Language.optional().describe("Your profile's, if left out.");
const ClaimInLines = z
  .boolean()
  .optional()
  .describe("A reply that brings about a repetition, or the fiftieth move, claims the draw.");

export const MoveRequest = z
  .strictObject({
    move: MoveInput,
    ply: Ply.optional().describe("The number that this move is to have. With it, sending the move twice is safe."),
    language: OwnLanguage,
    offerDraw: z.boolean().optional().describe("So does `(=)` after the move."),
    claimDraw: z
      .boolean()
      .optional()
      .describe("Claims the repetition, fifty moves or dead position that this move brings about."),
    message: text(MAX_MESSAGE_LENGTH).optional(),
    conditionals: Lines.optional(),
    conditionalsClaimDraw: ClaimInLines,
    dryRun: z.boolean().optional().describe("Answers with what would be played, and stores nothing."),
  })
  .meta({ examples: [{ move: "e4" }] });
export type MoveRequest = z.infer<typeof MoveRequest>;

export const MoveAnswer = z.object({
  played: z.array(MoveView).describe("The move, and any conditional replies that it set off."),
  game: GameView,
  endedLeave: z.boolean().describe("You were on leave, and this move has ended it: all your clocks run again."),
});
export type MoveAnswer = z.infer<typeof MoveAnswer>;

export const DrawRequest = z
  .strictObject({
    action: z.enum(["offer", "accept", "decline", "claim"]),
    ply: Ply.optional().describe("The game's ply now, so that a delayed accept cannot take a later offer."),
  })
  .meta({ examples: [{ action: "offer" }] });
export type DrawRequest = z.infer<typeof DrawRequest>;

export const ConditionalsRequest = z
  .strictObject({
    ply: Ply.describe("The game's ply now."),
    lines: Lines,
    language: OwnLanguage,
    claimDraw: ClaimInLines,
  })
  .meta({
    examples: [{ ply: 1, lines: [["e5", "d4"]] }],
  });
export const ConditionalsRemoval = z.strictObject({ ply: Ply.optional() });

const DroppedLines = z.object({
  reason: z
    .enum(["draw-offer", "illegal-reply", "mirror-move", "suspended"])
    .describe("`illegal-reply` can only follow an `any`."),
  lines: z.array(z.array(z.string())).describe("Each begins with the reply that was not played."),
});
export type DroppedLines = z.infer<typeof DroppedLines>;

export const Conditionals = z
  .object({
    ply: z.int(),
    lines: z.array(z.array(z.string())),
    language: z.literal("en").describe("Send it with lines that you send back."),
    claimDraw: z.boolean(),
    dropped: DroppedLines.optional().describe(
      "The opponent followed a line of yours, but your reply was held back. It is here until you move.",
    ),
  })
  .meta({ id: "Conditionals" });
export type Conditionals = z.infer<typeof Conditionals>;

export const ExtraTime = durationInput(365 * DAY);
export const TimeGift = z.strictObject({ duration: ExtraTime }).meta({ examples: [{ duration: "P2D" }] });

export const MessageRequest = z.strictObject({ text: text(MAX_MESSAGE_LENGTH) }).meta({
  examples: [{ text: "Greetings, and a good game!" }],
});

export const Message = z
  .object({ id: Id, from: z.string(), text: z.string(), ply: z.int().describe("The game's ply then."), at: Time })
  .meta({ id: "Message" });
export type Message = z.infer<typeof Message>;

export const UnreadMessages = z.object({ gameId: Id, count: z.int(), latest: Message }).meta({ id: "UnreadMessages" });
export type UnreadMessages = z.infer<typeof UnreadMessages>;

export const ReadReceipt = z.strictObject({
  through: Id.optional().describe("The last message that you have seen, so that a later one stays unread."),
});
