import { DEFAULT_PREFERENCES, type Preferences } from '../servers/settings.js';
import type { Db } from './store.js';

const select = { visual: true, hard: true, strict: true };

export async function loadPreferences(db: Db, userId: string): Promise<Preferences> {
  const saved = await db.preference.findUnique({ where: { userId }, select });
  return (saved as Preferences | null) ?? DEFAULT_PREFERENCES;
}

export async function savePreferences(db: Db, userId: string, changes: Partial<Preferences>): Promise<Preferences> {
  const create = { userId, ...changes };
  return (await db.preference.upsert({ where: { userId }, create, update: changes, select })) as Preferences;
}
