import { type Context, inBatches, type Prisma, type RatingChangeRow as RatingChange } from "../../platform/index.js";
import { CORRECTIONS, resultAfter } from "../games/corrections.js";
import { ratingAfterCorrection } from "./corrections.js";
import { afterGame, type Rating } from "./model.js";

const AUDIT_PAGE = 200;

const include = { ratingChanges: true, ...CORRECTIONS } as const;
type Game = Prisma.GameGetPayload<{ include: typeof include }>;

/**
 * Yields each fault in the ratings. `ctx.db` must be one snapshot.
 * If each line of the ledger follows from the lines before it, and each rating is its player's last line, then a replay
 * from the first game gives today's ratings. Checking it so keeps only a page in memory, and blames only the bad line.
 */
export async function* auditRatings(ctx: Context): AsyncIterable<string> {
  yield* auditLedger(ctx);
  yield* auditCurrent(ctx);
}

async function* auditLedger(ctx: Context): AsyncIterable<string> {
  const batches = inBatches((seq) =>
    ctx.db.game.findMany({
      where: { seq: { gt: seq }, OR: [{ rated: true, status: "finished" }, { ratingChanges: { some: {} } }] },
      include,
      orderBy: { seq: "asc" },
      take: AUDIT_PAGE,
    }),
  );
  for await (const games of batches) {
    const before = await linesBefore(ctx, games);
    for (const game of games) yield* judgeLines(ctx, game, before);
  }
}

/** For each line of these games, by its `seq`, the same player's line before it. */
async function linesBefore(ctx: Context, games: Game[]): Promise<Map<number, Rating>> {
  const rows = await ctx.db.$queryRaw<(RatingChange & { next: number })[]>`
    SELECT c.seq AS next, b.* FROM rating_changes c, LATERAL (
      SELECT * FROM rating_changes
      WHERE "playerId" = c."playerId" AND variant = c.variant AND seq < c.seq ORDER BY seq DESC LIMIT 1
    ) b WHERE c."gameSeq" = ANY(${games.map(({ seq }) => seq)}::int[])`;
  return new Map(rows.map((row) => [row.next, row]));
}

/** A game has a line for each player from its end, unless both forfeited, and one more from each correction. */
async function* judgeLines(ctx: Context, game: Game, before: Map<number, Rating>): AsyncIterable<string> {
  const { id, ratingChanges, corrections, endedAt } = game;
  if (!game.rated || game.status !== "finished" || !endedAt) {
    return yield `Game ${id} is in the rating ledger, but is not a finished rated game.`;
  }
  const first = resultAfter(0, game);
  const steps = [...(first ? [0] : []), ...corrections.map(({ number }) => number)];
  const pairs = steps.map((step) =>
    [game.whiteId, game.blackId].map((playerId) =>
      ratingChanges.find(
        (line) => line.playerId === playerId && line.variant === game.variant && line.correction === step,
      ),
    ),
  );
  if (pairs.flat().includes(undefined) || ratingChanges.length !== 2 * steps.length) {
    return yield `Game ${id} is rated, but is not in the rating ledger exactly once for each player.`;
  }
  for (const [white, black] of pairs as [RatingChange, RatingChange][]) {
    const replayed = white.correction
      ? [await ratingAfterCorrection(ctx, white), await ratingAfterCorrection(ctx, black)]
      : afterGame(before.get(white.seq), before.get(black.seq), first, endedAt);
    for (const [side, line] of [white, black].entries()) {
      const [stored, due] = [describe(line), describe(replayed[side] as Rating)];
      const cause = line.correction ? `Correction ${line.correction} of game ${id}` : `Game ${id}`;
      if (stored !== due)
        yield `${cause} left ${side === 0 ? "White" : "Black"} rated ${stored}, but replays to ${due}.`;
    }
  }
}

function describe({ rating, deviation, volatility, games, ratedAt }: Rating): string {
  return `${rating} (deviation ${deviation}, volatility ${volatility}, game ${games}, ${ratedAt.toISOString()})`;
}

async function* auditCurrent(ctx: Context): AsyncIterable<string> {
  for (let after = 0; ; ) {
    const players = await ctx.db.player.findMany({
      where: { id: { gt: after } },
      select: { id: true },
      orderBy: { id: "asc" },
      take: AUDIT_PAGE,
    });
    const last = players.at(-1);
    if (!last) return;
    const faults = await ctx.db.$queryRaw<{ name: string; variant: string }[]>`
      SELECT p.name, variant
      FROM (SELECT * FROM ratings WHERE "playerId" > ${after} AND "playerId" <= ${last.id}) r
      FULL JOIN (
        SELECT DISTINCT ON ("playerId", variant) * FROM rating_changes
        WHERE "playerId" > ${after} AND "playerId" <= ${last.id} ORDER BY "playerId", variant, seq DESC
      ) c USING ("playerId", variant)
      JOIN players p ON p.id = "playerId"
      WHERE (r.rating, r.deviation, r.volatility, r.games, r."ratedAt")
        IS DISTINCT FROM (c.rating, c.deviation, c.volatility, c.games, c."ratedAt")`;
    for (const { name, variant } of faults) yield `The ${variant} rating of ${name} is not what the ledger gives.`;
    after = last.id;
  }
}
