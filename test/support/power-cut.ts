// A disk that loses power. It keeps what was synced; of the rest, each sector and each name is kept or lost by chance.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './database.js';
import { identityOf, namesIn, recordAsSynced } from './synced.js';

const SECTOR = 512;
const PRELOAD = new URL('synced.js', import.meta.url).href;

/** Seeded, from 0 to 1. */
export const randomFrom = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;

function eachPathIn(folder, visit) {
  visit(folder, `${identityOf(folder)}.folder`);
  for (const [name, identity] of Object.entries(namesIn(folder))) {
    if (identity.endsWith('.folder')) eachPathIn(join(folder, name), visit);
    else visit(join(folder, name), identity);
  }
}

function torn(synced, written, keeps) {
  if (synced.equals(written)) return synced;
  const result = Buffer.alloc(keeps() ? written.length : synced.length);
  synced.copy(result);
  for (let at = 0; at < result.length; at += SECTOR) if (keeps()) written.subarray(at, at + SECTOR).copy(result, at);
  return result;
}

export class Disk {
  readonly root = scratchFolder();
  readonly database = { folder: join(this.root, 'dados') };
  private readonly ledger = scratchFolder();

  /** For starting the executable on it. All that it holds by then is safe. */
  powerOn() {
    rmSync(this.ledger, { recursive: true });
    mkdirSync(this.ledger);
    eachPathIn(this.root, (path) => recordAsSynced(this.ledger, path));
    const nodeOptions = ['--liftoff-only', '--no-opt', '--import', PRELOAD];
    return { database: this.database, nodeOptions, env: { SYNC_LEDGER: this.ledger } };
  }

  /** Kills the process, and leaves the files as the cut would. */
  async cut(verbete, random) {
    await verbete.stop('SIGKILL');
    const share = [0, 0.1, 0.5, 0.9][Math.floor(4 * random())];
    const keeps = () => random() < share;
    const paths = new Map();
    eachPathIn(this.root, (path, identity) => paths.set(identity, path));

    const rebuild = (identity, target) => {
      const [record, path] = [join(this.ledger, identity), paths.get(identity)];
      const synced = existsSync(record) ? readFileSync(record) : Buffer.alloc(0);
      if (!identity.endsWith('.folder'))
        return writeFileSync(target, path ? torn(synced, readFileSync(path), keeps) : synced);
      mkdirSync(target);
      const syncedNames = JSON.parse(synced.toString() || '{}');
      const writtenNames = path ? namesIn(path) : syncedNames;
      for (const name of Object.keys({ ...syncedNames, ...writtenNames })) {
        const survivor = (keeps() ? writtenNames : syncedNames)[name];
        if (survivor) rebuild(survivor, join(target, name));
      }
    };
    rebuild(`${identityOf(this.root)}.folder`, `${this.root}.cut`);
    rmSync(this.root, { recursive: true });
    renameSync(`${this.root}.cut`, this.root);
  }
}

/** The ledger finds a file through /proc. Only the embedded database is in the test's hands. */
export const describeWithPowerCuts =
  process.platform === 'linux' && !process.env.TEST_DATABASE_URL ? describe : describe.skip;
