// A match's phases and its clock, which stops while the program is down or asleep. The scheduler marks a match as
// running every couple of seconds, so one with an old mark has been through an outage.
import type { Context } from '../../access/context.js';
import { HOUR_MS, later, MINUTE_MS, SECOND_MS } from '../../base/calendar.js';
import { certainTime, type Moment } from '../../base/clock.js';
import type { Secret } from '../../games/rules.js';
import { staleButton } from '../../handler/refusal.js';
import { GRACE_MS } from '../../play/game.js';
import type { Scope } from '../../screen/app.js';
import {
  type Challenge,
  endRounds,
  type LiveChallenge,
  loadChallenge,
  type Match,
  type Phase,
  secretsOf,
} from '../../store/challenges.js';
import { markRunning, movePhase, shiftMatch } from '../../store/matches.js';
import type { Db } from '../../store/store.js';
import { challengeOf } from '../challenge/challenge.js';

export const LOBBY_MS = 10 * MINUTE_MS;
/** A class may still be finding the page and making up its PINs. */
export const CLASS_LOBBY_MS = HOUR_MS;
/** Long enough to read the word and its meaning. */
const BREAK_MS = 8 * SECOND_MS;
/** After a round that was skipped, when the host has already asked for the next. */
const SHORT_BREAK_MS = 4 * SECOND_MS;
/** A match that is paused or waits for its host ends after this, since it holds its channel. */
export const LONGEST_WAIT_MS = HOUR_MS;
/** For solving it at once. It falls steadily to nothing as the time runs out. */
export const SPEED_BONUS = 40;

export const isLive = (challenge: Challenge): challenge is LiveChallenge => challenge.match !== null;

export const ended = ({ round }: Phase, at: Date): Phase => ({ phase: 'over', round, phaseEndsAt: at });

export const isPaused = ({ leftMs }: Match): boolean => leftMs !== null;

/** Of the round under way, or else the last one played. */
export const wasSkipped = ({ skipped, round }: Match): boolean => skipped.includes(round);

export const waitsForHost = (match: Match): boolean =>
  match.phase === 'break' && match.asked.pace === 'manual' && !wasSkipped(match);

function breakLength(match: Match): number {
  if (wasSkipped(match)) return SHORT_BREAK_MS;
  return match.asked.pace === 'manual' ? LONGEST_WAIT_MS : BREAK_MS;
}

export const breakAfter = (match: Match, at: Date): Phase => ({
  phase: 'break',
  round: match.round,
  phaseEndsAt: later(at, breakLength(match)),
});

/** Those of the rounds that are over. */
export const wordsPlayed = ({ rounds, match: { phase, round } }: LiveChallenge): Secret[] =>
  secretsOf({ rounds: rounds.slice(0, phase === 'round' ? round - 1 : round) });

/** The next round or, after the last, the end. */
export function nextRound({ match, rounds }: LiveChallenge, at: Date): Phase {
  const seconds = rounds[match.round]?.seconds;
  if (seconds === undefined) return ended(match, at);
  return { phase: 'round', round: match.round + 1, phaseEndsAt: later(at, seconds * SECOND_MS) };
}

/** Of the phases that are counted down. */
export function phaseLength({ match, rounds }: LiveChallenge): number {
  return match.phase === 'round' ? (rounds[match.round - 1]?.seconds ?? 0) * SECOND_MS : breakLength(match);
}

export const HEARTBEAT_MS = 2 * SECOND_MS;
export const SHORTEST_OUTAGE_MS = 7 * SECOND_MS;
const LONGEST_OUTAGE_MS = 15 * MINUTE_MS;

const unmarkedMs = ({ match: { runningAt } }: LiveChallenge, at: Date): number =>
  at.getTime() - (runningAt ?? at).getTime();

export const wasDownTooLong = (challenge: LiveChallenge, at: Date): boolean =>
  unmarkedMs(challenge, at) > LONGEST_OUTAGE_MS;

/** A round under way is left unfinished, and waits for the guesses that were already on their way. */
export async function endNow(db: Db, challenge: LiveChallenge, at: Date): Promise<boolean> {
  const dueAt = challenge.match.phase === 'round' ? later(at, GRACE_MS) : at;
  if (!(await movePhase(db, challenge, ended(challenge.match, at), { at, dueAt }))) return false;
  await endRounds(db, challenge.id, at, dueAt);
  return true;
}

/**
 * Gives back the time that an outage took, or ends the match if that was too long. It stays stopped while the host's
 * clock may be wrong about that. After `resumed`, what the caller has loaded is out of date.
 */
export async function catchUp(
  db: Db,
  challenge: LiveChallenge,
  moment: Moment,
): Promise<'running' | 'resumed' | 'stopped'> {
  const { at } = moment;
  const [lostMs, now] = [unmarkedMs(challenge, at), moment.clock.now()];
  // A mark in the future was made by a clock that has since been put back.
  if (unmarkedMs(challenge, now) < -SHORTEST_OUTAGE_MS)
    await shiftMatch(db, challenge, unmarkedMs(challenge, now), now);
  else if (lostMs <= SHORTEST_OUTAGE_MS) return 'running';
  else if (!wasDownTooLong(challenge, at)) await shiftMatch(db, challenge, lostMs, at);
  else if (wasDownTooLong(challenge, certainTime(moment))) await endNow(db, challenge, at);
  else return 'stopped';
  return 'resumed';
}

export async function keepMatchesRunning(db: Db, scope: Scope, moment: Moment): Promise<void> {
  for (const { serverId, id } of await markRunning(db, scope, moment.at, SHORTEST_OUTAGE_MS)) {
    const challenge = await loadChallenge(db, serverId, id);
    if (challenge && isLive(challenge)) await catchUp(db, challenge, moment);
  }
}

export async function matchOf(context: Context, id: string): Promise<LiveChallenge> {
  const challenge = await challengeOf(context, id);
  if (!isLive(challenge)) throw staleButton();
  return (await catchUp(context.db, challenge, context.request)) === 'resumed' ? matchOf(context, id) : challenge;
}
