// The one rule of grading: a grade counts only what the pupil had a fair chance to answer.
import type { Sitting } from '../store/entrants.js';

/** A graded challenge or match. */
export interface Activity {
  readonly isMatch: boolean;
  /** From 1: those that were played to their end, and are not voided. */
  readonly rounds: readonly number[];
  readonly isClosed: boolean;
  /** Its deadline passed while the program was off. */
  readonly unattended: boolean;
  /** Some pupil answered something in it. */
  readonly wasPlayed: boolean;
}

/** For a pupil who never began it: whether it was open to them, closed to them, or meant for others. */
export type Chance = 'open' | 'closed' | 'notTheirs';

export interface Grade {
  /** Only `graded` and `absent` have marks. `none` leaves a blank. */
  readonly state: 'graded' | 'absent' | 'pending' | 'notDone' | 'none';
  /** Whether each round that counts was right. */
  readonly marks: ReadonlyMap<number, boolean>;
}

/** A challenge's round that was voided and then restored counts for whoever did play it. */
function roundsAsked({ isMatch, rounds }: Activity, sitting: Sitting): number[] {
  return rounds.filter((round) => !sitting.excused.includes(round) || (!isMatch && sitting.finished.includes(round)));
}

function graded(state: Grade['state'], rounds: readonly number[] = [], won: readonly number[] = []): Grade {
  return { state, marks: new Map(rounds.map((round) => [round, won.includes(round)])) };
}

export function gradeOf(activity: Activity, sitting: Sitting | undefined, chance: Chance): Grade {
  const { isMatch, rounds, isClosed, unattended, wasPlayed } = activity;
  if (rounds.length === 0 || (!wasPlayed && (isClosed || isMatch))) return graded('none');
  if (sitting) {
    const asked = roundsAsked(activity, sitting);
    if (asked.length === 0) return graded('none');
    const isFinal = isMatch || isClosed || asked.every((round) => sitting.finished.includes(round));
    return isFinal ? graded('graded', asked, sitting.won) : graded('pending');
  }
  if (isMatch || chance === 'notTheirs') return graded('none');
  if (!isClosed) return graded('pending');
  return chance === 'open' && !unattended ? graded('absent', rounds) : graded('notDone');
}

export function totalOf(grades: readonly Grade[]): { right: number; asked: number } {
  const marks = grades.flatMap((grade) => [...grade.marks.values()]);
  return { right: marks.filter(Boolean).length, asked: marks.length };
}
