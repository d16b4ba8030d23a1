-- A word had one entry, and now has one in each category. A key cannot be null, so no category is an empty one.
ALTER TABLE "Entry"
  ALTER COLUMN "category" TYPE TEXT USING coalesce("category", ''),
  ALTER COLUMN "category" SET NOT NULL,
  DROP CONSTRAINT "Entry_pkey",
  ADD CONSTRAINT "Entry_pkey" PRIMARY KEY ("serverId", "key", "word", "category");

ALTER TABLE "Batch" ALTER COLUMN "updates" DROP NOT NULL, ADD COLUMN "removal" JSONB;
