// The child process that reads one file. A worker thread does the work, so that the main one is free to watch its memory.
import { buffer } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import { errorCode } from '../../runtime/failure.js';
import { MAX_MEMORY_MB, MB } from './limits.js';

const CHECK_EVERY_MS = 10;
/** Well within the cap, so that garbage is collected before the cap is near. */
const HEAP = { maxOldGenerationSizeMb: 80, maxYoungGenerationSizeMb: 6 };

const mostBytes = process.memoryUsage.rss() + MAX_MEMORY_MB * MB;
const botPid = Number(process.argv[2]);
/** `process.exit` would wait for the thread, which may be filling memory. */
const stop = (): void => void process.kill(process.pid, 'SIGKILL');

// Resident size also counts buffers, which no heap limit does. The parent's id changes if the bot has died.
setInterval(() => {
  if (process.memoryUsage.rss() > mostBytes || process.ppid !== botPid) stop();
}, CHECK_EVERY_MS).unref();

new Worker(new URL('worker.js', import.meta.url), { workerData: await buffer(process.stdin), resourceLimits: HEAP })
  .on('message', (result: Uint8Array) => process.stdout.write(result))
  .on('error', (error) => {
    if (errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY') stop();
    throw error;
  });
