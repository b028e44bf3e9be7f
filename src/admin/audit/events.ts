import { EVENTS_KEPT_FOR } from "../../events/index.js";
import { type Context, DAY, later, Prisma } from "../../platform/index.js";
import { type Faults, streamRows } from "./rows.js";

/** Events are pruned in the order of the log, which is only nearly that of their times. */
const SURELY_KEPT = EVENTS_KEPT_FOR - DAY;

/**
 * What the stored play says that its players were told: kind, id, type, the ply or bid number, when, and who.
 * Most moves are older than every event, and would only be sorted in vain.
 */
const listDue = (since: Date): Prisma.Sql => Prisma.sql`
  SELECT 'Game', id, 'game.started', 0, "startedAt", ARRAY["whiteId", "blackId"] FROM games WHERE NOT imported
  UNION ALL SELECT 'Game', id, 'game.move', ply, at, ARRAY["whiteId", "blackId"]
    FROM games JOIN moves ON "gameSeq" = seq
    WHERE NOT imported AND at >= least(${since}, (SELECT min(at) FROM events), (SELECT min(at) FROM event_outbox))
  UNION ALL SELECT 'Game', id, 'game.finished', 0, "endedAt", ARRAY["whiteId", "blackId"]
    FROM games WHERE NOT imported AND status <> 'active'
  UNION ALL SELECT 'Match', id, 'match.finished', 0, "endedAt", ARRAY["firstId", "secondId"]
    FROM matches WHERE status <> 'active'
  UNION ALL SELECT 'Auction', id, 'auction.started', 0, "startedAt", ARRAY["firstId", "secondId"] FROM auctions
  UNION ALL SELECT 'Auction', id, 'auction.bid', number, at, ARRAY["firstId", "secondId"]
    FROM auctions JOIN bids ON "auctionId" = id
  UNION ALL SELECT 'Auction', id, 'auction.' || status, 0, "endedAt", ARRAY["firstId", "secondId"]
    FROM auctions WHERE status <> 'bidding'
  UNION ALL SELECT 'Challenge', id, 'challenge.created', 0, "createdAt",
    ARRAY["challengerId", CASE WHEN direct THEN "opponentId" END] FROM challenges
  -- The time of its closing is not stored, and was no earlier than this.
  UNION ALL SELECT 'Challenge', id, 'challenge.' || status, 0, "createdAt", ARRAY["challengerId", "opponentId"]
    FROM challenges WHERE status <> 'open'`;

/** The events of those types, in the same terms. */
const TOLD = Prisma.sql`
  SELECT initcap(kind), coalesce(g.id, data ->> (kind || 'Id'), data ->> 'gameSeq'), type,
    CASE type WHEN 'game.move' THEN data ->> 'ply' WHEN 'auction.bid' THEN data ->> 'bids' ELSE '0' END,
    "playerId"
  FROM (
    SELECT "playerId", type, data FROM events UNION ALL SELECT unnest(recipients), type, data FROM event_outbox
  ) AS e LEFT JOIN games g ON g.seq = (data ->> 'gameSeq')::int, split_part(type, '.', 1) AS kind
  WHERE type IN (
    'game.started', 'game.move', 'game.finished', 'match.finished',
    'auction.started', 'auction.bid', 'auction.settled', 'auction.expired',
    'challenge.created', 'challenge.accepted', 'challenge.declined', 'challenge.cancelled', 'challenge.expired')`;

interface Mismatch {
  kind: string;
  id: string;
  type: string;
  number: string;
  name: string;
  due: number;
  told: number;
}

/** Each player was told of each step once, and of nothing that is not stored. The database sorts, on disk if it must. */
export async function* auditEvents(ctx: Context): Faults {
  const log = await ctx.db.eventLog.findFirst();
  if (!log) yield "The event log: its head is missing.";
  const since = log?.prunedThrough ? later(ctx.now, -SURELY_KEPT) : new Date(0);
  const mismatches = Prisma.sql`
    SELECT kind, id, type, number, name, due, told FROM (
      SELECT kind, id, type, number, player, sum(due)::int AS due, sum(told)::int AS told, max(at) AS at FROM (
        SELECT kind, id, type, number::text, unnest(players) AS player, 1 AS due, 0 AS told, at
          FROM (${listDue(since)}) AS d (kind, id, type, number, at, players)
        UNION ALL SELECT *, 0, 1, NULL FROM (${TOLD}) AS t
      ) AS both_sides GROUP BY kind, id, type, number, player HAVING sum(due) <> sum(told)
    ) AS counted
    JOIN (SELECT id AS player, name FROM players WHERE "closedAt" IS NULL) AS open_accounts USING (player)
    WHERE told > due OR at > ${since}`;
  for await (const mismatch of streamRows<Mismatch>(ctx, mismatches)) yield describe(mismatch);

  const beyondHead = await ctx.db.event.count({ where: { position: { gt: log?.head ?? 0 } } });
  if (log && beyondHead > 0) yield `The event log: ${beyondHead} events lie beyond its head.`;
}

function describe({ kind, id, type, number, name, due, told }: Mismatch): string {
  const event = `${name}'s event ${type}${number === "0" ? "" : ` number ${number}`}`;
  if (told === 0) return `${kind} ${id}: ${event} is missing.`;
  return `${kind} ${id}: ${event} ${due === 0 ? "tells of what is not stored" : `is there ${told} times`}.`;
}
