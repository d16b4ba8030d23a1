-- A game's mode held its variant, its audience and its format in one word.
ALTER TABLE "Game" ADD COLUMN "variant" TEXT, ADD COLUMN "audience" TEXT, ADD COLUMN "format" TEXT, ADD COLUMN "attempt" TEXT;

-- USING rewrites the table once, where an UPDATE would leave a dead copy of every row.
ALTER TABLE "Game"
  ALTER COLUMN "variant" TYPE TEXT USING CASE WHEN "mode" IN ('dueto', 'quarteto') THEN "mode" ELSE "kind" END,
  ALTER COLUMN "audience" TYPE TEXT USING CASE WHEN "mode" = 'canal' THEN 'channel' ELSE 'player' END,
  ALTER COLUMN "format" TYPE TEXT USING coalesce("series"->>'type', 'free'),
  ALTER COLUMN "attempt" TYPE TEXT USING coalesce("series"->>'day', "series"->>'challengeId'),
  ALTER COLUMN "series" TYPE JSONB USING "series" - 'type',
  ALTER COLUMN "slot" TYPE TEXT USING CASE
    WHEN "slot" IS NULL OR "mode" = 'desafio' THEN "slot"
    WHEN "mode" = 'diaria' THEN 'palavra:' || ("series"->>'day')
    WHEN "mode" IN ('dueto', 'quarteto') THEN "mode"
    ELSE "kind"
  END;

ALTER TABLE "Game"
  ALTER COLUMN "variant" SET NOT NULL,
  ALTER COLUMN "audience" SET NOT NULL,
  ALTER COLUMN "format" SET NOT NULL,
  DROP COLUMN "mode";

-- A day had one game, of one word.
ALTER TABLE "DailyWord" RENAME COLUMN "secret" TO "secrets";
ALTER TABLE "DailyWord"
  ALTER COLUMN "secrets" TYPE JSONB USING jsonb_build_array("secrets"),
  ADD COLUMN "variant" TEXT NOT NULL DEFAULT 'palavra',
  DROP CONSTRAINT "DailyWord_pkey",
  ADD CONSTRAINT "DailyWord_pkey" PRIMARY KEY ("serverId", "day", "variant");
ALTER TABLE "DailyWord" ALTER COLUMN "variant" DROP DEFAULT;

DROP INDEX "Result_serverId_day_idx";
CREATE INDEX "Result_serverId_day_game_idx" ON "Result"("serverId", "day", "game");

ALTER TABLE "Preference" ADD COLUMN "strict" BOOLEAN NOT NULL DEFAULT false;
