// While the program is down or asleep, a match's clock stops. The sweep marks a match every couple of seconds, so
// one with an old mark has been through an outage.
import { HOUR_MS, later, MINUTE_MS, SECOND_MS } from '../../base/calendar.js';
import { certainTime, type Moment } from '../../base/clock.js';
import { GRACE_MS } from '../../play/game.js';
import type { Scope } from '../../screen/app.js';
import {
  type Challenge,
  endRounds,
  type LiveChallenge,
  loadChallenge,
  type Match,
  type Phase,
} from '../../store/challenges.js';
import { markRunning, movePhase, postponeMatch } from '../../store/matches.js';
import type { Db } from '../../store/store.js';

export const LOBBY_MS = 10 * MINUTE_MS;
/** A class may still be finding the page and making up its PINs. */
export const CLASS_LOBBY_MS = HOUR_MS;
/** Long enough to read the word and its meaning. */
const BREAK_MS = 8 * SECOND_MS;
/** For solving it at once. It falls steadily to nothing as the time runs out. */
export const SPEED_BONUS = 40;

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

export const HEARTBEAT_MS = 2 * SECOND_MS;
const SHORTEST_OUTAGE_MS = 7 * SECOND_MS;
const LONGEST_OUTAGE_MS = 15 * MINUTE_MS;

const unmarkedMs = ({ match: { runningAt } }: LiveChallenge, at: Date): number =>
  at.getTime() - (runningAt ?? at).getTime();

export const wasDownTooLong = (challenge: LiveChallenge, at: Date): boolean =>
  unmarkedMs(challenge, at) > LONGEST_OUTAGE_MS;

/** A round under way is left unfinished, and waits for the guesses that were already on their way. */
export async function endNow(db: Db, challenge: LiveChallenge, at: Date): Promise<boolean> {
  const wakeAt = challenge.match.phase === 'round' ? later(at, GRACE_MS) : at;
  if (!(await movePhase(db, challenge, ended(challenge.match, at), { at, wakeAt }))) return false;
  await endRounds(db, challenge.id, at, wakeAt);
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
  const lostMs = unmarkedMs(challenge, at);
  if (lostMs <= SHORTEST_OUTAGE_MS) return 'running';
  if (!wasDownTooLong(challenge, at)) await postponeMatch(db, challenge, lostMs, at);
  else if (wasDownTooLong(challenge, certainTime(moment))) await endNow(db, challenge, at);
  else return 'stopped';
  return 'resumed';
}

export async function keepMatchesRunning(db: Db, scope: Scope, moment: Moment): Promise<void> {
  for (const { serverId, id } of await markRunning(db, scope, later(moment.at, -SHORTEST_OUTAGE_MS), moment.at)) {
    const challenge = await loadChallenge(db, serverId, id);
    if (challenge && isLive(challenge)) await catchUp(db, challenge, moment);
  }
}
