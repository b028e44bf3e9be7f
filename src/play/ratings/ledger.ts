import type { Context, EndedGame, RatingChangeRow, RatingRow as Row } from "../../platform/index.js";
import { afterGame, NEWCOMER } from "./model.js";

/** Looks up these players' ratings, in whole points. A player with no rated game has the first rating. */
export async function currentRatings(
  ctx: Context,
  playerIds: number[],
): Promise<(playerId: number, variant: string) => number> {
  const rows = playerIds.length > 0 ? await ctx.db.rating.findMany({ where: { playerId: { in: playerIds } } }) : [];
  return (playerId, variant) =>
    Math.round(rows.find((row) => row.playerId === playerId && row.variant === variant)?.rating ?? NEWCOMER.rating);
}

/** Any number that no other advisory lock of ours has. */
const RESULTS_LOCK = 0x72736c74;

/**
 * Makes the transactions that rate a game or may finish a tournament take turns, until they commit.
 * It is one lock, and not one for each player and event, so that a transaction that ends many games cannot take them
 * in the wrong order. It comes last: lock every auction and game that you will end before you end the first.
 */
export async function lockResults(ctx: Context): Promise<void> {
  await ctx.db.$executeRaw`SELECT pg_advisory_xact_lock(${RESULTS_LOCK}::bigint)`;
}

/**
 * Rates any number of games, one after the other, in three statements. Call it in the transaction that ends them.
 * The ledger's unique key refuses to rate a game twice. A double forfeit says nothing of strength, and is not rated.
 */
export async function rateGames(ctx: Context, ended: EndedGame[]): Promise<void> {
  const games = ended.filter(({ rated, status, result }) => rated && status === "finished" && result !== null);
  if (games.length === 0) return;
  await lockResults(ctx);
  const playerIds = games.flatMap(({ whiteId, blackId }) => [whiteId, blackId]);
  const stored = await ctx.db.$queryRaw<Row[]>`SELECT * FROM ratings WHERE "playerId" = ANY(${playerIds}::int[])`;
  const latest = new Map(stored.map((row) => [`${row.playerId} ${row.variant}`, row]));

  const lines = games.flatMap(({ seq: gameSeq, variant, whiteId, blackId, result }) => {
    const key = (playerId: number): string => `${playerId} ${variant}`;
    const [white, black] = afterGame(latest.get(key(whiteId)), latest.get(key(blackId)), result, ctx.now);
    const pair = [
      { ...white, playerId: whiteId, variant, gameSeq, correction: 0 },
      { ...black, playerId: blackId, variant, gameSeq, correction: 0 },
    ];
    for (const line of pair) latest.set(key(line.playerId), line);
    return pair;
  });
  await writeLedger(ctx, lines);
}

/** Adds the lines in order, and makes each player's last his rating. */
export async function writeLedger(ctx: Context, lines: Omit<RatingChangeRow, "seq">[]): Promise<void> {
  await ctx.db.$executeRaw`
    WITH kept AS (
      INSERT INTO rating_changes ("playerId", variant, rating, deviation, volatility, games, "ratedAt", "gameSeq", correction)
      SELECT "playerId", variant, rating, deviation, volatility, games, "ratedAt", "gameSeq", correction
      FROM json_populate_recordset(NULL::rating_changes, ${JSON.stringify(lines)}::json)
      RETURNING *
    )
    INSERT INTO ratings ("playerId", variant, rating, deviation, volatility, games, "ratedAt")
    SELECT DISTINCT ON ("playerId", variant) "playerId", variant, rating, deviation, volatility, games, "ratedAt"
    FROM kept ORDER BY "playerId", variant, seq DESC
    ON CONFLICT ("playerId", variant) DO UPDATE SET
      rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
      games = excluded.games, "ratedAt" = excluded."ratedAt"`;
}
