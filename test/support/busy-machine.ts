// On a busy machine a process spends much of its time queueing for a CPU, which says nothing about the bot.
import { readFileSync } from 'node:fs';

/** The tests' own process, and the executables that it is running. */
export const watchedProcesses = new Set([process.pid]);

/** Only Linux tells. */
function queuedMs(pid: number): number {
  try {
    return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[1]) / 1e6;
  } catch {
    return 0;
  }
}

/** The function returned says how long the slowest of them has queued since. */
export function measureQueueing(): () => number {
  const starts = [...watchedProcesses].map((pid) => ({ pid, before: queuedMs(pid) }));
  return () => Math.max(0, ...starts.map(({ pid, before }) => queuedMs(pid) - before));
}
