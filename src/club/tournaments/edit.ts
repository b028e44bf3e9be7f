// Changing the terms of a tournament that has not started.
import { isDeepStrictEqual } from "node:util";
import { recordEvents } from "../../events/index.js";
import {
  type AttemptLimit,
  type Caller,
  type Context,
  countAttempt,
  DAY,
  invalidField,
  transaction,
} from "../../platform/index.js";
import { mostPlayers, type Plan, readPlan, readStart } from "./create.js";
import { type Tournament, TournamentChange } from "./schemas.js";
import { interested, lockIfOpen, refuseUnlessOpen, refuseUnlessOrganiser, tournamentById } from "./store.js";
import { viewTournament } from "./view.js";

/** Each may become a mail to every entrant. */
export const EDITS_MADE: AttemptLimit = { what: "changes to tournaments", max: 100, windowMs: DAY };

const FIELDS = TournamentChange.keyof().options;

/** What the change leaves out stays. Whoever has a place keeps it, whatever the new limits are. */
export function editTournament(
  ctx: Context,
  id: string,
  director: Caller | null,
  change: TournamentChange,
): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const row = await lockIfOpen(ctx, id);
    refuseUnlessOrganiser(row, director, "change it");
    refuseUnlessOpen(row, "Its terms stand as the players accepted them.");
    const before = viewTournament(row);
    const plan = readPlan(applyChange(before, change));
    if (plan.maxPlayers <= before.players.length) {
      const advice = "Allow more than that, or start it now";
      throw invalidField("maxPlayers", `${before.players.length} players have joined. ${advice}`);
    }
    const startsAt =
      change.startsAt === undefined ? row.startsAt : change.startsAt && readStart(change.startsAt, ctx.now);
    if (change.startsAt && startsAt && row.closesAt && startsAt >= row.closesAt) {
      throw invalidField("startsAt", "Give a start before the closing date, or move that first");
    }
    const { description = null, setup = null, fen = null, minRating = null, maxRating = null } = plan;
    const data = { ...plan, description, setup, fen, minRating, maxRating, startsAt: startsAt || null };
    await ctx.db.tournament.update({ where: { id }, data });

    const after = viewTournament(await tournamentById(ctx, id));
    const changes = FIELDS.filter((field) => !isDeepStrictEqual(before[field], after[field]));
    if (changes.length === 0) return;
    if (director) await countAttempt(ctx, EDITS_MADE, String(director.id));
    const to = [...new Set([...interested(row), row.organiserId])].filter((playerId) => playerId !== director?.id);
    await recordEvents(ctx, [{ to, type: "tournament.changed", data: { tournamentId: id, changes } }]);
  });
}

/** Another system drops the sizes of the last, and its limit on players unless the organiser chose one. */
function applyChange(before: Tournament, change: TournamentChange): Plan {
  const maxPlayers = before.maxPlayers === mostPlayers(before.system) ? null : before.maxPlayers;
  const dropped = change.system &&
    change.system !== before.system && { sectionSize: null, advance: null, rounds: null, maxPlayers };
  const wanted = { ...before, ...dropped, ...change };
  const given = FIELDS.filter((field) => field !== "startsAt" && wanted[field] !== null);
  return Object.fromEntries(given.map((field) => [field, wanted[field]])) as Plan;
}
