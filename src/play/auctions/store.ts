import type { Context, Prisma } from "../../platform/index.js";
import { holdPlayers, selectSeat } from "../../players/index.js";
import { parseSetupText } from "../positions/reading.js";
import type { Auction } from "./model.js";

export async function findAuctions(
  ctx: Context,
  args: Pick<Prisma.AuctionFindManyArgs, "where" | "orderBy" | "take">,
): Promise<Auction[]> {
  const seat = { select: selectSeat(ctx) };
  const rows = await ctx.db.auction.findMany({
    ...args,
    include: { first: seat, second: seat, bids: { orderBy: { number: "asc" } }, game: { select: { id: true } } },
  });
  return rows.map(({ first, second, setup, deadline, warnAt, game, firstId, secondId, ...row }) => ({
    ...(row as Omit<Auction, "seats" | "setup" | "timer" | "gameId"> & typeof row),
    seats: [first, second],
    setup: parseSetupText(setup),
    timer: deadline && { deadline, warnAt },
    gameId: game?.id ?? null,
  }));
}

/** Locks the auctions, and only then reads them, so that what is read stays true. */
export async function lockAuctions(ctx: Context, where: Prisma.AuctionWhereInput): Promise<Auction[]> {
  const ids = (await ctx.db.auction.findMany({ where, select: { id: true } })).map(({ id }) => id);
  if (ids.length === 0) return [];
  await ctx.db.$executeRaw`SELECT FROM auctions WHERE id = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE`;
  return findAuctions(ctx, { where: { id: { in: ids } } });
}

/** For what may start the game. That holds the players, and players are always locked before their auctions. */
export async function lockToSettle(ctx: Context, id: string): Promise<Auction> {
  const { firstId, secondId } = await ctx.db.auction.findUniqueOrThrow({ where: { id } });
  await holdPlayers(ctx, [firstId, secondId]);
  return (await lockAuctions(ctx, { id }))[0] as Auction;
}

export async function saveAuction(ctx: Context, { id, status, timer, endedAt }: Auction): Promise<void> {
  const data = { status, endedAt, deadline: timer?.deadline ?? null, warnAt: timer?.warnAt ?? null };
  await ctx.db.auction.updateMany({ where: { id }, data });
}
