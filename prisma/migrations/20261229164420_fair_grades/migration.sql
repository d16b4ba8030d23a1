-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "practice" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "unattended" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "withdrawn" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN     "excused" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "cutShort" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "clearedAt" TIMESTAMP(3),
ADD COLUMN     "firstSeenAt" TIMESTAMP(3),
ADD COLUMN     "handle" TEXT,
ADD COLUMN     "isManager" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "since" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Pupil" ADD COLUMN     "letInAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Result" ADD COLUMN     "voided" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Server" ADD COLUMN     "respellings" JSONB NOT NULL DEFAULT '{}';

-- CreateIndex
CREATE INDEX "Member_serverId_name_idx" ON "Member"("serverId", "name");

-- CreateIndex
CREATE INDEX "Member_userId_idx" ON "Member"("userId");

-- A member's removed results left only their games behind.
INSERT INTO "Member" ("serverId", "userId", "name", "clearedAt")
SELECT game."serverId", "ownerId", max("starter"->>'name'), max("createdAt") + interval '1 millisecond'
FROM "Game" game JOIN "Challenge" ON "Challenge"."id" = "challengeId"
WHERE "stop" = 'voided' AND NOT EXISTS (SELECT FROM "Entrant" WHERE "challengeId" = game."challengeId" AND "userId" = "ownerId")
GROUP BY 1, 2
ON CONFLICT ("serverId", "userId") DO UPDATE SET "clearedAt" = EXCLUDED."clearedAt";

-- Every entrant is a member.
INSERT INTO "Member" ("serverId", "userId", "name")
SELECT "serverId", "userId", max("name") FROM "Entrant" JOIN "Challenge" ON "id" = "challengeId" GROUP BY 1, 2
ON CONFLICT DO NOTHING;

-- When a role was given is not known, so it dates from their first result.
UPDATE "Member" SET "since" = (
  SELECT jsonb_object_agg(role, to_char(first, 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')) FROM unnest("roleIds" || "Member"."serverId") role)
FROM (SELECT "serverId", "userId", min("endedAt") AS first FROM "Result" GROUP BY 1, 2) played
WHERE ("Member"."serverId", "Member"."userId") = (played."serverId", played."userId");

-- A match's rounds count from a player's first.
UPDATE "Entrant" own SET "excused" = ARRAY(SELECT generate_series(1, coalesce(
  (SELECT min(("series"->>'round')::int) - 1 FROM "Game" WHERE "challengeId" = own."challengeId" AND "ownerId" = own."userId"),
  "round")))
FROM "Match" WHERE "Match"."challengeId" = own."challengeId";

-- Voiding erased a round's results, so taking it back can count against nobody.
UPDATE "Entrant" SET "excused" = "voided" FROM "Challenge" WHERE "id" = "challengeId" AND "voided" <> '{}';

-- Ending a match in a round brought that round's deadlines forward to the same moment.
UPDATE "Match" SET "cutShort" = true
WHERE "phase" = 'over' AND "round" > 0 AND coalesce((
  SELECT bool_or("deadline" = "phaseEndsAt") FROM "Game"
  WHERE "Game"."challengeId" = "Match"."challengeId" AND ("series"->>'round')::int = "round"), true);
