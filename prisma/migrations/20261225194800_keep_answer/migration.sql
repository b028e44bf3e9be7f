-- Lets a move's one statement keep the answer to its Idempotency-Key. It fails, and the move with it, if the key is
-- stored or another request holds it.
CREATE FUNCTION keep_answer(answer json) RETURNS void STRICT LANGUAGE plpgsql AS $$
DECLARE
  kept kept_answers := json_populate_record(NULL::kept_answers, answer);
BEGIN
  IF NOT pg_try_advisory_xact_lock(hashtextextended(kept.key, kept."playerId")) THEN RAISE unique_violation; END IF;
  INSERT INTO kept_answers VALUES (kept.*);
END $$;
