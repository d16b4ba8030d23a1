// What time does to a game. Deadlines are enforced on every move, and by the sweep when nobody moves.
import { addDays, later, MINUTE_MS, momentOf, SECOND_MS, type Day } from '../base/calendar.js';
import type { Game } from './game.js';
import type { Rules } from '../games/rules.js';

/** A guess sent in time may take this long to be handled. */
export const GRACE_MS = 3 * SECOND_MS;
/** Just under the 15 minutes for which a message can be edited, so that the board can still say that it expired. */
export const IDLE_MS = 14 * MINUTE_MS;

const DAILY_CLOSING_HOUR = 6;

/** A day's word can be finished until early the next morning. */
export function dailyDeadline(day: Day, timeZone: string): Date {
  return momentOf(addDays(day, 1), DAILY_CLOSING_HOUR, timeZone);
}

export function isOverdue({ deadline }: Game, at: Date, graceMs = 0): boolean {
  return deadline !== null && at > later(deadline, graceMs);
}

/** The deadline of a free game after a move, or its start, at `at`. */
export function deadlineAfter(game: Pick<Game, 'mode' | 'options' | 'startedAt'>, at: Date): Date | undefined {
  const { seconds } = game.options;
  if (seconds !== undefined) return later(game.startedAt, seconds * SECOND_MS);
  return game.mode === 'canal' ? later(at, IDLE_MS) : undefined;
}

export function hintMoments(game: Game, rules: Rules): Date[] {
  return (rules.hintTimes?.(game) ?? []).map((seconds) => later(game.startedAt, Math.round(seconds * SECOND_MS)));
}

export function wakeAt(game: Game, rules: Rules): Date | null {
  if (game.endedAt || !game.deadline) return null;
  return hintMoments(game, rules)[game.hints] ?? later(game.deadline, GRACE_MS);
}
