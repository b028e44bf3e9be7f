-- Events hold ids in place of copies, and what a move's event said of its game goes into the move's own row.

ALTER TABLE moves
  ADD COLUMN fen TEXT,
  ADD COLUMN "repetitionKey" TEXT,
  ADD COLUMN "drawOffer" TEXT,
  ADD COLUMN "whiteMs" DOUBLE PRECISION,
  ADD COLUMN "blackMs" DOUBLE PRECISION,
  ADD COLUMN deadline TIMESTAMPTZ(3);

UPDATE moves m SET
  fen = CASE WHEN m.ply % 20 = 0 THEN told.fen END, "drawOffer" = told."drawOffer", deadline = told.deadline
FROM (
  SELECT DISTINCT g.seq, d.*
  FROM events, jsonb_to_record(data) AS d ("gameId" text, ply int, fen text, "drawOffer" text, deadline timestamptz)
    JOIN games g ON g.id = d."gameId"
  WHERE type = 'game.move'
) told
WHERE m."gameSeq" = told.seq AND m.ply = told.ply;

-- The list of positions that can recur was written anew with every move.
UPDATE moves m SET "repetitionKey" = h.key
FROM game_states s, unnest(s.history) WITH ORDINALITY AS h (key, place)
WHERE m."gameSeq" = s."gameSeq" AND m.ply = s.ply - cardinality(s.history) + h.place;

ALTER TABLE game_states ADD COLUMN recurring INTEGER NOT NULL DEFAULT 0;
UPDATE game_states SET recurring = cardinality(history) WHERE history <> '{}';
ALTER TABLE game_states DROP COLUMN history;

CREATE FUNCTION pg_temp.thin(type text, data jsonb) RETURNS jsonb LANGUAGE sql STABLE AS $$
  SELECT CASE
    WHEN type = 'ruling.made' THEN jsonb_build_object('rulingId', data #> '{ruling,id}')
    WHEN type = 'match.finished' THEN jsonb_build_object('matchId', data -> 'matchId')
    WHEN type LIKE 'tournament.%' THEN data - 'name'
    WHEN type LIKE 'challenge.%' THEN
      jsonb_build_object('challengeId', data -> 'challengeId', 'expiresAt', data #> '{challenge,expiresAt}')
    WHEN data ? 'auctionId' THEN
      data - '{variant,status,players,fen,bid,turn,gameId}'::text[]
        || jsonb_build_object('bids', coalesce(data #> '{bid,number}', '0'))
    WHEN data ? 'gameId' THEN (
      SELECT jsonb_strip_nulls(jsonb_build_object(
        'gameSeq', g.seq, 'ply', data -> 'ply', 'reason', data -> 'reason', 'added', data -> 'added',
        'color', CASE WHEN type = 'game.message' THEN author.color ELSE data ->> 'color' END,
        'messageId', (
          SELECT min(m.id) FROM messages m
          WHERE data ->> 'message' IS NOT NULL AND m."gameSeq" = g.seq AND m.ply = (data ->> 'ply')::int
            AND m.text = data ->> 'message'
            AND m."authorId" = CASE author.color WHEN 'white' THEN g."whiteId" ELSE g."blackId" END)
      )) || CASE WHEN type = 'game.move' THEN '{}' ELSE jsonb_build_object('standing', jsonb_build_object(
        'deadline', data -> 'deadline', 'drawOffer', data -> 'drawOffer', 'whiteMs', NULL, 'blackMs', NULL)) END
      FROM games g, (
        SELECT coalesce(data #>> '{move,color}', CASE WHEN data -> 'from' = data -> 'white' THEN 'white' ELSE 'black' END)
      ) AS author (color)
      WHERE g.id = data ->> 'gameId')
    ELSE data
  END
$$;

UPDATE deliveries SET payload = jsonb_set(payload, '{data}', pg_temp.thin(payload ->> 'type', payload -> 'data'))
WHERE payload ? 'data';

ALTER TABLE events RENAME TO old_events;
ALTER INDEX events_pkey RENAME TO old_events_pkey;
DROP INDEX "events_playerId_position_idx";

CREATE TABLE event_outbox (
  id BIGSERIAL NOT NULL,
  at TIMESTAMPTZ(3) NOT NULL,
  recipients INTEGER[],
  type TEXT NOT NULL,
  data JSON NOT NULL,
  CONSTRAINT event_outbox_pkey PRIMARY KEY (id)
)
-- Every row leaves a dead entry at the start of an index that is polled.
WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 10000, vacuum_index_cleanup = on);

CREATE TABLE events (
  position BIGINT NOT NULL,
  at TIMESTAMPTZ(3) NOT NULL,
  "playerId" INTEGER NOT NULL,
  type TEXT NOT NULL,
  data JSON NOT NULL,
  CONSTRAINT events_pkey PRIMARY KEY (position)
);

INSERT INTO events
SELECT position, at, "playerId", type, pg_temp.thin(type, data)::json FROM old_events WHERE position IS NOT NULL
ORDER BY position;

INSERT INTO event_outbox (at, recipients, type, data)
SELECT at, ARRAY["playerId"], type, pg_temp.thin(type, data)::json FROM old_events WHERE position IS NULL ORDER BY id;

CREATE INDEX "events_playerId_position_idx" ON events ("playerId", position);
DROP TABLE old_events;
DROP FUNCTION pg_temp.thin;

ALTER TABLE closures DROP COLUMN "formerName";

-- A move is stored by one statement. It adds to the tables of events and of the archive only through these.

CREATE FUNCTION record_events(events json, at timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO event_outbox (at, recipients, type, data)
  SELECT record_events.at, e.* FROM json_to_recordset(events) AS e ("to" int[], type text, data json);
END $$;

CREATE FUNCTION index_positions(game int, keys bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO game_positions (key, imported, "gameSeq") SELECT unnest(keys), false, game ON CONFLICT DO NOTHING;
END $$;
