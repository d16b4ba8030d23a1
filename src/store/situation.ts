import type { StoredGame } from '../play/game.js';
import { DEFAULT_PREFERENCES, DEFAULT_TIME_ZONE, type Preferences } from '../servers/settings.js';
import { toGame, type GameRow } from './game-rows.js';

import type { Db } from './store.js';

const LONGEST_HANDLING = '10 seconds';

export interface Asker {
  readonly serverId: string;
  readonly channelId: string;
  readonly user: { readonly id: string };
  readonly at: Date;
}

/** Everything that a move needs in order to be judged and drawn. */
export interface Situation {
  /** The most recently touched first. */
  readonly games: readonly StoredGame[];
  readonly timeZone: string;
  readonly preferences: Preferences;
  /** Those of the slots asked about in which the player has a game. */
  readonly takenSlots: readonly (string | null)[];
  /** The server's entries that the guess spells, accents aside. */
  readonly ownSpellings: readonly string[];
}

interface Row {
  readonly games: GameRow[];
  readonly timeZone: string | null;
  readonly preferences: Preferences | null;
  readonly takenSlots: (string | null)[];
  readonly ownSpellings: string[];
}

/** One game by its id; or else those, of one kind or any, that were open for the player or channel when the request was sent. */
export interface Wanted {
  readonly id?: string;
  readonly kind?: string;
}

interface Question extends Wanted {
  /** Folded. */
  readonly guess: string;
  readonly slots: readonly string[];
}

// Unions rather than IN lists: planned before a table has statistics, a list reads the whole server's games.
const ownedBy = (owner: string): string => `
  SELECT * FROM "Game" WHERE "serverId" = asked.server AND "ownerId" = asked.${owner} AND kind = coalesce(asked.kind, kind)
    AND ("endedAt" IS NULL OR ("endedAt" > asked.at AND "endedAt" < asked.at + interval '${LONGEST_HANDLING}'))`;

const situationSql = (games: string): string => `
  SELECT json_build_object(
    'games', ARRAY(SELECT to_json(game) FROM (${games}) game ORDER BY "touchedAt" DESC),
    'timeZone', (SELECT "timeZone" FROM "Server" WHERE id = asked.server),
    'preferences', (SELECT to_json(saved) FROM "Preference" saved WHERE "userId" = asked.player),
    'takenSlots', ARRAY(
      SELECT (SELECT slot FROM "Game" WHERE ("serverId", "ownerId", slot) = (asked.server, asked.player, one))
      FROM unnest(asked.slots) one),
    'ownSpellings', ARRAY(SELECT word FROM "Entry" WHERE "serverId" = asked.server AND key = asked.guess)
  )::text AS situation
  FROM json_to_record($1::json) asked(server text, player text, channel text, id text, kind text, guess text, at timestamp, slots text[])`;

const BY_ID = situationSql('SELECT * FROM "Game" WHERE id = asked.id');
const BY_KIND = situationSql(`${ownedBy('player')} UNION ALL ${ownedBy('channel')}`);

/** Written by hand so that it is one statement, with one parameter because Prisma's cost grows with each. */
export async function loadSituation(db: Db, asker: Asker, question: Question): Promise<Situation> {
  const { serverId, channelId: channel, user, at } = asker;
  const asked = JSON.stringify({ server: serverId, player: user.id, channel, at, ...question });
  const [{ situation }] = await db.$queryRawUnsafe<[{ situation: string }]>(
    question.id === undefined ? BY_KIND : BY_ID,
    asked,
  );

  const { games, timeZone, preferences, ...found } = JSON.parse(situation) as Row;
  return {
    ...found,
    games: games.filter((game) => game.serverId === serverId).map(toGame),
    timeZone: timeZone ?? DEFAULT_TIME_ZONE,
    preferences: preferences ?? DEFAULT_PREFERENCES,
  };
}
