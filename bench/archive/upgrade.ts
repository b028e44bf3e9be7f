// The migration of a database in the form of release 0.1.0.
import { strictEqual } from "node:assert";
import type pg from "pg";
import { applyMigrations, openDatabase, readMigrations, withPostgresSession } from "../../src/platform/index.js";
import { databaseUrl, runSql } from "./load.js";

const RELEASED_MIGRATIONS = 2;
/** So many copies of the small archive's games are made. Only the last has its events: older ones are pruned. */
const UPGRADED_COPIES = 10;

/** The index of positions is left empty, since no migration reads it. */
const copyGames = (size: number): string => `
  SET session_replication_role = replica;
  CREATE TEMPORARY TABLE copies AS
    SELECT n, seq AS old, n * ${size} + seq AS new FROM generate_series(0, ${UPGRADED_COPIES - 1}) n, today.games
    WHERE seq <= ${size} ORDER BY new;
  ANALYZE copies;
  INSERT INTO players (id, name, "nameKey", "nameDigest", "createdAt")
  SELECT id, name, "nameKey", "nameDigest", "createdAt" FROM today.players WHERE name LIKE 'player%';
  SELECT setval('players_id_seq', max(id)) FROM players;
  INSERT INTO games SELECT (jsonb_populate_record(NULL::games, to_jsonb(g) || jsonb_build_object('seq', new, 'id', id || n))).*
  FROM copies JOIN today.games g ON seq = old ORDER BY new;
  INSERT INTO imported_games ("gameSeq", "importerId", fingerprint, tags, "importedAt")
  SELECT new, "importerId", fingerprint || n, tags, "importedAt" FROM copies JOIN today.imported_games ON "gameSeq" = old;
  INSERT INTO game_states ("gameSeq", fen, turn, "check", ply, "realPlies", deadline, history)
  SELECT new, fen, turn, "check", ply, "realPlies", deadline,
    ARRAY(SELECT "repetitionKey" FROM today.moves m WHERE m."gameSeq" = old AND m.ply > s.ply - recurring ORDER BY ply)
  FROM copies JOIN today.game_states s ON "gameSeq" = old ORDER BY new;
  INSERT INTO moves ("gameSeq", ply, color, uci, san, tempo, at)
  SELECT new, ply, color, uci, san, tempo, at FROM copies JOIN today.moves ON "gameSeq" = old ORDER BY new, ply;
  INSERT INTO events (position, "playerId", type, at, data)
  SELECT row_number() OVER (), player, 'game.move', now(), jsonb_build_object(
    'gameId', g.id, 'variant', variant, 'white', 'player' || "whiteId", 'black', 'player' || "blackId", 'matchId', NULL,
    'status', 'active', 'result', NULL, 'termination', NULL, 'fen', "initialFen", 'turn', color, 'ply', ply,
    'deadline', at, 'drawOffer', NULL, 'message', NULL, 'move', jsonb_build_object(
      'ply', ply, 'color', color, 'uci', uci, 'san', san, 'iccf', '5254', 'tempo', tempo, 'fen', "initialFen", 'at', at))
  FROM games g JOIN moves ON "gameSeq" = seq, unnest(ARRAY["whiteId", "blackId"]) player
  WHERE seq > ${(UPGRADED_COPIES - 1) * size} AND NOT imported;
  UPDATE event_log SET head = (SELECT max(position) FROM events);
  DROP SCHEMA today CASCADE`;

export interface Upgrade {
  seconds: number;
  games: number;
  events: number;
}

/** `size` is that of the database `small`, to which nothing may be connected. */
export async function timeUpgrade(serverUrl: string, size: number): Promise<Upgrade> {
  const url = databaseUrl(serverUrl, "released");
  const count = async (table: string): Promise<number> =>
    Number((await runSql(url, `SELECT count(*) FROM ${table}`))?.count);
  await runSql(serverUrl, "CREATE DATABASE released TEMPLATE small");
  try {
    await withPostgresSession(url, (client) => makeReleased(client, size));
    const [games, events] = [await count("games"), await count("events")];
    const start = performance.now();
    await (await openDatabase({ databaseUrl: url, dataDir: "" })).close();
    const seconds = (performance.now() - start) / 1000;
    strictEqual(await count("events WHERE data ->> 'gameSeq' IS NOT NULL"), events);
    return { seconds, games, events };
  } finally {
    await runSql(serverUrl, "DROP DATABASE released");
  }
}

async function makeReleased(client: pg.ClientBase, size: number): Promise<void> {
  await client.query("ALTER SCHEMA public RENAME TO today; CREATE SCHEMA public");
  await applyMigrations(client, readMigrations().slice(0, RELEASED_MIGRATIONS));
  await client.query(copyGames(size));
  await client.query("VACUUM ANALYZE");
  await client.query("CHECKPOINT");
}
