// What is still being played in a tournament, with the longest silence first.
import { z } from "zod";
import {
  type Context,
  Id,
  lookUpBy,
  type Page,
  Prisma,
  pageQuery,
  Time,
  UNKNOWN_CURSOR,
} from "../../platform/index.js";
import { AuctionView, awaited, findAuctions, findGames, GameView, viewAuction, viewGame } from "../../play/index.js";
import { Name } from "../../players/index.js";

export const Unfinished = z
  .object({
    id: Id,
    players: z.array(z.string()).describe("A game's White first."),
    waitingFor: z
      .array(z.string())
      .describe("Both, before an auction's first bid. Neither, in a game that is stopped."),
    since: Time.describe("The last move or bid, or else the start."),
    game: GameView.nullable(),
    auction: AuctionView.nullable(),
  })
  .meta({ id: "Unfinished", description: "A running game, or an auction in its bidding." });
export type Unfinished = z.infer<typeof Unfinished>;

/** The last item shown, so that a move made meanwhile shifts nothing. */
const Cursor = z
  .string()
  .max(80)
  .transform((cursor) => /^(\d{1,13}) ([\w-]+)$/.exec(Buffer.from(cursor, "base64url").toString()))
  .refine((parts) => parts !== null, UNKNOWN_CURSOR)
  .transform((parts) => ({ since: new Date(Number(parts[1])), id: parts[2] as string }));

export const UnfinishedQuery = z.strictObject({
  player: Name.optional().describe("Only his."),
  limit: pageQuery.limit,
  cursor: Cursor.optional().describe("The `next` of the page before."),
});

interface Selection {
  playerId?: number;
  limit: number;
  cursor?: z.infer<typeof Cursor>;
}

export async function listUnfinished(
  ctx: Context,
  tournamentId: string,
  { playerId, limit, cursor }: Selection,
): Promise<Page<Unfinished>> {
  const conditions = [Prisma.sql`true`];
  if (playerId) conditions.push(Prisma.sql`${playerId} IN (one, other)`);
  if (cursor) conditions.push(Prisma.sql`(since, id) > (${cursor.since}, ${cursor.id})`);
  // Raw, as games and auctions are sorted together.
  const rows = await ctx.db.$queryRaw<{ id: string; isGame: boolean; since: Date }[]>`
    SELECT id, "isGame", since FROM (
      SELECT id, true AS "isGame", "whiteId" AS one, "blackId" AS other,
        coalesce((SELECT at FROM moves WHERE "gameSeq" = g.seq ORDER BY ply DESC LIMIT 1), "startedAt") AS since
      FROM games g WHERE "tournamentId" = ${tournamentId} AND status = 'active'
      UNION ALL
      SELECT id, false, "firstId", "secondId", coalesce((SELECT max(at) FROM bids WHERE "auctionId" = a.id), "startedAt")
      FROM auctions a WHERE "tournamentId" = ${tournamentId} AND status = 'bidding'
    ) unfinished
    WHERE ${Prisma.join(conditions, " AND ")} ORDER BY since, id LIMIT ${limit + 1}`;
  const shown = rows.slice(0, limit);
  const idsOf = (games: boolean): string[] => shown.flatMap(({ id, isGame }) => (isGame === games ? id : []));
  const findGame = lookUpBy(await findGames(ctx, idsOf(true)), "id");
  const findAuction = lookUpBy(await findAuctions(ctx, idsOf(false)), "id");

  const items = shown.map(({ id, isGame, since }): Unfinished => {
    const item = { id, since: since.toISOString(), game: null, auction: null };
    if (isGame) {
      const game = viewGame(findGame(id), ctx.now);
      return { ...item, game, players: [game.white, game.black], waitingFor: game.deadline ? [game[game.turn]] : [] };
    }
    const auction = viewAuction(findAuction(id), ctx.now);
    return { ...item, auction, players: auction.players, waitingFor: awaited(findAuction(id)).map(({ name }) => name) };
  });
  const last = rows.length > limit ? shown.at(-1) : undefined;
  return { items, next: last ? Buffer.from(`${last.since.getTime()} ${last.id}`).toString("base64url") : null };
}
