// The backups that the program takes by itself, in the data folder.
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { type Day, later, SECOND_MS } from '../../base/calendar.js';
import { syncFolder } from './disk.js';

const KEPT = 7;
const DAILY = /^verbete-\d{4}-\d\d-\d\d\.backup\.gz$/;
/** The data as it was before a restore, or before a new database was started. */
const REPLACED = /^anterior-\d+\.backup\.gz$/;
const UNFINISHED = /^(verbete|anterior|troca)-.*\.tmp$/;

/** A running program passes its backups and restores through this, so that they never overlap. */
export const oneBackupAtATime = pLimit(1);

const folderIn = (dataFolder: string): string => join(dataFolder, 'backups');

/** Sorted by when they were written, since the dates in their names may have come from a wrong clock. */
function list(dataFolder: string, kind: RegExp): string[] {
  const folder = folderIn(dataFolder);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => kind.test(name))
    .sort()
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs);
}

export function pathInBackups(dataFolder: string, name: string): string {
  if (mkdirSync(folderIn(dataFolder), { recursive: true, mode: 0o700 })) syncFolder(dataFolder);
  return join(folderIn(dataFolder), name);
}

export const dailyBackupPath = (dataFolder: string, day: Day): string =>
  pathInBackups(dataFolder, `verbete-${day}.backup.gz`);

export const latestBackup = (dataFolder: string): string | undefined => list(dataFolder, DAILY).at(-1);

/** Puts a daily backup after all the others, whatever the clock said when they were written. */
export function markAsLatest(dataFolder: string, path: string): void {
  const latest = latestBackup(dataFolder) ?? path;
  const moment = later(statSync(latest).mtime, SECOND_MS);
  if (latest !== path) utimesSync(path, moment, moment);
}

export function nextReplacedPath(dataFolder: string): string {
  const numbers = list(dataFolder, REPLACED).map((path) => Number(/(\d+)\.backup\.gz$/.exec(path)?.[1]));
  return pathInBackups(dataFolder, `anterior-${Math.max(0, ...numbers) + 1}.backup.gz`);
}

/** Called when a new database is created, whose first backup could overwrite the old database's last. */
export function copyLatestAside(dataFolder: string): void {
  const latest = latestBackup(dataFolder);
  if (latest !== undefined) copyFileSync(latest, nextReplacedPath(dataFolder));
}

export function pruneBackups(dataFolder: string): void {
  for (const kind of [DAILY, REPLACED]) for (const path of list(dataFolder, kind).slice(0, -KEPT)) rmSync(path);
}

export function removeUnfinishedBackups(dataFolder: string): void {
  for (const path of list(dataFolder, UNFINISHED)) rmSync(path);
}
