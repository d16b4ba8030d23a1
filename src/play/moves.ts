// Every change to a game that exists: decided by its rules and the clock, and saved by compare-and-swap.
import { setTimeout as sleep } from 'node:timers/promises';
import { dayOf } from '../base/calendar.js';
import { type Attempt, checkAccents, guesses, movesOf, winPoints } from '../games/rules.js';
import { saveGame, saveMiss } from '../store/moves.js';
import type { NewResult } from '../store/results.js';
import {
  deadlineAfter,
  endingOf,
  finaleOf,
  type Game,
  GRACE_MS,
  hintMoments,
  isOverdue,
  timeFor,
  wakeAt,
} from './game.js';
import { layTable, type Table } from './load.js';

/** What a game adds to its players' statistics. */
export function resultsOf(game: Game, { asker, at, timeZone }: Table): NewResult[] {
  const finale = finaleOf(game);
  if (!finale || finale.isVoid) return [];

  const { ending, tries, misses, points, unscored, winners } = finale;
  const filing = game.format.filing(game);
  const endedAt = ending === 'timedOut' ? (game.deadline ?? at) : at;
  const words = game.secrets.map(({ word }) => word);
  return game.audience.credited(game.starter, winners).map((player) => ({
    gameId: game.id,
    serverId: game.serverId,
    player,
    ...(player.id === asker.user.id && { roleIds: asker.roleIds, account: asker.account }),
    casual: filing.casual ?? false,
    game: filing.game,
    day: filing.day ?? dayOf(endedAt, timeZone),
    won: ending === 'won',
    tries,
    misses,
    points,
    ranking: unscored === undefined ? filing.ranking : 'never',
    missed: ending === 'won' ? [] : words.filter((word) => !game.moves.some((move) => guesses(move, word))),
    endedAt,
  }));
}

const LONGEST_BACK_OFF_MS = 100;

type Ruling =
  { readonly ruling: 'played' | 'over' | 'late' } | { readonly ruling: 'refused'; readonly refusal: unknown };

export type Turn = Ruling & { readonly game: Game; readonly saved: boolean };

type Step = Ruling & { readonly changes?: Partial<Game> };

function ended(game: Game, { at, clock }: Table): Game {
  const { kind, format, slot } = game;
  const score =
    endingOf(game) === 'won' ? winPoints(kind.rules.tally(game).misses) + (format.bonus?.(game, at) ?? 0) : 0;
  // The moment of saving, not of sending: it tells whether a later request was already on its way.
  return { ...game, score, endedAt: clock.now(), slot: format.isFree ? null : slot };
}

/** False if another write came first. */
async function save(table: Table, before: Game, game: Game): Promise<boolean> {
  const { db, at } = table;
  const { guess, by } = game.moves[before.moves.length] ?? {};
  if (game.kind.privateMisses && !game.endedAt && by && guess !== undefined) {
    return saveMiss(db, { gameId: game.id, userId: by.id, turn: movesOf(game, by).length, guess });
  }
  const saved = await saveGame(db, game, { at, wakeAt: wakeAt(game) }, game.endedAt ? resultsOf(game, table) : []);
  if (saved && game.endedAt) await game.format.onEnded?.(table, game);
  return saved;
}

async function reload(table: Table, { id }: Game): Promise<Game> {
  const [game] = (await layTable(table, table.asker, { id })).games;
  if (!game) throw new Error('The game was deleted during a move');
  return game;
}

/** Decides and saves; when another write came first, reloads and decides again until this one lands. */
async function apply(table: Table, loaded: Game, decide: (game: Game) => Step): Promise<Turn> {
  for (let game = loaded, conflicts = 0; ; conflicts++) {
    if (game.endedAt) return { ruling: 'over', game, saved: false };
    const { changes, ...ruling } = decide(game);
    if (!changes) return { game, saved: false, ...ruling };

    const clock = changes.stop === 'timedOut' ? await game.format.catchUp?.(table, game) : undefined;
    if (clock === 'stopped') return { game, saved: false, ...ruling };
    if (clock === 'resumed') {
      game = await reload(table, game);
      continue;
    }

    const changed = { ...game, ...changes, version: game.version + 1 };
    const next = endingOf(changed) ? ended(changed, table) : changed;
    if (await save(table, game, next)) return { game: next, saved: true, ...ruling };

    // Spread out, or thirty taps at once would all collide again.
    if (conflicts > 0) await sleep(Math.random() * Math.min(10 * conflicts, LONGEST_BACK_OFF_MS));
    game = await reload(table, game);
  }
}

/** In a crowd's game somebody else's guess, sent in time, may still be on its way. */
function lateness(game: Game, table: Table): Step | undefined {
  if (!isOverdue(game, table.at)) return undefined;
  const ends = isOverdue(game, timeFor(game, table), game.audience.isCrowd ? GRACE_MS : 0);
  return ends ? { ruling: 'late', changes: { stop: 'timedOut' } } : { ruling: 'late' };
}

/** `message` is the one that will show the game from now on, if that is to change. */
export function playGuess(table: Table, loaded: Game, attempt: Attempt, message?: Game['message']): Promise<Turn> {
  return apply(table, loaded, (game) => {
    const late = lateness(game, table);
    if (late) return late;
    const judged = game.kind.rules.judge(game, attempt);
    if ('refusal' in judged) return { ruling: 'refused', refusal: judged.refusal };

    const move = checkAccents(game, judged, attempt.text);
    const moves = [...game.moves, game.audience.isCrowd ? { ...move, by: attempt.by } : move];
    return {
      ruling: 'played',
      changes: { moves, deadline: deadlineAfter(game, table.at), message: message ?? game.message },
    };
  });
}

export function giveUp(table: Table, loaded: Game, message = loaded.message): Promise<Turn> {
  return apply(table, loaded, (game) => {
    const late = isOverdue(game, timeFor(game, table)) ? lateness(game, table) : undefined;
    return late ?? { ruling: 'played', changes: { stop: 'gaveUp', message } };
  });
}

/** Changes nothing, unless the game's time is up. */
export function look(table: Table, loaded: Game): Promise<Turn> {
  return apply(table, loaded, (game) => lateness(game, table) ?? { ruling: 'played' });
}

/** The sweep's move: ends the game once the grace is over, or gives the hints that are due. It is always saved. */
export function tick(table: Table, loaded: Game): Promise<Turn> {
  return apply(table, loaded, (game) => {
    const at = timeFor(game, table);
    if (isOverdue(game, at, GRACE_MS)) return { ruling: 'late', changes: { stop: 'timedOut' } };
    const hints = hintMoments(game).filter((moment) => moment <= at).length;
    return { ruling: 'played', changes: { hints: Math.max(hints, game.hints) } };
  });
}
