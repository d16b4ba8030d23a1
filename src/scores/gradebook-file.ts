import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { File } from '../screen/reply.js';

export interface Gradebook {
  readonly columns: readonly string[];
  /** Whether a mark is a share of some words, rather than 1 or 0 for one word. */
  readonly marksAreShares: boolean;
  readonly rows: readonly GradebookRow[];
}

export interface GradebookRow {
  readonly userId: string;
  readonly name: string;
  /** Text or null where there is no grade. A spreadsheet's own sums and means pass over both. */
  readonly marks: readonly (number | string | null)[];
  readonly right: number;
  readonly asked: number;
  readonly remark: string | null;
}

/** So that many presses at once cost one worker's memory. */
const inTurn = pLimit(1);

/** Written in a worker thread, so that no crowd's file holds up a game. */
export function gradebookFile(gradebook: Gradebook): Promise<File> {
  return inTurn(async () => {
    // The worker is compiled, and has no use for this process's loaders and flags.
    const worker = new Worker(new URL(import.meta.resolve('#gradebook-worker')), {
      workerData: gradebook,
      execArgv: [],
    });
    const [bytes] = (await once(worker, 'message')) as [Uint8Array];
    return { name: 'boletim.xlsx', bytes };
  });
}
