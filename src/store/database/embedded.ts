// PGlite's file system takes Postgres's `fsync` and does nothing. This one passes it on.
// Postgres inside this process (PGlite), behind the same `pg` pool interface as a server.
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openAsBlob,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite, type postgresMod } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { tryLock } from 'fs-native-extensions';
import { CAN_SYNC_FOLDERS, syncEverythingIn, syncFolder } from '../../runtime/durable.js';
import { errorCode, Failure } from '../../runtime/failure.js';
import { log } from '../../runtime/log.js';
import { packageFile } from '../../runtime/package.js';
import { copyLatestAside, removeUnfinishedBackups } from './backup-folder.js';
import { type Connection, createPool } from './connection.js';
import { diskFull, hasRoom } from './disk.js';
import { socketTo } from './embedded-socket.js';
import { damaged } from './integrity.js';
import { DROP_SNAPSHOT } from './live-snapshot.js';

type Module = postgresMod.PostgresMod;

/** Emscripten's own parts, which PGlite has no types for. The test of power cuts fails if they change. */
interface Emscripten {
  readonly FS: { readonly isDir: (mode: number) => boolean };
  readonly NODEFS: {
    readonly tryFSOperation: (operation: () => void) => void;
    readonly stream_ops: { fsync?: (stream: { nfd: number; node: { mode: number } }) => number };
  };
}

function addFsync(module: Module): void {
  const { FS, NODEFS } = module as unknown as Emscripten;
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    NODEFS.tryFSOperation(() => {
      if (CAN_SYNC_FOLDERS || !FS.isDir(node.mode)) fsyncSync(nfd);
    });
    return 0;
  };
}

export class SyncedFiles extends NodeFS {
  override init(database: PGlite, options: Partial<Module>): Promise<{ emscriptenOpts: Partial<Module> }> {
    return super.init(database, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}

/** Made by the build, since `initdb` takes 900 MB of memory. */
const EMPTY_DATABASE = fileURLToPath(packageFile('dist/empty-database.tar.gz'));
const EMPTY_DATABASE_MB = 40;
/** Marks a database that is being created. Windows may refuse the usual way, which is to rename a new folder. */
const UNFINISHED = 'unfinished';

const SETTINGS = [
  // The default, `fdatasync`, does nothing in WebAssembly.
  'wal_sync_method=fsync',
  'shared_buffers=16MB',
  'min_wal_size=32MB',
  'max_wal_size=32MB',
  // With no autovacuum, a plan made while a table was small would go on scanning it as it grows.
  'enable_seqscan=off',
  // Games wait while a table's sample is read.
  'default_statistics_target=20',
  'log_min_messages=fatal',
];

function unwritable(folder: string, code = 'erro desconhecido'): Failure {
  if (code === 'ENOSPC') return diskFull(folder);
  return new Failure(
    `Não consegui gravar na pasta de dados ${folder} (${code}): confira as permissões ou escolha outra em VERBETE_DATA_DIR.`,
  );
}

/** PGlite does not lock its folder. The operating system frees this lock however the process ends. */
function lockFolder(folder: string): number {
  let lock: number;
  try {
    const created = mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (let path = folder; created && path.startsWith(created); path = dirname(path)) syncFolder(dirname(path));
    // Windows will not lock a file that is open only for appending.
    lock = openSync(join(folder, 'lock'), 'a+');
  } catch (error) {
    throw unwritable(folder, errorCode(error));
  }
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new Failure(
    `Outro Verbete já está usando a pasta ${folder}: encerre-o, escolha outra pasta em VERBETE_DATA_DIR ou use um servidor Postgres em DATABASE_URL.`,
  );
}

/** `lastWords` is the line that Postgres logged as it gave up. */
function explainCrash(folder: string, lastWords: string): Failure {
  if (/no space left|quota/i.test(lastWords)) return diskFull(folder);
  return /permission denied|not permitted/i.test(lastWords) ? unwritable(folder, 'EACCES') : damaged({ folder });
}

async function start(folder: string, loadDataDir?: Blob): Promise<PGlite> {
  let failure: Failure | undefined;
  let isRunning = false;

  function onStderr(line: string): boolean {
    if (!/\b(FATAL|PANIC): /.test(line)) return false;
    failure ??= explainCrash(folder, line);
    if (!isRunning) return false;
    // PGlite would now spin for ever, deaf to signals and to anything thrown from here. The next start recovers.
    log.fatal({ err: failure }, 'O banco de dados embutido parou.');
    process.exit(1);
  }

  // -F turns `fsync` off.
  const flags = PGlite.defaultStartParams.filter((flag) => flag !== '-F');
  const startParams = [...flags, ...SETTINGS.flatMap((setting) => ['-c', setting])];
  const fs = new SyncedFiles(join(folder, 'postgres'));
  const database = await PGlite.create({ fs, loadDataDir, startParams, onStderr }).catch((error: unknown) => {
    throw failure ?? error;
  });
  isRunning = true;
  return database;
}

async function open(folder: string): Promise<PGlite> {
  const dataDir = join(folder, 'postgres');
  const files = existsSync(dataDir) ? readdirSync(dataDir) : [];
  if (files.length > 0 && !files.includes(UNFINISHED)) {
    if (!hasRoom(folder)) throw diskFull(folder);
    // Without the first, PGlite would write a new database over what is left.
    if (!files.includes('PG_VERSION') || !existsSync(join(dataDir, 'global', 'pg_control'))) throw damaged({ folder });
    return start(folder);
  }

  rmSync(dataDir, { recursive: true, force: true });
  if (!hasRoom(folder, EMPTY_DATABASE_MB)) throw diskFull(folder);
  copyLatestAside(folder);
  mkdirSync(dataDir);
  writeFileSync(join(dataDir, UNFINISHED), '');
  for (const path of [dataDir, folder]) syncFolder(path);
  const database = await start(folder, await openAsBlob(EMPTY_DATABASE, { type: 'application/gzip' }));
  syncEverythingIn(dataDir);
  rmSync(join(dataDir, UNFINISHED));
  syncFolder(dataDir);
  return database;
}

export async function connectEmbedded(folder: string): Promise<Connection> {
  const lock = lockFolder(folder);
  const database = await open(folder).catch((error: unknown) => {
    closeSync(lock);
    throw error;
  });
  removeUnfinishedBackups(folder);
  await database.exec(DROP_SNAPSHOT);
  const pool = createPool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    ssl: false,
    stream: () => socketTo(database, folder),
  });
  return {
    location: { folder },
    pool,
    async close() {
      await pool.end();
      // Closing writes. Without it, the next start replays the log, as after a kill.
      if (hasRoom(folder)) await database.close();
      closeSync(lock);
    },
  };
}

/** Makes way for a new database. Returns where the damaged one went. */
export function setDamagedAside(folder: string): string {
  const lock = lockFolder(folder);
  const taken = readdirSync(folder).filter((name) => name.startsWith('postgres-danificado')).length;
  const aside = join(folder, `postgres-danificado-${taken + 1}`);
  renameSync(join(folder, 'postgres'), aside);
  closeSync(lock);
  return aside;
}
