import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { dayOf, HOUR_MS, later } from '../src/engine/calendar.js';
import { DEFAULT_TIME_ZONE } from '../src/engine/settings.js';

import { backUp } from '../src/store/backup.js';
import { vacuum, type Store } from '../src/store/store.js';

const BACKUPS_KEPT = 7;
/** Games wait while the embedded database is copied, so the backup's day turns when few are playing. */
const QUIET_HOUR = 4;
const DAILY_BACKUP = /^verbete-\d{4}-\d\d-\d\d\.backup\.gz$/;

/** What a Postgres server's operator would do, once a day: a second process cannot open the embedded database. */
export async function keepUpEmbedded(store: Store, dataFolder: string): Promise<void> {
  const folder = join(dataFolder, 'backups');
  const name = `verbete-${dayOf(later(new Date(), -QUIET_HOUR * HOUR_MS), DEFAULT_TIME_ZONE)}.backup.gz`;
  await mkdir(folder, { recursive: true });
  const existing = (await readdir(folder)).filter((file) => DAILY_BACKUP.test(file));
  if (existing.includes(name)) return;

  await backUp(store, join(folder, name));

  for (const old of existing.sort().slice(0, -(BACKUPS_KEPT - 1))) await rm(join(folder, old));
  await vacuum(store);
}
