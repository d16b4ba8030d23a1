import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import pLimit from 'p-limit';
import { drawableBuiltIns } from '../../dictionary/built-in.js';
import type { Message } from '../../screen/reply.js';
import type { Position } from '../rules.js';
import { analysisMessage } from './analysis-view.js';
import { analyse, type Step } from './analysis.js';
import { palavraRules, rowsAgainst, type PalavraOptions } from './rules.js';

const SLICE_MS = 6;

/** The slices of many analyses at once would add up to one long pause for everybody else. */
const oneAtATime = pLimit(1);

async function runInSlices(work: Generator<undefined, Step[]>): Promise<Step[]> {
  for (;;) {
    await yieldToEventLoop();
    for (const sliceEnd = performance.now() + SLICE_MS; performance.now() < sliceEnd;) {
      const { done, value } = work.next();
      if (done) return value;
    }
  }
}

/** Against the built-in entries only, so that it never suggests a crude word or gives away a teacher's list. */
export async function analyseGame(
  game: Position<PalavraOptions> & { readonly id: string },
  board: number,
): Promise<Message | undefined> {
  const secret = game.secrets[board - 1]?.word;
  if (secret === undefined) return undefined;
  const entries = [...drawableBuiltIns.keys()].filter((word) => palavraRules.suits(word, { letters: secret.length }));
  const work = analyse({ secret, rows: rowsAgainst(secret, game), options: game.options }, entries);
  return analysisMessage(await oneAtATime(runInSlices, work), { gameId: game.id, board, boards: game.secrets.length });
}
