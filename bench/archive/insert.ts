// A process that generates games and inserts them: URL FIRST LAST SHARE SHARES. It takes its share of the blocks.
import { setImmediate as nextTurn } from "node:timers/promises";
import pg from "pg";
import { listVisits } from "../../src/archive/explorer/visits.js";
import { plainNameKey } from "../../src/archive/search/filters.js";
import { newId } from "../../src/platform/ids.js";
import { CHECKPOINT_PLIES } from "../../src/play/games/save.js";
import { positionKey } from "../../src/play/positions/history.js";
import { makeSetupText } from "../../src/play/positions/reading.js";
import { inCheck, makeFen, type Position, setupOf } from "../../src/rules/index.js";
import { FIRST_PLAYER, generateGame, generateName, PLAYERS } from "./games.js";

const GAMES_PER_BLOCK = 100;

/** A game starts every five minutes. The last of a million began a year ago, so even its end is older than any kept event. */
const INSERT = `
  WITH given AS (
    SELECT *, now() - (1100000 - seq) * interval '5 min' AS at FROM json_to_recordset($1) AS g (
      seq int, id text, variant text, status text, result text, termination text, imported boolean, white int, black int,
      names text[], "nameKeys" text[], "initialFen" text, setup text, fen text, turn text, "check" boolean, ply int,
      recurring int, colors text, ucis text, sans text, fens text, repetitions text, keys text, played text)
  ), games AS (
    INSERT INTO games (seq, id, variant, status, result, termination, imported, "whiteId", "blackId", "whiteName",
      "blackName", "whiteKey", "blackKey", "initialFen", setup, "timeControl", rated, visibility, "startedAt", "endedAt")
    SELECT seq, id, variant, status, result, termination, imported, white, black, names[1], names[2], "nameKeys"[1],
      "nameKeys"[2], "initialFen", setup, CASE WHEN NOT imported THEN jsonb '{"perMove": "P3D"}' END, false, 'public', at,
      CASE WHEN status = 'finished' AND NOT imported THEN at + ply * interval '1 day' END
    FROM given
  ), sources AS (
    INSERT INTO imported_games ("gameSeq", "importerId", "importSeq", fingerprint, tags, annotations, "importedAt")
    SELECT seq, ${PLAYERS}, 1, md5(id), jsonb_build_object('White', names[1], 'Black', names[2], 'Date', to_char(at, 'YYYY.MM.DD')), '', at
    FROM given WHERE imported
  ), states AS (
    INSERT INTO game_states ("gameSeq", fen, turn, "check", ply, "realPlies", recurring, deadline)
    SELECT seq, fen, turn, "check", ply, ply, recurring, CASE WHEN status = 'active' THEN now() + interval '3 days' END
    FROM given
  ), moves AS (
    INSERT INTO moves ("gameSeq", ply, color, uci, san, tempo, fen, "repetitionKey", at, "whiteMs", "blackMs", deadline)
    SELECT seq, m.ply, color, uci, san, false, m.fen, key, live.*
    FROM given CROSS JOIN unnest(
        string_to_array(colors, ' '), string_to_array(ucis, ' '), string_to_array(sans, ' '),
        string_to_array(fens, ';', ''), string_to_array(repetitions, ' ')
      ) WITH ORDINALITY AS m (color, uci, san, fen, key, ply)
      LEFT JOIN LATERAL (
        SELECT sent, 259200000, 259200000, sent + interval '72 h'
        FROM (SELECT at + m.ply * interval '23:59:58.765' AS sent) s) live ON NOT imported
  )
  INSERT INTO game_positions (key, imported, "gameSeq", played)
  SELECT key::bigint, imported, seq, p.played
  FROM given, unnest(string_to_array(keys, ' '), string_to_array(played, ';', '')) AS p (key, played)`;

interface Players {
  imported: boolean;
  white?: number;
  black?: number;
  names?: string[];
  nameKeys?: string[];
}

/** One game in seven is imported, with a new name for every ten of them. */
function makePlayers(seq: number, below: (bound: number) => number): Players {
  if (seq % 7 === 0) {
    const names = [0, 1].map(() => generateName(below(10 + Math.floor(seq / 70))));
    return { imported: true, names, nameKeys: names.map(plainNameKey) };
  }
  const white = below(PLAYERS);
  const black = (white + 1 + below(PLAYERS - 1)) % PLAYERS;
  return { imported: false, white: FIRST_PLAYER + white, black: FIRST_PLAYER + black };
}

function makeRow(seq: number): object {
  const { variant, positions, repetitions, moves, result, termination, below } = generateGame(seq);
  const [start, end] = [positions[0], positions.at(-1)] as [Position, Position];
  const players = makePlayers(seq, below);
  // One game in fifty is running. The first player's inbox is to be the same at every size.
  const running = [players.white, players.black].includes(FIRST_PLAYER) ? seq <= 1000 : below(50) === 0;
  const active = running && termination === "resignation" && !players.imported;
  const visits = listVisits(positions.map(positionKey), active ? [] : moves);
  const setup = setupOf(start);
  return {
    seq,
    id: newId(),
    variant,
    ...players,
    initialFen: makeFen(start),
    setup: setup && makeSetupText(setup),
    ...(active ? { status: "active" } : { status: "finished", result, termination }),
    fen: makeFen(end),
    turn: end.turn,
    check: inCheck(end),
    ply: moves.length,
    recurring: active ? repetitions.recurring : 0,
    colors: moves.map(({ color }) => color).join(" "),
    ucis: moves.map(({ uci }) => uci).join(" "),
    sans: moves.map(({ san }) => san).join(" "),
    fens: moves
      .map((_, index) => ((index + 1) % CHECKPOINT_PLIES ? "" : makeFen(positions[index + 1] as Position)))
      .join(";"),
    repetitions: players.imported ? null : repetitions.keys.join(" "),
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
