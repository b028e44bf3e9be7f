// Nearly every position is in one game only, and is summed from game_positions when someone asks for it.
// A popular one has tallies instead, which are kept up from then on. Either way an answer reads few rows.
import { type Context, Prisma } from "../../platform/index.js";
import type { VariantId } from "../../rules/index.js";

const { sql } = Prisma;

/** A position gets tallies when so many games have played on from it. */
export const POPULAR_FROM = 16;

/** With `imported` as 0 or 1, it names the lock on those tallies. */
const TALLY_LOCK = 0x7461_6c6c;

export interface NamedMove {
  uci: string;
  san: string;
}

/** A position that a game reached, and what it played from there: nothing from its last, more from a repeated one. */
export interface Visit {
  key: bigint;
  played: string | null;
}

export interface VisitingGame {
  seq: number;
  visits: Visit[];
}

/** A position in one kind of game. */
export interface Source {
  key: bigint;
  imported: boolean;
}

/** Games against a computer are counted under a key of their own, so that nothing else sees them. */
export function computerKey(key: bigint): bigint {
  return ~key;
}

interface Tally {
  played: string;
  games: number;
  white: number;
  draws: number;
  black: number;
}

interface Line {
  seq: number;
  variant: VariantId;
  initialFen: string;
  whiteId: number | null;
  blackId: number | null;
  moves: NamedMove[];
}

/** A game's moves come as two strings, which cost a long game far less than a row for each. */
export async function loadLines(ctx: Context, seqs: number[]): Promise<Line[]> {
  const rows = await ctx.db.$queryRaw<(Omit<Line, "moves"> & Record<"ucis" | "sans", string | null>)[]>`
    SELECT seq, variant, "initialFen", "whiteId", "blackId", line.* FROM games g, LATERAL (
      SELECT string_agg(uci, ' ' ORDER BY ply) AS ucis, string_agg(san, ' ' ORDER BY ply) AS sans
      FROM moves WHERE "gameSeq" = g.seq) line
    WHERE seq = ANY(${seqs}::int[])`;
  return rows.map(({ ucis, sans, ...game }) => {
    const names = sans?.split(" ") ?? [];
    return { ...game, moves: ucis?.split(" ").map((uci, index) => ({ uci, san: names[index] as string })) ?? [] };
  });
}

/** A game that is added with no visits waits for `fillUncounted`. */
export async function addUncounted(ctx: Context, games: VisitingGame[]): Promise<void> {
  await ctx.db.uncountedGame.createMany({ data: games.map((game) => ({ gameSeq: game.seq, ...toArrays(game) })) });
}

export async function findUnreplayed(ctx: Context): Promise<number[]> {
  const rows = await ctx.db.uncountedGame.findMany({ where: { keys: { isEmpty: true } }, select: { gameSeq: true } });
  return rows.map(({ gameSeq }) => gameSeq);
}

export async function fillUncounted(ctx: Context, game: VisitingGame): Promise<void> {
  await ctx.db.uncountedGame.updateMany({
    where: { gameSeq: game.seq, keys: { isEmpty: true } },
    data: toArrays(game),
  });
}

/** Takes up to `limit` visits off one game, to be counted in this transaction. */
export async function takeUncounted(ctx: Context, limit: number): Promise<VisitingGame | null> {
  const [game] = await ctx.db.$queryRaw<{ seq: number; keys: string[]; played: string[] }[]>`
    WITH taken AS (
      SELECT "gameSeq" AS seq, keys[:${limit}::int]::text[] AS keys, played[:${limit}::int] AS played,
        cardinality(keys) <= ${limit}::int AS whole
      FROM uncounted_games WHERE cardinality(keys) > 0 LIMIT 1 FOR UPDATE SKIP LOCKED
    ), finished AS (
      DELETE FROM uncounted_games WHERE "gameSeq" = (SELECT seq FROM taken WHERE whole)
    ), shortened AS (
      UPDATE uncounted_games SET keys = keys[${limit}::int + 1:], played = played[${limit}::int + 1:]
      WHERE "gameSeq" = (SELECT seq FROM taken WHERE NOT whole)
    )
    SELECT seq, keys, played FROM taken`;
  if (!game) return null;
  const visits = game.keys.map((key, index) => ({ key: BigInt(key), played: game.played[index] ?? null }));
  return { seq: game.seq, visits };
}

function toArrays({ visits }: VisitingGame): { keys: bigint[]; played: string[] } {
  const playedOn = visits.filter(({ played }) => played !== null);
  return { keys: playedOn.map(({ key }) => key), played: playedOn.map(({ played }) => played as string) };
}

/** Stores the visits and counts them. Call it last in a transaction, since it takes the tallies' lock. */
export async function countVisits(ctx: Context, imported: boolean, games: VisitingGame[]): Promise<void> {
  const visits = visitRows(games);
  await probeOnly(ctx);
  // A played game's rows are there since its moves. An imported game's are new, and a plain insert is cheaper.
  const orUpdate = sql`ON CONFLICT (key, imported, "gameSeq") DO UPDATE SET played = excluded.played`;
  await ctx.db.$executeRaw`
    INSERT INTO game_positions (key, imported, "gameSeq", played)
    SELECT key, ${imported}, "gameSeq", played FROM (${visits}) v ORDER BY key ${imported ? Prisma.empty : orUpdate}`;
  await lockTallies(ctx, imported);
  await addToTallies(ctx, imported, visits, 1);
  await tallyPopular(ctx, imported, [...new Set(games.flatMap((game) => toArrays(game).keys))]);
}

/** Undoes `countVisits` for imported games, in a transaction. A visit that is not stored is passed over. */
export async function uncountVisits(ctx: Context, games: VisitingGame[]): Promise<void> {
  await probeOnly(ctx);
  await lockTallies(ctx, true);
  const deleted = await ctx.db.$queryRaw<(Visit & { seq: number })[]>`
    DELETE FROM game_positions p USING (${visitRows(games)}) v
    WHERE p.key = v.key AND p.imported AND p."gameSeq" = v."gameSeq"
    RETURNING p."gameSeq" AS seq, p.key, p.played`;
  const visits = visitRows(deleted.map((visit) => ({ seq: visit.seq, visits: [visit] })));
  await addToTallies(ctx, true, visits, -1);
  await ctx.db.$executeRaw`
    DELETE FROM explorer_tallies WHERE key = ANY(ARRAY(SELECT key FROM (${visits}) v)) AND imported AND games = 0`;
}

/** Moves the counted visits of played games from one result to another. The rest will be counted with the new one. */
export async function recountVisits(
  ctx: Context,
  games: VisitingGame[],
  was: string | null,
  result: string | null,
): Promise<void> {
  const change = (column: string): number => Number(result === column) - Number(was === column);
  await lockTallies(ctx, false);
  await ctx.db.$executeRaw`
    UPDATE explorer_tallies t
    SET white = white + ${change("1-0")}, draws = draws + ${change("1/2-1/2")}, black = black + ${change("0-1")}
    FROM (${visitRows(games)}) v, LATERAL (
      SELECT played FROM game_positions WHERE key = v.key AND NOT imported AND "gameSeq" = v."gameSeq" LIMIT 1
    ) counted
    WHERE t.key = v.key AND NOT t.imported AND t.played = ANY(string_to_array(counted.played, ' '))`;
}

/** Gives tallies to those of the positions that have become popular. */
export async function tallyPopular(ctx: Context, imported: boolean, positions: bigint[]): Promise<void> {
  const keys = sql`SELECT unnest(string_to_array(${positions.join(";")}, ';')::bigint[]) AS key`;
  const visits = sql`SELECT * FROM game_positions WHERE key = k.key AND imported = ${imported} AND played IS NOT NULL`;
  // The CASE keeps the order of the tests, and the first spares the second a popular position's many rows.
  await ctx.db.$executeRaw`
    INSERT INTO explorer_tallies (imported, key, played, games, white, draws, black)
    SELECT ${imported}, sums.* FROM (${keys}) k, LATERAL (${sumByMove(visits)}) sums
    WHERE CASE WHEN ${isTallied(sql`k.key`, imported)} THEN false
      ELSE EXISTS (${visits} OFFSET ${POPULAR_FROM - 1}) END`;
}

/** One statement, so that a game that is being counted is seen once, before or after. */
export function readTallies(ctx: Context, sources: Source[]): Promise<Tally[]> {
  const uncounted = (key: bigint): Prisma.Sql => sql`
    SELECT v.*, u."gameSeq" FROM uncounted_games u, unnest(u.keys, u.played) AS v (key, played)
    WHERE ${key} = ANY(u.keys) AND v.key = ${key}`;
  // The LIMIT cuts nothing off. It tells the planner how few rows a position with no tallies has.
  const parts = sources.flatMap(({ key, imported }) => [
    sql`SELECT key, played, games, white, draws, black FROM explorer_tallies WHERE key = ${key} AND imported = ${imported}`,
    sumByMove(sql`
      SELECT * FROM game_positions
      WHERE key = ${key} AND imported = ${imported} AND played IS NOT NULL AND NOT ${isTallied(sql`${key}`, imported)}
      ORDER BY "gameSeq" LIMIT ${POPULAR_FROM}`),
    ...(imported ? [] : [sumByMove(uncounted(key))]),
  ]);
  return ctx.db.$queryRaw<Tally[]>`
    SELECT played, sum(games)::int AS games, sum(white)::int AS white, sum(draws)::int AS draws, sum(black)::int AS black
    FROM (${Prisma.join(parts, " UNION ALL ")}) parts GROUP BY played ORDER BY games DESC, played COLLATE "C"`;
}

/** A connection keeps its plans, and a scan that suited a new archive would be run for each position of a large one. */
async function probeOnly(ctx: Context): Promise<void> {
  await ctx.db.$executeRaw`SET LOCAL enable_seqscan = off`;
}

/** Writers take turns from here to their commit, so each sees whether the one before made a position popular. */
async function lockTallies(ctx: Context, imported: boolean): Promise<void> {
  await ctx.db.$executeRaw`SELECT pg_advisory_xact_lock(${TALLY_LOCK}::int, ${Number(imported)}::int)`;
}

async function addToTallies(ctx: Context, imported: boolean, visits: Prisma.Sql, sign: 1 | -1): Promise<void> {
  const tallied = sql`SELECT * FROM (${visits}) v WHERE ${isTallied(sql`v.key`, imported)}`;
  await ctx.db.$executeRaw`
    INSERT INTO explorer_tallies AS t (imported, key, played, games, white, draws, black)
    SELECT ${imported}, key, played, games * sign, white * sign, draws * sign, black * sign
    FROM (${sumByMove(tallied)}) sums, CAST(${sign} AS int) AS sign
    ON CONFLICT (key, imported, played) DO UPDATE SET games = t.games + excluded.games,
      white = t.white + excluded.white, draws = t.draws + excluded.draws, black = t.black + excluded.black`;
}

/** A scalar subquery is always one probe of the index, where EXISTS may be planned as a scan of the table. */
function isTallied(key: Prisma.Sql, imported: boolean): Prisma.Sql {
  return sql`((SELECT true FROM explorer_tallies t WHERE t.key = ${key} AND t.imported = ${imported} LIMIT 1) IS TRUE)`;
}

function sumByMove(visits: Prisma.Sql): Prisma.Sql {
  return sql`
    SELECT v.key, move AS played, count(*) AS games, count(*) FILTER (WHERE result = '1-0') AS white,
      count(*) FILTER (WHERE result = '1/2-1/2') AS draws, count(*) FILTER (WHERE result = '0-1') AS black
    FROM (${visits}) v, unnest(string_to_array(v.played, ' ')) AS move,
      LATERAL (SELECT result FROM games WHERE seq = v."gameSeq" LIMIT 1) game
    GROUP BY v.key, move`;
}

/** As three strings: Prisma takes longer over the items of a list than PostgreSQL does to store them. */
function visitRows(games: VisitingGame[]): Prisma.Sql {
  const visits = games.flatMap((game) => game.visits);
  return sql`
    SELECT * FROM unnest(
      string_to_array(${visits.map(({ key }) => key).join(";")}, ';')::bigint[],
      string_to_array(${games.flatMap(({ seq, visits }) => visits.map(() => seq)).join(";")}, ';')::int[],
      string_to_array(${visits.map(({ played }) => played).join(";")}, ';', '')
    ) AS visit (key, "gameSeq", played)`;
}
