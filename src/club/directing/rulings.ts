// The record of what directors have done.

import { recordEvents } from "../../events/index.js";
import { type Context, newId, type Page, type PageQuery, type Prisma, pageArgs, toPage } from "../../platform/index.js";
import { pairWith } from "../../play/index.js";
import type { Ruling } from "./schemas.js";

export type RulingTerms = Pick<Ruling, "result" | "color" | "duration" | "mode">;

export interface NewRuling {
  action: Ruling["action"];
  reason: string;
  terms?: RulingTerms;
  /** Left out for the operator. */
  directorId?: number;
  playerId?: number;
  gameSeq?: number;
  auctionId?: string;
  tournamentId?: string | null;
}

const include = {
  director: { select: { name: true } },
  player: { select: { name: true } },
  game: { select: { id: true } },
} satisfies Prisma.RulingInclude;

/** Records an act and tells the players in `to`. Call it in the act's transaction. */
export async function recordRuling(ctx: Context, act: NewRuling, to: number[]): Promise<Ruling> {
  const ruling = viewRuling(await ctx.db.ruling.create({ data: { id: newId(), at: ctx.now, ...act }, include }));
  const { gameId, auctionId, tournamentId } = ruling;
  const where = Object.entries({ gameId, auctionId, tournamentId }).filter(([, id]) => id !== null);
  await recordEvents(ctx, [{ to, type: "ruling.made", data: { ruling, ...Object.fromEntries(where) } }]);
  return ruling;
}

export async function listRulings(
  ctx: Context,
  where: Prisma.RulingWhereInput,
  page: PageQuery,
): Promise<Page<Ruling>> {
  return toPage(page, await ctx.db.ruling.findMany({ ...pageArgs(page, where), include }), viewRuling);
}

/** The condition for the rulings on a player's account, games and auctions. */
export async function rulingsConcerning(ctx: Context, playerId: number): Promise<Prisma.RulingWhereInput> {
  const auctions = await ctx.db.auction.findMany({ where: pairWith(playerId), select: { id: true } });
  return {
    OR: [
      { playerId },
      { game: { OR: [{ whiteId: playerId }, { blackId: playerId }] } },
      { auctionId: { in: auctions.map(({ id }) => id) } },
    ],
  };
}

function viewRuling(row: Prisma.RulingGetPayload<{ include: typeof include }>): Ruling {
  return {
    id: row.id,
    action: row.action as Ruling["action"],
    reason: row.reason,
    director: row.director?.name ?? null,
    player: row.player?.name ?? null,
    gameId: row.game?.id ?? null,
    auctionId: row.auctionId,
    tournamentId: row.tournamentId,
    ...(row.terms as RulingTerms),
    at: row.at.toISOString(),
  };
}
