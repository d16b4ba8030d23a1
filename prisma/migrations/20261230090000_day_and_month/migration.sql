-- DropIndex
DROP INDEX "Server_recapAt_idx";

-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "hadAnswers" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "isMuted" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "isUnranked" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Result" ADD COLUMN     "struck" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Server" RENAME COLUMN "recapAt" TO "morningAt";
ALTER TABLE "Server" RENAME COLUMN "recapChannelId" TO "postChannelId";
ALTER TABLE "Server" RENAME COLUMN "recapProblem" TO "postProblem";
ALTER TABLE "Server" ADD COLUMN     "championProblem" TEXT,
ADD COLUMN     "championRoleBy" TEXT,
ADD COLUMN     "championRoleId" TEXT,
ADD COLUMN     "greetedFor" TIMESTAMP(3),
ADD COLUMN     "lastMonth" TEXT,
ADD COLUMN     "owesGreeting" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "postChosenOn" TEXT,
ADD COLUMN     "postPaused" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "roleHolders" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "rolesDueAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "Post" (
    "serverId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "ref" TEXT,
    "firstTryAt" TIMESTAMP(3),
    "dueAt" TIMESTAMP(3),
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Post_pkey" PRIMARY KEY ("serverId","kind","subject","ownerId")
);

-- CreateTable
CREATE TABLE "Reminder" (
    "userId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "link" TEXT NOT NULL,
    "hour" INTEGER NOT NULL,
    "setOn" TEXT NOT NULL,
    "sentOn" TEXT,
    "ref" TEXT,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Reminder_pkey" PRIMARY KEY ("userId")
);

-- CreateIndex
CREATE INDEX "Post_dueAt_idx" ON "Post"("dueAt");

-- CreateIndex
CREATE INDEX "Post_expiresAt_idx" ON "Post"("expiresAt");

-- CreateIndex
CREATE INDEX "Post_ownerId_idx" ON "Post"("ownerId");

-- CreateIndex
CREATE INDEX "Reminder_serverId_idx" ON "Reminder"("serverId");

-- CreateIndex
CREATE INDEX "Reminder_dueAt_idx" ON "Reminder"("dueAt");

-- CreateIndex
CREATE INDEX "Server_morningAt_idx" ON "Server"("morningAt");

-- CreateIndex
CREATE INDEX "Server_rolesDueAt_idx" ON "Server"("rolesDueAt");

-- AddForeignKey
ALTER TABLE "Post" ADD CONSTRAINT "Post_serverId_fkey" FOREIGN KEY ("serverId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reminder" ADD CONSTRAINT "Reminder_serverId_fkey" FOREIGN KEY ("serverId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Each server's morning comes at the next start, which records the months that had ended by then and posts none of them.
UPDATE "Server" SET "morningAt" = 'epoch' WHERE "postChannelId" IS NOT NULL;

-- The day on which the last recap was posted has had its post.
INSERT INTO "Post" ("serverId", kind, subject, "ownerId", "channelId", "firstTryAt", "expiresAt")
SELECT id, 'day', to_char(max(day)::date + 1, 'YYYY-MM-DD'), "postChannelId", "postChannelId", 'epoch', max(day)::date + 4
FROM "Server" JOIN "DailyWord" ON "serverId" = id WHERE recapped AND "postChannelId" IS NOT NULL GROUP BY id;

ALTER TABLE "DailyWord" DROP COLUMN "recapped";

-- Removed results' games are still there.
UPDATE "Challenge" challenge SET "hadAnswers" = TRUE WHERE EXISTS (
  SELECT FROM "Game" WHERE "challengeId" = challenge.id AND stop = 'voided' AND moves <> '[]' AND "ownerId" <> "authorId");
