ALTER TABLE "Server" ADD COLUMN "season" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Member" ADD COLUMN "roleIds" TEXT[] DEFAULT ARRAY[]::TEXT[];
ALTER TABLE "Standing"
  ADD COLUMN "season" INTEGER NOT NULL DEFAULT 1,
  DROP CONSTRAINT "Standing_pkey",
  ADD CONSTRAINT "Standing_pkey" PRIMARY KEY ("serverId", "userId", "season", "ladder");
DROP INDEX "Standing_serverId_ladder_points_userId_idx";
CREATE INDEX "Standing_serverId_season_ladder_points_userId_idx" ON "Standing"("serverId", "season", "ladder", "points" DESC, "userId");

ALTER TABLE "Challenge"
  ADD COLUMN "title" TEXT,
  ADD COLUMN "roleId" TEXT,
  ADD COLUMN "showsClues" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "needsAccents" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "voided" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
  ADD COLUMN "createdAt" TIMESTAMP(3);
-- The moment was not kept, and its first game is the nearest thing to it.
UPDATE "Challenge" challenge SET "createdAt" = coalesce(
  (SELECT min("startedAt") FROM "Game" WHERE "challengeId" = challenge."id"),
  least("deadline", now() AT TIME ZONE 'UTC'));
ALTER TABLE "Challenge" ALTER COLUMN "createdAt" SET NOT NULL;

ALTER TABLE "Result"
  ADD COLUMN "season" INTEGER NOT NULL DEFAULT 1,
  ADD COLUMN "casual" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Result" SET "casual" = true FROM "Game" game JOIN "Challenge" challenge ON challenge."id" = game."challengeId"
  WHERE "gameId" = game."id" AND NOT challenge."scored";

-- A channel's loss left no result, so the report did not count its word. It is nobody's: the member with no id.
CREATE TEMP TABLE lost AS
  SELECT game.*, to_char("endedAt" AT TIME ZONE 'UTC' AT TIME ZONE "timeZone", 'YYYY-MM-DD') AS "day"
  FROM "Game" game JOIN "Server" server ON server."id" = "serverId"
  WHERE "audience" = 'channel' AND "endedAt" IS NOT NULL
    AND NOT ("stop" IS NOT DISTINCT FROM 'gaveUp' AND "kind" = 'forca' AND "moves" = '[]')
    -- A win can have lost its results too, to its winners deleting their data.
    AND ("stop" IS NOT NULL OR NOT "moves" @> '[{"by": {"id": ""}}]')
    AND NOT EXISTS (SELECT FROM "Result" WHERE "gameId" = game."id");
INSERT INTO "Member" ("serverId", "userId", "name") SELECT DISTINCT "serverId", '', '—' FROM lost ON CONFLICT DO NOTHING;
INSERT INTO "Result" ("gameId", "userId", "serverId", "game", "day", "won", "tries", "misses", "points", "capped", "rankedPoints", "missed", "endedAt")
  SELECT "id", '', "serverId", "variant", "day", false, 0, 0, 0, true, 0, ARRAY["secrets"->0->>'word'], "endedAt" FROM lost;
DROP TABLE lost;
