// The record of what directors have done.

import { type EventBody, type RuledResult, type Ruling, type RulingEvent, recordEvents } from "../../events/index.js";
import {
  type Context,
  lookUpBy,
  newId,
  type Page,
  type PageQuery,
  type Prisma,
  pageArgs,
  toPage,
} from "../../platform/index.js";
import { listAuctionIds } from "../../play/index.js";

export type RulingTerms = Pick<
  Ruling,
  "result" | "correction" | "closesAt" | "color" | "duration" | "mode" | "from" | "until" | "cleared" | "ladderId"
>;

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

/** The rulings that give a game its result. The latest is the one in force. */
export const DECIDING = {
  action: { in: ["adjudicate", "double-forfeit", "correct"] },
} satisfies Prisma.RulingWhereInput;

const named = { select: { name: true } } as const;

/** The game or the auction of a ruling or a call. */
export const playInclude = {
  game: { select: { id: true, white: named, black: named } },
  auction: { select: { id: true, first: named, second: named } },
} satisfies Prisma.RulingInclude;

const include = {
  ...playInclude,
  tournament: named,
  director: named,
  player: named,
} satisfies Prisma.RulingInclude;

/** Records an act and tells the players in `to`. Call it in the act's transaction. */
export async function recordRuling(ctx: Context, act: NewRuling, to: number[]): Promise<Ruling> {
  const ruling = viewRuling(await ctx.db.ruling.create({ data: { id: newId(), at: ctx.now, ...act }, include }));
  if (to.length > 0) await recordEvents(ctx, [{ to, type: "ruling.made", data: { rulingId: ruling.id } }]);
  return ruling;
}

export async function viewRulingEvents(ctx: Context, events: RulingEvent[]): Promise<EventBody[]> {
  const where = { id: { in: events.map(({ data }) => data.rulingId) } };
  const find = lookUpBy(await ctx.db.ruling.findMany({ where, include }), "id");
  return events.map(({ type, data: { rulingId } }) => {
    const ruling = viewRuling(find(rulingId));
    const { gameId, auctionId, tournamentId } = ruling;
    const places = Object.entries({ gameId, auctionId, tournamentId }).filter(([, id]) => id !== null);
    return { type, data: { ruling, ...Object.fromEntries(places) } };
  });
}

/** Those on his account. A ruling that others were told of stays on record in its director's words. */
export async function eraseRulings(ctx: Context, playerId: number): Promise<void> {
  await ctx.db.ruling.deleteMany({ where: { playerId, action: { not: "withdraw" } } });
}

/** The reason is an organiser's words. The ruling itself stays on record. */
export async function clearReason(ctx: Context, id: string): Promise<void> {
  await ctx.db.ruling.update({ where: { id }, data: { reason: "(cleared by the operator)" } });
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
  return {
    OR: [
      { playerId },
      { game: { OR: [{ whiteId: playerId }, { blackId: playerId }] } },
      { auctionId: { in: await listAuctionIds(ctx, playerId) } },
    ],
  };
}

/** The result that one of the `DECIDING` rulings gave. */
export function ruledResult({ terms }: { terms: unknown }): RuledResult {
  const { result, correction } = terms as RulingTerms;
  return correction?.to ?? result ?? "0-0";
}

export function viewPlay({
  game,
  auction,
}: Pick<Prisma.RulingGetPayload<{ include: typeof playInclude }>, "game" | "auction">): Pick<
  Ruling,
  "gameId" | "auctionId" | "players"
> {
  const players = [game?.white, game?.black, auction?.first, auction?.second].flatMap((player) => player?.name ?? []);
  return { gameId: game?.id ?? null, auctionId: auction?.id ?? null, players };
}

function viewRuling(row: Prisma.RulingGetPayload<{ include: typeof include }>): Ruling {
  return {
    id: row.id,
    action: row.action as Ruling["action"],
    reason: row.reason,
    director: row.director?.name ?? null,
    player: row.player?.name ?? null,
    ...viewPlay(row),
    tournamentId: row.tournamentId,
    tournamentName: row.tournament?.name ?? null,
    ...(row.terms as RulingTerms),
    at: row.at.toISOString(),
  };
}
