import { dayOf, daysAround } from '../base/calendar.js';
import type { Game } from '../play/game.js';
import { DEFAULT_PREFERENCES, DEFAULT_TIME_ZONE, type Preferences } from '../servers/settings.js';
import { dailySlot, toGame, type GameRow } from './game-rows.js';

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
  readonly games: readonly Game[];
  readonly timeZone: string;
  readonly preferences: Preferences;
  readonly dailyStarted: boolean;
  /** The server's entries that the guess spells, accents aside. */
  readonly ownSpellings: readonly string[];
}

interface Row {
  readonly games: GameRow[];
  readonly timeZone: string | null;
  readonly preferences: Preferences | null;
  readonly dailySlots: (string | null)[];
  readonly ownSpellings: string[];
}

/** One game by its id, or the games of one kind that were open for this player or channel when the request was sent. */
export type Wanted = { readonly id: string } | { readonly kind: string };

// Unions rather than IN lists: planned before a table has statistics, a list reads the whole server's games.
const ownedBy = (owner: string): string => `
  SELECT * FROM "Game" WHERE "serverId" = asked.server AND "ownerId" = asked.${owner} AND kind = asked.wanted
    AND ("endedAt" IS NULL OR ("endedAt" > asked.at AND "endedAt" < asked.at + interval '${LONGEST_HANDLING}'))`;

// Which day it is depends on the time zone, which this same statement is to bring, so it looks at all three that it can be.
const situationSql = (games: string): string => `
  SELECT json_build_object(
    'games', ARRAY(SELECT to_json(game) FROM (${games}) game ORDER BY "touchedAt" DESC),
    'timeZone', (SELECT "timeZone" FROM "Server" WHERE id = asked.server),
    'preferences', (SELECT to_json(saved) FROM "Preference" saved WHERE "userId" = asked.player),
    'dailySlots', ARRAY(
      SELECT (SELECT slot FROM "Game" WHERE ("serverId", "ownerId", slot) = (asked.server, asked.player, day))
      FROM unnest(asked.days) day),
    'ownSpellings', ARRAY(SELECT word FROM "Entry" WHERE "serverId" = asked.server AND key = asked.guess)
  )::text AS situation
  FROM json_to_record($1::json) asked(server text, player text, channel text, wanted text, guess text, at timestamp, days text[])`;

const BY_ID = situationSql('SELECT * FROM "Game" WHERE id = asked.wanted');
const BY_KIND = situationSql(`${ownedBy('player')} UNION ALL ${ownedBy('channel')}`);

/** Written by hand so that it is one statement, with one parameter because Prisma's cost grows with each. */
export async function loadSituation(db: Db, asker: Asker, wanted: Wanted, guess = ''): Promise<Situation> {
  const { serverId, channelId: channel, user, at } = asker;
  const [sql, name] = 'id' in wanted ? [BY_ID, wanted.id] : [BY_KIND, wanted.kind];
  const asked = {
    server: serverId,
    player: user.id,
    channel,
    wanted: name,
    guess,
    at,
    days: daysAround(at).map(dailySlot),
  };
  const [{ situation }] = await db.$queryRawUnsafe<[{ situation: string }]>(sql, JSON.stringify(asked));

  const row = JSON.parse(situation) as Row;
  const timeZone = row.timeZone ?? DEFAULT_TIME_ZONE;
  return {
    games: row.games.filter((game) => game.serverId === serverId).map(toGame),
    timeZone,
    preferences: row.preferences ?? DEFAULT_PREFERENCES,
    dailyStarted: row.dailySlots.includes(dailySlot(dayOf(at, timeZone))),
    ownSpellings: row.ownSpellings,
  };
}
