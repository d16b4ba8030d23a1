// How players did on each word, read from their games and results. Written by hand, so that only the words that were
// asked for leave the database.
import type { Day } from '../base/calendar.js';
import type { Secret } from '../games/rules.js';
import { roundSlot } from './challenges.js';
import { type StoredGame, toGame } from './game-records.js';
import { batchedRows, type Db } from './store.js';

/** One word of one game, as one player did on it. */
export interface Answer {
  readonly userId: string;
  readonly word: string;
  readonly isRight: boolean;
  readonly day: Day;
  /** In ISO form, which sorts by time. */
  readonly at: string;
  readonly format: string;
  readonly challengeId?: string | null;
  /** What its game said of a word that was missed. */
  readonly sense?: Sense;
}

export interface Sense extends Pick<Secret, 'category' | 'clue'> {
  /** The author of a challenge typed the word, so it may be in no dictionary. */
  readonly wasTyped: boolean;
}

/** A channel's games are left out: what a crowd misses is nobody's mistake. */
export const loadMisses = batchedRows<{ server: string; player: string }, Answer>(
  'server text, player text',
  `SELECT "userId", secret->>'word' AS word, false AS "isRight", day, "endedAt" AS at, format, "challengeId",
     json_build_object('category', secret->'category', 'clue', secret->'clue',
     'wasTyped', coalesce((SELECT NOT drawn FROM "Challenge" WHERE id = "challengeId"), false)) AS sense
   FROM "Result" result,
     LATERAL (SELECT "ownerId", secrets, format, "challengeId" FROM "Game" WHERE id = "gameId" OFFSET 0) game,
     jsonb_array_elements(secrets) secret
   WHERE ("serverId", "userId") = (server, player) AND missed <> '{}' AND NOT voided
     AND "ownerId" = player AND secret->>'word' = ANY(missed)`,
);

interface Question {
  readonly server: string;
  readonly players: readonly string[];
  /** All of them, if absent. */
  readonly words?: readonly string[];
}

const QUESTION = 'server text, players text[], words text[]';

/** A review has no result, and each of its answers counts as soon as it is given. */
export const loadReviewAnswers = batchedRows<Question, Answer>(
  QUESTION,
  `SELECT player AS "userId", word, word = moves->(place::int - 1)->>'guess' AS "isRight", day, at, 'review' AS format
   FROM unnest(players) player, LATERAL (
     SELECT jsonb_path_query_array(secrets, '$[*].word') AS asked, moves, series->>'day' AS day, "startedAt" AS at
     FROM "Game" WHERE (format, "serverId", "ownerId") = ('review', server, player) OFFSET 0) game,
     jsonb_array_elements_text(CASE WHEN words IS NULL OR asked ?| words THEN asked END) WITH ORDINALITY listed(word, place)
   WHERE place <= jsonb_array_length(moves) AND (words IS NULL OR word = ANY(words))`,
);

/** In free and daily games. One of a kind that asks `inTurn` may have ended before it came to all its words. */
export const loadSoloAnswers = batchedRows<Required<Question> & { inTurn: readonly string[] }, Answer>(
  `${QUESTION}, "inTurn" text[]`,
  `SELECT player AS "userId", word, word <> ALL(missed) AS "isRight", day, "endedAt" AS at, format
   FROM unnest(players) player, unnest('{free,daily}'::text[]) one, LATERAL (
     SELECT id, kind, jsonb_path_query_array(secrets, '$[*].word') AS asked, moves, format, "endedAt" FROM "Game"
     WHERE (format, "serverId", "ownerId") = (one, server, player)
       AND jsonb_path_query_array(secrets, '$[*].word') ?| words OFFSET 0) game,
     LATERAL (SELECT missed, day FROM "Result" WHERE "gameId" = game.id AND NOT voided OFFSET 0) result,
     jsonb_array_elements_text(asked) WITH ORDINALITY listed(word, place)
   WHERE word = ANY(words) AND (kind <> ALL("inTurn") OR place <= jsonb_array_length(moves) + 1)`,
);

export interface RoundWords {
  readonly challengeId: string;
  readonly slot: string;
  readonly words: readonly string[];
}

/** The rounds, in any challenge or match, that hold one of these words and are not voided. */
export async function loadRoundsWith(db: Db, serverId: string, wanted: readonly string[]): Promise<RoundWords[]> {
  const rounds = await db.$queryRaw<{ id: string; round: number; words: string[] }[]>`
    SELECT id, round::int, words FROM "Challenge", jsonb_array_elements(rounds) WITH ORDINALITY listed(one, round),
      jsonb_path_query_array(one, '$.secrets[*].word') words
    WHERE "serverId" = ${serverId} AND jsonb_path_query_array(rounds, '$[*].secrets[*].word') ?| ${wanted}::text[]
      AND round <> ALL(voided) AND words ?| ${wanted}::text[]`;
  return rounds.map(({ id, round, words }) => ({ challengeId: id, slot: roundSlot(id, round), words }));
}

/** `at` is in UTC, and does not say so. */
type RoundEnding = [userId: string, at: string, missed: readonly string[], day: Day | null];

/**
 * For each round, how it ended for everyone who played it. Reading results is slow, so a game of one word that was
 * played out goes by its score, and has no day.
 */
export async function loadRoundEndings(db: Db, rounds: readonly RoundWords[]): Promise<RoundEnding[][]> {
  const [{ text }] = await db.$queryRaw<[{ text: string | null }]>`
    SELECT json_agg(ARRAY(
      SELECT CASE WHEN score IS NOT NULL AND stop IS NULL AND cardinality(words) = 1
        THEN json_build_array("ownerId", "endedAt", CASE WHEN score > 0 THEN '{}' ELSE words END, NULL)
        ELSE (SELECT json_build_array("ownerId", game."endedAt", missed, day) FROM "Result" WHERE "gameId" = id AND NOT voided LIMIT 1) END
      FROM "Game" game WHERE (game."challengeId", game.slot) = (round."challengeId", round.slot)
    ) ORDER BY turn)::text AS text
    FROM json_array_elements(${JSON.stringify(rounds)}::json) WITH ORDINALITY given(one, turn),
      json_to_record(one) round("challengeId" text, slot text, words text[])`;
  return (JSON.parse(text ?? '[]') as (RoundEnding | null)[][]).map((all) => all.filter((one) => one !== null));
}

export async function loadEndedGames(
  db: Db,
  format: string,
  serverId: string,
  ownerIds: readonly string[],
): Promise<StoredGame[]> {
  const where = { format, serverId, ownerId: { in: [...ownerIds] }, endedAt: { not: null } };
  return (await db.game.findMany({ where })).map(toGame);
}
