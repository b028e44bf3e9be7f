// Stored pairings: reading them with their results, and turning those that wait into play.
import type { AuctionRow, Context, GameRow, TimeControl } from "../../platform/index.js";
import { parseSetupText, pointsFor, startPairings } from "../../play/index.js";
import { holdPlayers } from "../../players/index.js";
import { type VariantId, variants } from "../../rules/index.js";
import { PAIRING_KINDS, type Tournament } from "./schemas.js";
import { entrants, type TournamentRow, tournamentById } from "./store.js";
import { systemOf } from "./systems/index.js";
import { type Course, type Draw, gamesIn, type Pairing, playersOf } from "./systems/system.js";

interface PairingRow extends Draw {
  /** That of its game, match or auction too. */
  id: string;
  started: boolean;
  forfeitedBy: number[];
  auctionStatus: AuctionRow["status"] | null;
  games: Pick<GameRow, "id" | "whiteId" | "blackId" | "status" | "result" | "termination">[];
}

export type StoredPairing = PairingRow & Pairing;

export interface StoredCourse extends Course {
  pairings: StoredPairing[];
}

/** Scores are worked out from the games at each reading, so they are never behind them. */
export async function loadCourse(ctx: Context, tournament: TournamentRow): Promise<StoredCourse> {
  // One statement sees one moment, in which no auction is settled without its game.
  const rows = await ctx.db.$queryRaw<PairingRow[]>`
    SELECT p.id, p.round, p.section, p.board, p.replay, p.kind, p."firstId", p."secondId", p."forfeitedBy",
      p."startedAt" IS NOT NULL AS started, a.status AS "auctionStatus", coalesce(g.games, '[]') AS games
    FROM pairings p
    LEFT JOIN auctions a ON a.id = p.id
    LEFT JOIN (
      SELECT coalesce("matchId", "auctionId", id) AS id, json_agg(json_build_object('id', id, 'whiteId', "whiteId",
        'blackId', "blackId", 'status', status, 'result', result, 'termination', termination) ORDER BY seq) AS games
      FROM games WHERE "tournamentId" = ${tournament.id} GROUP BY 1
    ) g ON g.id = p.id
    WHERE p."tournamentId" = ${tournament.id}
    ORDER BY p.round, p.board, p.replay`;
  const field = entrants(tournament).toSorted((a, b) => (a.seed ?? 0) - (b.seed ?? 0));
  const kind = PAIRING_KINDS[tournament.format as Tournament["format"]];
  const brokenOff = tournament.status === "cancelled" && rows.at(-1)?.round;
  return {
    kind,
    replayKind: variants[tournament.variant as VariantId].hasSetups ? "auction" : kind,
    sectionSize: tournament.sectionSize ?? 0,
    advance: tournament.advance ?? 0,
    rounds: tournament.roundCount ?? 0,
    players: field.map(({ playerId }) => playerId),
    gone: goneFrom(tournament),
    pairings: rows.map((row) => {
      const over = isOver(row) && !(row.round === brokenOff && isCutShort(row));
      return { ...row, over, scores: readScores(row) };
    }),
  };
}

/** A closed account counts at once, though it is withdrawn only a little later. */
function goneFrom({ entries }: TournamentRow): Set<number> {
  const gone = entries.filter(({ withdrawnAt, player }) => withdrawnAt || player.closedAt);
  return new Set(gone.map(({ playerId }) => playerId));
}

function isOver({ started, auctionStatus, games }: PairingRow): boolean {
  return started && auctionStatus !== "bidding" && games.every(({ status }) => status !== "active");
}

/** In a cancelled tournament's last round, these would pass for decided and send a player on. */
function isCutShort({ games, replay, auctionStatus, forfeitedBy }: PairingRow): boolean {
  const isUnplayedReplay = replay && auctionStatus === "expired" && forfeitedBy.length === 0;
  return isUnplayedReplay || games.some(({ status }) => status === "aborted");
}

function readScores({ kind, firstId, secondId, forfeitedBy, games }: PairingRow): Pairing["scores"] {
  if (kind === "bye") return [];
  if (forfeitedBy.length > 0) {
    const points = (id: number | null): number => (forfeitedBy.some((absent) => absent === id) ? 0 : 1);
    return Array.from({ length: gamesIn(kind) }, () => [points(firstId), points(secondId)]);
  }
  return games.filter(isDecided).map((game) => [pointsIn(game, firstId), pointsIn(game, secondId)]);
}

type PairingGame = PairingRow["games"][number];

/** A double forfeit is finished too, though it has no result. */
export function isDecided({ status }: PairingGame): boolean {
  return status === "finished";
}

export function pointsIn({ result, whiteId }: PairingGame, playerId: number | null): number {
  return pointsFor(result, whiteId === playerId ? "white" : "black");
}

/**
 * Starts up to `limit` of the pairings that wait, and says whether there were any. Call it in a transaction.
 * A player who has gone since the draw forfeits his, with no game.
 */
export async function startWaiting(ctx: Context, tournamentId: string, limit: number): Promise<boolean> {
  const waiting = await ctx.db.pairing.findMany({
    where: { tournamentId, startedAt: null },
    orderBy: { board: "asc" },
    take: limit,
  });
  if (waiting.length === 0) return false;
  // A withdrawal locks its player, so it is either seen here or sees the games that start here.
  await holdPlayers(ctx, [...new Set(waiting.flatMap(playersOf))]);
  await ctx.db.$executeRaw`SELECT FROM tournaments WHERE id = ${tournamentId} FOR NO KEY UPDATE`;
  const tournament = await tournamentById(ctx, tournamentId);
  if (tournament.status !== "running") return false;

  // Another server may have started some while this one waited for the lock.
  const gone = [...goneFrom(tournament)];
  const claimed = await ctx.db.$queryRaw<Pick<PairingRow, "id" | "forfeitedBy">[]>`
    UPDATE pairings SET "startedAt" = ${ctx.now},
      "forfeitedBy" = ARRAY(SELECT one FROM unnest(${gone}::int[]) one WHERE one IN ("firstId", "secondId"))
    WHERE id = ANY(${waiting.map(({ id }) => id)}::text[]) AND "startedAt" IS NULL
    RETURNING id, "forfeitedBy"`;
  const absent = claimed.flatMap(({ forfeitedBy }) => forfeitedBy);
  if (absent.length > 0) await markWithdrawn(ctx, tournamentId, absent);

  const playable = new Set(claimed.flatMap(({ id, forfeitedBy }) => (forfeitedBy.length === 0 ? id : [])));
  const { rated, engines, fen } = tournament;
  const terms = {
    tournamentId,
    rated,
    engines,
    fen,
    visibility: "public" as const,
    variant: tournament.variant as VariantId,
    timeControl: tournament.timeControl as TimeControl,
    setup: tournament.setup ? parseSetupText(tournament.setup) : null,
  };
  await startPairings(
    ctx,
    waiting.flatMap(({ id, kind, firstId, secondId }) =>
      playable.has(id) && secondId !== null ? { ...terms, id, kind: kind as Course["kind"], firstId, secondId } : [],
    ),
  );
  return true;
}

/** Scores an auction that is still bidding as lost by these players. Expire it next. */
export async function forfeitPairing(ctx: Context, auctionId: string, playerIds: number[]): Promise<void> {
  await ctx.db.pairing.updateMany({ where: { id: auctionId }, data: { forfeitedBy: playerIds } });
}

/** Marks a locked player as withdrawn if he has a pairing that waits, or could be drawn again. */
export async function leaveLaterRounds(ctx: Context, tournamentId: string, playerId: number): Promise<void> {
  const tournament = await tournamentById(ctx, tournamentId);
  if (tournament.status !== "running") return;
  const course = await loadCourse(ctx, tournament);
  const waits = course.pairings.some((pairing) => !pairing.started && playersOf(pairing).includes(playerId));
  const contenders = systemOf(tournament).contenders({ ...course, gone: new Set() });
  if (waits || contenders.includes(playerId)) await markWithdrawn(ctx, tournamentId, [playerId]);
}

async function markWithdrawn(ctx: Context, tournamentId: string, playerIds: number[]): Promise<void> {
  const where = { tournamentId, playerId: { in: playerIds }, withdrawnAt: null };
  await ctx.db.entry.updateMany({ where, data: { withdrawnAt: ctx.now } });
}
