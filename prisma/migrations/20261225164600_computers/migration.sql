ALTER TABLE challenges ADD COLUMN engines BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE games ADD COLUMN engines BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE matches ADD COLUMN engines BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE auctions ADD COLUMN engines BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE tournaments ADD COLUMN engines BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE auctions ADD COLUMN worth JSONB;

-- No person's name can hold a dot, so these collide with none. They have no password.
INSERT INTO players (name, "nameKey", "nameDigest", "displayName", "createdAt")
SELECT name, name, name, 'Computer, level ' || level, now()
FROM generate_series(1, 5) AS level, concat('computer.', level) AS name;

CREATE TABLE engine_tasks (
  kind TEXT NOT NULL CONSTRAINT engine_tasks_kind CHECK (kind IN ('game', 'auction', 'worth')),
  "subjectId" TEXT NOT NULL,
  "playerId" INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 0,
  "queuedAt" TIMESTAMPTZ(3) NOT NULL,
  "leasedUntil" TIMESTAMPTZ(3),
  CONSTRAINT engine_tasks_pkey PRIMARY KEY (kind, "subjectId")
);
CREATE INDEX "engine_tasks_playerId_queuedAt_idx" ON engine_tasks ("playerId", "queuedAt");

INSERT INTO engine_tasks (kind, "subjectId", "playerId", "queuedAt")
SELECT 'worth', id, 0, "endedAt" FROM auctions WHERE status <> 'bidding';

CREATE TABLE reviews (
  "gameSeq" INTEGER NOT NULL,
  moves JSONB NOT NULL,
  CONSTRAINT reviews_pkey PRIMARY KEY ("gameSeq"),
  CONSTRAINT "reviews_gameSeq_fkey" FOREIGN KEY ("gameSeq") REFERENCES games (seq) ON DELETE CASCADE ON UPDATE CASCADE
);
