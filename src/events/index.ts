// The log of what each player is told, and the one list of its types.
import { type Feature, HOUR, type Runtime, SECOND } from "../platform/index.js";
import { eraseEvents, forgetOldEvents, type Publish } from "./log.js";
import { eventRoutes } from "./routes.js";
import type { ViewEvents } from "./stored.js";
import { type FindRevoked, Hub } from "./streams.js";

export {
  createPublisher,
  EVENTS_KEPT_FOR,
  type Publish,
  type PublishedEvent,
  type QueueDeliveries,
  recordEvents,
} from "./log.js";
export { Event, type EventBody, eventTypes } from "./schemas.js";
export {
  type AnnouncementEvent,
  type AuctionEvent,
  type CallEvent,
  type ChallengeEvent,
  type ClockChange,
  createEventViewer,
  type EventViews,
  type GameEvent,
  type GameMoment,
  type LadderEvent,
  type LoggedEvent,
  type MatchEvent,
  type NewEvent,
  type PlainGameEventType,
  type RulingEvent,
  type Standing,
  type StoredEvent,
  type TournamentEvent,
  type ViewEvents,
} from "./stored.js";
export {
  Announcement,
  AuctionStatus,
  BidView,
  Call,
  CallStatus,
  Cancellation,
  Challenge,
  ChallengeKind,
  ChallengeStatus,
  Clearable,
  ColorChoice,
  LadderChallenge,
  LadderStep,
  MoveView,
  RegistrationMode,
  RuledResult,
  Ruling,
  RulingAction,
} from "./subjects.js";

const POLL_EVERY = SECOND / 5;

export function createEvents(runtime: Runtime, publish: Publish, view: ViewEvents, findRevoked: FindRevoked): Feature {
  const hub = new Hub(runtime, view, findRevoked);
  runtime.metrics.gauge("couplet_streams", "Event streams that are open on this server.", () => hub.size);
  return {
    routes: eventRoutes(publish, view, hub),
    jobs: [
      { name: "events", everyMs: POLL_EVERY, run: publish },
      { name: "streams", everyMs: POLL_EVERY, run: (ctx) => hub.follow(ctx) },
      { name: "revoked streams", everyMs: 2 * SECOND, run: (ctx) => hub.endRevoked(ctx) },
      { name: "stream pulses", everyMs: 15 * SECOND, run: async () => hub.pulse() },
      { name: "old events", everyMs: HOUR, run: forgetOldEvents },
    ],
    personalData: { erase: eraseEvents },
    close: () => hub.close(),
  };
}
