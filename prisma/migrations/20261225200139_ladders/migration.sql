-- AlterTable
ALTER TABLE "auctions" ADD COLUMN     "ladderId" TEXT;

-- AlterTable
ALTER TABLE "games" ADD COLUMN     "ladderId" TEXT;

-- AlterTable
ALTER TABLE "matches" ADD COLUMN     "ladderId" TEXT;

-- CreateTable
CREATE TABLE "ladders" (
    "id" TEXT NOT NULL,
    "seq" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "organiserId" INTEGER NOT NULL,
    "variant" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "timeControl" JSONB NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "engines" BOOLEAN NOT NULL,
    "reach" INTEGER NOT NULL,
    "maxDefences" INTEGER NOT NULL,
    "rematchDays" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),
    "cancellation" TEXT,
    "reason" TEXT,

    CONSTRAINT "ladders_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "rungs" (
    "ladderId" TEXT NOT NULL,
    "playerId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "timedOut" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "rungs_pkey" PRIMARY KEY ("ladderId","playerId")
);

-- CreateTable
CREATE TABLE "ladder_challenges" (
    "id" TEXT NOT NULL,
    "seq" SERIAL NOT NULL,
    "ladderId" TEXT NOT NULL,
    "challengerId" INTEGER NOT NULL,
    "defenderId" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ladder_challenges_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ladder_steps" (
    "seq" SERIAL NOT NULL,
    "ladderId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "playerId" INTEGER NOT NULL,
    "opponentId" INTEGER,
    "rung" INTEGER NOT NULL,
    "challengeId" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ladder_steps_pkey" PRIMARY KEY ("seq")
);

-- CreateIndex
CREATE UNIQUE INDEX "ladders_seq_key" ON "ladders"("seq");

-- CreateIndex
CREATE INDEX "ladders_organiserId_idx" ON "ladders"("organiserId");

-- CreateIndex
CREATE INDEX "rungs_playerId_idx" ON "rungs"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "ladder_challenges_seq_key" ON "ladder_challenges"("seq");

-- CreateIndex
CREATE INDEX "ladder_challenges_ladderId_status_idx" ON "ladder_challenges"("ladderId", "status");

-- CreateIndex
CREATE INDEX "ladder_challenges_ladderId_seq_idx" ON "ladder_challenges"("ladderId", "seq");

-- CreateIndex
CREATE INDEX "ladder_challenges_challengerId_idx" ON "ladder_challenges"("challengerId");

-- CreateIndex
CREATE INDEX "ladder_challenges_defenderId_idx" ON "ladder_challenges"("defenderId");

-- CreateIndex
CREATE INDEX "ladder_steps_ladderId_seq_idx" ON "ladder_steps"("ladderId", "seq");

-- CreateIndex
CREATE INDEX "ladder_steps_challengeId_idx" ON "ladder_steps"("challengeId");

-- AddForeignKey
ALTER TABLE "ladders" ADD CONSTRAINT "ladders_organiserId_fkey" FOREIGN KEY ("organiserId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rungs" ADD CONSTRAINT "rungs_ladderId_fkey" FOREIGN KEY ("ladderId") REFERENCES "ladders"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rungs" ADD CONSTRAINT "rungs_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ladder_challenges" ADD CONSTRAINT "ladder_challenges_ladderId_fkey" FOREIGN KEY ("ladderId") REFERENCES "ladders"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ladder_challenges" ADD CONSTRAINT "ladder_challenges_challengerId_fkey" FOREIGN KEY ("challengerId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ladder_challenges" ADD CONSTRAINT "ladder_challenges_defenderId_fkey" FOREIGN KEY ("defenderId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ladder_steps" ADD CONSTRAINT "ladder_steps_ladderId_fkey" FOREIGN KEY ("ladderId") REFERENCES "ladders"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ladder_steps" ADD CONSTRAINT "ladder_steps_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ladder_steps" ADD CONSTRAINT "ladder_steps_opponentId_fkey" FOREIGN KEY ("opponentId") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ladder_steps" ADD CONSTRAINT "ladder_steps_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "ladder_challenges"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "games" ADD CONSTRAINT "games_ladderId_fkey" FOREIGN KEY ("ladderId") REFERENCES "ladders"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "matches" ADD CONSTRAINT "matches_ladderId_fkey" FOREIGN KEY ("ladderId") REFERENCES "ladders"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "auctions" ADD CONSTRAINT "auctions_ladderId_fkey" FOREIGN KEY ("ladderId") REFERENCES "ladders"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE ladders
  ADD CONSTRAINT ladders_format CHECK (format IN ('games', 'matches', 'auctions')),
  ADD CONSTRAINT ladders_cancellation CHECK (("endedAt" IS NULL) = (cancellation IS NULL));

ALTER TABLE ladder_challenges
  ADD CONSTRAINT ladder_challenges_status CHECK (status IN ('running', 'won', 'held', 'void')),
  ADD CONSTRAINT ladder_challenges_ended CHECK ((status = 'running') = ("endedAt" IS NULL)),
  ADD CONSTRAINT ladder_challenges_two_players CHECK ("challengerId" <> "defenderId");

ALTER TABLE ladder_steps
  ADD CONSTRAINT ladder_steps_kind CHECK (kind IN ('joined', 'won', 'held', 'corrected', 'left', 'timed-out'));
