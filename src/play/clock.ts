// What time does to a game. Deadlines are enforced on every move, and by the sweep when nobody moves.
import { later, SECOND_MS } from '../base/calendar.js';
import { certainTime, type Moment } from '../base/clock.js';
import type { Game } from './game.js';

/** A guess sent in time may take this long to be handled. */
export const GRACE_MS = 3 * SECOND_MS;

export function isOverdue({ deadline }: Game, at: Date, graceMs = 0): boolean {
  return deadline !== null && at > later(deadline, graceMs);
}

/** The deadline after a move, or the start, at `at`. */
export function deadlineAfter(
  { options: { seconds }, audience: { idleMs }, startedAt, deadline }: Game,
  at: Date,
): Date | null {
  if (seconds !== undefined) return deadline ?? later(startedAt, seconds * SECOND_MS);
  return idleMs === undefined ? deadline : later(at, idleMs);
}

export function hintMoments(game: Game): Date[] {
  const times = game.kind.rules.hintTimes?.(game) ?? [];
  return times.map((seconds) => later(game.startedAt, Math.round(seconds * SECOND_MS)));
}

export function wakeAt(game: Game): Date | null {
  if (game.endedAt || !game.deadline) return null;
  return hintMoments(game)[game.hints] ?? later(game.deadline, GRACE_MS);
}

/** The time by which a game may be ended. A format that catches up has its own answer to a clock that jumps. */
export function timeFor({ format, startedAt }: Game, moment: Moment): Date {
  return format.catchUp ? moment.at : certainTime(moment, startedAt);
}
