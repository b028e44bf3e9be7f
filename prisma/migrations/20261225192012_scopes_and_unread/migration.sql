-- AlterTable
ALTER TABLE "messages" ADD COLUMN     "unreadBy" INTEGER;

-- AlterTable
ALTER TABLE "tokens" ADD COLUMN     "scope" TEXT NOT NULL DEFAULT 'all';

-- CreateIndex
CREATE INDEX "messages_unreadBy_idx" ON "messages"("unreadBy");

ALTER TABLE tokens ADD CONSTRAINT tokens_scope CHECK (scope IN ('read', 'play', 'all'));
