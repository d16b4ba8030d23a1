// Postgres inside this process (PGlite), behind the same `pg` pool interface as a server.
import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { tryLock } from 'fs-native-extensions';
import pg from 'pg';
import { errorCode, Failure } from '../runtime/failure.js';
import type { Connection } from './connection.js';

const TERMINATE_MESSAGE = Buffer.from([0x58, 0, 0, 0, 4]);
const LONGEST_TURN_MS = 4;

/** PGlite does not lock its folder. The operating system frees this lock however the process ends. */
function lockFolder(folder: string): number {
  let lock: number;
  try {
    mkdirSync(folder, { recursive: true });
    lock = openSync(join(folder, 'lock'), 'a');
  } catch (error) {
    throw new Failure(
      `Não consegui gravar na pasta de dados ${folder} (${errorCode(error) ?? 'erro desconhecido'}): confira as permissões ou escolha outra em VERBETE_DATA_DIR.`,
    );
  }
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new Failure(
    `Outro Verbete já está usando a pasta ${folder}: encerre-o, escolha outra pasta em VERBETE_DATA_DIR ou use um servidor Postgres em DATABASE_URL.`,
  );
}

/** A kill during creation leaves a folder that cannot be opened, so it gets its name only once it is whole. */
async function create(path: string): Promise<void> {
  const unfinished = `${path}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  renameSync(unfinished, path);
}

function socketTo(database: PGlite): Duplex {
  let turnStart = performance.now();

  async function exchange(request: Buffer): Promise<void> {
    if (request.equals(TERMINATE_MESSAGE)) return;
    // Queries resolve without touching the event loop, so a burst of them would starve timers and sockets.
    if (performance.now() - turnStart > LONGEST_TURN_MS) {
      await yieldToEventLoop();
      turnStart = performance.now();
    }
    socket.push(Buffer.from(await database.runExclusive(() => database.execProtocolRaw(request))));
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
  const path = join(folder, 'postgres');
  if (!existsSync(path)) await create(path);
  const database = await PGlite.create(path).catch(() => {
    throw new Failure(
      `Não consegui abrir o banco de dados em ${path}: renomeie essa pasta e recupere a cópia mais recente de ${join(folder, 'backups')} com "verbete restore".`,
    );
  });
  // With no autovacuum, a plan made while a table was small would go on scanning it as it grows.
  await database.exec('SET enable_seqscan = off');

  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    ssl: false,
    stream: () => socketTo(database),
  });
  return {
    pool,
    async close() {
      await pool.end();
      await database.close();
      closeSync(lock);
    },
  };
}
