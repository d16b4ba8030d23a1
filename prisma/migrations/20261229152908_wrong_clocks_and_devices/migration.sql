-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "closedAt" TIMESTAMP(3),
ADD COLUMN     "fingerprint" TEXT;

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "runningAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "PinTries" (
    "pupilId" TEXT NOT NULL,
    "device" TEXT NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "lastTriedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PinTries_pkey" PRIMARY KEY ("pupilId","device")
);

-- CreateIndex
CREATE INDEX "Match_runningAt_idx" ON "Match"("runningAt");

-- AddForeignKey
ALTER TABLE "PinTries" ADD CONSTRAINT "PinTries_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A wait ends where it did: it is a minute after the fifth try, doubling up to a day.
INSERT INTO "PinTries" ("pupilId", "device", "tries", "lastTriedAt")
SELECT "id", '', "tries", coalesce("lockedUntil" - least(2 ^ least("tries" - 5, 11), 1440) * interval '1 minute', "joinedAt")
FROM "Pupil" WHERE "tries" > 0;

-- AlterTable
ALTER TABLE "Pupil" DROP COLUMN "lockedUntil",
DROP COLUMN "tries";

-- Format 1 kept no card and no `wakeAt`, so there only a later move shows that a deadline has passed.
UPDATE "Challenge" SET "closedAt" = "deadline"
WHERE coalesce(
  (SELECT "phase" = 'over' FROM "Match" WHERE "challengeId" = "id"),
  "wakeAt" IS NULL AND ("cardRef" IS NOT NULL OR "deadline" < (SELECT max("touchedAt") FROM "Game")));

UPDATE "Challenge" SET "wakeAt" = "deadline" WHERE "closedAt" IS NULL AND "wakeAt" IS NULL;

-- A match under way was last seen at its last move.
UPDATE "Match" SET "runningAt" = coalesce(
  (SELECT max("touchedAt") FROM "Game" WHERE "Game"."challengeId" = "Match"."challengeId"), "phaseEndsAt")
WHERE "phase" IN ('round', 'break');
