import { certainTime, type Moment } from '../../base/clock.js';
import type { Player, Secret } from '../../games/rules.js';
import type { Activity } from '../../scores/grade.js';
import type { Place } from '../../scores/results.js';
import type { Match } from '../match/match.js';

export const DEFAULT_HOURS = 24;
export const DEFAULT_ROUNDS = 5;
export const MOST_ROUNDS = 20;
export const LONGEST_TITLE = 60;
export const MOST_OPEN_CHALLENGES = 10;

/** The `cardRef` of a card that is on its way. */
export const POSTING = '';

/** The same words for everyone, one a round, with a scoreboard. A match is a challenge played live. */
export interface Challenge {
  readonly id: string;
  readonly serverId: string;
  readonly author: Player;
  readonly kind: string;
  readonly title: string | null;
  /** The class that it is for. */
  readonly roleId: string | null;
  readonly secrets: readonly Secret[];
  /** Its author did not choose the words, and so can play. */
  readonly drawn: boolean;
  /** Shared by everyone's games, so that all see the same hints. */
  readonly seed: number;
  /** An editor's: its points are all ranked and, unless it is practice, it is graded. */
  readonly scored: boolean;
  readonly practice: boolean;
  /** Its deadline passed while the program was off. */
  readonly unattended: boolean;
  /** How many of its entrants have deleted their data. */
  readonly withdrawn: number;
  /** The clue that the author wrote, which is shown from the start. */
  readonly hint: string | null;
  /** Each word's own clue is shown from the start. */
  readonly showsClues: boolean;
  readonly needsAccents: boolean;
  /** Rounds that count for nobody. */
  readonly voided: readonly number[];
  readonly createdAt: Date;
  readonly deadline: Date;
  /** Set when it is closed by hand, or once its deadline has certainly passed. */
  readonly closedAt: Date | null;
  /** Of what its author asked for. */
  readonly fingerprint: string | null;
  /** The public message that announces it. Null once that can no longer be edited. */
  readonly cardRef: string | null;
  /** When the sweep must next look at it. */
  readonly wakeAt: Date | null;
  readonly match: Match | null;
}

/** What each of a challenge's games stores. */
export interface RoundSeries {
  readonly challengeId: string;
  readonly round: number;
  readonly rounds: number;
}

export interface Entrant extends Place {
  /** In rounds. */
  readonly won: number;
  readonly finished: number;
}

export const roundSlot = (challengeId: string, round: number): string => `desafio:${challengeId}:${round}`;

export const roundSlots = ({ id, secrets }: Challenge): string[] => secrets.map((_, index) => roundSlot(id, index + 1));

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
