// PGlite crashes on a write to a full disk, so statements are refused while there is still some room.
import { closeSync, fsyncSync, openSync, readdirSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../../runtime/failure.js';

const MEGABYTE = 2 ** 20;
/** Room for a new 16 MB segment of the write-ahead log, and for the largest statement, which is an import. */
export const RESERVE_MB = 50;

export function freeMegabytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return Math.floor((bavail * bsize) / MEGABYTE);
}

export function hasRoom(folder: string, forMegabytes = 0): boolean {
  return freeMegabytes(folder) >= RESERVE_MB + forMegabytes;
}

/** Another process has the embedded database open. */
export class FolderInUse extends Failure {}

export function diskFull(folder: string): Failure {
  return new Failure(
    `O disco da pasta ${folder} está cheio: libere ao menos 200 MB nele, sem apagar nada dessa pasta, pois os dados estão intactos.`,
  );
}

// Forces writes onto the disk. Until then, a power cut can lose a file's contents, and also its entry in its folder.

/** Windows cannot sync a folder, and has no need to. */
export const CAN_SYNC_FOLDERS = process.platform !== 'win32';

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Saves the folder's entries: the files created, renamed or deleted in it. */
export function syncFolder(folder: string): void {
  if (CAN_SYNC_FOLDERS) sync(folder, 'r');
}

export function syncEverythingIn(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) syncEverythingIn(path);
    else sync(path, 'r+');
  }
  syncFolder(folder);
}
