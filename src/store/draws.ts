import type { Day } from '../base/calendar.js';
import { foldPhrase } from '../base/letters.js';
import type { Puzzle } from '../games/rules.js';
import { lockServer } from './servers.js';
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

/** False if it was already so, which is how only one process gets to post a recap. */
export async function setRecapped(db: Transaction, serverId: string, day: Day, recapped: boolean): Promise<boolean> {
  const where = { serverId, day, recapped: !recapped };
  return (await db.dailyWord.updateMany({ where, data: { recapped } })).count > 0;
}

/** The days up to `lastDay` on which anybody won one of these games. It reads one result a day, however many played. */
export async function loadDaysSolved(db: Db, serverId: string, games: string[], lastDay: Day): Promise<Day[]> {
  const days = await db.$queryRaw<{ day: Day }[]>`
    SELECT day FROM (SELECT DISTINCT day FROM "DailyWord" WHERE "serverId" = ${serverId} AND day <= ${lastDay}) drawn,
      LATERAL (SELECT FROM "Result" WHERE "serverId" = ${serverId} AND day = drawn.day AND game = ANY(${games}) AND won LIMIT 1) won`;
  return days.map(({ day }) => day);
}

export async function loadPasses(db: Db, serverId: string, ownerId: string): Promise<Map<string, number>> {
  const rows = await db.seen.findMany({ where: { serverId, ownerId }, select: { word: true, pass: true } });
  return new Map(rows.map(({ word, pass }) => [word, pass]));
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
