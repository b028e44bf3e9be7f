// An event as it is stored: ids, and what no table will remember. Names and standings are filled in when it is read.

import type { Context } from "../platform/index.js";
import type { Color } from "../rules/index.js";
import type { Event, EventBody, EventType } from "./schemas.js";
import type { Cancellation } from "./subjects.js";

/** What a game's tables forget as it goes on. A null deadline means that the game is over, unless it is stopped. */
export interface Standing {
  deadline: string | null;
  drawOffer: Color | null;
  /** Null in what release 0.1.0 stored. */
  whiteMs: number | null;
  blackMs: number | null;
  stopped?: true;
}

interface AtPly {
  gameSeq: number;
  ply: number;
}

export interface GameMoment extends AtPly {
  standing: Standing;
}

export interface ClockChange {
  reason: "leave" | "opponent" | "director";
  added?: string;
}

export type PlainGameEventType =
  | "game.started"
  | "game.draw-offered"
  | "game.draw-declined"
  | "game.stopped"
  | "game.resumed"
  | "game.finished"
  | "match.mirrored"
  | "clock.warning";

export type GameEvent =
  | { type: PlainGameEventType; data: GameMoment }
  /** The standing is in the move's own row, once for both players. */
  | { type: "game.move"; data: AtPly & { messageId?: string } }
  | { type: "game.message"; data: GameMoment & { color: Color; messageId?: string } }
  | { type: "clock.changed"; data: GameMoment & ClockChange & { color: Color } };

export interface AuctionMoment {
  auctionId: string;
  /** How many bids had been made. */
  bids: number;
  deadline: string | null;
}

export type AuctionEvent =
  | { type: Extract<EventType, `auction.${string}`> | "clock.warning"; data: AuctionMoment }
  | { type: "clock.changed"; data: AuctionMoment & ClockChange };

export interface ChallengeEvent {
  type: Extract<EventType, `challenge.${string}`>;
  data: { challengeId: string; expiresAt: string };
}

export interface MatchEvent {
  type: "match.finished";
  /** The score is kept, as a correction may change the match's. Release 0.1.0 stored none. */
  data: { matchId: string; score?: [number, number] };
}

export type TournamentEvent =
  | { type: "tournament.invited" | "tournament.started"; data: { tournamentId: string } }
  | {
      type: "tournament.entry";
      data: { tournamentId: string; playerId: number; status: "applied" | "approved" | "lapsed" };
    }
  | { type: "tournament.changed"; data: { tournamentId: string; changes: string[] } }
  | { type: "tournament.round"; data: { tournamentId: string; round: number; part: "paired" | "bye" | "out" | null } }
  | { type: "tournament.finished"; data: { tournamentId: string; rank: number | null; points: number | null } }
  | { type: "tournament.cancelled"; data: { tournamentId: string; cancellation: Cancellation } };

export type LadderEvent =
  | { type: "ladder.challenged"; data: { ladderId: string; ladderChallengeId: string } }
  | { type: "ladder.changed"; data: { ladderId: string; stepSeq: number } }
  | { type: "ladder.cancelled"; data: { ladderId: string } };

export interface RulingEvent {
  type: "ruling.made";
  data: { rulingId: string };
}

export interface CallEvent {
  type: Extract<EventType, `call.${string}`>;
  data: { callId: string };
}

export interface AnnouncementEvent {
  type: "announcement.made";
  data: { announcementId: string };
}

/** Each subject's events, under the id that their data holds. */
interface Subjects {
  gameSeq: GameEvent;
  auctionId: AuctionEvent;
  challengeId: ChallengeEvent;
  matchId: MatchEvent;
  tournamentId: TournamentEvent;
  ladderId: LadderEvent;
  rulingId: RulingEvent;
  callId: CallEvent;
  announcementId: AnnouncementEvent;
}

/** The server's own events name nobody, and are stored as they are sent. */
export type StoredEvent = Subjects[keyof Subjects] | Extract<EventBody, { type: "clock.outage" | "server.restored" }>;

/** `to` has the ids of the players who are told. */
export type NewEvent = StoredEvent & { to: number[] };

/** A player's copy of an event, with its place in the log. */
export type LoggedEvent = StoredEvent & { id: string; at: string };

/** For each subject, its feature's way to fill in a batch of events, in order. */
export type EventViews = { [Id in keyof Subjects]: (ctx: Context, events: Subjects[Id][]) => Promise<EventBody[]> };

export type ViewEvents = (ctx: Context, events: LoggedEvent[]) => Promise<Event[]>;

export function createEventViewer(views: EventViews): ViewEvents {
  return async (ctx, events) => {
    const bodies = new Map<LoggedEvent, EventBody | undefined>();
    for (const [id, view] of Object.entries(views)) {
      const own = events.filter(({ data }) => id in data);
      const viewed = own.length > 0 ? await view(ctx, own as never[]) : [];
      for (const [index, event] of own.entries()) bodies.set(event, viewed[index]);
    }
    return events.map((event) => {
      const { type, data } = bodies.get(event) ?? event;
      return { id: event.id, type, at: new Date(event.at).toISOString(), data } as Event;
    });
  };
}
