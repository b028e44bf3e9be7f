// Which events are worth a mail. Whether they still are is judged again when the mail is sent.

import type { Event, EventBody, PublishedEvent, StoredEvent, ViewEvents } from "../../events/index.js";
import { between, type Context, type DeliveryRow, HOUR, parseDuration } from "../../platform/index.js";
import { findMailReaders } from "../../players/index.js";
import { enqueue, type NewDelivery } from "../queue.js";
import { findDigestTimes } from "./preferences.js";
import type { MailKind } from "./schemas.js";

/** A restart is no reason to write to every player. */
export const SHORTEST_OUTAGE_MAILED = HOUR;

/** News waits for a digest only if that leaves so long to answer it. */
const LEAST_TIME_AFTER_DIGEST = 12 * HOUR;

/** What the queue holds for one event. */
export type QueuedNews = StoredEvent & { kind: MailKind; digest?: true };

export type News = EventBody & { kind: MailKind };

export async function queueMail(ctx: Context, view: ViewEvents, published: PublishedEvent[]): Promise<void> {
  const readers = await findMailReaders(
    ctx,
    published.map(({ playerId }) => playerId),
  );
  const wanted = published.filter(({ playerId }) => readers.has(playerId));
  const events = await view(
    ctx,
    wanted.map(({ event }) => event),
  );
  const digests = await findDigestTimes(ctx, [...readers.keys()]);
  const mails = wanted.flatMap(({ playerId, event: { type, data } }, index): NewDelivery[] => {
    const [reader, event, digestAt] = [readers.get(playerId), events[index] as Event, digests.get(playerId)];
    const kind = reader && chooseKind(event, reader.name);
    if (!kind || reader.mutedMail.includes(kind)) return [];
    if (!digestAt || isUrgent({ ...event, kind }, digestAt)) return [{ playerId, payload: { kind, type, data } }];
    return [{ playerId, payload: { kind, type, data, digest: true }, notBefore: digestAt }];
  });
  if (mails.length > 0) await enqueue(ctx, mails);
}

function isUrgent({ kind, type, data }: News, digestAt: Date): boolean {
  if (kind === "warning" || type === "server.restored") return true;
  const waitsForHim = kind === "move" || kind === "bid";
  const due =
    type === "challenge.created" ? data.challenge.expiresAt : waitsForHim && "deadline" in data && data.deadline;
  return typeof due === "string" && between(digestAt, new Date(due)) < LEAST_TIME_AFTER_DIGEST;
}

export function isForDigest({ payload }: DeliveryRow): boolean {
  return "digest" in (payload as object);
}

export async function viewNews(ctx: Context, view: ViewEvents, rows: DeliveryRow[]): Promise<News[]> {
  const queued = rows.map(({ id, payload, createdAt }) => ({
    ...(payload as object as QueuedNews),
    id,
    at: createdAt.toISOString(),
  }));
  const events = await view(ctx, queued);
  return queued.map(({ kind }, index) => ({ ...(events[index] as Event), kind }));
}

function chooseKind({ type, data }: EventBody, me: string): MailKind | false {
  switch (type) {
    case "challenge.created":
      return data.challenge.opponent === me && "challenge";
    case "challenge.accepted":
      // A match or an auction gives both players something to do at once, and the mail for that says enough.
      return data.challenge.kind === "game" && data.challenge.challenger === me && "challenge";
    case "challenge.declined":
    case "challenge.expired":
      return data.challenge.challenger === me && "challenge";
    case "auction.started":
    case "auction.settled":
    case "auction.expired":
      return "bid";
    case "auction.bid":
      return data.turn === me && "bid";
    case "game.stopped":
      return "tournament";
    case "game.resumed":
    case "game.started":
      return data[data.turn] === me && "move";
    case "game.move":
      if (data[data.move.color] === me) return false;
      return data.status === "active" && data[data.turn] === me ? "move" : data.message !== null && "message";
    case "game.draw-offered":
      return data.drawOffer !== null && data[data.drawOffer] !== me && "move";
    case "game.message":
      return data.from !== me && "message";
    case "game.finished":
    case "match.finished":
      return "result";
    case "clock.warning":
      return "warning";
    case "clock.outage":
      return parseDuration(data.added) >= SHORTEST_OUTAGE_MAILED && "notice";
    case "server.restored":
    case "ruling.made":
    case "call.made":
    case "call.answered":
    case "call.closed":
      return "notice";
    case "announcement.made":
      return data.tournamentId ? "tournament" : "notice";
    case "tournament.changed":
      return data.changes.some((field) => field !== "name" && field !== "description") && "tournament";
    case "tournament.entry":
    case "tournament.invited":
    case "tournament.started":
    case "tournament.round":
    case "tournament.finished":
    case "tournament.cancelled":
      return "tournament";
    case "ladder.challenged":
      return data.challenge.opponent === me && "tournament";
    case "ladder.changed":
      return data.step.kind !== "joined" && data.step.kind !== "left" && "tournament";
    case "ladder.cancelled":
      return "tournament";
    case "challenge.cancelled":
    case "game.draw-declined":
    case "match.mirrored":
    case "clock.changed":
      return false;
  }
}
