import type { Day } from '../base/calendar.js';
import { foldPhrase } from '../base/letters.js';
import type { Puzzle } from '../games/rules.js';
import { lockServer } from './servers.js';
import { IS_RANKED } from './standings.js';
import { type Db, toJson, type Transaction } from './store.js';

/** What was drawn for one of a day's games. */
export interface DailyWords {
  readonly variant: string;
  readonly day: Day;
  readonly number: number;
  readonly secrets: Puzzle;
}

export async function loadDailyWords(db: Db | Transaction, serverId: string, ...days: Day[]): Promise<DailyWords[]> {
  return (await db.dailyWord.findMany({ where: { serverId, day: { in: days } } })) as unknown as DailyWords[];
}

/** False if the game already has its words, or if another of the day's games has just taken one of these. */
export function createDailyWords(
  db: Db,
  serverId: string,
  { variant, day, secrets }: Omit<DailyWords, 'number'>,
): Promise<boolean> {
  return db.$transaction(async (tx) => {
    await lockServer(tx, serverId);
    const taken = (await loadDailyWords(tx, serverId, day)).flatMap((other) =>
      other.secrets.map(({ word }) => foldPhrase(word)),
    );
    if (secrets.some(({ word }) => taken.includes(foldPhrase(word)))) return false;

    const number = 1 + (await tx.dailyWord.count({ where: { serverId, variant } }));
    const data = { serverId, variant, day, number, secrets: toJson(secrets) };
    return (await tx.dailyWord.createMany({ data, skipDuplicates: true })).count === 1;
  });
}

/** The closed days' games that a player never played nor finished since, those nearest to `day` first. */
export function loadMissedDailies(
  db: Db,
  { serverId, userId, day, lastDay }: Readonly<Record<'serverId' | 'userId' | 'day' | 'lastDay', string>>,
  variants: readonly string[],
): Promise<DailyWords[]> {
  return db.$queryRaw`
    SELECT variant, day, number, secrets FROM "DailyWord" drawn
    WHERE "serverId" = ${serverId} AND variant = ANY(${variants}::text[]) AND day <= ${lastDay} AND NOT EXISTS (
      SELECT FROM "Game" WHERE ("serverId", "ownerId") = (${serverId}, ${userId})
        AND (slot = drawn.variant || ':' || day AND (moves <> '[]' OR stop = 'gaveUp')
          OR slot = 'arquivo:' || drawn.variant || ':' || day AND "endedAt" IS NOT NULL))
    ORDER BY abs(day::date - ${day}::date), day DESC, array_position(${variants}::text[], variant) LIMIT 30`;
}

/** The days up to `lastDay` on which anybody ranked won one of these games. It reads one result a day, however many played. */
export async function loadDaysSolved(db: Db, serverId: string, games: string[], lastDay: Day): Promise<Day[]> {
  const days = await db.$queryRaw<{ day: Day }[]>`
    SELECT day FROM (SELECT DISTINCT day FROM "DailyWord" WHERE "serverId" = ${serverId} AND day <= ${lastDay}) drawn,
      LATERAL (SELECT FROM "Result" given WHERE "serverId" = ${serverId} AND day = drawn.day AND game = ANY(${games})
        AND won AND NOT voided AND ${IS_RANKED} LIMIT 1) won`;
  return days.map(({ day }) => day);
}

/** As one JSON value: a keen player has met thousands of words. */
export async function loadPasses(db: Db, serverId: string, ownerId: string): Promise<Map<string, number>> {
  const [{ passes }] = await db.$queryRaw<[{ passes: Record<string, number> | null }]>`
    SELECT json_object_agg(word, pass) AS passes FROM "Seen" WHERE ("serverId", "ownerId") = (${serverId}, ${ownerId})`;
  return new Map(Object.entries(passes ?? {}));
}

export async function markSeen(
  db: Db,
  serverId: string,
  ownerId: string,
  words: string[],
  pass: number,
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "Seen" ("serverId", "ownerId", word, pass)
    SELECT ${serverId}, ${ownerId}, unnest(${words}::text[]), ${pass}
    ON CONFLICT ("serverId", "ownerId", word) DO UPDATE SET pass = GREATEST("Seen".pass, EXCLUDED.pass)`;
}
