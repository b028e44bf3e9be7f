import { type Context, inBatches, Prisma } from "../../platform/index.js";
import { type Game, loadGamesAfter } from "../../play/index.js";
import { auditGame, type StoredMove } from "./replay.js";
import { BATCH, type Faults, findFaults, streamRows } from "./rows.js";

export async function* auditGames(ctx: Context): Faults {
  const stateless = Prisma.sql`SELECT id FROM games g WHERE NOT EXISTS (SELECT FROM game_states WHERE "gameSeq" = g.seq)`;
  for await (const { id } of streamRows<{ id: string }>(ctx, stateless)) yield `Game ${id}: its state is missing.`;

  const batches = inBatches((seq) => loadGamesAfter(ctx, seq, BATCH));
  for await (const games of batches) {
    const moves = await loadMoves(ctx, games);
    const indexed: Indexed[] = [];
    for (const game of games) {
      yield* findFaults(`Game ${game.id}`, () => {
        const { remarks, reached } = auditGame(game, moves.get(game.seq) ?? []);
        if (game.visibility === "public" && remarks.length === 0) indexed.push({ game, reached });
        return remarks;
      });
    }
    yield* auditIndex(ctx, indexed);
  }
}

async function loadMoves(ctx: Context, games: Game[]): Promise<Map<number, StoredMove[]>> {
  const rows = await ctx.db.$queryRaw<{ gameSeq: number; moves: StoredMove[] }[]>`
    SELECT "gameSeq", json_agg(m ORDER BY ply) AS moves
    FROM (SELECT "gameSeq", ply, color, uci, san, tempo, fen FROM moves WHERE "gameSeq" = ANY(${games.map(({ seq }) => seq)}::int[])) m
    GROUP BY "gameSeq"`;
  return new Map(rows.map(({ gameSeq, moves }) => [gameSeq, moves]));
}

interface Indexed {
  game: Game;
  reached: bigint[];
}

async function* auditIndex(ctx: Context, indexed: Indexed[]): Faults {
  const due = indexed.map(({ game: { id, seq, imported }, reached }) => ({
    id,
    seq,
    imported,
    keys: reached.map(String),
  }));
  const incomplete = await ctx.db.$queryRaw<{ id: string }[]>`
    SELECT id FROM json_to_recordset(${JSON.stringify(due)}::json) AS g (id text, seq int, imported boolean, keys bigint[])
    WHERE EXISTS (
      SELECT FROM unnest(keys) AS due (key) WHERE NOT EXISTS (
        SELECT FROM game_positions p WHERE (p.key, p.imported, p."gameSeq") = (due.key, g.imported, g.seq) OFFSET 0))`;
  for (const { id } of incomplete) yield `Game ${id}: a position of it is missing from the archive's index.`;
}
