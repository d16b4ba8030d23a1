import DataLoader from 'dataloader';
import type { Db } from './store.js';

/** Keeps one statement short, since on the embedded database everything else waits for it. */
const LARGEST_BATCH = 100;

/**
 * Lets the calls made in one turn of the event loop share a statement, and so a round trip and a commit. A call that
 * comes alone waits for nothing; a crowd's cost little more than one.
 */
export function batched<Question, Answer>(
  answerAll: (db: Db, questions: readonly Question[]) => Promise<Answer[]>,
): (db: Db, question: Question) => Promise<Answer> {
  const loaders = new WeakMap<Db, DataLoader<Question, Answer>>();
  const options = { cache: false, maxBatchSize: LARGEST_BATCH, batchScheduleFn: setImmediate };
  return (db, question) => {
    const loader =
      loaders.get(db) ?? new DataLoader<Question, Answer>((questions) => answerAll(db, questions), options);
    loaders.set(db, loader);
    return loader.load(question);
  };
}
