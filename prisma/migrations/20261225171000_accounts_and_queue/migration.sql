ALTER TABLE webhooks ADD COLUMN "tokenId" TEXT, ADD COLUMN "pausedUntil" TIMESTAMPTZ(3);

-- 0.1.0 did not note which token made a webhook. Where only one is old enough, it is taken to be that one.
UPDATE webhooks w SET "tokenId" = (
  SELECT min(id) FROM tokens t WHERE t."playerId" = w."playerId" AND t."createdAt" <= w."createdAt" HAVING count(*) = 1);

-- Addresses are ASCII. Under a Turkish collation, lower('I') is not 'i'.
CREATE INDEX players_email_idx ON players (lower(email COLLATE "C"));

-- The queue is read recipient by recipient: see src/post/queue.ts.
DROP INDEX "deliveries_dueAt_idx";
CREATE INDEX deliveries_due_idx ON deliveries (coalesce("webhookId", "playerId"::text), "dueAt")
  WHERE "dueAt" IS NOT NULL;
CREATE INDEX deliveries_pending_idx ON deliveries (coalesce("webhookId", "playerId"::text), seq)
  WHERE status = 'pending';
CREATE INDEX deliveries_leased_idx ON deliveries (coalesce("webhookId", "playerId"::text), "leasedUntil")
  WHERE "leasedUntil" IS NOT NULL;

-- 0.1.0 kept answers in clear. One that holds an invitation's code or a webhook's secret becomes a refusal, so that a
-- repeat still has no second effect.
UPDATE kept_answers SET status = 422, body = json_build_object(
  'type', 'urn:couplet:problem:idempotency-mismatch',
  'title', 'The Idempotency-Key belongs to another request',
  'status', 422,
  'code', 'idempotency-mismatch',
  'message', 'This was made before the server was upgraded, and its secret cannot be shown again. Delete it, and make another.',
  'detail', format(
    'This key made %s before the server was upgraded, and its secret cannot be shown again. Delete it, and send a new key.',
    substring(body FROM '"id":"(\w+)"')),
  'requestId', 'upgrade')::text
WHERE status = 201 AND body ~ '"(code":"inv|secret":"whsec)_';

UPDATE kept_answers SET key = translate(encode(sha256(convert_to(key, 'UTF8')), 'base64'), '+/=', '-_');
