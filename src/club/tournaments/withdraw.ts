import { type Caller, type Context, Refusal, transaction } from "../../platform/index.js";
import {
  expireAuction,
  forfeitGames,
  isAbandoned,
  lockActiveGames,
  lockBiddingAuctions,
  timeOutAuction,
} from "../../play/index.js";
import { lockPlayer } from "../../players/index.js";
import { callOff } from "./course.js";
import { forfeitPairing, leaveLaterRounds } from "./pairings.js";
import { lockIfOpen, tournamentClosed, UNFINISHED, unjoin } from "./store.js";

/** Before the start it frees the player's place, and after it he forfeits what is unfinished. Twice is as once. */
export function withdraw(ctx: Context, id: string, caller: Caller): Promise<void> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, caller.id);
    const tournament = await lockIfOpen(ctx, id);
    if (tournament.status === "open") return unjoin(ctx, id, [caller.id]);
    const entry = tournament.entries.find(({ playerId }) => playerId === caller.id);
    if (entry?.withdrawnAt) return;
    if (tournament.endedAt) throw tournamentClosed(tournament, "There is nothing left to withdraw from.");
    if (!entry) {
      const hint = `GET /v1/tournaments?player=${caller.name} lists yours.`;
      throw new Refusal("forbidden", "You do not play in this tournament, so there is nothing to withdraw from.", {
        hint,
      });
    }
    await forfeit(ctx, caller.id, [id]);
  });
}

/** For an account that is being closed. The open events that he organises are cancelled; running ones play on. */
export function withdrawEverywhere(ctx: Context, playerId: number): Promise<void> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, playerId);
    const his = await ctx.db.tournament.findMany({
      where: { ...UNFINISHED, OR: [{ entries: { some: { playerId } } }, { organiserId: playerId, status: "open" }] },
      select: { id: true },
      orderBy: { seq: "asc" },
    });
    const running: string[] = [];
    for (const { id } of his) {
      const tournament = await lockIfOpen(ctx, id);
      if (tournament.status === "running") running.push(id);
      if (tournament.status !== "open") continue;
      await ctx.db.entry.deleteMany({ where: { tournamentId: id, playerId } });
      if (tournament.organiserId === playerId) await callOff(ctx, tournament, "organiser-left");
    }
    await forfeit(ctx, playerId, running);
    await markCutShort(ctx, playerId);
  });
}

/** Closing an account resigns its games first. Where it has done so there is nothing to forfeit, but he has left. */
async function markCutShort(ctx: Context, playerId: number): Promise<void> {
  await ctx.db.$executeRaw`
    UPDATE entries e SET "withdrawnAt" = p."closedAt" FROM players p
    WHERE p.id = ${playerId} AND e."playerId" = p.id AND e."withdrawnAt" IS NULL AND EXISTS (
      SELECT FROM games
      WHERE "tournamentId" = e."tournamentId" AND p.id IN ("whiteId", "blackId") AND "endedAt" >= p."closedAt")`;
}

/**
 * The player must be locked.
 * A game that is overdue, and an auction that nobody opened in time, end by the clock, as the sweep would end them.
 * A player with nothing left to play has completed the event, and is not marked as withdrawn.
 */
export async function forfeit(ctx: Context, playerId: number, tournamentIds: string[]): Promise<void> {
  const isLeft = <T extends { tournamentId?: string | null }>(play: T): play is T & { tournamentId: string } =>
    tournamentIds.some((id) => id === play.tournamentId);
  for (const id of tournamentIds) await leaveLaterRounds(ctx, id, playerId);
  const auctions = (await lockBiddingAuctions(ctx, playerId)).filter(isLeft);
  const games = (await lockActiveGames(ctx, playerId)).filter(isLeft);

  for (const auction of auctions) {
    if (!auction.timer) continue;
    if (isAbandoned(auction, ctx.now)) {
      await timeOutAuction(ctx, auction);
      continue;
    }
    const where = { tournamentId: auction.tournamentId, playerId };
    await ctx.db.entry.updateMany({ where, data: { withdrawnAt: ctx.now } });
    await forfeitPairing(ctx, auction.id, [playerId]);
    await expireAuction(ctx, auction, playerId);
  }

  const left = [...new Set(games.map(({ tournamentId }) => tournamentId))];
  await ctx.db.entry.updateMany({ where: { playerId, tournamentId: { in: left } }, data: { withdrawnAt: ctx.now } });
  await forfeitGames(ctx, games, playerId);
}
