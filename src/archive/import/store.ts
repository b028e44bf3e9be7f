import type { Context } from "../../platform/index.js";
import { countGames, loadVisits, uncountGames } from "../explorer/store.js";
import type { ReadMove } from "../pgn/types.js";
import type { Draft } from "./draft.js";

const MOVE_COLUMNS = ["color", "uci", "san", "tempo", "comment"] as const;
const REPLAN_AT_GAME = [300, 1500];

/** The ids of those of the games that the player has imported before, by their fingerprints. */
export async function findImported(ctx: Context, importerId: number, drafts: Draft[]): Promise<Map<string, string>> {
  // The LIMIT holds the planner to a probe for each, although a first import leaves its statistics far behind.
  const rows = await ctx.db.$queryRaw<{ wanted: string; id: string }[]>`
    SELECT wanted, (SELECT id FROM games WHERE seq = i."gameSeq")
    FROM unnest(${drafts.map(({ fingerprint }) => fingerprint)}::text[]) AS wanted,
      LATERAL (SELECT "gameSeq" FROM imported_games WHERE "importerId" = ${importerId} AND fingerprint = wanted LIMIT 1) i`;
  return new Map(rows.map(({ wanted, id }) => [wanted, id]));
}

/** Call it last in a transaction. */
export async function insertGames(ctx: Context, importerId: number, drafts: Draft[]): Promise<void> {
  const rows = drafts.map(({ index, id, fingerprint, textLength, columns }) => ({
    ...{ index, id, fingerprint, textLength },
    ...columns,
  }));
  const inserted = await ctx.db.$queryRaw<{ seq: number; id: string }[]>`
    WITH drafts AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::json) AS draft (
        index int, id text, variant text, result text, termination text, "initialFen" text, setup text,
        "whiteName" text, "blackName" text, "whiteKey" text, "blackKey" text, "startedAt" timestamptz,
        fen text, turn text, "check" boolean, ply int, "realPlies" int,
        fingerprint text, tags jsonb, comment text, "textLength" int)
    ), inserted AS (
      INSERT INTO games (id, variant, result, termination, "initialFen", setup,
        "whiteName", "blackName", "whiteKey", "blackKey", "startedAt", status, rated, visibility, imported)
      SELECT id, variant, result, termination, "initialFen", setup,
        "whiteName", "blackName", "whiteKey", "blackKey", "startedAt", 'finished', false, 'public', true
      FROM drafts ORDER BY index
      RETURNING seq, id
    ), states AS (
      INSERT INTO game_states ("gameSeq", fen, turn, "check", ply, "realPlies")
      SELECT seq, fen, turn, "check", ply, "realPlies" FROM drafts JOIN inserted USING (id)
    ), sources AS (
      INSERT INTO imported_games ("gameSeq", "importerId", fingerprint, tags, comment, "textLength", "importedAt")
      SELECT seq, ${importerId}, fingerprint, tags, comment, "textLength", ${ctx.now} FROM drafts JOIN inserted USING (id)
    )
    SELECT seq, id FROM inserted`;
  const seqs = new Map(inserted.map(({ id, seq }) => [id, seq]));
  const games = drafts.map(({ id, moves, visits }) => ({ seq: seqs.get(id) as number, moves, visits }));
  await insertMoves(ctx, games);
  if (games.some(({ seq }) => REPLAN_AT_GAME.includes(seq))) await dropCachedPlans(ctx);
  await countGames(ctx, true, games);
}

async function insertMoves(ctx: Context, games: { seq: number; moves: ReadMove[] }[]): Promise<void> {
  const lines = games.map(({ seq, moves }) => ({
    seq,
    ...Object.fromEntries(MOVE_COLUMNS.map((column) => [column, moves.map((move) => move[column])])),
  }));
  await ctx.db.$executeRaw`
    INSERT INTO moves ("gameSeq", color, uci, san, tempo, comment, ply)
    SELECT seq, move.*
    FROM json_to_recordset(${JSON.stringify(lines)}::json)
        AS line (seq int, color text[], uci text[], san text[], tempo boolean[], comment text[]),
      unnest(color, uci, san, tempo, comment) WITH ORDINALITY AS move`;
}

/**
 * A first import outgrows, in seconds, the plans that every connection made for nearly empty tables, those of other
 * players' moves included. ANALYZE has them made anew, and is quick on one column.
 */
async function dropCachedPlans(ctx: Context): Promise<void> {
  await ctx.db.$executeRaw`
    ANALYZE (SKIP_LOCKED) games (seq), game_states ("gameSeq"), imported_games ("gameSeq"), moves ("gameSeq"),
      game_positions ("gameSeq"), explorer_tallies (key)`;
}

/** Deletes those of the imported games that are still there. Call it in a transaction. */
export async function deleteGames(ctx: Context, seqs: number[]): Promise<void> {
  await ctx.db.$executeRaw`SELECT FROM games WHERE seq = ANY(${seqs}::int[]) ORDER BY seq FOR UPDATE`;
  const where = { seq: { in: seqs }, imported: true };
  await uncountGames(ctx, await loadVisits(ctx, where));
  await ctx.db.game.deleteMany({ where });
}
