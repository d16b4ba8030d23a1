-- An offered update now always says, in "from", which category its entry is in.
-- Offers made when a word could have only one entry did not.
UPDATE "Batch" batch
SET updates = (
  SELECT jsonb_agg(
    jsonb_build_object('from', (
      SELECT CASE WHEN count(*) = 1 THEN nullif(min(category), '') ELSE item ->> 'category' END
      FROM "Entry" WHERE "serverId" = batch."serverId" AND word = item ->> 'word'
    )) || item ORDER BY position)
  FROM jsonb_array_elements(updates) WITH ORDINALITY items(item, position))
WHERE updates -> 0 IS NOT NULL AND NOT (updates -> 0 ? 'from');
