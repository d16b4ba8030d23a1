import { Duplex } from 'node:stream';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import { diskFull, hasRoom } from './disk.js';

const TERMINATE_MESSAGE = Buffer.from([0x58, 0, 0, 0, 4]);
const LONGEST_TURN_MS = 4;

/** What `pg` takes for a network socket. On a full disk it breaks, as a connection to a server would. */
export function socketTo(database: PGlite, folder: string): Duplex {
  let turnStart = performance.now();
  let isNew = true;

  async function exchange(request: Buffer): Promise<void> {
    if (request.equals(TERMINATE_MESSAGE)) return;
    // Queries resolve without touching the event loop, so a burst of them would starve timers and sockets.
    if (performance.now() - turnStart > LONGEST_TURN_MS) {
      await yieldToEventLoop();
      turnStart = performance.now();
    }
    if (socket.destroyed) return;
    if (!hasRoom(folder)) throw diskFull(folder);
    // The pool replaces its client after an error, but PGlite is one session for ever, with all that the last one left.
    if (isNew) await database.exec('ROLLBACK; DEALLOCATE ALL');
    isNew = false;

    // Not `execProtocolRaw`, which also parses every answer and never lets go of it.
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
