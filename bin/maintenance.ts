// Backs up, vacuums and checkpoints the embedded database. The program has to, since no other process can open it.
import { existsSync } from 'node:fs';
import { dayOf, HOUR_MS, later, SECOND_MS } from '../src/base/calendar.js';
import type { Clock } from '../src/base/clock.js';
import { log } from '../src/runtime/log.js';
import { repeat } from '../src/runtime/repeat.js';
import { dailyBackupPath, latestBackup, markAsLatest, pruneBackups } from '../src/store/database/backup-folder.js';
import { backUp, hasData, oneBackupAtATime } from '../src/store/database/backup.js';
import type { Connection } from '../src/store/database/connection.js';
import { freeMegabytes, RESERVE_MB } from '../src/store/database/disk.js';
import { liveSnapshot, WRITES_OF_A_SNAPSHOT } from '../src/store/database/live-snapshot.js';
import { checkpointIfDue, countWrites, vacuum } from '../src/store/database/maintenance.js';
import { DEFAULT_TIME_ZONE } from '../src/store/servers.js';

const PAUSE_MS = 2 * SECOND_MS;
const LOW_DISK_MB = 200;
const LOW_DISK = `O disco está quase cheio: libere espaço, pois abaixo de ${RESERVE_MB} MB os jogos param.`;
const IDLE_MS = 20 * SECOND_MS;
/** The pause after a backup, as a multiple of how long it took, so that a large database's do not run all the time. */
const REST_FACTOR = 20;
/** The hour at which a new day's backup file starts, chosen because few are playing. */
const QUIET_HOUR = 4;
/** The time allowed for the last backup, which has to fit within `LONGEST_STOP_MS`. */
const LAST_BACKUP_MS = 6 * SECOND_MS;

/** The function returned stops it, with a last backup if there is time for one. */
export function startUpkeep(connection: Connection, clock: Clock): () => Promise<void> {
  if (!('folder' in connection.location)) return () => Promise.resolve();
  const { folder } = connection.location;
  const outOfTime = new AbortController();
  const { signal } = outOfTime;
  const todaysPath = (): string =>
    dailyBackupPath(folder, dayOf(later(clock.now(), -QUIET_HOUR * HOUR_MS), DEFAULT_TIME_ZONE));
  let [writesSaved, writesSeen, lastWriteAt, restUntil] = [0, 0, 0, 0];
  let vacuumedFor: string | undefined;

  async function save(): Promise<void> {
    const [path, isTrusted, startedAt] = [todaysPath(), !clock.jump?.(), performance.now()];
    const writes = await countWrites(connection);
    if (writes === writesSaved || !(await hasData(connection))) return;
    // While the clock may be wrong, do not overwrite what could be another day's file.
    if (!isTrusted && existsSync(path) && path !== latestBackup(folder)) return;

    await backUp(connection, path, { snapshot: liveSnapshot, signal });
    markAsLatest(folder, path);
    if (isTrusted) pruneBackups(folder);
    writesSaved = writes + WRITES_OF_A_SNAPSHOT;
    restUntil = performance.now() + REST_FACTOR * (performance.now() - startedAt);
  }

  /** Updates the day's file if nobody is playing, or if the day has no file yet. */
  async function saveIfDue(): Promise<void> {
    const [writes, now, path] = [await countWrites(connection), performance.now(), todaysPath()];
    if (writes !== writesSeen) [writesSeen, lastWriteAt] = [writes, now];
    if (writes === writesSaved) return;
    const isIdle = now >= Math.max(lastWriteAt + IDLE_MS, restUntil);
    if (isIdle && vacuumedFor !== path) {
      await vacuum(connection, signal);
      vacuumedFor = path;
    }
    if (isIdle || !(existsSync(path) || clock.jump?.())) await save();
  }

  let warnedAt = -Infinity;
  function warnOfLowDisk(): void {
    const freeMb = freeMegabytes(folder);
    if (freeMb >= LOW_DISK_MB || performance.now() - warnedAt < HOUR_MS) return;
    warnedAt = performance.now();
    log.warn({ folder, freeMb }, LOW_DISK);
  }

  const stopCheckpoints = repeat('disk', PAUSE_MS, () => {
    warnOfLowDisk();
    return checkpointIfDue(connection);
  });
  const stopBackups = repeat('backup', PAUSE_MS, () => oneBackupAtATime(saveIfDue), HOUR_MS);

  return async () => {
    setTimeout(() => {
      outOfTime.abort();
    }, LAST_BACKUP_MS).unref();
    await Promise.all([stopCheckpoints(), stopBackups()]);
    await oneBackupAtATime(save).catch((error: unknown) => {
      log.warn({ err: error }, 'Saí sem atualizar a cópia de segurança de hoje. Os dados estão salvos.');
    });
  };
}
