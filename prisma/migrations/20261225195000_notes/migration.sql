CREATE TABLE "notes" (
    "gameSeq" INTEGER NOT NULL,
    "playerId" INTEGER NOT NULL,
    "pgn" TEXT NOT NULL,
    "length" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    "publishedPgn" TEXT,
    "publishedVersion" INTEGER,
    "publishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "notes_pkey" PRIMARY KEY ("gameSeq","playerId")
);

CREATE INDEX "notes_playerId_gameSeq_idx" ON "notes"("playerId", "gameSeq");

ALTER TABLE "notes" ADD CONSTRAINT "notes_gameSeq_fkey" FOREIGN KEY ("gameSeq") REFERENCES "games"("seq") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "notes" ADD CONSTRAINT "notes_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
