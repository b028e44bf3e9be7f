// A director's view of who is in his tournament, and his rulings that take a player out of it.
import { z } from "zod";
import type { Ruling } from "../../events/index.js";
import { between, type Caller, type Context, DAY, iso, Refusal, Time, transaction } from "../../platform/index.js";
import { currentRatings } from "../../play/index.js";
import { lockPlayer, playerNamed } from "../../players/index.js";
import { removeEntry } from "../tournaments/entries.js";
import { MAX_PLAYERS } from "../tournaments/schemas.js";
import {
  entryStatus,
  lockIfOpen,
  refuseUnlessOpen,
  refuseUnlessOrganiser,
  tournamentClosed,
} from "../tournaments/store.js";
import { forfeit } from "../tournaments/withdraw.js";
import { directedTournament } from "./director.js";
import { recordRuling } from "./rulings.js";
import { listUnfinished, type Unfinished } from "./unfinished.js";

/** After so long an organiser may withdraw even his own opponent. */
const SILENT_DAYS = 14;

export const Entrant = z
  .object({
    player: z.string(),
    status: z.enum(["invited", "applied", "joined", "removed", "withdrawn"]),
    since: Time.nullable().describe("Null while he is invited."),
    rating: z.int().describe("Today's, in the tournament's variant."),
  })
  .meta({ id: "Entrant" });
type Entrant = z.infer<typeof Entrant>;

export async function listEntrants(ctx: Context, id: string, director: Caller | null): Promise<Entrant[]> {
  const { entries, variant } = await directedTournament(ctx, id, director, "see its entries");
  const ratingOf = await currentRatings(
    ctx,
    entries.map(({ playerId }) => playerId),
  );
  return entries.map((entry) => ({
    player: entry.player.name,
    status: entryStatus(entry),
    since: iso(entry.withdrawnAt ?? entry.joinedAt ?? entry.removedAt ?? entry.appliedAt),
    rating: ratingOf(entry.playerId, variant),
  }));
}

/** Only before the start, so that a page that has gone stale cannot forfeit anybody's games. */
export function removeEntrant(
  ctx: Context,
  id: string,
  director: Caller | null,
  name: string,
  reason: string,
): Promise<Ruling> {
  return transaction(ctx, async (ctx) => {
    const tournament = await lockIfOpen(ctx, id);
    refuseUnlessOrganiser(tournament, director, "remove an entrant");
    refuseUnlessOpen(tournament, "While it runs, you can withdraw a player, who then forfeits his games.");
    const { id: playerId } = await playerNamed(ctx, name);
    if (!tournament.entries.some((entry) => entry.playerId === playerId && !entry.removedAt)) throw notEntered(name);
    await removeEntry(ctx, id, playerId);
    const act = { reason, playerId, directorId: director?.id, tournamentId: id };
    return recordRuling(ctx, { ...act, action: "remove-entrant" }, [playerId]);
  });
}

/** It is as if the player had withdrawn himself. */
export function withdrawEntrant(
  ctx: Context,
  id: string,
  director: Caller | null,
  name: string,
  reason: string,
): Promise<Ruling> {
  return transaction(ctx, async (ctx) => {
    const tournament = await directedTournament(ctx, id, director, "withdraw a player");
    if (tournament.endedAt) throw tournamentClosed(tournament, "There is nothing left to withdraw from.");
    if (tournament.status === "open") {
      throw new Refusal("cannot-withdraw", "This tournament has not started. Remove his entry instead.");
    }
    const player = await playerNamed(ctx, name);
    await lockPlayer(ctx, player.id);
    const where = { tournamentId_playerId: { tournamentId: id, playerId: player.id } };
    const entry = await ctx.db.entry.findUnique({ where });
    if (!entry) throw notEntered(player.name);
    if (entry.withdrawnAt) throw new Refusal("cannot-withdraw", `${player.name} has been withdrawn already.`);

    const { items } = await listUnfinished(ctx, id, { playerId: player.id, limit: MAX_PLAYERS });
    if (director && director.id !== player.id) refuseOwnGain(items, director.name, player.name, ctx.now);
    await forfeit(ctx, player.id, [id]);
    if (!(await ctx.db.entry.findUniqueOrThrow({ where })).withdrawnAt) {
      throw new Refusal("cannot-withdraw", `${player.name} has nothing left to play, so his results stand.`);
    }
    const opponents = new Set(items.flatMap(({ players }) => players));
    const concerned = tournament.entries.filter(
      ({ playerId, player: { name, closedAt } }) => !closedAt && (playerId === player.id || opponents.has(name)),
    );
    const act = { reason, playerId: player.id, directorId: director?.id, tournamentId: id };
    return recordRuling(
      ctx,
      { ...act, action: "withdraw" },
      concerned.map(({ playerId }) => playerId),
    );
  });
}

/** An organiser who plays the man would give himself the points, so the silence must be plain for all to see. */
function refuseOwnGain(unfinished: Unfinished[], organiser: string, player: string, now: Date): void {
  const mutual = unfinished.filter(({ players }) => players.includes(organiser));
  const isSilent = ({ waitingFor, since, game, auction }: Unfinished): boolean => {
    const onLeave = game ? game.clock?.onLeaveUntil[game.turn] : auction?.onLeaveUntil;
    return waitingFor.includes(player) && !onLeave && between(new Date(since), now) >= SILENT_DAYS * DAY;
  };
  if (mutual.length === 0 || mutual.some(isSilent)) return;
  const rule = `you can withdraw him only once he has kept you waiting for ${SILENT_DAYS} days, and is not on leave`;
  throw new Refusal("forbidden", `You play ${player} yourself, so ${rule}. Until then, ask the operator.`);
}

function notEntered(name: string): Refusal {
  return new Refusal("not-found", `${name} is not in this tournament. Look at its entries again.`);
}
