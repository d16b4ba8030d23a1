import type { Day } from '../base/calendar.js';
import type { Secret } from '../games/rules.js';
import type { DailyWord as Row } from './generated/client.js';
import { toJson, type Db, type Transaction } from './store.js';

export interface DailyWord {
  readonly day: Day;
  readonly number: number;
  readonly secret: Secret;
}

const toDailyWord = ({ day, number, secret }: Row): DailyWord => ({ day, number, secret: secret as unknown as Secret });

export async function loadDailyWord(db: Db, serverId: string, day: Day): Promise<DailyWord | undefined> {
  const row = await db.dailyWord.findUnique({ where: { serverId_day: { serverId, day } } });
  return row ? toDailyWord(row) : undefined;
}

export async function loadDailyWordsSince(db: Db, serverId: string, day: Day): Promise<DailyWord[]> {
  return (await db.dailyWord.findMany({ where: { serverId, day: { gte: day } } })).map(toDailyWord);
}

/** False if the day already has its word. */
export async function createDailyWord(db: Db, serverId: string, day: Day, secret: Secret): Promise<boolean> {
  const number = 1 + (await db.dailyWord.count({ where: { serverId } }));
  const data = { serverId, day, number, secret: toJson(secret) };
  return (await db.dailyWord.createMany({ data, skipDuplicates: true })).count === 1;
}

/** False if it was already so, which is how only one process gets to post a recap. */
export async function setRecapped(
  db: Db | Transaction,
  serverId: string,
  day: Day,
  recapped: boolean,
): Promise<boolean> {
  const where = { serverId, day, recapped: !recapped };
  return (await db.dailyWord.updateMany({ where, data: { recapped } })).count === 1;
}
