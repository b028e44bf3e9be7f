import type { Context } from "../../platform/index.js";
import { COLORS, pointsFor } from "../../play/index.js";
import { playerNamed } from "../../players/index.js";
import { type Color, type VariantId, variantIds } from "../../rules/index.js";
import { readSetupText } from "../search/terms.js";
import {
  type AuctionStatistics,
  type AuctionStatisticsQuery,
  MAX_OPPONENTS,
  type Results,
  type Score,
} from "./schemas.js";

/** So many games in which the player had this colour, and that had this result. */
interface Count {
  color: Color;
  result: string | null;
  count: number;
}

export async function readResults(ctx: Context, name: string, opponentName: string | undefined): Promise<Results> {
  const player = await playerNamed(ctx, name);
  const opponent = opponentName ? await playerNamed(ctx, opponentName) : null;
  const counts = await ctx.db.$queryRaw<(Count & { variant: VariantId; opponent: string })[]>`
    SELECT color, result, variant, (SELECT name FROM players WHERE id = "opponentId") AS opponent, count(*)::int
    FROM (
      SELECT 'white' AS color, "blackId" AS "opponentId", * FROM games WHERE "whiteId" = ${player.id}
      UNION ALL
      SELECT 'black', "whiteId", * FROM games WHERE "blackId" = ${player.id}
    ) own
    WHERE status = 'finished' AND visibility = 'public' AND "opponentId" = coalesce(${opponent?.id ?? null}, "opponentId")
    GROUP BY color, result, variant, "opponentId"`;
  const byVariant = groupBy(counts, (count) => count.variant);
  return {
    player: player.name,
    opponent: opponent?.name ?? null,
    ...scoreByColor(counts),
    variants: variantIds
      .filter((variant) => byVariant.has(variant))
      .map((variant) => ({ variant, ...scoreByColor(byVariant.get(variant) ?? []) })),
    opponents: [...groupBy(counts, (count) => count.opponent)]
      .map(([opponent, counts]) => ({ opponent, total: scoreOf(counts) }))
      .sort((a, b) => b.total.games - a.total.games || a.opponent.localeCompare(b.opponent, "en"))
      .slice(0, MAX_OPPONENTS),
  };
}

export async function readAuctionStatistics(ctx: Context, query: AuctionStatisticsQuery): Promise<AuctionStatistics> {
  const setup = query.setup === undefined ? null : readSetupText(query.setup);
  const bidderId = query.bidder ? (await playerNamed(ctx, query.bidder)).id : null;
  const tournamentId = query.tournament ?? null;
  const counts = await ctx.db.$queryRaw<(Count & { tempi: number })[]>`
    SELECT accepted.side AS color, accepted.tempi, g.result, count(*)::int
    FROM games g, LATERAL (SELECT * FROM bids WHERE "auctionId" = g."auctionId" ORDER BY number DESC LIMIT 1) accepted
    WHERE g."auctionId" IS NOT NULL AND g.visibility = 'public'
      AND (${setup}::text IS NULL OR g.setup = ${setup})
      AND (${bidderId}::int IS NULL OR accepted."bidderId" = ${bidderId})
      AND (${tournamentId}::text IS NULL OR g."tournamentId" = ${tournamentId})
    GROUP BY 1, 2, 3 ORDER BY tempi`;
  const sales = (counts: Count[]): { auctions: number; bidder: Score } => ({
    auctions: sum(counts),
    bidder: scoreOf(counts),
  });
  const side = (color: Color): AuctionStatistics[Color] => {
    const bought = counts.filter((count) => count.color === color);
    const paid = bought.reduce((total, { tempi, count }) => total + tempi * count, 0);
    return {
      ...sales(bought),
      averageTempi: bought.length > 0 ? Math.round((100 * paid) / sum(bought)) / 100 : null,
      prices: [...groupBy(bought, (count) => count.tempi)].map(([tempi, counts]) => ({ tempi, ...sales(counts) })),
    };
  };
  return { ...sales(counts), white: side("white"), black: side("black") };
}

function scoreByColor(counts: Count[]): Record<Color | "total", Score> {
  const [white, black] = COLORS.map((color) => scoreOf(counts.filter((count) => count.color === color)));
  return { total: scoreOf(counts), white: white as Score, black: black as Score };
}

function scoreOf(counts: Count[]): Score {
  const finished = counts.filter(({ result }) => result !== null);
  const worth = (points: number): number =>
    sum(finished.filter(({ result, color }) => pointsFor(result, color) === points));
  return { games: sum(finished), wins: worth(1), draws: worth(0.5), losses: worth(0) };
}

function sum(counts: Count[]): number {
  return counts.reduce((total, { count }) => total + count, 0);
}

function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
