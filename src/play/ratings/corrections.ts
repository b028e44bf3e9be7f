// What a corrected result does to ratings. No line of the ledger changes: each of the two players gets a new one, with
// all his games rated again, against his opponents as they were rated at the time. Nobody else's rating moves.
import type { Context, EndedGame, RatingChangeRow as Line } from "../../platform/index.js";
import { lockResults, writeLedger } from "./ledger.js";
import { afterGame, NEWCOMER, type Rating } from "./model.js";

/** A line of the ledger, or one that is about to be written, which has no `seq` yet. */
type CorrectingLine = Pick<Line, "playerId" | "variant" | "gameSeq" | "correction"> & { seq?: number };

/** A game of one player's, with his opponent's rating before it. The rating's fields are null for a newcomer. */
type RatedGame = { white: boolean; result: string | null; endedAt: Date } & (Rating | Record<keyof Rating, null>);

const END_OF_LEDGER = 2 ** 31 - 1;

export async function correctRatings(ctx: Context, game: EndedGame, { number }: { number: number }): Promise<void> {
  if (!game.rated) return;
  await lockResults(ctx);
  const lines = [];
  for (const playerId of [game.whiteId, game.blackId]) {
    const line = { playerId, variant: game.variant, gameSeq: game.seq, correction: number };
    lines.push({ ...line, ...(await ratingAfterCorrection(ctx, line)) });
  }
  await writeLedger(ctx, lines);
}

/** Reads only what was on record before the line, so an audit years later gets the same. */
export async function ratingAfterCorrection(ctx: Context, line: CorrectingLine): Promise<Rating> {
  const games = await loadRatedGames(ctx, line);
  let own: Rating | undefined;
  for (const { white, result, endedAt, ...before } of games) {
    if (result === null) continue;
    const other = before.rating === null ? undefined : before;
    own = white ? afterGame(own, other, result, endedAt)[0] : afterGame(other, own, result, endedAt)[1];
  }
  return own ?? { ...NEWCOMER, games: 0, ratedAt: (games[0] as RatedGame).endedAt };
}

/** In the order in which they entered the ledger, each with the result of its latest line. */
function loadRatedGames(ctx: Context, line: CorrectingLine): Promise<RatedGame[]> {
  const { playerId, variant, gameSeq, correction, seq = END_OF_LEDGER } = line;
  return ctx.db.$queryRaw<RatedGame[]>`
    SELECT g."whiteId" = ${playerId} AS white, g."endedAt",
      CASE WHEN later.number IS NULL THEN g.result ELSE later.was END AS result,
      other.rating, other.deviation, other.volatility, other.games, other."ratedAt"
    FROM (
      SELECT "gameSeq", min(seq) AS place, max(correction) AS correction FROM (
        SELECT "gameSeq", seq, correction FROM rating_changes
        WHERE "playerId" = ${playerId} AND variant = ${variant} AND seq < ${seq}
        UNION ALL SELECT ${gameSeq}::int, ${seq}::int, ${correction}::int
      ) AS lines GROUP BY "gameSeq"
    ) own
    JOIN games g ON g.seq = own."gameSeq"
    LEFT JOIN game_corrections later ON later."gameSeq" = g.seq AND later.number = own.correction + 1
    LEFT JOIN LATERAL (
      SELECT * FROM rating_changes
      WHERE "playerId" = CASE g."whiteId" WHEN ${playerId} THEN g."blackId" ELSE g."whiteId" END
        AND variant = ${variant} AND seq < own.place AND "gameSeq" <> g.seq
      ORDER BY seq DESC LIMIT 1
    ) other ON true
    ORDER BY own.place`;
}
