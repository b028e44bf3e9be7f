CREATE TABLE "imports" (
    "seq" SERIAL NOT NULL,
    "id" TEXT NOT NULL,
    "importerId" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "imports_pkey" PRIMARY KEY ("seq")
);
CREATE UNIQUE INDEX "imports_id_key" ON "imports"("id");
CREATE INDEX "imports_importerId_seq_idx" ON "imports"("importerId", "seq");

ALTER TABLE "imported_games" ADD COLUMN "hidden" BOOLEAN NOT NULL DEFAULT false, ADD COLUMN "importSeq" INTEGER;

-- Release 0.1.0 did not record which file a game came in. It stored a file's games without pause, so a player's games
-- make one import until 30 seconds pass between two. An import takes the id of its first game.
WITH gaps AS (
  SELECT "gameSeq", "importerId", "importedAt",
    coalesce("importedAt" - lag("importedAt") OVER own NOT BETWEEN '-30 s' AND '30 s', true) AS opens
  FROM imported_games WINDOW own AS (PARTITION BY "importerId" ORDER BY "gameSeq")
), runs AS (
  SELECT *, max("gameSeq") FILTER (WHERE opens) OVER (PARTITION BY "importerId" ORDER BY "gameSeq") AS first FROM gaps
), made AS (
  INSERT INTO imports (id, "importerId", "createdAt")
  SELECT g.id, r."importerId", r."importedAt" FROM runs r JOIN games g ON g.seq = r."gameSeq" WHERE opens ORDER BY g.seq
  RETURNING seq, id
)
UPDATE imported_games i SET "importSeq" = made.seq
FROM runs r JOIN games g ON g.seq = r.first JOIN made ON made.id = g.id
WHERE i."gameSeq" = r."gameSeq";

ALTER TABLE "imported_games" ALTER COLUMN "importSeq" SET NOT NULL;
CREATE INDEX "imported_games_importSeq_gameSeq_idx" ON "imported_games"("importSeq", "gameSeq");
CREATE INDEX "imported_games_hidden_idx" ON "imported_games"("hidden");
ALTER TABLE "imported_games" ADD CONSTRAINT "imported_games_importSeq_fkey"
  FOREIGN KEY ("importSeq") REFERENCES "imports"("seq") ON DELETE RESTRICT ON UPDATE CASCADE;

-- No import runs across an upgrade.
DELETE FROM "import_leases";
ALTER TABLE "import_leases" ADD COLUMN "importSeq" INTEGER NOT NULL;
ALTER TABLE "import_leases" ADD CONSTRAINT "import_leases_importSeq_fkey"
  FOREIGN KEY ("importSeq") REFERENCES "imports"("seq") ON DELETE CASCADE ON UPDATE CASCADE;
