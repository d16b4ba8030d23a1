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
