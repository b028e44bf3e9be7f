// Which events are worth a mail. Whether they still are is judged again when the mail is sent.

import type { EventType, Published } from "../../events/index.js";
import { type Context, HOUR, newId, parseDuration } from "../../platform/index.js";
import type { BidView, Challenge, MoveView } from "../../play/index.js";
import type { Color } from "../../rules/index.js";
import type { MailKind } from "./schemas.js";

/** A restart is no reason to write to every player. */
export const SHORTEST_OUTAGE_MAILED = HOUR;

/** All that mail reads of an event's data. Each type has only some of it. */
export interface Facts extends Partial<Record<Color, string>> {
  gameId?: string | null;
  auctionId?: string | null;
  matchId?: string | null;
  challengeId?: string;
  tournamentId?: string;
  status?: string;
  ply?: number;
  turn?: string | null;
  drawOffer?: Color | null;
  move?: MoveView;
  from?: string;
  message?: string | null;
  bid?: BidView | null;
  challenge?: Challenge;
  players?: string[];
  score?: number[];
  winner?: string | null;
  name?: string;
  rank?: number | null;
  points?: number | null;
  added?: string;
  ruling?: { action: string; reason: string; director?: string | null };
}

/** What the queue holds for one event. */
export interface News {
  kind: MailKind;
  type: EventType;
  data: Facts;
}

type Choice = (data: Facts, me: string) => MailKind | false;

const myTurn = (data: Facts, me: string): boolean => data.status === "active" && data[data.turn as Color] === me;
const toChallenger: Choice = ({ challenge }, me) => challenge?.challenger === me && "challenge";

const choices: Partial<Record<EventType, Choice>> = {
  "challenge.created": ({ challenge }, me) => challenge?.opponent === me && "challenge",
  // A match or an auction gives both players something to do at once, and the mail for that says enough.
  "challenge.accepted": (data, me) => data.challenge?.kind === "game" && toChallenger(data, me),
  "challenge.declined": toChallenger,
  "challenge.expired": toChallenger,
  "auction.started": () => "bid",
  "auction.bid": ({ turn }, me) => turn === me && "bid",
  "auction.settled": () => "bid",
  "auction.expired": () => "bid",
  "game.started": (data, me) => myTurn(data, me) && "move",
  "game.move": (data, me) => {
    if (!data.move || data[data.move.color] === me) return false;
    return myTurn(data, me) ? "move" : Boolean(data.message) && "message";
  },
  "game.draw-offered": (data, me) => data[data.drawOffer as Color] !== me && "move",
  "game.message": ({ from }, me) => from !== me && "message",
  "game.finished": () => "result",
  "match.finished": () => "result",
  "clock.warning": () => "warning",
  "clock.outage": ({ added = "" }) => parseDuration(added) >= SHORTEST_OUTAGE_MAILED && "notice",
  "tournament.invited": () => "tournament",
  "tournament.started": () => "tournament",
  "tournament.finished": () => "tournament",
  "tournament.cancelled": () => "tournament",
  "ruling.made": () => "notice",
};

interface Row extends Omit<News, "kind"> {
  playerId: number;
  name: string;
  mutedMail: string[];
}

export async function queueMail(ctx: Context, { after, through }: Published): Promise<void> {
  const rows = await ctx.db.$queryRaw<Row[]>`
    SELECT e."playerId", p.name, p."mutedMail", e.type, e.data
    FROM events e JOIN players p ON p.id = e."playerId"
    WHERE e.position > ${after}::bigint AND e.position <= ${through}::bigint AND p."emailConfirmedAt" IS NOT NULL
    ORDER BY e.position`;
  const mails = rows.flatMap(({ playerId, name, mutedMail, type, data }) => {
    const kind = choices[type]?.(data, name);
    return kind && !mutedMail.includes(kind) ? { id: newId(), playerId, payload: { kind, type, data } } : [];
  });
  if (mails.length === 0) return;
  await ctx.db.$executeRaw`
    INSERT INTO deliveries (id, "playerId", payload, "dueAt", "createdAt")
    SELECT m.*, ${ctx.now}::timestamptz, ${ctx.now}::timestamptz
    FROM jsonb_to_recordset(${JSON.stringify(mails)}::jsonb) AS m (id text, "playerId" int, payload jsonb)`;
}
