// Preloaded with `node --import`: writes down what each sync has made safe from a power cut. See power-cut.ts.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';

/** An inode's number is used again once its file is deleted. */
export function identityOf(path) {
  const { ino, birthtimeNs } = fs.statSync(path, { bigint: true });
  return `${ino}-${birthtimeNs}`;
}

export const namesIn = (folder) =>
  Object.fromEntries(
    fs.readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const identity = identityOf(join(folder, entry.name));
      return [entry.name, entry.isDirectory() ? `${identity}.folder` : identity];
    }),
  );

/** Keeps a file's contents, or a folder's names, in `ledger`. */
export function recordAsSynced(ledger, path) {
  const isFolder = fs.statSync(path).isDirectory();
  const record = join(ledger, identityOf(path) + (isFolder ? '.folder' : ''));
  if (isFolder) fs.writeFileSync(`${record}.new`, JSON.stringify(namesIn(path)));
  else fs.copyFileSync(path, `${record}.new`);
  fs.renameSync(`${record}.new`, record);
}

const { SYNC_LEDGER } = process.env;
if (SYNC_LEDGER) {
  const startedAt = Date.now();
  for (const name of ['fsync', 'fsyncSync']) {
    fs[name] = (descriptor, done) => {
      const path = `/proc/self/fd/${descriptor}`;
      // What has not changed since the start is in the ledger already.
      if (fs.statSync(path).ctimeMs > startedAt - 1000) recordAsSynced(SYNC_LEDGER, path);
      if (done) setImmediate(done, null);
    };
  }
  syncBuiltinESMExports();
}
