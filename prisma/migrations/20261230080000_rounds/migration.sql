-- A round holds its own game and puzzle, where a challenge had one game and a word for each round.
ALTER TABLE "Challenge" RENAME COLUMN "secrets" TO "rounds";

UPDATE "Challenge" SET "rounds" = (
  SELECT coalesce(jsonb_agg(game || jsonb_build_object('variant', game->'kind', 'secrets', jsonb_build_array(secret)) ORDER BY place), '[]')
  FROM jsonb_array_elements("rounds") WITH ORDINALITY given(secret, place),
    LATERAL (SELECT coalesce(
      (SELECT "plan"->(place::int - 1) FROM "Match" WHERE "challengeId" = "Challenge"."id"),
      jsonb_build_object('kind', "Challenge"."kind")) AS game) planned);

ALTER TABLE "Challenge" DROP COLUMN "kind";
ALTER TABLE "Match" DROP COLUMN "plan";

-- It was a running count of the entrant's results that were wins.
ALTER TABLE "Entrant" DROP COLUMN "won";

-- A hard Destaque that began with its clue on show keeps it. Its word is drawn, so its level decides nothing else.
UPDATE "Game" SET "options" = "options" - 'level'
WHERE "kind" = 'destaque' AND "endedAt" IS NULL AND "options"->>'level' = 'dificil' AND "options"->'hardClueWaits' IS NULL;

UPDATE "Game" SET "options" = "options" - 'hardClueWaits' WHERE "options"->'hardClueWaits' IS NOT NULL;

ALTER TABLE "Game" RENAME COLUMN "wakeAt" TO "dueAt";
ALTER TABLE "Challenge" RENAME COLUMN "wakeAt" TO "dueAt";
ALTER INDEX "Game_wakeAt_idx" RENAME TO "Game_dueAt_idx";
ALTER INDEX "Challenge_wakeAt_idx" RENAME TO "Challenge_dueAt_idx";
