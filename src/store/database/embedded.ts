// Postgres inside this process (PGlite), behind the same `pg` pool interface as a server.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { Duplex } from 'node:stream';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PGlite, type postgresMod } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { tryLock } from 'fs-native-extensions';
import { errorCode, Failure } from '../../runtime/failure.js';
import { log } from '../../runtime/log.js';
import { packageFile } from '../../runtime/package.js';
import { copyLatestAside, removeUnfinishedBackups } from './backup-folder.js';
import { DROP_SNAPSHOT } from './backup.js';
import { CAN_SYNC_FOLDERS, diskFull, FolderInUse, hasRoom, syncEverythingIn, syncFolder } from './disk.js';
import { damaged } from './integrity.js';
import { type Connection, createPool } from './pool.js';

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
      if (CAN_SYNC_FOLDERS || !FS.isDir(node.mode)) fs.fsyncSync(nfd);
    });
    return 0;
  };
}

/** PGlite's own file system ignores Postgres's `fsync`. This one passes it on. */
class SyncedFiles extends NodeFS {
  override init(database: PGlite, options: Partial<Module>): Promise<{ emscriptenOpts: Partial<Module> }> {
    return super.init(database, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}

/** Made by the build, since `initdb` takes 900 MB of memory. */
const EMPTY_DATABASE = fileURLToPath(packageFile('dist/empty-database.tar.gz'));
const EMPTY_DATABASE_MB = 40;
/** A file that marks a database still being created. Renaming a finished folder into place can fail on Windows. */
const UNFINISHED = 'unfinished';

const SETTINGS = [
  // The default, `fdatasync`, does nothing in WebAssembly.
  'wal_sync_method=fsync',
  'shared_buffers=16MB',
  'min_wal_size=32MB',
  'max_wal_size=32MB',
  // With no autovacuum, a plan made while a table was small would go on scanning it as it grows.
  'enable_seqscan=off',
  // A small sample, since games wait while `ANALYZE` reads it.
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
    const created = fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (let path = folder; created && path.startsWith(created); path = dirname(path)) syncFolder(dirname(path));
    // Windows will not lock a file that is open only for appending.
    lock = fs.openSync(join(folder, 'lock'), 'a+');
  } catch (error) {
    throw unwritable(folder, errorCode(error));
  }
  if (tryLock(lock)) return lock;
  fs.closeSync(lock);
  throw new FolderInUse(
    `Outro Verbete já está usando a pasta ${folder}: encerre-o, escolha outra pasta em VERBETE_DATA_DIR ou use um servidor Postgres em DATABASE_URL.`,
  );
}

function explainCrash(folder: string, logLine: string): Failure {
  if (/no space left|quota/i.test(logLine)) return diskFull(folder);
  return /permission denied|not permitted/i.test(logLine) ? unwritable(folder, 'EACCES') : damaged({ folder });
}

async function start(folder: string, loadDataDir?: Blob): Promise<PGlite> {
  let failure: Failure | undefined;
  let isRunning = false;

  function onStderr(line: string): boolean {
    if (!/\b(FATAL|PANIC): /.test(line)) return false;
    failure ??= explainCrash(folder, line);
    if (!isRunning) return false;
    // PGlite would now loop for ever, ignoring signals and anything thrown from here. The next start recovers.
    log.fatal({ err: failure }, 'O banco de dados embutido parou.');
    process.exit(1);
  }

  // -F turns `fsync` off.
  const flags = PGlite.defaultStartParams.filter((flag) => flag !== '-F');
  const startParams = [...flags, ...SETTINGS.flatMap((setting) => ['-c', setting])];
  const options = { fs: new SyncedFiles(join(folder, 'postgres')), loadDataDir, startParams, onStderr };
  const database = await PGlite.create(options).catch((error: unknown) => {
    throw failure ?? error;
  });
  isRunning = true;
  return database;
}

async function open(folder: string): Promise<PGlite> {
  const dataDir = join(folder, 'postgres');
  const files = fs.existsSync(dataDir) ? fs.readdirSync(dataDir) : [];
  if (files.length > 0 && !files.includes(UNFINISHED)) {
    if (!hasRoom(folder)) throw diskFull(folder);
    // Without PG_VERSION, PGlite would write a new database over what is left.
    if (!files.includes('PG_VERSION') || !fs.existsSync(join(dataDir, 'global', 'pg_control')))
      throw damaged({ folder });
    return start(folder);
  }

  fs.rmSync(dataDir, { recursive: true, force: true });
  if (!hasRoom(folder, EMPTY_DATABASE_MB)) throw diskFull(folder);
  copyLatestAside(folder);
  fs.mkdirSync(dataDir);
  fs.writeFileSync(join(dataDir, UNFINISHED), '');
  for (const path of [dataDir, folder]) syncFolder(path);
  const database = await start(folder, await fs.openAsBlob(EMPTY_DATABASE, { type: 'application/gzip' }));
  syncEverythingIn(dataDir);
  fs.rmSync(join(dataDir, UNFINISHED));
  syncFolder(dataDir);
  return database;
}

const TERMINATE_MESSAGE = Buffer.from([0x58, 0, 0, 0, 4]);
const YIELD_EVERY_MS = 4;

/** Stands in for `pg`'s network socket. On a full disk it breaks, as a connection to a server would. */
function socketTo(database: PGlite, folder: string): Duplex {
  let yieldedAt = performance.now();
  let isNew = true;

  async function exchange(request: Buffer): Promise<void> {
    if (request.equals(TERMINATE_MESSAGE)) return;
    // Queries resolve without touching the event loop, so a burst of them would starve timers and sockets.
    if (performance.now() - yieldedAt > YIELD_EVERY_MS) {
      await yieldToEventLoop();
      yieldedAt = performance.now();
    }
    if (socket.destroyed) return;
    if (!hasRoom(folder)) throw diskFull(folder);
    // The pool replaces its client after an error, but PGlite keeps its one session, so what the last left is cleared.
    if (isNew) await database.exec('ROLLBACK; DEALLOCATE ALL');
    isNew = false;

    // Not `execProtocolRaw`, which also parses every answer and keeps it in memory.
    const answer: Buffer[] = [];
    await database.execProtocolRawStream(request, { onRawData: (bytes) => answer.push(Buffer.from(bytes)) });
    socket.push(Buffer.concat(answer));
  }

  const socket = new Duplex({
    read: () => undefined,
    writev(chunks: { chunk: Buffer }[], done) {
      exchange(Buffer.concat(chunks.map(({ chunk }) => chunk))).then(() => {
        done();
      }, done);
    },
    final(done) {
      done();
      socket.destroy();
    },
  });
  const noOp = (): Duplex => socket;
  const connect = (): unknown => setImmediate(() => socket.emit('connect'));
  return Object.assign(socket, { connect, setNoDelay: noOp, ref: noOp, unref: noOp });
}

export async function connectEmbedded(folder: string): Promise<Connection> {
  const lock = lockFolder(folder);
  const database = await open(folder).catch((error: unknown) => {
    fs.closeSync(lock);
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
      // Closing needs room to write. If it is skipped, the next start replays the log, as after a kill.
      if (hasRoom(folder)) await database.close();
      fs.closeSync(lock);
    },
  };
}

/** Makes way for a new database. Returns where the damaged one went. */
export function setDamagedAside(folder: string): string {
  const lock = lockFolder(folder);
  const taken = fs.readdirSync(folder).filter((name) => name.startsWith('postgres-danificado')).length;
  const aside = join(folder, `postgres-danificado-${taken + 1}`);
  fs.renameSync(join(folder, 'postgres'), aside);
  fs.closeSync(lock);
  return aside;
}
