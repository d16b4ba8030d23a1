import pLimit from 'p-limit';

/** A larger crowd would advance in step, and leave no gap in which to acknowledge those who wait. */
const AT_ONCE = 64;
/** Slow work, such as an import, then goes on without keeping anybody out. */
const LONGEST_TURN_MS = 1000;

export function paced<Question, Answer>(
  handle: (question: Question) => Promise<Answer>,
): (question: Question) => Promise<Answer> {
  const inTurn = pLimit(AT_ONCE);
  return async (question) => {
    const endTurn = await new Promise<() => void>((begin) => {
      void inTurn(() => new Promise<void>(begin));
    });
    const timer = setTimeout(endTurn, LONGEST_TURN_MS);
    try {
      return await handle(question);
    } finally {
      clearTimeout(timer);
      endTurn();
    }
  };
}
