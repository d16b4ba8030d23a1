// Backs up, vacuums and checkpoints the embedded database. The program has to, since the database has no background
// processes and no other process can open it.
import { existsSync } from 'node:fs';
import { dayOf, HOUR_MS, later, SECOND_MS } from '../../base/calendar.js';
import type { Clock } from '../../base/clock.js';
import { log } from '../../runtime/log.js';
import { repeat } from '../../runtime/repeat.js';
import { DEFAULT_TIME_ZONE } from '../servers.js';
import { dailyBackupPath, latestBackup, markAsLatest, oneBackupAtATime, pruneBackups } from './backup-folder.js';
import { backUp, hasData, liveSnapshot, WRITES_OF_A_SNAPSHOT } from './backup.js';
import { freeMegabytes, RESERVE_MB } from './disk.js';
import type { Connection } from './pool.js';
import { TABLES } from './tables.js';

const MOST_UNCHECKPOINTED_BYTES = 8 * 2 ** 20;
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

/** Only a checkpoint lets the write-ahead log's files be used again. */
async function checkpointIfDue({ pool }: Connection): Promise<void> {
  const { rowCount } = await pool.query(
    'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_insert_lsn() - redo_lsn > $1',
    [MOST_UNCHECKPOINTED_BYTES],
  );
  if (rowCount) await pool.query('CHECKPOINT');
}

/** Goes up by one with each transaction that writes. */
async function countWrites({ pool }: Connection): Promise<number> {
  const { rows } = await pool.query<{ next: string }>('SELECT pg_snapshot_xmax(pg_current_snapshot()) AS next');
  return Number(rows[0]?.next);
}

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
      // A table at a time, since each holds up the whole process.
      for (const table of TABLES) if (!signal.aborted) await connection.pool.query(`VACUUM ANALYZE "${table}"`);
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
