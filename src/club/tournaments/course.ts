import { type NewEvent, recordEvents } from "../../events/index.js";
import {
  type Caller,
  type Context,
  type Job,
  paced,
  Refusal,
  SECOND,
  sweep,
  transaction,
} from "../../platform/index.js";
import { currentRatings } from "../../play/index.js";
import { beginFirstRound } from "./rounds.js";
import type { Tournament } from "./schemas.js";
import {
  canPlay,
  entrants,
  interested,
  lockWithPlayers,
  refuseUnlessOpen,
  refuseUnlessOrganiser,
  type TournamentRow,
  unjoin,
} from "./store.js";
import { shuffle } from "./systems/system.js";

/** Cancels a locked tournament, and tells all who had joined, applied or been invited. */
export async function callOff(
  ctx: Context,
  tournament: TournamentRow,
  cancellation: NonNullable<Tournament["cancellation"]>,
): Promise<void> {
  const { id, organiserId } = tournament;
  await ctx.db.tournament.updateMany({ where: { id }, data: { status: "cancelled", cancellation, endedAt: ctx.now } });
  await ctx.db.round.updateMany({ where: { tournamentId: id, endedAt: null }, data: { endedAt: ctx.now } });
  await ctx.db.entry.deleteMany({ where: { tournamentId: id, joinedAt: null } });
  const to = [...new Set([...interested(tournament), organiserId])];
  await recordEvents(ctx, [{ to, type: "tournament.cancelled", data: { tournamentId: id, cancellation } }]);
}

export function startTournament(ctx: Context, id: string, caller: Caller): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const tournament = await lockWithPlayers(ctx, id);
    refuseUnlessOrganiser(tournament, caller, "start it");
    refuseUnlessOpen(tournament, "Look at it again to see how it stands.");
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
  // Its organiser may have put off the start since it was found due.
  if (tournament.status !== "open" || !tournament.startsAt || tournament.startsAt > ctx.now) return;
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

/** Starts a tournament that is locked with its players. */
export async function beginPlay(ctx: Context, row: TournamentRow, field: number[]): Promise<void> {
  const tournamentId = row.id;
  await ctx.db.tournament.updateMany({ where: { id: tournamentId }, data: { status: "running", startedAt: ctx.now } });
  await ctx.db.entry.deleteMany({ where: { tournamentId, joinedAt: null } });
  await noteRatingsAndSeeds(ctx, row, field);
  const to = [...new Set([...field, row.organiserId])];
  const lapsed = row.entries.filter(({ appliedAt, playerId }) => appliedAt && !field.includes(playerId));
  await recordEvents(ctx, [
    { to, type: "tournament.started", data: { tournamentId } },
    ...lapsed.map(
      ({ playerId }): NewEvent => ({
        to: [playerId],
        type: "tournament.entry",
        data: { tournamentId, playerId, status: "lapsed" },
      }),
    ),
  ]);
  await beginFirstRound(ctx, tournamentId);
}

/** Seeds go by rating, in an unrated event too, and by lot among equals. A round robin has none. */
async function noteRatingsAndSeeds(ctx: Context, row: TournamentRow, field: number[]): Promise<void> {
  const seeded = row.system !== "round-robin";
  const rating = await currentRatings(ctx, field);
  const noted = (seeded ? shuffle(field, ctx.randomBelow) : field)
    .map((playerId) => ({ playerId, rating: rating(playerId, row.variant) }))
    .sort((a, b) => b.rating - a.rating)
    .map(({ playerId, rating }, at) => ({ playerId, rating: row.rated ? rating : null, seed: seeded ? at + 1 : null }));
  await ctx.db.$executeRaw`
    UPDATE entries e SET rating = noted.rating, seed = noted.seed
    FROM json_populate_recordset(NULL::entries, ${JSON.stringify(noted)}::json) noted
    WHERE e."tournamentId" = ${row.id} AND e."playerId" = noted."playerId"`;
}
