-- These let a move's one statement keep the answer to its Idempotency-Key.

-- False if another request holds the key, or it has an answer. The lookup sees what was committed before the lock.
CREATE FUNCTION hold_key(answer json) RETURNS boolean STRICT LANGUAGE plpgsql AS $$
DECLARE
  given kept_answers := json_populate_record(NULL::kept_answers, answer);
BEGIN
  IF NOT pg_try_advisory_xact_lock(hashtextextended(given.key, given."playerId")) THEN RETURN false; END IF;
  RETURN NOT EXISTS (SELECT FROM kept_answers k WHERE k."playerId" = given."playerId" AND k.key = given.key);
END $$;

CREATE FUNCTION keep_answer(answer json) RETURNS void STRICT LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO kept_answers SELECT * FROM json_populate_record(NULL::kept_answers, answer);
END $$;
