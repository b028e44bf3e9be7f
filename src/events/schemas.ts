import { z } from "zod";
import {
  Color,
  Duration,
  GameResult,
  GameStatus,
  Id,
  pageQuery,
  Termination,
  Time,
  VariantId,
} from "../platform/index.js";
import {
  Announcement,
  AuctionStatus,
  BidView,
  Call,
  Cancellation,
  Challenge,
  LadderChallenge,
  LadderStep,
  MoveView,
  Ruling,
} from "./subjects.js";

const game = z.object({
  gameId: Id,
  matchId: Id.nullable(),
  variant: VariantId,
  white: z.string(),
  black: z.string(),
  status: GameStatus,
  fen: z.string(),
  ply: z.int(),
  turn: Color,
  drawOffer: Color.nullable(),
  deadline: Time.nullable(),
  clock: z
    .object({ white: Duration, black: Duration })
    .nullable()
    .describe("Each player's time left then. Null in an event that release 0.1.0 stored."),
  result: GameResult.nullable(),
  termination: Termination.nullable(),
});
const GameData = game.meta({ id: "GameEventData", description: "How a game stands after an event." });

const auction = z.object({
  auctionId: Id,
  variant: VariantId,
  status: AuctionStatus,
  players: z.array(z.string()),
  fen: z.string(),
  bid: BidView.nullable().describe("The standing or the accepted one."),
  turn: z.string().nullable().describe("Who must answer. Null while either may open, and once it is over."),
  deadline: Time.nullable(),
  gameId: Id.nullable(),
});
const AuctionData = auction.meta({ id: "AuctionEventData", description: "How an auction stands after an event." });

const challenge = z.object({ challengeId: Id, challenge: Challenge });
const tournament = z.object({ tournamentId: Id, name: z.string() });
const call = z.object({ call: Call, tournamentId: Id });
const ladder = z.object({ ladderId: Id, name: z.string() });
const clockChange = {
  reason: z.enum(["leave", "opponent", "director"]),
  added: Duration.optional().describe("With a gift of time."),
};

const EventId = z.string().describe("Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow.");

/** `game.draw-offered` is named GameDrawOfferedEvent. */
function event<const Type extends string, Data extends z.ZodType>(
  type: Type,
  description: string,
  data: Data,
): z.ZodObject<{ id: typeof EventId; type: z.ZodLiteral<Type>; at: typeof Time; data: Data }> {
  const name = type.replace(/(?:^|[.-])(\w)/g, (_, letter: string) => letter.toUpperCase());
  return z.object({ id: EventId, type: z.literal(type), at: Time, data }).meta({ id: `${name}Event`, description });
}

/** Every type of event. */
export const Event = z
  .discriminatedUnion("type", [
    event("challenge.created", "You sent or received a challenge.", challenge),
    event("challenge.accepted", "The challenge was accepted.", challenge),
    event("challenge.declined", "The challenge was declined.", challenge),
    event("challenge.cancelled", "The challenge was withdrawn.", challenge),
    event("challenge.expired", "Nobody accepted the challenge in time.", challenge),
    event("auction.started", "Either player may open the bidding.", AuctionData),
    event("auction.bid", "A bid was made.", AuctionData),
    event("auction.settled", "A bid was accepted, or not answered in time.", AuctionData),
    event("auction.expired", "There is no game: nobody bid in time, a player left, or both forfeited.", AuctionData),
    event("game.started", "A game began.", GameData),
    event(
      "game.move",
      "A move was played, with any draw offer and message.",
      game.extend({ move: MoveView, message: z.string().nullable() }),
    ),
    event("game.draw-offered", "A draw was offered without a move.", GameData),
    event("game.draw-declined", "The offer of a draw was declined.", GameData),
    event("game.message", "A message was sent without a move.", game.extend({ from: z.string(), message: z.string() })),
    event("game.stopped", "The tournament's closing date has come, and the game waits to be adjudicated.", GameData),
    event("game.resumed", "The closing date was put off, and the game's clock runs again.", GameData),
    event("game.finished", "The game was finished or aborted.", GameData),
    event(
      "match.mirrored",
      "Both games of a match are the same so far, and copying will soon be refused.",
      game.extend({ barredAfterPly: z.int() }),
    ),
    event(
      "match.finished",
      "Both games of a match are over.",
      z.object({
        matchId: Id,
        variant: VariantId,
        status: GameStatus,
        players: z.array(z.string()),
        gameIds: z.array(Id),
        score: z.array(z.number()),
        winner: z.string().nullable(),
      }),
    ),
    event("clock.warning", "Your time runs short, in a game or an auction.", z.union([GameData, AuctionData])),
    event(
      "clock.changed",
      "Leave or a gift of time changed a clock, in a game or an auction.",
      z.union([game.extend({ ...clockChange, color: Color }), auction.extend(clockChange)]),
    ),
    event(
      "clock.outage",
      "The server was down, and that time was added to every deadline.",
      z.object({ startsAt: Time, endsAt: Time, added: Duration }),
    ),
    event(
      "server.restored",
      "A backup was restored. Moves and bids made after `backupAt` may be gone: read your games again.",
      z.object({ backupAt: Time }),
    ),
    event("tournament.invited", "You are invited to a tournament.", tournament),
    event(
      "tournament.entry",
      "A player has applied to your tournament, or your own application was approved, or lapsed at the start.",
      tournament.extend({ player: z.string(), status: z.enum(["applied", "approved", "lapsed"]) }),
    ),
    event(
      "tournament.changed",
      "The terms of a tournament that you have entered, or are invited to, were changed.",
      tournament.extend({ changes: z.array(z.string()).describe("The fields that changed.") }),
    ),
    event("tournament.started", "A tournament of yours began.", tournament),
    event(
      "tournament.round",
      "A round after the first was drawn, or you have a bye in the first. `part` is null for an organiser who had none.",
      tournament.extend({ round: z.int(), part: z.enum(["paired", "bye", "out"]).nullable() }),
    ),
    event(
      "tournament.finished",
      "The tournament's last game ended. An organiser who did not play has no `rank` or `points`.",
      tournament.extend({ rank: z.int().nullable(), points: z.number().nullable() }),
    ),
    event("tournament.cancelled", "The tournament was called off.", tournament.extend({ cancellation: Cancellation })),
    event("call.made", "A player has called you, as his tournament's organiser.", call),
    event("call.answered", "The director has answered your call.", call),
    event("call.closed", "The director has closed your call with no answer.", call),
    event(
      "ladder.challenged",
      "You made or face a challenge on a ladder. Its play has begun.",
      ladder.extend({ challenge: LadderChallenge }),
    ),
    event(
      "ladder.changed",
      "You joined or left a ladder, or a challenge of yours was decided.",
      ladder.extend({ step: LadderStep }),
    ),
    event(
      "ladder.cancelled",
      "The ladder was cancelled, and its rungs are final.",
      ladder.extend({ cancellation: z.enum(["organiser", "operator"]), reason: z.string().nullable() }),
    ),
    event(
      "announcement.made",
      "An announcement to the players of a tournament of yours, or to the whole club.",
      z.object({ announcement: Announcement, tournamentId: Id.optional() }),
    ),
    event(
      "ruling.made",
      "An organiser or the operator made a ruling that concerns you.",
      z.object({ ruling: Ruling, gameId: Id.optional(), auctionId: Id.optional(), tournamentId: Id.optional() }),
    ),
  ])
  .meta({ id: "Event", description: "Branch on `type`, and expect new types." });
export type Event = z.infer<typeof Event>;

export type EventType = Event["type"];
export const eventTypes: EventType[] = Event.options.map(({ shape }) => shape.type.value);

/** An event's type and data, without its place and time. */
export type EventBody = { [Type in EventType]: Pick<Extract<Event, { type: Type }>, "type" | "data"> }[EventType];

export const EventPage = z.object({
  items: z.array(Event).describe("Oldest first."),
  next: z.string().describe("Never null: the `after` to ask with next time."),
});
export type EventPage = z.infer<typeof EventPage>;

export const CURSOR = /^([0-9A-Za-z]{1,32})-(\d{1,15})$/;

const After = z
  .string()
  .max(64)
  .refine((text) => ["", "now"].includes(text) || CURSOR.test(text), {
    error: "That place in your events cannot be found",
    params: { hint: "Send an event's `id` or a `next`, unchanged" },
  })
  .optional();

export const EventQuery = z.strictObject({
  after: After.describe("An event's `id`, a page's `next`, or `now`. Without it, the oldest event kept comes first."),
  limit: pageQuery.limit.describe("For a page. A stream has no end."),
});

export const EventHeaders = z.object({
  "last-event-id": After.describe("As `after`, which it overrides. EventSource sends it when it reconnects."),
});
