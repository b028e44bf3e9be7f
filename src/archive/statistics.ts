// Sums over the public games that were played here: a player's results, and what sides have cost at auction.
import { z } from "zod";
import { type Context, Id, type Route, route, VariantId } from "../platform/index.js";
import { COLORS, pointsFor } from "../play/index.js";
import { findComputerIds, Name, NameParams, playerNamed } from "../players/index.js";
import { type Color, variantIds } from "../rules/index.js";
import { Computers, readSetupText, SetupText } from "./search/filters.js";
import { pacedQuery } from "./steps.js";

const MAX_OPPONENTS = 100;

const Score = z
  .object({ games: z.int(), wins: z.int(), draws: z.int(), losses: z.int() })
  .meta({ id: "Score", description: "The results of finished games, from one player's side." });
type Score = z.infer<typeof Score>;

const byColor = { total: Score, white: Score, black: Score };

const ResultsQuery = z.strictObject({
  opponent: Name.optional().describe("Counts only the games against this player: head-to-head."),
});

const Results = z
  .object({
    player: z.string(),
    opponent: z.string().nullable(),
    ...byColor,
    variants: z.array(z.object({ variant: VariantId, ...byColor })).describe("Those that he has finished a game in."),
    opponents: z
      .array(z.object({ opponent: z.string(), total: Score }))
      .describe(`The ${MAX_OPPONENTS} whom he has played most.`),
  })
  .meta({ id: "Results" });
type Results = z.infer<typeof Results>;

const AuctionStatisticsQuery = z.strictObject({
  setup: SetupText.optional(),
  bidder: Name.optional().describe("Only the auctions that this player won."),
  tournament: Id.optional(),
  computers: Computers,
});
type AuctionStatisticsQuery = z.infer<typeof AuctionStatisticsQuery>;

const sales = {
  auctions: z.int().describe("The settled ones, whether their games are finished or not."),
  bidder: Score,
};

const SideStatistics = z
  .object({
    ...sales,
    averageTempi: z.number().nullable().describe("What the side has cost. Null if it was never bought."),
    prices: z.array(z.object({ tempi: z.int(), ...sales })).describe("Each price that was paid, the lowest first."),
  })
  .meta({ id: "SideStatistics" });

const AuctionStatistics = z
  .object({ ...sales, white: SideStatistics, black: SideStatistics })
  .meta({ id: "AuctionStatistics", description: "`bidder` is how the player whose bid was accepted scored." });
type AuctionStatistics = z.infer<typeof AuctionStatistics>;

export const statisticsRoutes: Route[] = [
  route({
    id: "getResults",
    method: "GET",
    url: "/v1/players/:name/results",
    access: "anyone",
    tag: "Archive",
    summary: "Read a player's results by variant, colour and opponent",
    description: "It counts the public games that he has finished here, and no imported one.",
    params: NameParams,
    query: ResultsQuery,
    answers: { 200: { description: "The results.", schema: Results } },
    handle: ({ ctx, params, query }) => readResults(ctx, params.name, query.opponent),
  }),
  route({
    id: "getAuctionStatistics",
    method: "GET",
    url: "/v1/auctions/statistics",
    access: "anyone",
    tag: "Archive",
    summary: "See what a side has cost in tempi, and how the winning bidder scored",
    query: AuctionStatisticsQuery,
    answers: { 200: { description: "The figures of the public auctions.", schema: AuctionStatistics } },
    refusals: ["invalid-setup", "not-found"],
    handle: ({ ctx, query }) => readAuctionStatistics(ctx, query),
  }),
];

/** So many games in which the player had this colour, and that had this result. */
interface Count {
  color: Color;
  finished: boolean;
  /** Null in a finished game that both players forfeited. */
  result: string | null;
  count: number;
}

async function readResults(ctx: Context, name: string, opponentName: string | undefined): Promise<Results> {
  const player = await playerNamed(ctx, name);
  const opponent = opponentName ? await playerNamed(ctx, opponentName) : null;
  const counts = await pacedQuery(
    ctx,
    () => ctx.db.$queryRaw<(Count & { variant: string; opponent: string })[]>`
    SELECT color, true AS finished, result, variant, (SELECT name FROM players WHERE id = "opponentId") AS opponent, count(*)::int
    FROM (
      SELECT 'white' AS color, "blackId" AS "opponentId", * FROM games WHERE "whiteId" = ${player.id}
      UNION ALL
      SELECT 'black', "whiteId", * FROM games WHERE "blackId" = ${player.id}
    ) own
    WHERE status = 'finished' AND visibility = 'public' AND "opponentId" = coalesce(${opponent?.id ?? null}, "opponentId")
    GROUP BY color, result, variant, "opponentId"`,
  );
  const byVariant = groupBy(counts, (count) => count.variant);
  return {
    player: player.name,
    opponent: opponent?.name ?? null,
    ...scoreByColor(counts),
    variants: variantIds
      .filter((variant) => byVariant.has(variant))
      .map((variant) => ({ variant, ...scoreByColor(byVariant.get(variant) ?? []) })),
    opponents: [...groupBy(counts, (count) => count.opponent)]
      .map(([opponent, counts]) => ({ opponent, total: addUp(counts) }))
      .sort((a, b) => b.total.games - a.total.games || a.opponent.localeCompare(b.opponent, "en"))
      .slice(0, MAX_OPPONENTS),
  };
}

async function readAuctionStatistics(ctx: Context, query: AuctionStatisticsQuery): Promise<AuctionStatistics> {
  const setup = query.setup === undefined ? null : readSetupText(query.setup);
  const bidderId = query.bidder ? (await playerNamed(ctx, query.bidder)).id : null;
  const tournamentId = query.tournament ?? null;
  const leftOut = query.computers ? [] : await findComputerIds(ctx);
  const counts = await pacedQuery(
    ctx,
    () => ctx.db.$queryRaw<(Count & { tempi: number })[]>`
    SELECT accepted.side AS color, accepted.tempi, g.result, g.status = 'finished' AS finished, count(*)::int
    FROM games g, LATERAL (SELECT * FROM bids WHERE "auctionId" = g."auctionId" ORDER BY number DESC LIMIT 1) accepted
    WHERE g."auctionId" IS NOT NULL AND g.visibility = 'public'
      AND NOT ARRAY[g."whiteId", g."blackId"] && ${leftOut}::int[]
      AND (${setup}::text IS NULL OR g.setup = ${setup})
      AND (${bidderId}::int IS NULL OR accepted."bidderId" = ${bidderId})
      AND (${tournamentId}::text IS NULL OR g."tournamentId" = ${tournamentId})
    GROUP BY 1, 2, 3, 4 ORDER BY tempi`,
  );
  const countSales = (counts: Count[]): { auctions: number; bidder: Score } => ({
    auctions: sum(counts),
    bidder: addUp(counts),
  });
  const side = (color: Color): AuctionStatistics[Color] => {
    const bought = counts.filter((count) => count.color === color);
    const paid = bought.reduce((total, { tempi, count }) => total + tempi * count, 0);
    return {
      ...countSales(bought),
      averageTempi: bought.length > 0 ? Math.round((100 * paid) / sum(bought)) / 100 : null,
      prices: [...groupBy(bought, (count) => count.tempi)].map(([tempi, counts]) => ({ tempi, ...countSales(counts) })),
    };
  };
  return { ...countSales(counts), white: side("white"), black: side("black") };
}

function scoreByColor(counts: Count[]): Record<Color | "total", Score> {
  const [white, black] = COLORS.map((color) => addUp(counts.filter((count) => count.color === color)));
  return { total: addUp(counts), white: white as Score, black: black as Score };
}

function addUp(counts: Count[]): Score {
  const finished = counts.filter((count) => count.finished);
  const worth = (points: number): number =>
    sum(finished.filter(({ result, color }) => pointsFor(result, color) === points));
  return { games: sum(finished), wins: worth(1), draws: worth(0.5), losses: worth(0) };
}

function sum(counts: Count[]): number {
  return counts.reduce((total, { count }) => total + count, 0);
}

function groupBy<T, Key>(items: T[], findKey: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const group = groups.get(findKey(item));
    if (group) group.push(item);
    else groups.set(findKey(item), [item]);
  }
  return groups;
}
