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

/** Unions rather than IN lists: planned before a table has statistics, a list reads the whole server's games. */
const union = (selects: Prisma.Sql[]): Prisma.Sql => Prisma.join(selects, ' UNION ALL ');

function gamesWanted(wanted: Wanted, { serverId, channelId, user, at }: Asker): Prisma.Sql {
  if ('id' in wanted) return Prisma.sql`SELECT * FROM "Game" WHERE id = ${wanted.id}`;
  return union(
    [user.id, channelId].map(
      (ownerId) => Prisma.sql`
        SELECT * FROM "Game" WHERE "serverId" = ${serverId} AND "ownerId" = ${ownerId} AND kind = ${wanted.kind}
          AND ("endedAt" IS NULL OR ("endedAt" > ${at} AND "endedAt" < ${later(at, LONGEST_HANDLING_MS)}))`,
    ),
  );
}

/** Which day it is depends on the time zone, which the same statement is still to bring. */
function dailySlotsTaken({ serverId, user, at }: Asker): Prisma.Sql {
  return union(
    daysAround(at).map(
      (day) =>
        Prisma.sql`SELECT slot FROM "Game" WHERE ("serverId", "ownerId", slot) = (${serverId}, ${user.id}, ${dailySlot(day)})`,
    ),
  );
}

/** Written by hand so that it is one statement; Prisma's own queries would take five. */
export async function loadSituation(db: Db, asker: Asker, wanted: Wanted, foldedGuess = ''): Promise<Situation> {
  const { serverId, user, at } = asker;
  const [{ situation }] = await db.$queryRaw<[{ situation: string }]>`
    SELECT json_build_object(
      'games', ARRAY(SELECT to_json(game) FROM (${gamesWanted(wanted, asker)}) game ORDER BY "touchedAt" DESC),
      'timeZone', (SELECT "timeZone" FROM "Server" WHERE id = ${serverId}),
      'preferences', (SELECT to_json(saved) FROM "Preference" saved WHERE "userId" = ${user.id}),
      'dailySlots', ARRAY(${dailySlotsTaken(asker)}),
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
