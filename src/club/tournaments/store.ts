import {
  between,
  type Caller,
  type Context,
  type Interval,
  notFound,
  type Prisma,
  Refusal,
  type TournamentRow as Tournament,
} from "../../platform/index.js";
import { computerLevel } from "../../players/index.js";

export const entryArgs = {
  include: { player: { select: { name: true, suspendedAt: true, closedAt: true } } },
  orderBy: [{ joinedAt: "asc" }, { playerId: "asc" }],
} satisfies Prisma.EntryFindManyArgs;

export const include = {
  organiser: { select: { id: true, name: true } },
  entries: entryArgs,
} satisfies Prisma.TournamentInclude;

export type TournamentRow = Prisma.TournamentGetPayload<{ include: typeof include }>;
export type EntryRow = TournamentRow["entries"][number];

export const JOINED = { joinedAt: { not: null } } satisfies Prisma.EntryWhereInput;
export const UNFINISHED = { status: { in: ["open", "running"] } } satisfies Prisma.TournamentWhereInput;

export async function tournamentById(ctx: Context, id: string): Promise<TournamentRow> {
  const tournament = await ctx.db.tournament.findUnique({ where: { id }, include });
  if (!tournament) throw notFound("tournament");
  return tournament;
}

/**
 * Makes the changes to an open tournament take turns. One that has started is only read: its row is next written by
 * whoever ends its last game, so to hold it while waiting for a game would be a deadlock.
 */
export async function lockIfOpen(ctx: Context, id: string): Promise<TournamentRow> {
  await ctx.db.$executeRaw`SELECT FROM tournaments WHERE id = ${id} AND status = 'open' FOR NO KEY UPDATE`;
  return tournamentById(ctx, id);
}

/** For whatever may start play. Players come before the tournament, as when an account is closed or suspended. */
export async function lockWithPlayers(ctx: Context, id: string, newcomerId?: number): Promise<TournamentRow> {
  await ctx.db.$executeRaw`
    SELECT FROM players WHERE id = ANY(
      ARRAY(SELECT "playerId" FROM entries WHERE "tournamentId" = ${id} AND "joinedAt" IS NOT NULL)
        || ${newcomerId ?? null}::int
    ) ORDER BY id FOR NO KEY UPDATE`;
  return lockIfOpen(ctx, id);
}

export function entrants({ entries }: { entries: EntryRow[] }): EntryRow[] {
  return entries.filter(({ joinedAt }) => joinedAt);
}

export type EntryStatus = "invited" | "applied" | "joined" | "removed" | "withdrawn";

export function entryStatus({ withdrawnAt, joinedAt, appliedAt, removedAt }: EntryRow): EntryStatus {
  if (joinedAt) return withdrawnAt ? "withdrawn" : "joined";
  if (removedAt) return "removed";
  return appliedAt ? "applied" : "invited";
}

/** Those who have joined an open tournament, or may yet. */
export function interested({ entries }: TournamentRow): number[] {
  return entries.flatMap(({ playerId, removedAt }) => (removedAt ? [] : playerId));
}

export function canPlay({ name, suspendedAt, closedAt }: EntryRow["player"]): boolean {
  return !suspendedAt && !closedAt && !computerLevel(name);
}

/** Undoes joining or applying, before the start. An invitation stays good. */
export async function unjoin(ctx: Context, tournamentId: string, playerIds: number[]): Promise<void> {
  const where = { tournamentId, playerId: { in: playerIds }, removedAt: null };
  await ctx.db.entry.deleteMany({ where: { ...where, invited: false } });
  await ctx.db.entry.updateMany({ where, data: { joinedAt: null } });
}

/** For a player who has just been locked: his account may have been closed since his token was checked. */
export async function refuseIfClosed(ctx: Context, playerId: number): Promise<void> {
  if ((await ctx.db.player.count({ where: { id: playerId, closedAt: null } })) > 0) return;
  throw new Refusal("unauthenticated", "This account has been closed. Register again to play.");
}

/** A null caller is the operator, who may do what the organiser may. */
export function refuseUnlessOrganiser(tournament: TournamentRow, caller: Caller | null, act: string): void {
  if (!caller || tournament.organiserId === caller.id) return;
  throw new Refusal("forbidden", `Only the organiser can ${act}. Ask ${tournament.organiser.name}.`);
}

export function refuseUnlessOpen(tournament: Tournament, advice: string): void {
  if (tournament.status !== "open") throw tournamentClosed(tournament, advice);
}

export function tournamentClosed({ status }: Tournament, advice: string): Refusal {
  const state = { running: "has started", finished: "is over" }[status] ?? "was cancelled";
  return new Refusal("tournament-closed", `This tournament ${state}. ${advice}`);
}

export async function eraseDescriptions(ctx: Context, organiserId: number): Promise<void> {
  await ctx.db.tournament.updateMany({ where: { organiserId }, data: { description: null } });
}

/** Call it once for each outage. */
export async function postponeStarts(ctx: Context, { startsAt, endsAt }: Interval): Promise<void> {
  await ctx.db.$executeRaw`
    UPDATE tournaments SET "startsAt" = "startsAt" + ${between(startsAt, endsAt)}::float8 * interval '1 millisecond'
    WHERE status = 'open' AND "startsAt" IS NOT NULL`;
}
