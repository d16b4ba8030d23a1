import type { Scope } from '../screen/app.js';
import { takesRecaps } from './servers.js';
import { type Db, within } from './store.js';

/** The earliest moment in each column that the sweep acts on, or null where there is none. */
export type Agenda = Readonly<
  Record<'match' | 'game' | 'card' | 'recap' | 'removal' | 'offer' | 'upload' | 'attempt' | 'pass', Date | null>
>;

export async function loadAgenda(db: Db, scope: Scope): Promise<Agenda> {
  const [agenda] = await db.$queryRaw<[Agenda]>`
    SELECT
      (SELECT min("runningAt") FROM "Match" JOIN "Challenge" ON id = "challengeId"
        WHERE "runningAt" IS NOT NULL AND ${within(scope, 'serverId')}) AS match,
      (SELECT min("wakeAt") FROM "Game" WHERE ${within(scope, 'serverId')}) AS game,
      (SELECT min("wakeAt") FROM "Challenge" WHERE ${within(scope, 'serverId')}) AS card,
      (SELECT min("recapAt") FROM "Server" WHERE ${takesRecaps(scope)}) AS recap,
      (SELECT min("removedAt") FROM "Server" WHERE ${within(scope, 'id')}) AS removal,
      (SELECT min("expiresAt") FROM "Batch" WHERE ${within(scope, 'serverId')}) AS offer,
      (SELECT min("expiresAt") FROM "Import" WHERE ${within(scope, 'serverId')}) AS upload,
      (SELECT min("expiresAt") FROM "SpentAttempt") AS attempt,
      (SELECT min("expiresAt") FROM "Pass" WHERE ${within(scope, 'serverId')}) AS pass`;
  return agenda;
}
