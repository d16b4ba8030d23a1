import { dayOf, daysAround, later, SECOND_MS } from '../engine/calendar.js';
import type { Game } from '../engine/game.js';
import { DEFAULT_PREFERENCES, DEFAULT_TIME_ZONE, type Preferences } from '../engine/settings.js';
import { dailySlot, toGame, type GameRow } from './game-rows.js';
import { Prisma } from './generated/client.js';
import type { Db } from './store.js';

const LONGEST_HANDLING_MS = 10 * SECOND_MS;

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
  readonly dailySlots: string[];
  readonly ownSpellings: string[];
}

/** One game by its id, or the games of one kind that were open for this player or channel when the request was sent. */
export type Wanted = { readonly id: string } | { readonly kind: string };

function gamesWanted(wanted: Wanted, { serverId, channelId, user, at }: Asker): Prisma.Sql {
  if ('id' in wanted) return Prisma.sql`id = ${wanted.id}`;
  return Prisma.sql`"serverId" = ${serverId} AND "ownerId" IN (${user.id}, ${channelId}) AND kind = ${wanted.kind}
    AND ("endedAt" IS NULL OR ("endedAt" > ${at} AND "endedAt" < ${later(at, LONGEST_HANDLING_MS)}))`;
}

/** Written by hand so that it is one statement; Prisma's own queries would take five. */
export async function loadSituation(db: Db, asker: Asker, wanted: Wanted, foldedGuess = ''): Promise<Situation> {
  const { serverId, user, at } = asker;
  const [{ situation }] = await db.$queryRaw<[{ situation: string }]>`
    SELECT json_build_object(
      'games', ARRAY(SELECT to_json(game) FROM "Game" game WHERE ${gamesWanted(wanted, asker)} ORDER BY "touchedAt" DESC),
      'timeZone', (SELECT "timeZone" FROM "Server" WHERE id = ${serverId}),
      'preferences', (SELECT to_json(saved) FROM "Preference" saved WHERE "userId" = ${user.id}),
      'dailySlots', ARRAY(
        SELECT slot FROM "Game"
        WHERE "serverId" = ${serverId} AND "ownerId" = ${user.id} AND slot IN (${Prisma.join(daysAround(at).map(dailySlot))})),
      'ownSpellings', ARRAY(SELECT word FROM "Entry" WHERE "serverId" = ${serverId} AND key = ${foldedGuess})
    )::text AS situation`;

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
