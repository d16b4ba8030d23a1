// What a Postgres server's operator would do: a second process cannot open the embedded database.
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { dayOf, HOUR_MS, later } from '../src/base/calendar.js';
import { DEFAULT_TIME_ZONE } from '../src/servers/settings.js';
import { log } from '../src/runtime/log.js';
import { repeat } from '../src/runtime/repeat.js';
import { backUp } from '../src/store/backup.js';
import type { Connection } from '../src/store/connection.js';
import { freeMegabytes, RESERVE_MB } from '../src/store/disk.js';
import { checkpointIfDue, vacuum } from '../src/store/maintenance.js';

const PAUSE_MS = 5000;
const LOW_DISK_MB = 200;
const BACKUPS_KEPT = 7;
/** Games wait while the embedded database is copied, so the backup's day turns when few are playing. */
const QUIET_HOUR = 4;
const DAILY_BACKUP = /^verbete-\d{4}-\d\d-\d\d\.backup\.gz$/;
const INTERRUPTED_BACKUP = /^verbete-\d{4}-\d\d-\d\d\.backup\.gz\.tmp$/;

export async function backUpDaily(connection: Connection, dataFolder: string): Promise<void> {
  const folder = join(dataFolder, 'backups');
  const name = `verbete-${dayOf(later(new Date(), -QUIET_HOUR * HOUR_MS), DEFAULT_TIME_ZONE)}.backup.gz`;
  await mkdir(folder, { recursive: true });
  const files = (await readdir(folder)).sort();
  if (files.includes(name)) return;

  await backUp(connection, join(folder, name));

  const outdated = files.filter((file) => DAILY_BACKUP.test(file)).slice(0, -(BACKUPS_KEPT - 1));
  const interrupted = files.filter((file) => INTERRUPTED_BACKUP.test(file));
  for (const file of [...outdated, ...interrupted]) await rm(join(folder, file), { force: true });
  await vacuum(connection);
}

function lowDiskWarner(folder: string): () => void {
  let warnedAt = -Infinity;
  return () => {
    const freeMb = freeMegabytes(folder);
    if (freeMb >= LOW_DISK_MB || Date.now() - warnedAt < HOUR_MS) return;
    warnedAt = Date.now();
    log.warn(
      { folder, freeMb },
      `O disco está quase cheio: libere espaço, pois abaixo de ${RESERVE_MB} MB os jogos param.`,
    );
  };
}

/** The function returned stops it. */
export function startUpkeep(connection: Connection, dataFolder: string): () => Promise<unknown> {
  const warnOfLowDisk = lowDiskWarner(dataFolder);
  const stopCheckpoints = repeat('disk', PAUSE_MS, () => {
    warnOfLowDisk();
    return checkpointIfDue(connection);
  });
  const stopBackups = repeat('backup', PAUSE_MS, () => backUpDaily(connection, dataFolder), HOUR_MS);
  return () => Promise.all([stopCheckpoints(), stopBackups()]);
}
