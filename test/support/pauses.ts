import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

const SHORTEST_PAUSE_MS = 1000;
const SPEED_UP = 50;

/** Lists, in milliseconds, each pause of a second or more that this process takes in a test, and has it pass quickly. */
export function useShortPauses(): number[] {
  const pauses: number[] = [];
  const sleep = timers.setTimeout;
  function replace(replacement) {
    timers.setTimeout = replacement;
    syncBuiltinESMExports();
  }
  beforeEach(() => {
    pauses.length = 0;
    replace((ms, ...rest) => {
      if (ms < SHORTEST_PAUSE_MS) return sleep(ms, ...rest);
      pauses.push(ms);
      return sleep(ms / SPEED_UP, ...rest);
    });
  });
  afterEach(() => replace(sleep));
  return pauses;
}
