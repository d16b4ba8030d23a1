import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 trades memory for speed, and the bot takes twice what it needs. Call it before opening a database. */
export function keepMemoryLow(): void {
  setFlagsFromString('--heap-growing-percent=15');
  // Optimising the WebAssembly of PGlite and of Prisma's query compiler takes hundreds of megabytes, for little gain.
  setFlagsFromString('--liftoff-only');
}

/** Windows has no SIGTERM: it sends SIGHUP when the window is closed, and SIGBREAK on Ctrl-Break. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** Docker kills after 10 seconds, and the database still has to close. */
export const LONGEST_STOP_MS = 8000;

/** Resolves on the first signal. Later ones are ignored: npm and the terminal can each pass on the same one. */
export function stopRequested(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) {
      process.on(signal, () => {
        resolve(undefined);
      });
    }
  });
}
