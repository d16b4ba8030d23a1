/** Windows has no SIGTERM: it sends SIGHUP when the window is closed, and SIGBREAK on Ctrl-Break. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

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
