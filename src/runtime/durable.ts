// Forces writes onto the disk. Until then, a power cut can lose a file's contents, and also its entry in its folder.
import { closeSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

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
