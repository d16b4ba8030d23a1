// What the operating system has only been given is lost in a power cut, a file's name as well as its contents.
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

/** Makes the names in a folder last. */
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
