// A process that generates games and inserts them: URL FIRST LAST SHARE SHARES. It takes its share of the blocks.
import { setImmediate as nextTurn } from "node:timers/promises";
import pg from "pg";
import { listVisits } from "../../src/archive/explorer/visits.js";
import { newId } from "../../src/platform/ids.js";
import { positionKey } from "../../src/play/positions/history.js";
import { makeSetupText } from "../../src/play/positions/reading.js";
import { inCheck, makeFen, type Position, setupOf } from "../../src/rules/index.js";
import { generateGame, PLAYERS } from "./games.js";

const GAMES_PER_BLOCK = 100;

const INSERT = `
  WITH given AS (
    SELECT *, now() - (1000000 - seq) * interval '5 min' AS at FROM json_to_recordset($1) AS g (
      seq int, id text, variant text, status text, result text, termination text, white int, black int,
      "initialFen" text, setup text, fen text, turn text, "check" boolean, ply int,
      colors text, ucis text, sans text, keys text, played text)
  ), games AS (
    INSERT INTO games (seq, id, variant, status, result, termination, "whiteId", "blackId", "initialFen", setup,
      "timeControl", rated, visibility, "startedAt", "endedAt")
    SELECT seq, id, variant, status, result, termination, white, black, "initialFen", setup,
      '{"perMove": "P3D"}', false, 'public', at, CASE WHEN status = 'finished' THEN at + ply * interval '1 day' END
    FROM given
  ), states AS (
    INSERT INTO game_states ("gameSeq", fen, turn, "check", ply, "realPlies", deadline)
    SELECT seq, fen, turn, "check", ply, ply, CASE WHEN status = 'active' THEN now() + interval '3 days' END FROM given
  ), moves AS (
    INSERT INTO moves ("gameSeq", ply, color, uci, san, tempo, at)
    SELECT seq, m.ply, color, uci, san, false, at + m.ply * interval '23:59:58.765'
    FROM given, unnest(string_to_array(colors, ' '), string_to_array(ucis, ' '), string_to_array(sans, ' '))
      WITH ORDINALITY AS m (color, uci, san, ply)
  )
  INSERT INTO game_positions (key, imported, "gameSeq", played)
  SELECT key::bigint, false, seq, p.played
  FROM given, unnest(string_to_array(keys, ' '), string_to_array(played, ';', '')) AS p (key, played)`;

function makeRow(seq: number): object {
  const { variant, positions, moves, result, termination, below } = generateGame(seq);
  const [start, end] = [positions[0], positions.at(-1)] as [Position, Position];
  const white = 1 + below(PLAYERS);
  const black = 1 + ((white + below(PLAYERS - 1)) % PLAYERS);
  // One game in fifty is running. The first player's inbox is to be the same at every size.
  const running = white === 1 || black === 1 ? seq <= 1000 : below(50) === 0;
  const active = running && termination === "resignation";
  const visits = listVisits(positions.map(positionKey), active ? [] : moves);
  const setup = setupOf(start);
  return {
    seq,
    id: newId(),
    variant,
    white,
    black,
    initialFen: makeFen(start),
    setup: setup && makeSetupText(setup),
    ...(active ? { status: "active" } : { status: "finished", result, termination }),
    fen: makeFen(end),
    turn: end.turn,
    check: inCheck(end),
    ply: moves.length,
    colors: moves.map(({ color }) => color).join(" "),
    ucis: moves.map(({ uci }) => uci).join(" "),
    sans: moves.map(({ san }) => san).join(" "),
    keys: visits.map(({ key }) => key).join(" "),
    played: visits.map(({ played }) => played).join(";"),
  };
}

const [url, ...numbers] = process.argv.slice(2);
const [first = 0, last = 0, share = 0, shares = 1] = numbers.map(Number);
const client = new pg.Client(url);
await client.connect();
// A replica does not check foreign keys.
await client.query("SET synchronous_commit = off; SET session_replication_role = replica; SET jit = off");
let inserting: Promise<unknown> = Promise.resolve();
for (let block = first + share * GAMES_PER_BLOCK; block <= last; block += shares * GAMES_PER_BLOCK) {
  const rows = [];
  for (let seq = block; seq <= last && rows.length < GAMES_PER_BLOCK; await nextTurn()) rows.push(makeRow(seq++));
  await inserting;
  inserting = client.query(INSERT, [JSON.stringify(rows)]);
}
await inserting;
await client.end();
