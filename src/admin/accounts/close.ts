// Closing an account. One short transaction shuts it; every step after that can be repeated, by any server.

import { eraseImportsOf } from "../../archive/index.js";
import { withdrawEverywhere } from "../../club/index.js";
import {
  type Context,
  type Job,
  later,
  MINUTE,
  newId,
  Prisma,
  SECOND,
  sweep,
  transaction,
} from "../../platform/index.js";
import {
  activeGamesOf,
  cancelChallenges,
  expireAuction,
  lockAuctions,
  pairWith,
  playerColor,
  runIfActive,
  selectGames,
} from "../../play/index.js";
import { lockPlayer, nameKey } from "../../players/index.js";
import { eraseNotificationsOf } from "../../post/index.js";
import type { Color } from "../../rules/index.js";
import { strikeName } from "./strike.js";

/** Longer than any request lasts. One that was admitted before the account was shut may write until then. */
export const SETTLING_TIME = 10 * MINUTE;

/** How long the player's request does the work, before it leaves the rest to the job. */
const REQUEST_PATIENCE = 15 * SECOND;
const GAMES_AT_ONCE = 50;

/** Returns whether the games are resigned and the data erased already. If not, `closureSweep` goes on with it. */
export async function closeAccount(ctx: Context, playerId: number): Promise<boolean> {
  await shutAccount(ctx, playerId);
  try {
    await finishClosure(ctx, playerId, AbortSignal.timeout(REQUEST_PATIENCE));
    return true;
  } catch (err) {
    ctx.log.warn({ err }, "The closing of an account is left to the background");
    return false;
  }
}

/** The name's digest stays in the row, so that nobody can take the name and pass for him. */
export function shutAccount(ctx: Context, playerId: number): Promise<void> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, playerId);
    const { name: formerName, closedAt } = await ctx.db.player.findUniqueOrThrow({ where: { id: playerId } });
    if (closedAt) return;
    const name = `closed-${nameKey(newId()).slice(0, 10)}`;
    await ctx.db.player.update({ where: { id: playerId }, data: { name, nameKey: name, closedAt: ctx.now } });
    await eraseProfile(ctx, playerId);
    await cancelChallenges(ctx, playerId);
    await ctx.db.closure.create({ data: { playerId, formerName, dueAt: later(ctx.now, REQUEST_PATIENCE) } });
  });
}

export const closureSweep: Job = {
  name: "account closures",
  everyMs: 5 * SECOND,
  async run(ctx, stopping) {
    const due = await ctx.db.closure.findMany({ where: { dueAt: { lte: ctx.now } }, orderBy: { dueAt: "asc" } });
    const ids = due.map(({ playerId }) => ({ id: playerId }));
    await sweep(ctx, stopping, ids, (id) =>
      finishClosure(ctx, id, stopping).catch((error: unknown) => {
        if (error !== stopping.reason) throw error;
      }),
    );
  },
};

/** Runs twice: at once, and again when the settling time is over. Throws if it is stopped. */
async function finishClosure(ctx: Context, playerId: number, stopping: AbortSignal): Promise<void> {
  const closure = await ctx.db.closure.findUnique({ where: { playerId }, include: { player: true } });
  if (!closure) return;
  const { formerName, player } = closure;
  const closedAt = player.closedAt as Date;
  await endPlay(ctx, playerId, stopping);
  await eraseOwnData(ctx, playerId, stopping);
  await strikeName(ctx, player, formerName ?? later(closedAt, -SETTLING_TIME), stopping);
  const dueAt = later(closedAt, SETTLING_TIME);
  if (ctx.now >= dueAt) await ctx.db.closure.deleteMany({ where: { playerId } });
  else await ctx.db.closure.updateMany({ where: { playerId }, data: { formerName: null, dueAt } });
}

/** Games come first, to be resigned and not forfeited, and last, as all else can start one until it is ended. */
async function endPlay(ctx: Context, playerId: number, stopping: AbortSignal): Promise<void> {
  await transaction(ctx, (ctx) => cancelChallenges(ctx, playerId));
  await resignGames(ctx, playerId, stopping);
  await withdrawEverywhere(ctx, playerId);
  const bidding = { status: "bidding", ...pairWith(playerId) };
  for (const { id } of await ctx.db.auction.findMany({ where: bidding, select: { id: true } })) {
    stopping.throwIfAborted();
    await transaction(ctx, async (ctx) => {
      for (const auction of await lockAuctions(ctx, { id })) if (auction.timer) await expireAuction(ctx, auction);
    });
  }
  await resignGames(ctx, playerId, stopping);
}

/** Each in a transaction of its own, so that hundreds of games hold up nobody. */
async function resignGames(ctx: Context, playerId: number, stopping: AbortSignal): Promise<void> {
  for (;;) {
    const games = await selectGames(ctx, Prisma.sql`WHERE ${activeGamesOf(playerId)} LIMIT ${GAMES_AT_ONCE}`);
    if (games.length === 0) return;
    for (const game of games) {
      stopping.throwIfAborted();
      await runIfActive(ctx, game, { type: "resign", color: playerColor(game, playerId) as Color });
    }
  }
}

export async function eraseProfile(ctx: Context, playerId: number): Promise<void> {
  const blank = { displayName: null, passwordHash: null, email: null, emailConfirmedAt: null, suspendedAt: null };
  await ctx.db.player.update({ where: { id: playerId }, data: { ...blank, mutedMail: [] } });
  await ctx.db.token.deleteMany({ where: { playerId } });
}

export async function eraseOwnData(ctx: Context, playerId: number, stopping: AbortSignal): Promise<void> {
  const { db } = ctx;
  await eraseProfile(ctx, playerId);
  await eraseNotificationsOf(ctx, playerId);
  await db.leave.deleteMany({ where: { playerId } });
  await db.block.deleteMany({ where: { OR: [{ blockerId: playerId }, { blockedId: playerId }] } });
  await db.message.deleteMany({ where: { authorId: playerId } });
  await db.challenge.updateMany({ where: { challengerId: playerId, message: { not: null } }, data: { message: null } });
  await db.tournament.updateMany({ where: { organiserId: playerId }, data: { description: null } });
  await db.ruling.deleteMany({ where: { playerId } });
  await db.keptAnswer.deleteMany({ where: { playerId } });
  stopping.throwIfAborted();
  await eraseImportsOf(ctx, playerId, stopping);
}
