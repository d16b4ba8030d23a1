ALTER TABLE "Server"
  ADD COLUMN "filter" BOOLEAN NOT NULL DEFAULT true,
  ADD COLUMN "editorsHostOnly" BOOLEAN NOT NULL DEFAULT false;

-- A result was ranked whole or not at all.
ALTER TABLE "Result" ALTER COLUMN "ranked" TYPE INTEGER USING CASE WHEN "ranked" THEN "points" ELSE 0 END;
ALTER TABLE "Result" RENAME COLUMN "ranked" TO "rankedPoints";
DELETE FROM "Standing" WHERE "points" = 0;

-- Only a day that may still be under way needs its ranking.
INSERT INTO "Standing" ("serverId", "userId", "ladder", "points")
  SELECT "serverId", "userId", "name" || ':hoje:' || "day", sum("rankedPoints")
  FROM "Result", unnest(ARRAY['todos', "game"]) "name"
  WHERE "rankedPoints" > 0 AND "day" >= (SELECT (max("day")::date - 1)::text FROM "Result")
  GROUP BY 1, 2, 3;

ALTER TABLE "Challenge"
  ADD COLUMN "drawn" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "cardRef" TEXT,
  ADD COLUMN "wakeAt" TIMESTAMP(3);
CREATE INDEX "Challenge_wakeAt_idx" ON "Challenge"("wakeAt");

ALTER TABLE "Game" ADD COLUMN "score" INTEGER;
UPDATE "Game" SET "score" = CASE WHEN "won" THEN 60 - 10 * "misses" ELSE 0 END
  FROM "Result" WHERE "gameId" = "id" AND "challengeId" IS NOT NULL;
DROP INDEX "Game_challengeId_idx";
CREATE INDEX "Game_challengeId_slot_idx" ON "Game"("challengeId", "slot");

CREATE TABLE "Entrant" (
  "challengeId" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "points" INTEGER NOT NULL DEFAULT 0,
  "won" INTEGER NOT NULL DEFAULT 0,
  "finished" INTEGER NOT NULL DEFAULT 0,
  "waitingFor" INTEGER,
  "waitingRef" TEXT,
  CONSTRAINT "Entrant_pkey" PRIMARY KEY ("challengeId", "userId"),
  CONSTRAINT "Entrant_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Entrant_challengeId_points_name_idx" ON "Entrant"("challengeId", "points" DESC, "name");
CREATE INDEX "Entrant_userId_idx" ON "Entrant"("userId");

INSERT INTO "Entrant" ("challengeId", "userId", "name", "points", "won", "finished")
  SELECT "challengeId", "ownerId", min("starter"->>'name'), coalesce(sum("score"), 0), count(*) FILTER (WHERE "score" > 0), count("score")
  FROM "Game" WHERE "challengeId" IS NOT NULL GROUP BY 1, 2;

CREATE TABLE "Match" (
  "challengeId" TEXT NOT NULL,
  "channelId" TEXT,
  "asked" JSONB NOT NULL,
  "plan" JSONB NOT NULL,
  "ranking" TEXT NOT NULL,
  "phase" TEXT NOT NULL,
  "round" INTEGER NOT NULL,
  "phaseEndsAt" TIMESTAMP(3) NOT NULL,
  CONSTRAINT "Match_pkey" PRIMARY KEY ("challengeId"),
  CONSTRAINT "Match_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "Match_channelId_key" ON "Match"("channelId");

CREATE TABLE "Miss" (
  "gameId" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "turn" INTEGER NOT NULL,
  "guess" TEXT NOT NULL,
  CONSTRAINT "Miss_pkey" PRIMARY KEY ("gameId", "userId", "turn"),
  CONSTRAINT "Miss_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
