-- CreateTable
CREATE TABLE "Server" (
    "id" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL DEFAULT 'America/Sao_Paulo',
    "editorRoleId" TEXT,
    "ownWordsOnly" BOOLEAN NOT NULL DEFAULT false,
    "hiddenWords" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "dictionaryVersion" TEXT NOT NULL DEFAULT '',
    "recapChannelId" TEXT,
    "recapProblem" TEXT,
    "recapAt" TIMESTAMP(3),
    "hasBot" BOOLEAN NOT NULL DEFAULT false,
    "removedAt" TIMESTAMP(3),

    CONSTRAINT "Server_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entry" (
    "serverId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "word" TEXT NOT NULL,
    "category" TEXT,
    "level" TEXT,
    "clue" TEXT,
    "batchId" TEXT NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("serverId","key","word")
);

-- CreateTable
CREATE TABLE "Batch" (
    "id" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "updates" JSONB NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Batch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "slot" TEXT,
    "playerIds" TEXT[],
    "starter" JSONB NOT NULL,
    "kind" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "series" JSONB,
    "challengeId" TEXT,
    "secrets" JSONB NOT NULL,
    "options" JSONB NOT NULL,
    "seed" INTEGER NOT NULL,
    "moves" JSONB NOT NULL,
    "hints" INTEGER NOT NULL DEFAULT 0,
    "visual" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "touchedAt" TIMESTAMP(3) NOT NULL,
    "deadline" TIMESTAMP(3),
    "wakeAt" TIMESTAMP(3),
    "endedAt" TIMESTAMP(3),
    "stop" TEXT,
    "shared" BOOLEAN NOT NULL DEFAULT false,
    "messageRef" TEXT,
    "messageAt" TIMESTAMP(3),

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Result" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "won" BOOLEAN NOT NULL,
    "tries" INTEGER NOT NULL,
    "misses" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,
    "capped" BOOLEAN NOT NULL,
    "ranked" BOOLEAN NOT NULL,
    "missed" TEXT[],
    "endedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "Member" (
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("serverId","userId")
);

-- CreateTable
CREATE TABLE "Standing" (
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "ladder" TEXT NOT NULL,
    "points" INTEGER NOT NULL,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("serverId","userId","ladder")
);

-- CreateTable
CREATE TABLE "Seen" (
    "serverId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "word" TEXT NOT NULL,
    "pass" INTEGER NOT NULL,

    CONSTRAINT "Seen_pkey" PRIMARY KEY ("serverId","ownerId","word")
);

-- CreateTable
CREATE TABLE "DailyWord" (
    "serverId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "secret" JSONB NOT NULL,
    "recapped" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "DailyWord_pkey" PRIMARY KEY ("serverId","day")
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "authorName" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "secrets" JSONB NOT NULL,
    "seed" INTEGER NOT NULL,
    "scored" BOOLEAN NOT NULL,
    "hint" TEXT,
    "deadline" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Preference" (
    "userId" TEXT NOT NULL,
    "visual" TEXT NOT NULL DEFAULT 'cores',
    "hard" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Preference_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "SpentAttempt" (
    "hash" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SpentAttempt_pkey" PRIMARY KEY ("hash")
);

-- CreateIndex
CREATE INDEX "Server_recapAt_idx" ON "Server"("recapAt");

-- CreateIndex
CREATE INDEX "Server_removedAt_idx" ON "Server"("removedAt");

-- CreateIndex
CREATE INDEX "Batch_serverId_idx" ON "Batch"("serverId");

-- CreateIndex
CREATE INDEX "Game_serverId_ownerId_endedAt_idx" ON "Game"("serverId", "ownerId", "endedAt");

-- CreateIndex
CREATE INDEX "Game_challengeId_idx" ON "Game"("challengeId");

-- CreateIndex
CREATE INDEX "Game_wakeAt_idx" ON "Game"("wakeAt");

-- CreateIndex
CREATE INDEX "Game_playerIds_idx" ON "Game" USING GIN ("playerIds");

-- CreateIndex
CREATE UNIQUE INDEX "Game_serverId_ownerId_slot_key" ON "Game"("serverId", "ownerId", "slot");

-- CreateIndex
CREATE INDEX "Result_serverId_userId_day_idx" ON "Result"("serverId", "userId", "day");

-- CreateIndex
CREATE INDEX "Result_serverId_day_idx" ON "Result"("serverId", "day");

-- CreateIndex
CREATE INDEX "Standing_serverId_ladder_points_userId_idx" ON "Standing"("serverId", "ladder", "points" DESC, "userId");

-- CreateIndex
CREATE INDEX "Challenge_serverId_deadline_idx" ON "Challenge"("serverId", "deadline");

-- CreateIndex
CREATE INDEX "Challenge_authorId_idx" ON "Challenge"("authorId");

-- AddForeignKey
ALTER TABLE "Batch" ADD CONSTRAINT "Batch_serverId_fkey" FOREIGN KEY ("serverId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_serverId_fkey" FOREIGN KEY ("serverId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_serverId_userId_fkey" FOREIGN KEY ("serverId", "userId") REFERENCES "Member"("serverId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_serverId_fkey" FOREIGN KEY ("serverId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Standing" ADD CONSTRAINT "Standing_serverId_userId_fkey" FOREIGN KEY ("serverId", "userId") REFERENCES "Member"("serverId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seen" ADD CONSTRAINT "Seen_serverId_fkey" FOREIGN KEY ("serverId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DailyWord" ADD CONSTRAINT "DailyWord_serverId_fkey" FOREIGN KEY ("serverId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_serverId_fkey" FOREIGN KEY ("serverId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;
