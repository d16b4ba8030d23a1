import { setTimeout as sleep } from 'node:timers/promises';
import { endingOf, type Game } from './game.js';
import type { Attempt, Rules } from '../games/rules.js';
import { loadGame, saveGame } from '../store/games.js';
import type { Db } from '../store/store.js';
import { deadlineAfter, GRACE_MS, hintMoments, isOverdue, wakeAt } from './clock.js';
import { resultsOf } from './results.js';

const LONGEST_BACK_OFF_MS = 100;

/** Where and when a game is being played. */
export interface Table<Refusal = unknown> {
  readonly db: Db;
  readonly rules: Rules<unknown, Refusal>;
  readonly at: Date;
  readonly clock: () => Date;
  readonly timeZone: string;
}

export type Ruling<Refusal> =
  { readonly ruling: 'played' | 'over' | 'late' } | { readonly ruling: 'refused'; readonly refusal: Refusal };

export type Turn<Refusal = unknown> = Ruling<Refusal> & { readonly game: Game; readonly saved: boolean };

type Step<Refusal> = Ruling<Refusal> & { readonly changes?: Partial<Game> };

/** Decides and saves; when another write came first, reloads and decides again until this one lands. */
async function apply<Refusal>(
  table: Table,
  loaded: Game,
  decide: (game: Game) => Step<Refusal>,
): Promise<Turn<Refusal>> {
  const { db, rules, at, clock, timeZone } = table;
  for (let game = loaded, conflicts = 0; ; conflicts++) {
    if (game.endedAt) return { ruling: 'over', game, saved: false };
    const { changes, ...ruling } = decide(game);
    if (!changes) return { ...ruling, game, saved: false };

    const changed = { ...game, ...changes, version: game.version + 1 };
    // The moment of saving, not of sending: it tells whether a later request was already on its way.
    const next = endingOf(changed, rules) ? { ...changed, endedAt: clock() } : changed;
    if (await saveGame(db, next, { at, wakeAt: wakeAt(next, rules) }, resultsOf(next, rules, at, timeZone))) {
      return { ...ruling, game: next, saved: true };
    }

    // Spread out, or thirty taps at once would all collide again.
    if (conflicts > 0) await sleep(Math.random() * Math.min(10 * conflicts, LONGEST_BACK_OFF_MS));
    const reloaded = await loadGame(db, game.id);
    if (!reloaded) throw new Error('The game was deleted during a move');
    game = reloaded;
  }
}

/** In a channel game somebody else's guess, sent in time, may still be on its way. */
function lateness(game: Game, at: Date): Step<never> | undefined {
  if (!isOverdue(game, at)) return undefined;
  const waits = game.mode === 'canal' && !isOverdue(game, at, GRACE_MS);
  return waits ? { ruling: 'late' } : { ruling: 'late', changes: { stop: 'timedOut' } };
}

/** `message` is the one that will show the game from now on, if that is to change. */
export function playGuess<Refusal>(
  table: Table<Refusal>,
  loaded: Game,
  attempt: Attempt,
  message?: Game['message'],
): Promise<Turn<Refusal>> {
  return apply(table, loaded, (game): Step<Refusal> => {
    const late = lateness(game, table.at);
    if (late) return late;
    const judged = table.rules.judge(game, attempt);
    if ('refusal' in judged) return { ruling: 'refused', refusal: judged.refusal };

    const move = game.mode === 'canal' ? { guess: judged.guess, by: attempt.by } : { guess: judged.guess };
    const deadline = deadlineAfter(game, table.at) ?? game.deadline;
    return { ruling: 'played', changes: { moves: [...game.moves, move], deadline, message: message ?? game.message } };
  });
}

export function giveUp(table: Table, loaded: Game): Promise<Turn<never>> {
  return apply(table, loaded, (game) => lateness(game, table.at) ?? { ruling: 'played', changes: { stop: 'gaveUp' } });
}

/** Changes nothing, unless the game's time is up. */
export function look(table: Table, loaded: Game): Promise<Turn<never>> {
  return apply(table, loaded, (game) => lateness(game, table.at) ?? { ruling: 'played' });
}

/** The sweep's move: ends the game once the grace is over, or gives the hints that are due. */
export function tick(table: Table, loaded: Game): Promise<Turn<never>> {
  return apply(table, loaded, (game): Step<never> => {
    if (isOverdue(game, table.at, GRACE_MS)) return { ruling: 'late', changes: { stop: 'timedOut' } };
    const hints = hintMoments(game, table.rules).filter((moment) => moment <= table.at).length;
    return hints > game.hints ? { ruling: 'played', changes: { hints } } : { ruling: 'played' };
  });
}
