// The one rule of grading: a grade counts only what the pupil had a fair chance to answer.
import { type AskedWord, countedRounds, wordsIn } from '../../formats/challenge/challenge.js';
import type { Mark } from '../../store/activities.js';
import type { Challenge } from '../../store/challenges.js';
import type { Sitting } from '../../store/sittings.js';

/** For a pupil who never began it: whether it was open to them, closed to them, or meant for others. */
export type Chance = 'open' | 'closed' | 'notTheirs';

export interface Grade {
  /** Only `graded` and `absent` have a score. `none` leaves a blank. */
  readonly state: 'graded' | 'absent' | 'pending' | 'notDone' | 'excused' | 'none';
  /** From 0 to 10. */
  readonly score?: number;
  /** The words that count, and those of them that were right. Neither has any on paper. */
  readonly asked: readonly AskedWord[];
  readonly right: readonly AskedWord[];
  /** Set if it comes from a second sitting: that one's id, and the grade that it replaces. */
  readonly retake?: { readonly id: string; readonly before: Grade };
}

export const TOP_SCORE = 10;

export const ungraded = (state: Grade['state']): Grade => ({ state, asked: [], right: [] });

/** To one decimal place, halves going up. It takes whole hundredths, which a computer adds up exactly. */
const rounded = (hundredths: number, dividedBy: number): number => Math.round(hundredths / (10 * dividedBy)) / 10;

/** The plain mean of the scores as they are shown, so that a teacher can check it by hand. */
export function meanOf(grades: readonly (Grade | undefined)[]): number | undefined {
  const scores = grades.map((grade) => grade?.score).filter((score) => score !== undefined);
  const total = scores.reduce((sum, score) => sum + Math.round(100 * score), 0);
  return scores.length > 0 ? rounded(total, scores.length) : undefined;
}

const scoreFormat = new Intl.NumberFormat('pt-BR', { minimumFractionDigits: 1, maximumFractionDigits: 2 });

export const showScore = (score: number | undefined): string => (score === undefined ? '' : scoreFormat.format(score));

function scored(state: Grade['state'], asked: Grade['asked'], right: Grade['right']): Grade {
  return { state, asked, right, score: rounded(100 * TOP_SCORE * right.length, asked.length) };
}

export type Grader = (sitting: Sitting | undefined, chance: Chance, mark?: Mark) => Grade;

/** Grades one activity's pupils. `wasPlayed` says whether any of them answered anything in it. */
export function graderOf(challenge: Challenge, wasPlayed: boolean): Grader {
  const [isMatch, isClosed] = [challenge.match !== null, challenge.closedAt !== null];
  const words = wordsIn(challenge, countedRounds(challenge));

  function gradeSitting({ excused, finished, won, found }: Sitting): Grade {
    // A challenge's round that was voided and then restored counts for whoever did play it.
    const counts = ({ round }: AskedWord): boolean =>
      !excused.includes(round) || (!isMatch && finished.includes(round));
    const isRight = ({ word, round }: AskedWord): boolean =>
      challenge.rounds[round - 1]?.secrets.length === 1 ? won.includes(round) : found.includes(word);
    const asked = excused.length > 0 ? words.filter(counts) : words;
    if (asked.length === 0) return ungraded('none');
    const isFinal = isMatch || isClosed || asked.every(({ round }) => finished.includes(round));
    return isFinal ? scored('graded', asked, asked.filter(isRight)) : ungraded('pending');
  }

  return (sitting, chance, mark) => {
    if (mark?.isExcused) return ungraded('excused');
    if (typeof mark?.score === 'number') return { state: 'graded', asked: [], right: [], score: mark.score };
    if (words.length === 0 || (!wasPlayed && (isClosed || isMatch))) return ungraded('none');
    if (sitting) return gradeSitting(sitting);
    if (isMatch || chance === 'notTheirs') return ungraded('none');
    if (!isClosed) return ungraded('pending');
    // Nobody is absent from a challenge whose deadline passed while the program was off.
    return chance === 'open' && !challenge.unattended ? scored('absent', words, []) : ungraded('notDone');
  };
}

/** A second sitting takes the first one's place while it is open, and for good once the pupil has answered in it. */
export function withRetake(before: Grade, id: string, second: Grade): Grade {
  return second.state === 'graded' || second.state === 'pending' ? { ...second, retake: { id, before } } : before;
}
