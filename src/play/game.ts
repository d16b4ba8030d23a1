// What follows from a game's state: its deadlines, its ending, and what may be shown of it.
import { later, SECOND_MS } from '../base/calendar.js';
import { certainTime, type Moment } from '../base/clock.js';
import { withoutSpoilers } from '../games/spoilers.js';
import type { AppContext, Ending, Game, Outcome, ShownGame } from './model.js';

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

/** When the scheduler must next look at it. */
export function dueAt(game: Game): Date | null {
  if (game.endedAt || !game.deadline) return null;
  return hintMoments(game)[game.hints] ?? later(game.deadline, GRACE_MS);
}

/** The time to go by in ending a game. A format that catches up has its own answer to a clock that jumps. */
export function timeFor({ format, startedAt }: Game, moment: Moment): Date {
  return format.catchUp ? moment.at : certainTime(moment, startedAt);
}

export const outcomeOf = (game: Game): Outcome | undefined => game.stop ?? game.kind.rules.outcome(game);

/** Whether giving up now would cost nothing. */
export const isFreeToDrop = (game: Game): boolean => game.format.whyVoid?.(game, 'gaveUp') !== undefined;

export function endingOf(game: Game): Ending | undefined {
  const outcome = outcomeOf(game);
  if (!outcome) return undefined;
  const { kind, audience, format, options, series, score } = game;
  const isAnnulled = outcome === 'voided' || outcome === 'suspended';
  const whyUnscored = kind.chosenWord?.(options)?.why ?? format.whyUnscored?.(series);
  return {
    outcome,
    whyVoid: isAnnulled ? 'Esta rodada foi anulada' : format.whyVoid?.(game, outcome),
    whyUnscored,
    points: whyUnscored === undefined ? (score ?? kind.rules.points(game)) : 0,
    winners: outcome === 'won' ? audience.winners(game) : [],
    ...kind.rules.tally(game),
  };
}

/** The one place that decides whether a game's secrets may be shown. */
export async function showable(context: AppContext, game: Game): Promise<ShownGame> {
  const ending = endingOf(game);
  const counts = ending !== undefined && ending.whyVoid === undefined;
  const withheld = counts && ending.outcome !== 'won' ? await game.format.withholds?.(context, game) : undefined;
  const isRevealed = counts && withheld === undefined;
  const safe = isRevealed ? game : withoutSpoilers(game);
  const { secrets, seed, moves, ...shown } = safe;
  return {
    board: game.kind.rules.board(safe, isRevealed),
    ending,
    revealed: isRevealed ? secrets : [],
    withheld,
    ...shown,
  };
}
