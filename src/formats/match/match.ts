import { HOUR_MS, later, MINUTE_MS, SECOND_MS } from '../../base/calendar.js';
import type { Level } from '../../dictionary/entry.js';
import type { Ranking } from '../../scores/results.js';
import type { Challenge } from '../challenge/challenge.js';

export const LOBBY_MS = 10 * MINUTE_MS;
/** A class may still be finding the page and making up its PINs. */
export const CLASS_LOBBY_MS = HOUR_MS;
/** Long enough to read the word and its meaning. */
const BREAK_MS = 8 * SECOND_MS;
/** For solving it at once. It falls steadily to nothing as the time runs out. */
export const SPEED_BONUS = 40;

/** The options of `/disputa`, kept for a rematch. */
export interface MatchOptions {
  /** Absent for all the games in turn. */
  readonly kind?: string;
  readonly rounds?: number;
  readonly seconds?: number;
  readonly category?: string;
  readonly level?: Level;
  readonly practice?: boolean;
}

export interface Phase {
  readonly phase: 'lobby' | 'round' | 'break' | 'over';
  /** The one under way, or else the last one played. */
  readonly round: number;
  readonly phaseEndsAt: Date;
}

export interface PlannedRound {
  readonly kind: string;
  readonly seconds: number;
}

export interface Match extends Phase {
  /** Until it is over. */
  readonly channelId: string | null;
  readonly asked: MatchOptions;
  readonly plan: readonly PlannedRound[];
  readonly ranking: Ranking;
  /** From its start to its end: when the program was last seen keeping its time. */
  readonly runningAt: Date | null;
  /** It ended in the middle of its last round. */
  readonly cutShort: boolean;
}

export type LiveChallenge = Challenge & { readonly match: Match };

export interface RoundProgress {
  readonly players: number;
  readonly playing: number;
  readonly solved: number;
  /** The first few to solve it. */
  readonly solvers: readonly string[];
  /** Somebody is still to be dealt in. */
  readonly hasWaiting: boolean;
}

export const isLive = (challenge: Challenge): challenge is LiveChallenge => challenge.match !== null;

export const ended = ({ round }: Phase, at: Date): Phase => ({ phase: 'over', round, phaseEndsAt: at });

export const breakAfter = ({ round }: Phase, at: Date): Phase => ({
  phase: 'break',
  round,
  phaseEndsAt: later(at, BREAK_MS),
});

/** The next round or, after the last, the end. */
export function nextRound(match: Match, at: Date): Phase {
  const planned = match.plan[match.round];
  if (!planned) return ended(match, at);
  return { phase: 'round', round: match.round + 1, phaseEndsAt: later(at, planned.seconds * SECOND_MS) };
}

/** Of the phases that are counted down. */
export function phaseLength({ phase, round, plan }: Match): number {
  return phase === 'round' ? (plan[round - 1]?.seconds ?? 0) * SECOND_MS : BREAK_MS;
}
