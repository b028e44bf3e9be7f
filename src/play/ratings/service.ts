import {
  type Context,
  type Page,
  type PageQuery,
  Prisma,
  pageArgs,
  type RatingRow as Row,
  toPage,
} from "../../platform/index.js";
import { playerNamed } from "../../players/index.js";
import { CORRECTIONS, resultAfter } from "../games/corrections.js";
import type { Game } from "../games/model/game.js";
import type { GameDetail } from "../games/schemas.js";
import { pointsFor } from "../positions/reading.js";
import { NEWCOMER, PROVISIONAL_ABOVE, RATING_PERIOD, SCALE, type Strength, strengthAt } from "./model.js";
import {
  type LeaderboardQuery,
  makePlace,
  type RankedRating,
  type RatingChangeView,
  type RatingView,
} from "./schemas.js";

/** Best first. Closed and suspended accounts are left out. */
export async function leaderboard(ctx: Context, variant: string, query: LeaderboardQuery): Promise<Page<RankedRating>> {
  const { limit, cursor, provisional } = query;
  const conditions = [
    Prisma.sql`r.variant = ${variant} AND r.games > 0 AND p."closedAt" IS NULL AND p."suspendedAt" IS NULL`,
  ];
  if (cursor) conditions.push(Prisma.sql`(r.rating, -r."playerId") < (${cursor.rating}, ${-cursor.playerId})`);
  if (provisional !== undefined) conditions.push(Prisma.sql`(${isProvisionalAt(ctx.now)}) = ${provisional}`);
  const rows = await ctx.db.$queryRaw<(Row & { name: string; bot: boolean })[]>`
    SELECT r.*, p.name, p.bot FROM ratings r JOIN players p ON p.id = r."playerId"
    WHERE ${Prisma.join(conditions, " AND ")}
    ORDER BY r.rating DESC, r."playerId" LIMIT ${limit + 1}`;
  const ranked = rows.slice(0, limit).map((row, index) => ({ ...row, rank: (cursor?.rank ?? 0) + index + 1 }));
  const last = rows.length > limit ? ranked.at(-1) : undefined;
  return {
    items: ranked.map((row) => ({ rank: row.rank, ...viewRating(row, row, ctx.now) })),
    next: last ? makePlace(last) : null,
  };
}

/** One for each variant in which he has finished a rated game, the most played first. */
export async function listRatings(ctx: Context, name: string): Promise<RatingView[]> {
  const player = await playerNamed(ctx, name);
  const rows = await ctx.db.rating.findMany({
    where: { playerId: player.id, games: { gt: 0 } },
    orderBy: [{ games: "desc" }, { variant: "asc" }],
  });
  return rows.map((row) => viewRating(row, player, ctx.now));
}

export async function listRatingHistory(
  ctx: Context,
  name: string,
  variant: string,
  page: PageQuery,
): Promise<Page<RatingChangeView>> {
  const { id: playerId } = await playerNamed(ctx, name);
  const seat = { select: { name: true } };
  const lines = await ctx.db.ratingChange.findMany({
    ...pageArgs(page, { playerId, variant }),
    include: { game: { select: { id: true, result: true, whiteId: true, white: seat, black: seat, ...CORRECTIONS } } },
  });
  // A page is read with one line more, which is the one before its oldest.
  const steps = lines.map((line, index) => ({ ...line, before: lines[index + 1] ?? NEWCOMER }));
  return toPage(page, steps, ({ game, before, ...line }) => {
    const white = game.whiteId === playerId;
    return {
      at: (game.corrections[line.correction - 1]?.at ?? line.ratedAt).toISOString(),
      gameId: game.id,
      opponent: (white ? game.black : game.white)?.name as string,
      score: pointsFor(resultAfter(line.correction, game), white ? "white" : "black"),
      correction: line.correction > 0,
      change: Math.round(line.rating) - Math.round(before.rating),
      ...viewStrength(line),
      games: line.games,
    };
  });
}

/** What a game did to its players' ratings, all its lines of the ledger taken together. Null if it has none. */
export async function findRatingChanges(ctx: Context, { seq, seats }: Game): Promise<GameDetail["ratingChanges"]> {
  // Raw, since a model cannot bring each line with the one before it.
  const lines = await ctx.db.$queryRaw<{ playerId: number; rating: number; before: number | null }[]>`
    SELECT "playerId", rating, (
      SELECT rating FROM rating_changes
      WHERE "playerId" = line."playerId" AND variant = line.variant AND seq < line.seq ORDER BY seq DESC LIMIT 1
    ) AS before
    FROM rating_changes line WHERE "gameSeq" = ${seq} ORDER BY seq`;
  if (lines.length === 0) return null;
  const changes = { white: { rating: 0, change: 0 }, black: { rating: 0, change: 0 } };
  for (const { playerId, rating, before } of lines) {
    const own = playerId === seats.white.id ? changes.white : changes.black;
    own.rating = Math.round(rating);
    own.change += own.rating - Math.round(before ?? NEWCOMER.rating);
  }
  return changes;
}

function viewRating(row: Row, { name: player, bot }: { name: string; bot: boolean }, now: Date): RatingView {
  const variant = row.variant as RatingView["variant"];
  const strength = viewStrength(strengthAt(row, now));
  return { player, bot, variant, ...strength, games: row.games, ratedAt: row.ratedAt.toISOString() };
}

export function viewStrength(strength: Strength): Pick<RatingView, "rating" | "deviation" | "provisional"> {
  const deviation = Math.round(strength.deviation);
  return { rating: Math.round(strength.rating), deviation, provisional: deviation > PROVISIONAL_ABOVE };
}

/** `strengthAt` and `viewStrength` in SQL, so that a filtered page is still a full one. */
function isProvisionalAt(now: Date): Prisma.Sql {
  const idleMs = Prisma.sql`greatest(0, 1000 * extract(epoch FROM ${now}::timestamptz - r."ratedAt"))`;
  const variance = Prisma.sql`r.deviation ^ 2 + ${idleMs} / ${RATING_PERIOD}::float8 * (r.volatility * ${SCALE}) ^ 2`;
  return Prisma.sql`round(sqrt(${variance})) > ${PROVISIONAL_ABOVE}`;
}
