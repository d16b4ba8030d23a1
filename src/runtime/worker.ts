import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';

/** So that many presses at once cost one thread's memory. */
const inTurn = pLimit(1);

/** Runs a module in a thread that holds up no game. Resolves to what it posts. */
export function inWorker<Result>(moduleUrl: string, workerData: unknown): Promise<Result> {
  return inTurn(async () => {
    // The module is compiled, and has no use for this process's loaders and flags.
    const worker = new Worker(new URL(moduleUrl), { workerData, execArgv: [] });
    const [result] = (await once(worker, 'message')) as [Result];
    return result;
  });
}
