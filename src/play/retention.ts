import { DAY_MS, later } from '../engine/calendar.js';
import { deleteSomeOfServer, listServers, serversRemovedBefore, setRemovedAt } from '../store/servers.js';
import type { Db } from '../store/store.js';

const KEPT_AFTER_REMOVAL_MS = 30 * DAY_MS;

type Scope = (serverId: string) => boolean;

/** Starts the countdown for the servers within `scope` that the bot has left, and stops it for those that it is in. */
export async function setMembership(db: Db, serverIds: readonly string[], scope: Scope, now: Date): Promise<void> {
  const present = new Set(serverIds);
  const servers = (await listServers(db)).filter(({ id }) => scope(id));
  const left = servers.filter(({ id, removedAt }) => !removedAt && !present.has(id)).map(({ id }) => id);
  const back = servers.filter(({ id, removedAt }) => removedAt && present.has(id)).map(({ id }) => id);
  await setRemovedAt(db, left, now);
  await setRemovedAt(db, back, null);
}

export async function deleteRemovedServers(db: Db, now: Date, scope: Scope): Promise<void> {
  const expired = (await serversRemovedBefore(db, later(now, -KEPT_AFTER_REMOVAL_MS))).find(scope);
  if (expired !== undefined) await deleteSomeOfServer(db, expired);
}
