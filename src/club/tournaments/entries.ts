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

/** All of them or none. Whoever is invited or has joined already is passed over, and is not told again. */
export function invite(ctx: Context, id: string, caller: Caller, names: string[]): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const tournament = await lockIfOpen(ctx, id);
    refuseUnlessOrganiser(tournament, caller, "invite players");
    refuseUnlessOpen(tournament, "Invite them to your next one.");
    const known = new Set(tournament.entries.map(({ player }) => nameKey(player.name)));
    const fresh = [...new Map(names.map((name) => [nameKey(name), name]))].filter(([key]) => !known.has(key));
    if (tournament.entries.filter(({ invited }) => invited).length + fresh.length > MAX_INVITATIONS) {
      throw new Refusal("limit-reached", `A tournament has at most ${MAX_INVITATIONS} invitations. Revoke some first.`);
    }
    const ids: number[] = [];
    for (const [, name] of fresh) ids.push(await invitable(ctx, caller, name));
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
    const where = { tournamentId: id, playerId: (await playerNamed(ctx, name)).id };
    await ctx.db.entry.deleteMany({ where: { ...where, joinedAt: null } });
    await ctx.db.entry.updateMany({ where, data: { invited: false } });
  });
}

async function invitable(ctx: Context, caller: Caller, name: string): Promise<number> {
  const player = await playerNamed(ctx, name);
  const advice = "Invite the others without him.";
  if (!canPlay(player)) throw new Refusal("invalid-opponent", `${player.name} cannot play at present. ${advice}`);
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
    if (!entry?.invited) await refuseUnwelcome(ctx, tournament, caller);
    await refuseIfClosed(ctx, caller.id);
    if (
      (await ctx.db.entry.count({ where: { playerId: caller.id, ...JOINED, tournament: UNFINISHED } })) >= MAX_ENTRIES
    ) {
      const advice = "Withdraw from one that has not started, or wait for one to finish.";
      throw new Refusal("limit-reached", `You are in ${MAX_ENTRIES} unfinished tournaments. ${advice}`);
    }
    const key = { tournamentId: id, playerId: caller.id };
    const joined = { joinedAt: ctx.now };
    await ctx.db.entry.upsert({ where: { tournamentId_playerId: key }, create: { ...key, ...joined }, update: joined });
    if (entrants(tournament).length + 1 < tournament.maxPlayers) return;
    const field = await removeIneligible(ctx, await tournamentById(ctx, id));
    if (field.length === tournament.maxPlayers) await beginPlay(ctx, tournament, field);
  });
}

async function refuseUnwelcome(ctx: Context, { entry, organiser }: TournamentRow, caller: Caller): Promise<void> {
  if (entry === "invitation" && organiser.id !== caller.id) {
    throw new Refusal("forbidden", `This tournament is by invitation. Ask ${organiser.name} for one.`);
  }
  await refuseIfBlocked(ctx, organiser, caller.id, ELSEWHERE);
}
