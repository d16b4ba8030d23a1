import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import pLimit from 'p-limit';
import { analyse, type Step } from './analysis.js';
import { palavraRules, rowsAgainst } from './rules.js';
import type { Round } from '../rules.js';
import { builtInEntries } from '../../dictionary/built-in.js';

const SLICE_MS = 6;

/** The slices of many analyses at once would add up to one long pause for everybody else. */
const inTurn = pLimit(1);

async function runInSlices(work: Generator<undefined, Step[]>): Promise<Step[]> {
  for (;;) {
    await yieldToEventLoop();
    for (const sliceEnd = performance.now() + SLICE_MS; performance.now() < sliceEnd;) {
      const { done, value } = work.next();
      if (done) return value;
    }
  }
}

/** Built-in entries only, so that it never suggests a crude word or gives away a teacher's list. */
export function analyseBoard(round: Round, secret: string): Promise<Step[]> {
  const entries = [...builtInEntries.keys()].filter(
    (word) => word.length === secret.length && palavraRules.suits(word),
  );
  const work = analyse({ secret, rows: rowsAgainst(secret, round), hard: round.options.hard ?? false }, entries);
  return inTurn(runInSlices, work);
}
