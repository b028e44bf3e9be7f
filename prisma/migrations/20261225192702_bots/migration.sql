-- AlterTable
ALTER TABLE "challenges" ADD COLUMN     "excludeBots" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "reason" TEXT;

-- AlterTable
ALTER TABLE "players" ADD COLUMN     "bot" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE INDEX "players_bot_id_idx" ON "players"("bot", "id");
