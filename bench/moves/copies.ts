import type pg from "pg";

/**
 * Stores every game `times` times in all, with its state, moves and positions. The copies are single, unrated games.
 * The first `withEvents` of every ten have their events too: older ones would have been pruned.
 */
export async function multiplyGames(client: pg.ClientBase, times: number, withEvents = 0): Promise<void> {
  const copy = async (table: string, changes: Record<string, string>, join: string): Promise<void> => {
    const { fields } = await client.query(`SELECT * FROM ${table} LIMIT 0`);
    const columns = fields.map(({ name }) => changes[name] ?? `t."${name}"`);
    await client.query(`INSERT INTO ${table} SELECT ${columns.join()} FROM ${table} t JOIN copies c ON ${join}`);
  };
  await client.query(`
    SET session_replication_role = replica; -- Spares the checks of foreign keys.
    SET work_mem = '64MB';
    CREATE TEMPORARY TABLE copies AS
      SELECT n, seq AS "oldSeq", id AS "oldId", nextval('games_seq_seq')::int AS seq, left(md5(id || n), 16) AS id
      FROM generate_series(1, ${times - 1}) AS n, games;
    ANALYZE`);
  const sameGame = `c."oldSeq" = t."gameSeq"`;
  const single = { matchId: "NULL", rated: "false" };
  await copy("games", { seq: "c.seq", id: "c.id", ...single }, `c."oldSeq" = t.seq ORDER BY c.seq`);
  await copy("game_states", { gameSeq: "c.seq", mirrorGuard: "false" }, `${sameGame} ORDER BY c.seq`);
  await copy("moves", { gameSeq: "c.seq" }, `${sameGame} ORDER BY c.seq, t.ply`);
  await copy("game_positions", { gameSeq: "c.seq", key: "t.key # hashint8extended(c.n, 0)" }, `${sameGame} ORDER BY 1`);
  await client.query(`
    INSERT INTO event_outbox (at, recipients, type, data)
    SELECT at, ARRAY["playerId"], type, jsonb_set(data::jsonb, '{gameSeq}', to_jsonb(c.seq))::json
    FROM events JOIN copies c ON c."oldSeq" = (data ->> 'gameSeq')::int AND c.n % 10 < ${withEvents}`);
}
