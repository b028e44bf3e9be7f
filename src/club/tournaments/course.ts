import { type NewEvent, recordEvents } from "../../events/index.js";
import {
  type Caller,
  type Context,
  type Job,
  newId,
  paced,
  Refusal,
  SECOND,
  sweep,
  transaction,
} from "../../platform/index.js";
import { currentRatings, lockResults, type Pairing, startPairings } from "../../play/index.js";
import { drawPairings } from "./round-robin.js";
import { PAIRING_KINDS, type Tournament } from "./schemas.js";
import { computeTable } from "./standings.js";
import {
  canPlay,
  entrants,
  lockIfOpen,
  lockWithPlayers,
  refuseUnlessOpen,
  refuseUnlessOrganiser,
  type TournamentRow,
  tournamentById,
  unjoin,
} from "./store.js";
import { viewTournament } from "./view.js";

/**
 * Finishes a tournament with its last game or auction. Call it in the transaction that ends one.
 * Endings take turns from here, so of several that come together the last sees all the others.
 */
export async function advanceTournaments(ctx: Context, ended: { tournamentId: string | null }[]): Promise<void> {
  for (const id of new Set(ended.map(({ tournamentId }) => tournamentId))) if (id) await finishIfDone(ctx, id);
}

async function finishIfDone(ctx: Context, tournamentId: string): Promise<void> {
  await lockResults(ctx);
  // One statement, or an auction could be settled between the look at the games and the look at the auctions.
  const finished = await ctx.db.$executeRaw`
    UPDATE tournaments SET status = 'finished', "endedAt" = ${ctx.now}
    WHERE id = ${tournamentId} AND status = 'running'
      AND NOT EXISTS (SELECT FROM games WHERE "tournamentId" = ${tournamentId} AND status = 'active')
      AND NOT EXISTS (SELECT FROM auctions WHERE "tournamentId" = ${tournamentId} AND status = 'bidding')`;
  if (finished > 0) await announceFinish(ctx, await tournamentById(ctx, tournamentId));
}

/** Each player is told his own result. An organiser who did not play has none. */
async function announceFinish(ctx: Context, tournament: TournamentRow): Promise<void> {
  const { standings } = await computeTable(ctx, tournament);
  const events = [...new Set([...standings.map(({ playerId }) => playerId), tournament.organiserId])].map(
    (id): NewEvent => {
      const { rank = null, points = null } = standings.find(({ playerId }) => playerId === id) ?? {};
      return { to: [id], type: "tournament.finished", data: { tournamentId: tournament.id, rank, points } };
    },
  );
  await recordEvents(ctx, events);
}

export function cancelTournament(ctx: Context, id: string, caller: Caller): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const tournament = await lockIfOpen(ctx, id);
    refuseUnlessOrganiser(tournament, caller, "cancel it");
    refuseUnlessOpen(tournament, "Only an open one can be cancelled; in a running one you can adjudicate games.");
    await callOff(ctx, tournament, "organiser");
  });
}

/** Cancels a locked, open tournament, and tells all who had joined or were invited. */
export async function callOff(
  ctx: Context,
  tournament: TournamentRow,
  cancellation: NonNullable<Tournament["cancellation"]>,
): Promise<void> {
  const { id, entries, organiserId } = tournament;
  await ctx.db.tournament.updateMany({ where: { id }, data: { status: "cancelled", cancellation, endedAt: ctx.now } });
  await ctx.db.entry.deleteMany({ where: { tournamentId: id, joinedAt: null } });
  const to = [...new Set([...entries.map(({ playerId }) => playerId), organiserId])];
  await recordEvents(ctx, [{ to, type: "tournament.cancelled", data: { tournamentId: id, cancellation } }]);
}

export function startTournament(ctx: Context, id: string, caller: Caller): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const tournament = await lockWithPlayers(ctx, id);
    refuseUnlessOrganiser(tournament, caller, "start it");
    refuseUnlessOpen(tournament, `GET /v1/tournaments/${id} shows how it stands.`);
    const field = await removeIneligible(ctx, tournament);
    if (field.length >= tournament.minPlayers) return beginPlay(ctx, tournament, field);
    const lack = `It needs ${tournament.minPlayers} players who can play, and has ${field.length}.`;
    throw new Refusal("too-few-players", `${lack} Wait for more, invite some, or join it yourself.`);
  });
}

export const startSweep: Job = {
  name: "tournament starts",
  everyMs: SECOND,
  async run(ctx, stopping) {
    const due = await ctx.db.tournament.findMany({
      where: { status: "open", startsAt: { lte: ctx.now } },
      select: { id: true },
    });
    await sweep(ctx, stopping, due, (id) => paced(ctx, () => transaction(ctx, (ctx) => startOnTime(ctx, id))));
  },
};

async function startOnTime(ctx: Context, id: string): Promise<void> {
  const tournament = await lockWithPlayers(ctx, id);
  if (tournament.status !== "open") return;
  const field = await removeIneligible(ctx, tournament);
  if (field.length >= tournament.minPlayers) await beginPlay(ctx, tournament, field);
  else await callOff(ctx, tournament, "too-few-players");
}

/** A suspended player would only lose every game on time, so he loses his place instead. Returns the others' ids. */
export async function removeIneligible(ctx: Context, tournament: TournamentRow): Promise<number[]> {
  const entrantIds = (fit: boolean): number[] =>
    entrants(tournament).flatMap(({ player, playerId }) => (canPlay(player) === fit ? [playerId] : []));
  await unjoin(ctx, tournament.id, entrantIds(false));
  return entrantIds(true);
}

/** Starts every pairing of a tournament that is locked with its players. */
export async function beginPlay(ctx: Context, row: TournamentRow, field: number[]): Promise<void> {
  const tournamentId = row.id;
  await ctx.db.tournament.updateMany({ where: { id: tournamentId }, data: { status: "running", startedAt: ctx.now } });
  await ctx.db.entry.deleteMany({ where: { tournamentId, joinedAt: null } });
  if (row.rated) await noteRatings(ctx, row, field);
  const to = [...new Set([...field, row.organiserId])];
  await recordEvents(ctx, [{ to, type: "tournament.started", data: { tournamentId } }]);
  await startPairings(ctx, makePairings(viewTournament(row), drawPairings(field, ctx.randomBelow)));
}

async function noteRatings(ctx: Context, { id, variant }: TournamentRow, field: number[]): Promise<void> {
  const rating = await currentRatings(ctx, field);
  await ctx.db.$executeRaw`
    UPDATE entries SET rating = noted.rating
    FROM unnest(${field}::int[], ${field.map((playerId) => rating(playerId, variant))}::int[]) AS noted (id, rating)
    WHERE "tournamentId" = ${id} AND "playerId" = noted.id`;
}

function makePairings(tournament: Tournament, pairs: [number, number][]): Pairing[] {
  const { id: tournamentId, format, variant, timeControl, rated, engines, setup, fen } = tournament;
  const terms = { kind: PAIRING_KINDS[format], tournamentId, variant, timeControl, rated, engines, setup, fen };
  return pairs.map(([firstId, secondId]) => ({ ...terms, id: newId(), visibility: "public", firstId, secondId }));
}
