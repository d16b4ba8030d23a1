import type { Scope } from '../screen/app.js';
import { takesPosts } from './servers.js';
import { type Db, within } from './store.js';

/** The earliest moment in each column that the scheduler acts on, or null where there is none. */
export type DueTimes = Readonly<
  Record<
    | 'match'
    | 'game'
    | 'card'
    | 'morning'
    | 'roles'
    | 'post'
    | 'oldPost'
    | 'reminder'
    | 'removal'
    | 'offer'
    | 'upload'
    | 'attempt'
    | 'session',
    Date | null
  >
>;

export async function loadDueTimes(db: Db, scope: Scope): Promise<DueTimes> {
  const [times] = await db.$queryRaw<[DueTimes]>`
    SELECT
      (SELECT min("runningAt") FROM "Match" JOIN "Challenge" ON id = "challengeId"
        WHERE "runningAt" IS NOT NULL AND ${within(scope, 'serverId')}) AS match,
      (SELECT min("dueAt") FROM "Game" WHERE ${within(scope, 'serverId')}) AS game,
      (SELECT min("dueAt") FROM "Challenge" WHERE ${within(scope, 'serverId')}) AS card,
      (SELECT min("morningAt") FROM "Server" WHERE ${takesPosts(scope)}) AS morning,
      (SELECT min("rolesDueAt") FROM "Server" WHERE ${takesPosts(scope)}) AS roles,
      (SELECT "dueAt" FROM "Post" JOIN "Server" ON id = "serverId"
        WHERE "dueAt" IS NOT NULL AND ${takesPosts(scope)} ORDER BY 1 LIMIT 1) AS post,
      (SELECT min("expiresAt") FROM "Post" WHERE ${within(scope, 'serverId')}) AS "oldPost",
      (SELECT "dueAt" FROM "Reminder" JOIN "Server" ON id = "serverId" WHERE ${takesPosts(scope)} ORDER BY 1 LIMIT 1) AS reminder,
      (SELECT min("removedAt") FROM "Server" WHERE ${within(scope, 'id')}) AS removal,
      (SELECT min("expiresAt") FROM "Batch" WHERE ${within(scope, 'serverId')}) AS offer,
      (SELECT min("expiresAt") FROM "Import" WHERE ${within(scope, 'serverId')}) AS upload,
      (SELECT min("expiresAt") FROM "SpentAttempt") AS attempt,
      (SELECT min("expiresAt") FROM "Pass" WHERE ${within(scope, 'serverId')}) AS session`;
  return times;
}

export async function deleteExpired(
  db: Db,
  table: 'Batch' | 'Import' | 'Post' | 'SpentAttempt',
  now: Date,
): Promise<void> {
  await db.$executeRawUnsafe(`DELETE FROM "${table}" WHERE "expiresAt" < $1`, now);
}
