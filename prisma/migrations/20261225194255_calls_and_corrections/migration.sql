-- DropIndex
DROP INDEX "rating_changes_gameSeq_playerId_key";

-- AlterTable
ALTER TABLE "entries" ADD COLUMN     "appliedAt" TIMESTAMPTZ(3),
ADD COLUMN     "removedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "rating_changes" ADD COLUMN     "correction" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "tournaments" ADD COLUMN     "closesAt" TIMESTAMPTZ(3),
ADD COLUMN     "closingDue" TIMESTAMPTZ(3),
ADD COLUMN     "maxRating" INTEGER,
ADD COLUMN     "minRating" INTEGER;

-- CreateTable
CREATE TABLE "calls" (
    "id" TEXT NOT NULL,
    "seq" SERIAL NOT NULL,
    "status" TEXT NOT NULL,
    "callerId" INTEGER NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "gameSeq" INTEGER,
    "auctionId" TEXT,
    "ply" INTEGER,
    "text" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "answer" TEXT,
    "directorId" INTEGER,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "calls_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "game_corrections" (
    "gameSeq" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "was" TEXT,
    "result" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "game_corrections_pkey" PRIMARY KEY ("gameSeq","number")
);

-- CreateIndex
CREATE UNIQUE INDEX "calls_seq_key" ON "calls"("seq");

-- CreateIndex
CREATE INDEX "calls_tournamentId_seq_idx" ON "calls"("tournamentId", "seq");

-- CreateIndex
CREATE INDEX "calls_callerId_idx" ON "calls"("callerId");

-- CreateIndex
CREATE INDEX "calls_directorId_idx" ON "calls"("directorId");

-- CreateIndex
CREATE INDEX "calls_gameSeq_idx" ON "calls"("gameSeq");

-- CreateIndex
CREATE UNIQUE INDEX "rating_changes_gameSeq_playerId_correction_key" ON "rating_changes"("gameSeq", "playerId", "correction");

-- CreateIndex
CREATE INDEX "tournaments_closingDue_idx" ON "tournaments"("closingDue");

-- AddForeignKey
ALTER TABLE "rulings" ADD CONSTRAINT "rulings_auctionId_fkey" FOREIGN KEY ("auctionId") REFERENCES "auctions"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rulings" ADD CONSTRAINT "rulings_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "tournaments"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "calls" ADD CONSTRAINT "calls_callerId_fkey" FOREIGN KEY ("callerId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "calls" ADD CONSTRAINT "calls_directorId_fkey" FOREIGN KEY ("directorId") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "calls" ADD CONSTRAINT "calls_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "tournaments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "calls" ADD CONSTRAINT "calls_gameSeq_fkey" FOREIGN KEY ("gameSeq") REFERENCES "games"("seq") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "calls" ADD CONSTRAINT "calls_auctionId_fkey" FOREIGN KEY ("auctionId") REFERENCES "auctions"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "game_corrections" ADD CONSTRAINT "game_corrections_gameSeq_fkey" FOREIGN KEY ("gameSeq") REFERENCES "games"("seq") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A game that both players forfeited is finished with no result.
ALTER TABLE games
  DROP CONSTRAINT games_result_when_finished,
  ADD CONSTRAINT games_result_when_finished CHECK (imported OR CASE
    WHEN status = 'finished' THEN result IS NOT NULL OR termination IS NOT DISTINCT FROM 'forfeit'
    ELSE result IS NULL END);

ALTER TABLE game_corrections ADD CONSTRAINT game_corrections_change CHECK (was IS DISTINCT FROM result);

ALTER TABLE calls
  ADD CONSTRAINT calls_status CHECK (status IN ('open', 'answered', 'closed', 'withdrawn')),
  ADD CONSTRAINT calls_subject CHECK (num_nulls("gameSeq", "auctionId") = 1);

ALTER TABLE tournaments
  DROP CONSTRAINT tournaments_entry,
  ADD CONSTRAINT tournaments_entry CHECK (entry IN ('open', 'approval', 'invitation')),
  ADD CONSTRAINT tournaments_rating_limits CHECK ("minRating" <= "maxRating");

ALTER TABLE entries
  DROP CONSTRAINT entries_invited_or_joined,
  ADD CONSTRAINT entries_standing CHECK (invited OR num_nonnulls("joinedAt", "appliedAt", "removedAt") = 1);
