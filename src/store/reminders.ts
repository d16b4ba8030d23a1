import type { Scope } from '../screen/app.js';
import type { Reminder } from './generated/client.js';
import { takesPosts } from './servers.js';
import type { Db } from './store.js';

export type { Reminder };

export const loadReminder = (db: Db, userId: string): Promise<Reminder | null> =>
  db.reminder.findUnique({ where: { userId } });

/** Takes the place of the one that the player had, wherever that was set. */
export async function saveReminder(db: Db, reminder: Omit<Reminder, 'sentOn' | 'ref'>): Promise<void> {
  await db.reminder.upsert({ where: { userId: reminder.userId }, create: reminder, update: reminder });
}

/** With `dueAt`, false unless it was still due then. */
export async function updateReminder(
  db: Db,
  where: { userId: string; dueAt?: Date } | { serverId: string },
  data: Partial<Pick<Reminder, 'dueAt' | 'sentOn' | 'ref'>>,
): Promise<boolean> {
  return (await db.reminder.updateMany({ where, data })).count > 0;
}

export async function deleteReminder(db: Db, userId: string): Promise<void> {
  await db.reminder.deleteMany({ where: { userId } });
}

export function remindersDue(
  db: Db,
  now: Date,
  scope: Scope,
  limit: number,
): Promise<(Reminder & { timeZone: string })[]> {
  return db.$queryRaw`
    SELECT reminder.*, "timeZone" FROM "Reminder" reminder JOIN "Server" ON id = "serverId"
    WHERE "dueAt" <= ${now} AND ${takesPosts(scope)} ORDER BY "dueAt" LIMIT ${limit}`;
}
