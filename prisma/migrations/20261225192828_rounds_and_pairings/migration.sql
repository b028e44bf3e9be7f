-- AlterTable
ALTER TABLE "entries" ADD COLUMN     "seed" INTEGER;

-- AlterTable
ALTER TABLE "tournaments" ADD COLUMN     "advance" INTEGER,
ADD COLUMN     "due" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "roundCount" INTEGER,
ADD COLUMN     "sectionSize" INTEGER,
ADD COLUMN     "system" TEXT NOT NULL DEFAULT 'round-robin';

-- CreateTable
CREATE TABLE "rounds" (
    "tournamentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "rounds_pkey" PRIMARY KEY ("tournamentId","number")
);

-- CreateTable
CREATE TABLE "pairings" (
    "id" TEXT NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "section" INTEGER,
    "board" INTEGER NOT NULL,
    "replay" BOOLEAN NOT NULL DEFAULT false,
    "kind" TEXT NOT NULL,
    "firstId" INTEGER NOT NULL,
    "secondId" INTEGER,
    "startedAt" TIMESTAMPTZ(3),
    "forfeitedBy" INTEGER[] DEFAULT ARRAY[]::INTEGER[],

    CONSTRAINT "pairings_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "pairings_tournamentId_round_board_replay_key" ON "pairings"("tournamentId", "round", "board", "replay");

-- AddForeignKey
ALTER TABLE "rounds" ADD CONSTRAINT "rounds_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "tournaments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pairings" ADD CONSTRAINT "pairings_tournamentId_round_fkey" FOREIGN KEY ("tournamentId", "round") REFERENCES "rounds"("tournamentId", "number") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE tournaments
  ADD CONSTRAINT tournaments_system CHECK (system IN ('round-robin', 'sections', 'knockout', 'swiss')),
  ADD CONSTRAINT tournaments_sections CHECK ((system = 'sections') = coalesce(advance < "sectionSize", false)),
  ADD CONSTRAINT tournaments_swiss CHECK ((system = 'swiss') = ("roundCount" IS NOT NULL));

ALTER TABLE pairings
  ADD CONSTRAINT pairings_kind CHECK (kind IN ('game', 'match', 'auction', 'bye')),
  ADD CONSTRAINT pairings_bye CHECK ((kind = 'bye') = ("secondId" IS NULL)),
  ADD CONSTRAINT pairings_two_players CHECK ("firstId" <> "secondId");

-- Every tournament that has started is a round robin: one round, with a pairing for each game, match or auction.
INSERT INTO rounds ("tournamentId", number, "startedAt", "endedAt")
SELECT id, 1, "startedAt", "endedAt" FROM tournaments WHERE "startedAt" IS NOT NULL;

INSERT INTO pairings (id, "tournamentId", round, board, kind, "firstId", "secondId", "startedAt", "forfeitedBy")
SELECT play.id, t.id, 1, row_number() OVER (PARTITION BY t.id ORDER BY play.seq), kind, "firstId", "secondId", t."startedAt",
  ARRAY(SELECT "playerId" FROM entries WHERE "tournamentId" = t.id AND play.id = ANY("forfeitedAuctions"))
FROM (
  SELECT id, seq, "tournamentId", 'auction' AS kind, "firstId", "secondId" FROM auctions
  UNION ALL SELECT id, seq, "tournamentId", 'match', "firstId", "secondId" FROM matches
  UNION ALL SELECT id, seq, "tournamentId", 'game', "whiteId", "blackId" FROM games WHERE "matchId" IS NULL AND "auctionId" IS NULL
) play
JOIN tournaments t ON t.id = play."tournamentId";

ALTER TABLE "entries" DROP COLUMN "forfeitedAuctions";
