-- CreateTable
CREATE TABLE "announcements" (
    "id" TEXT NOT NULL,
    "seq" SERIAL NOT NULL,
    "tournamentId" TEXT,
    "authorId" INTEGER,
    "text" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "announcements_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "announcements_seq_key" ON "announcements"("seq");

-- CreateIndex
CREATE INDEX "announcements_tournamentId_seq_idx" ON "announcements"("tournamentId", "seq");

-- CreateIndex
CREATE INDEX "announcements_authorId_idx" ON "announcements"("authorId");

-- AddForeignKey
ALTER TABLE "announcements" ADD CONSTRAINT "announcements_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "tournaments"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "announcements" ADD CONSTRAINT "announcements_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- The kinds of ruling grow with every release, and are listed once, in the API's schema.
ALTER TABLE rulings DROP CONSTRAINT rulings_action;
