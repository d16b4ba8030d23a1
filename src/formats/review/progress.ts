// How far a player is with a word, from all that they have answered on it.
import { addDays, type Day } from '../../base/calendar.js';
import type { Answer, Sense } from '../../store/learning.js';

/** The days before each recall. Reviewed on time, a word comes back 1, 3 and 7 days after it was missed. */
const WAITS = [1, 2, 4];

export const SCHEDULE = 'Cada palavra volta 1, 3 e 7 dias depois do erro. Acertou as três vezes, aprendeu!';

export interface Progress {
  /** `known` if it was got right and never missed. */
  readonly stage: 'missed' | 'learning' | 'learnt' | 'known';
  /** Right answers in reviews since it was last missed, each on a day of its own. */
  readonly recalls: number;
  /** When it was last missed or recalled, and how many days after that it is due. */
  readonly last?: { readonly day: Day; readonly wait: number };
  readonly sense?: Sense;
}

export const dueDay = ({ last }: Progress): Day | undefined => last && addDays(last.day, last.wait);

function afterAnswer(before: Progress, { isRight, format, day, sense = before.sense }: Answer): Progress {
  const isReview = format === 'review';
  // What a game has just shown can be gone over at once. What a review has just shown waits for tomorrow.
  if (!isRight) return { stage: 'missed', recalls: 0, last: { day, wait: isReview ? 1 : 0 }, sense };
  if (!before.last) return before;
  // Another game gives letters and second tries, so a word found there is no recall.
  if (!isReview) return { ...before, stage: 'learning' };

  // Nor is one that was shown on the same day.
  const recalls = before.recalls + Number(day > before.last.day);
  const wait = WAITS[recalls];
  return wait === undefined
    ? { stage: 'learnt', recalls, sense }
    : { stage: 'learning', recalls, last: { day, wait }, sense };
}

const NEVER_MISSED: Progress = { stage: 'known', recalls: 0 };

/** One player's, for each word that they have met. */
export function progressByWord(answers: readonly Answer[]): Map<string, Progress> {
  const progress = new Map<string, Progress>();
  for (const answer of answers.toSorted((a, b) => Number(a.at > b.at) - Number(a.at < b.at))) {
    const before = progress.get(answer.word) ?? NEVER_MISSED;
    // The miss that led to this review has been voided, or is still secret, and the review would tell of it.
    if (answer.format === 'review' && before === NEVER_MISSED) continue;
    progress.set(answer.word, afterAnswer(before, answer));
  }
  return progress;
}
