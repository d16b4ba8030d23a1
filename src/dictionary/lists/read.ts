import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { MAX_LIST_BYTES } from '../../screen/request.js';
import type { ListSource } from './parse.js';
import type { ListResult } from './word-list.js';

const HEAP_LIMIT_MB = 256;
const TIME_LIMIT_MS = 15_000;

const TOO_BIG: ListResult = { failure: 'tooBig' };

/** Readings take turns, so that many uploads at once cost one worker's memory. */
const inTurn = pLimit(1);

/** Reads a word list in a worker thread, so that no file, however costly, holds up a game. */
export function readList(source: ListSource): Promise<ListResult> {
  if (source.bytes.length > MAX_LIST_BYTES) return Promise.resolve(TOO_BIG);
  return inTurn(parseInWorker, source);
}

async function parseInWorker(source: ListSource): Promise<ListResult> {
  const worker = new Worker(new URL(import.meta.resolve('#list-worker')), {
    workerData: source,
    // The worker is compiled, and has no use for this process's loaders and flags.
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB },
  });
  const deadline = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    const [result] = (await once(worker, 'message', { signal: deadline })) as [ListResult];
    return result;
  } catch (error) {
    if (deadline.aborted || isOutOfMemory(error)) return TOO_BIG;
    throw error;
  } finally {
    // A worker can still run out of memory while it stops, and an error with no listener would end the process.
    await worker.on('error', () => undefined).terminate();
  }
}

function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
}
