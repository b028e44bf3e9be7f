import { z } from "zod";
import { Id, pageQuery, Time } from "../platform/index.js";

/** Every type of event, and what it means. docs/notifications.md has the data of each. */
export const eventTypes = {
  "challenge.created": "You sent or received a challenge.",
  "challenge.accepted": "It was accepted.",
  "challenge.declined": "It was declined.",
  "challenge.cancelled": "It was withdrawn.",
  "challenge.expired": "Nobody accepted it in time.",
  "auction.started": "Either player may open the bidding.",
  "auction.bid": "A bid was made.",
  "auction.settled": "A bid was accepted, or not answered in time.",
  "auction.expired": "It ended with no game: nobody bid in time, or a player withdrew or closed his account.",
  "game.started": "A game began.",
  "game.move": "A move was played, with any draw offer and message.",
  "game.draw-offered": "A draw was offered without a move.",
  "game.draw-declined": "The offer was declined.",
  "game.message": "A message was sent without a move.",
  "game.finished": "The game was finished or aborted.",
  "match.mirrored": "Both games of a match are the same so far, and copying will soon be refused.",
  "match.finished": "Both games of a match are over.",
  "clock.warning": "Your time runs short, in a game or an auction.",
  "clock.changed": "Leave or a gift of time changed a clock.",
  "clock.outage": "The server was down, and that time was added to every deadline.",
  "tournament.invited": "You are invited to a tournament.",
  "tournament.started": "A tournament of yours began.",
  "tournament.finished": "Its last game ended.",
  "tournament.cancelled": "It was called off.",
  "ruling.made": "An organiser or the operator made a ruling that concerns you.",
} as const;
export type EventType = keyof typeof eventTypes;

export const Event = z
  .object({
    id: z.string().describe("Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."),
    type: z.string().describe("Expect new ones."),
    at: Time,
    data: z
      .looseObject({
        gameId: Id.nullish(),
        matchId: Id.nullish(),
        auctionId: Id.nullish(),
        challengeId: Id.nullish(),
        tournamentId: Id.nullish(),
      })
      .describe("What it is about, and how that stands after the event."),
  })
  .meta({
    id: "Event",
    description: Object.entries(eventTypes)
      .map(([type, meaning]) => `- \`${type}\`: ${meaning}`)
      .join("\n"),
  });
export type Event = z.infer<typeof Event>;

export const EventPage = z.object({
  items: z.array(Event).describe("Oldest first."),
  next: z.string().describe("Never null: the `after` to ask with next time."),
});
export type EventPage = z.infer<typeof EventPage>;

export const CURSOR = /^([0-9A-Za-z]{1,32})-(\d{1,15})$/;

const After = z
  .string()
  .max(64)
  .refine((text) => ["", "now"].includes(text) || CURSOR.test(text), "Send an event's `id` or a `next`, unchanged")
  .optional();

export const EventQuery = z.strictObject({
  after: After.describe("An event's `id`, a page's `next`, or `now`. Without it, the oldest event kept comes first."),
  limit: pageQuery.limit.describe("For a page. A stream has no end."),
});

export const EventHeaders = z.object({
  "last-event-id": After.describe("As `after`, which it overrides. EventSource sends it when it reconnects."),
});
