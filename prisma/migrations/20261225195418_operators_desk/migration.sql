-- AlterTable
ALTER TABLE "leaves" ADD COLUMN     "special" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "players" ADD COLUMN     "invitationId" TEXT,
ADD COLUMN     "invitationLabel" TEXT,
ADD COLUMN     "suspendedUntil" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "reports" (
    "id" TEXT NOT NULL,
    "seq" SERIAL NOT NULL,
    "reporterId" INTEGER NOT NULL,
    "playerId" INTEGER NOT NULL,
    "messageId" TEXT,
    "text" TEXT,
    "reason" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "answer" TEXT,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "reports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "operator_sessions" (
    "hash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "operator_sessions_pkey" PRIMARY KEY ("hash")
);

-- CreateIndex
CREATE UNIQUE INDEX "reports_seq_key" ON "reports"("seq");

-- CreateIndex
CREATE INDEX "reports_closedAt_seq_idx" ON "reports"("closedAt", "seq");

-- CreateIndex
CREATE INDEX "reports_reporterId_seq_idx" ON "reports"("reporterId", "seq");

-- CreateIndex
CREATE INDEX "reports_playerId_idx" ON "reports"("playerId");

-- CreateIndex
CREATE INDEX "players_suspendedUntil_idx" ON "players"("suspendedUntil");

-- AddForeignKey
ALTER TABLE "reports" ADD CONSTRAINT "reports_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reports" ADD CONSTRAINT "reports_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- The operator may cancel a tournament that has started.
ALTER TABLE tournaments DROP CONSTRAINT tournaments_started,
  ADD CONSTRAINT tournaments_started CHECK (
    (status IN ('running', 'finished')) = ("startedAt" IS NOT NULL) OR cancellation IS NOT DISTINCT FROM 'operator');

ALTER TABLE players ADD CONSTRAINT players_until_while_suspended CHECK ("suspendedUntil" IS NULL OR "suspendedAt" IS NOT NULL);
ALTER TABLE reports ADD CONSTRAINT reports_answered_when_closed CHECK ((answer IS NULL) = ("closedAt" IS NULL));
