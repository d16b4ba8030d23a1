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

/** The slots of the rounds, in any challenge or match, that hold one of these words and are not voided. */
export async function loadSlotsWith(db: Db, serverId: string, words: readonly string[]): Promise<string[]> {
  const rounds = await db.$queryRaw<{ id: string; round: number }[]>`
    SELECT id, round::int FROM "Challenge", jsonb_array_elements(rounds) WITH ORDINALITY listed(one, round)
    WHERE "serverId" = ${serverId} AND round <> ALL(voided) AND jsonb_path_query_array(one, '$.secrets[*].word') ?| ${words}::text[]`;
  return rounds.map(({ id, round }) => roundSlot(id, round));
}

/** With no result to give its day, it has only its time, which is in UTC and does not say so. */
export type PlayedAnswer = Omit<Answer, 'day'> & { readonly day: Day | null };

const GAME_COLUMNS = 'id, kind, secrets, moves, score, format, "challengeId", "endedAt"';

/**
 * Right and wrong, in the rounds in `slots` and in free and daily games. A game of a kind that asks `inTurn` may have
 * ended before it came to all its words. Reading results is slow, so a round that was played out goes by its score.
 */
export const loadAnswers = batchedRows<
  Required<Question> & Record<'slots' | 'inTurn', readonly string[]>,
  PlayedAnswer
>(
  `${QUESTION}, slots text[], "inTurn" text[]`,
  `SELECT player AS "userId", word, CASE WHEN "isPlayedOut" THEN score > 0 ELSE word <> ALL(missed) END AS "isRight",
     day, "endedAt" AS at, format, "challengeId"
   FROM unnest(players) player, LATERAL (
     SELECT round.* FROM unnest(slots) one, LATERAL (
       SELECT ${GAME_COLUMNS}, score IS NOT NULL AND stop IS NULL AND secrets->1 IS NULL AS "isPlayedOut"
       FROM "Game" WHERE ("serverId", "ownerId", slot) = (server, player, one) OFFSET 0) round
     UNION ALL
     SELECT other.* FROM unnest('{free,daily}'::text[]) one, LATERAL (
       SELECT ${GAME_COLUMNS}, false FROM "Game" WHERE (format, "serverId", "ownerId") = (one, server, player)
         AND jsonb_path_query_array(secrets, '$[*].word') ?| words OFFSET 0) other) game
     LEFT JOIN LATERAL (SELECT missed, day, voided FROM "Result" WHERE NOT "isPlayedOut" AND "gameId" = game.id OFFSET 0) result ON TRUE,
     LATERAL (SELECT secrets->place->>'word' AS word, place FROM generate_series(0, jsonb_array_length(secrets) - 1) place OFFSET 0) listed
   WHERE ("isPlayedOut" OR NOT voided) AND word = ANY(words)
     AND (place = 0 OR kind <> ALL("inTurn") OR place <= jsonb_array_length(moves))`,
);

export async function loadEndedGames(
  db: Db,
  format: string,
  serverId: string,
  ownerIds: readonly string[],
): Promise<StoredGame[]> {
  const where = { format, serverId, ownerId: { in: [...ownerIds] }, endedAt: { not: null } };
  return (await db.game.findMany({ where })).map(toGame);
}
