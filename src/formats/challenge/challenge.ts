import { certainTime, type Moment } from '../../base/clock.js';
import type { Activity } from '../../classroom/grade.js';
import type { Challenge } from '../../store/challenges.js';
import type { Enrolment } from '../../store/classes.js';

export const DEFAULT_HOURS = 24;
export const DEFAULT_ROUNDS = 5;
export const MOST_ROUNDS = 20;
export const LONGEST_TITLE = 60;

/** The `cardRef` of a card that is on its way. */
export const POSTING = '';

export const roundSeed = ({ seed }: Challenge, round: number): number => Math.floor(seed / round);

/** Its words can be shown, and its grades are final. */
export function isOver({ closedAt, deadline }: Challenge, moment: Moment): boolean {
  return closedAt !== null || certainTime(moment) >= deadline;
}

export const takesMoves = ({ closedAt, deadline }: Challenge, at: Date): boolean => closedAt === null && at < deadline;

/** It is in the gradebook, and conceals its words while it is open. */
export const isGraded = ({ scored, practice }: { scored: boolean; practice?: boolean }): boolean => scored && !practice;

/** From 1. Of a match, those that were played to their end. */
export function fullRounds({ secrets, match }: Challenge): number[] {
  const length = match ? match.round - Number(match.phase === 'round' || match.cutShort) : secrets.length;
  return Array.from({ length }, (_, index) => index + 1);
}

export const countedRounds = (challenge: Challenge): number[] =>
  fullRounds(challenge).filter((round) => !challenge.voided.includes(round));

export function activityOf(challenge: Challenge): Omit<Activity, 'wasPlayed'> {
  const { match, closedAt, unattended } = challenge;
  return { isMatch: match !== null, rounds: countedRounds(challenge), isClosed: closedAt !== null, unattended };
}

/** A test on the page is open to those who were in the class when it was published, and to those let in since. */
export function isOpenTo(challenge: Challenge, { joinedAt, letInAt }: Enrolment): boolean {
  const { createdAt, deadline } = challenge;
  return (
    !isGraded(challenge) ||
    challenge.match !== null ||
    joinedAt <= createdAt ||
    (letInAt !== null && letInAt < deadline)
  );
}
