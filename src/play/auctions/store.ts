import { type Context, notFound, type Prisma } from "../../platform/index.js";
import { holdPlayers, selectSeat } from "../../players/index.js";
import { pairWith } from "../pairs.js";
import { parseSetupText } from "../positions/reading.js";
import type { Auction } from "./model.js";
import type { SetupWorth } from "./schemas.js";

export async function selectAuctions(
  ctx: Context,
  args: Pick<Prisma.AuctionFindManyArgs, "where" | "orderBy" | "take">,
): Promise<Auction[]> {
  const seat = { select: selectSeat(ctx) };
  const rows = await ctx.db.auction.findMany({
    ...args,
    include: { first: seat, second: seat, bids: { orderBy: { number: "asc" } }, game: { select: { id: true } } },
  });
  return rows.map(({ first, second, setup, deadline, warnAt, game, firstId, secondId, ...row }) => ({
    ...(row as Omit<Auction, "seats" | "setup" | "timer" | "gameId" | "worth"> & typeof row),
    worth: row.worth as Auction["worth"],
    seats: [first, second],
    setup: parseSetupText(setup),
    timer: deadline && { deadline, warnAt },
    gameId: game?.id ?? null,
  }));
}

export function findAuctions(ctx: Context, ids: string[]): Promise<Auction[]> {
  return selectAuctions(ctx, { where: { id: { in: ids } }, orderBy: { deadline: "asc" } });
}

/** The most urgent first. */
export function findBiddingAuctions(ctx: Context, playerId: number, limit: number): Promise<Auction[]> {
  const where = { status: "bidding", ...pairWith(playerId) };
  return selectAuctions(ctx, { where, orderBy: { deadline: "asc" }, take: limit });
}

export async function listAuctionIds(ctx: Context, playerId: number): Promise<string[]> {
  return (await ctx.db.auction.findMany({ where: pairWith(playerId), select: { id: true } })).map(({ id }) => id);
}

export async function lockBiddingAuctions(ctx: Context, playerId: number): Promise<Auction[]> {
  return (await lockAuctions(ctx, { status: "bidding", ...pairWith(playerId) })).filter(({ timer }) => timer);
}

/** Locks the auctions, and only then reads them, so that what is read stays true. */
export async function lockAuctions(ctx: Context, where: Prisma.AuctionWhereInput): Promise<Auction[]> {
  const ids = (await ctx.db.auction.findMany({ where, select: { id: true } })).map(({ id }) => id);
  if (ids.length === 0) return [];
  await ctx.db.$executeRaw`SELECT FROM auctions WHERE id = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE`;
  return findAuctions(ctx, ids);
}

/** For what may start the game. That holds the players, and players are always locked before their auctions. */
export async function lockToSettle(ctx: Context, id: string): Promise<Auction> {
  const row = await ctx.db.auction.findUnique({ where: { id } });
  if (!row) throw notFound("auction");
  await holdPlayers(ctx, [row.firstId, row.secondId]);
  return (await lockAuctions(ctx, { id }))[0] as Auction;
}

/** Prisma takes longer to compile a tournament's hundreds of rows than the database takes to store them. */
export async function insertAuctions(ctx: Context, rows: Prisma.AuctionCreateManyInput[]): Promise<void> {
  await ctx.db.$executeRaw`
    INSERT INTO auctions (id, variant, setup, status, "firstId", "secondId", "timeControl", rated, visibility,
      "tournamentId", "ladderId", deadline, "warnAt", "startedAt", engines)
    SELECT id, variant, setup, status, "firstId", "secondId", "timeControl", rated, visibility,
      "tournamentId", "ladderId", deadline, "warnAt", "startedAt", engines IS TRUE
    FROM json_populate_recordset(NULL::auctions, ${JSON.stringify(rows)}::json)`;
}

export async function saveAuction(ctx: Context, { id, status, timer, forfeiterId, endedAt }: Auction): Promise<void> {
  const data = { status, forfeiterId, endedAt, deadline: timer?.deadline ?? null, warnAt: timer?.warnAt ?? null };
  await ctx.db.auction.updateMany({ where: { id }, data });
}

export async function saveWorth(ctx: Context, id: string, worth: SetupWorth): Promise<void> {
  await ctx.db.auction.update({ where: { id }, data: { worth } });
}
