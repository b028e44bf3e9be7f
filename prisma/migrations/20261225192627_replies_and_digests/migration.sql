-- CreateTable
CREATE TABLE "mail_preferences" (
    "playerId" INTEGER NOT NULL,
    "timeZone" TEXT NOT NULL,
    "digest" BOOLEAN NOT NULL,
    "digestHour" INTEGER NOT NULL,

    CONSTRAINT "mail_preferences_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "reply_keys" (
    "hash" TEXT NOT NULL,
    "playerId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "ply" INTEGER NOT NULL,
    "messageId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "reply_keys_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "replies" (
    "hash" TEXT NOT NULL,
    "playerId" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "replies_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "mailboxes" (
    "id" TEXT NOT NULL,
    "lastUid" BIGINT NOT NULL,
    "readThrough" TIMESTAMPTZ(3),

    CONSTRAINT "mailboxes_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "reply_keys_playerId_idx" ON "reply_keys"("playerId");

-- CreateIndex
CREATE INDEX "reply_keys_subjectId_ply_idx" ON "reply_keys"("subjectId", "ply");

-- CreateIndex
CREATE INDEX "reply_keys_createdAt_idx" ON "reply_keys"("createdAt");

-- CreateIndex
CREATE INDEX "replies_playerId_idx" ON "replies"("playerId");

-- CreateIndex
CREATE INDEX "replies_createdAt_idx" ON "replies"("createdAt");

-- AddForeignKey
ALTER TABLE "mail_preferences" ADD CONSTRAINT "mail_preferences_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reply_keys" ADD CONSTRAINT "reply_keys_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "replies" ADD CONSTRAINT "replies_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
