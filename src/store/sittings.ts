// What each pupil did in an activity. It is read from their games, and a class keeps a copy on the entrant's row: a
// year's gradebook would otherwise read tens of thousands of games.
import { type Challenge, roundSlots } from './challenges.js';
import { WON } from './entrants.js';
import { Prisma } from './generated/client.js';
import type { Db } from './store.js';

/** By round. */
export interface Sitting {
  readonly won: readonly number[];
  /** The words that they got in a round of several words, won or not. */
  readonly found: readonly string[];
  /** Won, lost or given up, rather than left to the clock. */
  readonly finished: readonly number[];
  /** Begun before they joined a match, or voided while they could still have played it. */
  readonly excused: readonly number[];
  readonly hasAnswered: boolean;
}

export interface ReadSitting extends Sitting {
  readonly userId: string;
  /** The state of the entrant's row when it was read. Null while a game of theirs is open, when it cannot be kept. */
  readonly version: string | null;
}

const VERSION = Prisma.sql`concat("Entrant".finished, "Entrant".excused)`;

/** From the games of each of these entrants. */
export function loadSittings(db: Db, challenge: Challenge, userIds: readonly string[]): Promise<ReadSitting[]> {
  // A round ends a few seconds after its challenge closes. Until it has a result, its moves tell what was found.
  const found = challenge.rounds.every(({ secrets }) => secrets.length === 1)
    ? Prisma.sql`'{}'::text[]`
    : Prisma.sql`ARRAY(
        SELECT secret->>'word' FROM "Game", jsonb_array_elements(secrets) secret
        WHERE ("serverId", "ownerId") = (${challenge.serverId}, "Entrant"."userId")
          AND slot = ANY(${roundSlots(challenge)}::text[]) AND CASE
            WHEN "endedAt" IS NULL THEN jsonb_path_query_array(moves, '$[*].guess') @> (secret->'word')
            ELSE (SELECT secret->>'word' <> ALL(missed) FROM "Result" WHERE "gameId" = "Game".id) END)`;
  return db.$queryRaw`
    SELECT "userId", excused || coalesce(cancelled, '{}') AS excused, coalesce(rounds.won, '{}') AS won,
      coalesce(rounds.finished, '{}') AS finished, coalesce(answered, false) AS "hasAnswered", ${found} AS found,
      CASE WHEN playing IS NOT TRUE THEN ${VERSION} END AS version
    FROM "Entrant", LATERAL (
      SELECT array_agg(round) FILTER (WHERE won) AS won, array_agg(round) FILTER (WHERE stop = 'voided') AS cancelled,
        array_agg(round) FILTER (WHERE score IS NOT NULL AND stop IS DISTINCT FROM 'timedOut') AS finished,
        bool_or(moves <> '[]' OR stop = 'gaveUp') AS answered, bool_or("endedAt" IS NULL) AS playing
      FROM unnest(${roundSlots(challenge)}::text[]) WITH ORDINALITY given(one, place), LATERAL (
        SELECT place::int AS round, score, stop, moves, "endedAt", ${WON} FROM "Game"
        WHERE ("serverId", "ownerId", slot) = (${challenge.serverId}, "userId", one) OFFSET 0) game) rounds
    WHERE "challengeId" = ${challenge.id} AND "userId" = ANY(${userIds}::text[])`;
}

type Kept = [
  won: Sitting['won'],
  found: Sitting['found'],
  finished: Sitting['finished'],
  excused: Sitting['excused'],
  hasAnswered: boolean,
];

/** Passes over an entrant who has played since it was read, or is doing so now. */
export async function keepSittings(db: Db, challengeId: string, sittings: readonly ReadSitting[]): Promise<void> {
  const given = sittings.flatMap(({ userId, version, won, found, finished, excused, hasAnswered }) => {
    const kept: Kept = [won, found, finished, excused, hasAnswered];
    return version === null ? [] : { id: userId, version, kept: JSON.stringify(kept) };
  });
  if (given.length === 0) return;
  await db.$executeRaw`
    UPDATE "Entrant" own SET sitting = kept FROM (
      SELECT id, kept FROM json_to_recordset(${JSON.stringify(given)}::json) given(id text, version text, kept text)
        JOIN "Entrant" ON ("challengeId", "userId") = (${challengeId}, id) AND ${VERSION} = version
      FOR NO KEY UPDATE OF "Entrant" SKIP LOCKED) unchanged
    WHERE (own."challengeId", own."userId") = (${challengeId}, id)`;
}

/** For each challenge, all its entrants, with null for one whose sitting is not kept. */
export async function loadKeptSittings(db: Db, ids: readonly string[]): Promise<Map<string, Sitting | null>[]> {
  const [{ text }] = await db.$queryRaw<[{ text: string | null }]>`
    SELECT string_agg(concat('[', (
      SELECT string_agg('["' || "userId" || '",' || coalesce(sitting, 'null') || ']', ',') FROM "Entrant" WHERE "challengeId" = id
    ), ']'), ',' ORDER BY place) AS text
    FROM unnest(string_to_array(${ids.join()}, ',')) WITH ORDINALITY given(id, place)`;
  const toSitting = ([won, found, finished, excused, hasAnswered]: Kept): Sitting => ({
    won,
    found,
    finished,
    excused,
    hasAnswered,
  });
  return (JSON.parse(`[${text ?? ''}]`) as [string, Kept | null][][]).map(
    (entrants) => new Map(entrants.map(([userId, kept]) => [userId, kept && toSitting(kept)])),
  );
}
