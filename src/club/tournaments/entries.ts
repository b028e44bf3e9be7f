import { recordEvents } from "../../events/index.js";
import {
  type AttemptLimit,
  type Caller,
  type Context,
  countAttempt,
  DAY,
  Refusal,
  transaction,
} from "../../platform/index.js";
import { currentRatings } from "../../play/index.js";
import { nameKey, playerNamed, refuseIfBlocked } from "../../players/index.js";
import { beginPlay, removeIneligible } from "./course.js";
import { MAX_INVITATIONS } from "./schemas.js";
import {
  canPlay,
  entrants,
  JOINED,
  lockIfOpen,
  lockWithPlayers,
  refuseIfClosed,
  refuseUnlessOpen,
  refuseUnlessOrganiser,
  type TournamentRow,
  tournamentById,
  UNFINISHED,
} from "./store.js";

/** Each may become a mail, and inviting, revoking and inviting again meets no other limit. */
export const INVITATIONS_SENT: AttemptLimit = { what: "invitations to tournaments", max: 500, windowMs: DAY };

/**
 * All of them or none. Whoever is invited or has joined already is passed over, and is not told again.
 * An invitation takes the place of an application, and undoes a removal.
 */
export function invite(ctx: Context, id: string, caller: Caller, names: string[], field: string): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const tournament = await lockIfOpen(ctx, id);
    refuseUnlessOrganiser(tournament, caller, "invite players");
    refuseUnlessOpen(tournament, "Invite them to your next one.");
    const admitted = tournament.entries.filter(({ invited, joinedAt }) => invited || joinedAt);
    const known = new Set(admitted.map(({ player }) => nameKey(player.name)));
    const fresh = [...new Map(names.map((name) => [nameKey(name), name]))].filter(([key]) => !known.has(key));
    if (tournament.entries.filter(({ invited }) => invited).length + fresh.length > MAX_INVITATIONS) {
      throw new Refusal("limit-reached", `A tournament has at most ${MAX_INVITATIONS} invitations. Revoke some first.`);
    }
    const ids: number[] = [];
    for (const [, name] of fresh) ids.push(await invitable(ctx, caller, name, field));
    await ctx.db.entry.deleteMany({ where: { tournamentId: id, playerId: { in: ids } } });
    await ctx.db.entry.createMany({ data: ids.map((playerId) => ({ tournamentId: id, playerId, invited: true })) });
    await recordEvents(ctx, [{ to: ids, type: "tournament.invited", data: { tournamentId: id } }]);
  });
}

/** The organiser revokes it, or its holder declines it. A player who has joined stays in. */
export function dropInvitation(ctx: Context, id: string, caller: Caller, name: string): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const tournament = await lockIfOpen(ctx, id);
    if (nameKey(name) !== nameKey(caller.name)) refuseUnlessOrganiser(tournament, caller, "revoke an invitation");
    refuseUnlessOpen(tournament, "Its invitations have lapsed, so there is nothing to do.");
    const where = { tournamentId: id, playerId: (await playerNamed(ctx, name)).id, invited: true };
    await ctx.db.entry.deleteMany({ where: { ...where, joinedAt: null } });
    await ctx.db.entry.updateMany({ where, data: { invited: false } });
  });
}

async function invitable(ctx: Context, caller: Caller, name: string, field: string): Promise<number> {
  const player = await playerNamed(ctx, name, field);
  const advice = "Invite the others without him.";
  if (!canPlay(player))
    throw new Refusal("invalid-opponent", `${player.name} cannot play at present. ${advice}`, { field });
  await refuseIfBlocked(ctx, player, caller.id, advice);
  await countAttempt(ctx, INVITATIONS_SENT, String(caller.id));
  return player.id;
}

export const MAX_ENTRIES = 50;

const ELSEWHERE = "Look for another in the list of open tournaments.";

/** Joining twice changes nothing. Whoever takes the last place starts the tournament, so an open one is never full. */
export function join(ctx: Context, id: string, caller: Caller): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const tournament = await lockWithPlayers(ctx, id, caller.id);
    const entry = tournament.entries.find(({ playerId }) => playerId === caller.id);
    if (entry?.joinedAt && !entry.withdrawnAt && !tournament.endedAt) return;
    refuseUnlessOpen(tournament, ELSEWHERE);
    const welcome = entry?.invited || tournament.organiserId === caller.id;
    const applies = !welcome && tournament.entry === "approval";
    if (applies && entry?.appliedAt) return;
    if (!entry?.invited) await refuseUnwelcome(ctx, tournament, caller);
    await refuseIfClosed(ctx, caller.id);
    await refuseTooManyEntries(ctx, id, caller.id);
    await (applies ? apply(ctx, tournament, caller.id) : givePlace(ctx, tournament, caller.id));
  });
}

async function refuseUnwelcome(ctx: Context, tournament: TournamentRow, caller: Caller): Promise<void> {
  const { entry, entries, organiser, variant, minRating, maxRating } = tournament;
  const advice = `Ask ${organiser.name} for an invitation.`;
  if (entry === "invitation" && organiser.id !== caller.id) {
    throw new Refusal("forbidden", `This tournament is by invitation. Ask ${organiser.name} for one.`);
  }
  if (entries.some(({ playerId, removedAt }) => playerId === caller.id && removedAt)) {
    throw new Refusal("forbidden", `You have been removed from this tournament. ${advice}`);
  }
  await refuseIfBlocked(ctx, organiser, caller.id, ELSEWHERE);
  if (minRating === null && maxRating === null) return;
  const rating = (await currentRatings(ctx, [caller.id]))(caller.id, variant);
  const limit =
    rating < (minRating ?? rating) ? `at least ${minRating}` : rating > (maxRating ?? rating) && `at most ${maxRating}`;
  if (limit)
    throw new Refusal("rating-limit", `This tournament is for ratings of ${limit}, and yours is ${rating}. ${advice}`);
}

/** An application counts, so that approving it can never take its player past the limit. */
async function refuseTooManyEntries(ctx: Context, exceptId: string, playerId: number): Promise<void> {
  const entered = { OR: [JOINED, { appliedAt: { not: null } }], tournament: { ...UNFINISHED, id: { not: exceptId } } };
  if ((await ctx.db.entry.count({ where: { playerId, ...entered } })) < MAX_ENTRIES) return;
  const advice = "Withdraw from one that has not started, or wait for one to finish.";
  throw new Refusal("limit-reached", `You are in ${MAX_ENTRIES} unfinished tournaments. ${advice}`);
}

export const MAX_APPLICANTS = 500;

/** Each is a mail to the organiser. */
export const APPLICATIONS_MADE: AttemptLimit = { what: "applications to tournaments", max: 100, windowMs: DAY };

async function apply(ctx: Context, tournament: TournamentRow, playerId: number): Promise<void> {
  const { id: tournamentId, entries, organiserId } = tournament;
  if (entries.filter(({ appliedAt }) => appliedAt).length >= MAX_APPLICANTS) {
    throw new Refusal("limit-reached", `${MAX_APPLICANTS} players wait for approval already. Try again later.`);
  }
  await countAttempt(ctx, APPLICATIONS_MADE, String(playerId));
  await ctx.db.entry.create({ data: { tournamentId, playerId, appliedAt: ctx.now } });
  await recordEvents(ctx, [
    { to: [organiserId], type: "tournament.entry", data: { tournamentId, playerId, status: "applied" } },
  ]);
}

/** Approving a player who has his place already changes nothing. */
export function approve(ctx: Context, id: string, director: Caller | null, name: string): Promise<void> {
  return transaction(ctx, async (ctx) => {
    refuseUnlessOrganiser(await tournamentById(ctx, id), director, "approve an entry");
    const { id: playerId } = await playerNamed(ctx, name);
    const tournament = await lockWithPlayers(ctx, id, playerId);
    const entry = tournament.entries.find((entry) => entry.playerId === playerId);
    if (entry?.joinedAt) return;
    refuseUnlessOpen(tournament, "Its applications have lapsed.");
    if (!entry?.appliedAt) {
      throw new Refusal("not-found", `${name} has not applied, or has thought better of it. You can invite him.`);
    }
    if (!canPlay(entry.player)) {
      throw new Refusal("invalid-opponent", `${name} cannot play at present. Approve him later, or remove him.`);
    }
    await recordEvents(ctx, [
      { to: [playerId], type: "tournament.entry", data: { tournamentId: id, playerId, status: "approved" } },
    ]);
    await givePlace(ctx, tournament, playerId);
  });
}

/** The tournament is open, and locked with its players and this one. */
async function givePlace(ctx: Context, tournament: TournamentRow, playerId: number): Promise<void> {
  const key = { tournamentId: tournament.id, playerId };
  const joined = { joinedAt: ctx.now, appliedAt: null };
  await ctx.db.entry.upsert({ where: { tournamentId_playerId: key }, create: { ...key, ...joined }, update: joined });
  if (entrants(tournament).length + 1 < tournament.maxPlayers) return;
  const field = await removeIneligible(ctx, await tournamentById(ctx, tournament.id));
  if (field.length === tournament.maxPlayers) await beginPlay(ctx, tournament, field);
}

/** Takes a player out of a locked, open tournament. Only an invitation lets him in again. */
export async function removeEntry(ctx: Context, tournamentId: string, playerId: number): Promise<void> {
  const data = { removedAt: ctx.now, invited: false, appliedAt: null, joinedAt: null };
  await ctx.db.entry.updateMany({ where: { tournamentId, playerId }, data });
}
