/** Resolves on Ctrl-C or SIGTERM. Later ones are ignored: npm and the terminal can each pass on the same one. */
export function stopRequested(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => {
        resolve(undefined);
      });
    }
  });
}
