// Every change to a game that exists: decided by its rules and the clock, and saved by compare-and-swap.
import { setTimeout as sleep } from 'node:timers/promises';
import { dayOf } from '../base/calendar.js';
import type { Moment } from '../base/clock.js';
import { type Attempt, movesOf } from '../games/rules.js';
import { deleted } from '../handler/refusal.js';
import type { Request } from '../screen/request.js';
import { saveGame, saveMiss } from '../store/moves.js';
import type { NewResult } from '../store/results.js';
import { deadlineAfter, dueAt, endingOf, GRACE_MS, hintMoments, isOverdue, outcomeOf, timeFor } from './game.js';
import { loadPlayer } from './load.js';
import type { Game, PlayerContext, Ruling, Turn } from './model.js';

const LONGEST_BACK_OFF_MS = 100;

type Step = Ruling & { readonly changes?: Partial<Game> };

/** What a game that is over adds to its players' statistics. */
function resultsOf(game: Game, { request, timeZone }: PlayerContext): NewResult[] {
  const ending = endingOf(game);
  if (!ending || ending.whyVoid !== undefined || game.format.leavesNoResult) return [];

  const { outcome, tries, misses, points, whyUnscored, winners } = ending;
  const counted = game.format.countsAs(game);
  const endedAt = outcome === 'timedOut' ? (game.deadline ?? request.at) : request.at;
  return game.audience.credited(game, winners).map((player) => ({
    gameId: game.id,
    serverId: game.serverId,
    player,
    ...(player.id === request.user.id && { roleIds: request.roleIds, account: request.account }),
    casual: counted.casual ?? false,
    game: counted.game,
    day: counted.day ?? dayOf(endedAt, timeZone),
    won: outcome === 'won',
    tries,
    misses,
    points,
    ranking: whyUnscored === undefined ? counted.ranking : 'never',
    missed: game.kind.rules.missed(game),
    endedAt,
  }));
}

function ended(game: Game, { at, clock }: Moment): Game {
  const { kind, format, slot } = game;
  const bonus = outcomeOf(game) === 'won' ? (format.bonus?.(game, at) ?? 0) : 0;
  // It ends when it is saved, not when the move was sent: that tells whether a later request was already on its way.
  return {
    ...game,
    score: kind.rules.points(game) + bonus,
    endedAt: clock.now(),
    slot: (format.isFree ?? format.freesSlot) ? null : slot,
  };
}

/** False if another write came first. */
async function save(context: PlayerContext, before: Game, game: Game): Promise<boolean> {
  const { db, request } = context;
  const { guess, by } = game.moves[before.moves.length] ?? {};
  if (game.kind.privateMisses && !game.endedAt && by && guess !== undefined) {
    return saveMiss(db, { gameId: game.id, userId: by.id, turn: movesOf(game, by).length, guess });
  }
  const results = game.endedAt ? resultsOf(game, context) : [];
  const saved = await saveGame(db, { game, at: request.at, dueAt: dueAt(game) }, results);
  if (saved && game.endedAt) await game.format.onEnded?.(context, game);
  return saved;
}

/** Decides and saves; when another write came first, reloads and decides again until this one lands. */
async function apply(context: PlayerContext, loaded: Game, decide: (game: Game) => Step): Promise<Turn> {
  for (let game = loaded, conflicts = 0; ; conflicts++) {
    if (game.endedAt) return { ruling: 'over', game, saved: false };
    const { changes, ...ruling } = decide(game);
    const clock = changes?.stop === 'timedOut' ? await game.format.catchUp?.(context, game) : undefined;
    if (!changes || clock === 'stopped') return { game, saved: false, ...ruling };

    const changed = { ...game, ...changes, version: game.version + 1 };
    const next = outcomeOf(changed) ? ended(changed, context.request) : changed;
    if (clock !== 'resumed' && (await save(context, game, next))) return { game: next, saved: true, ...ruling };

    // Spread out, or thirty taps at once would all collide again.
    if (conflicts > 0) await sleep(Math.random() * Math.min(10 * conflicts, LONGEST_BACK_OFF_MS));
    const [latest] = (await loadPlayer(context, { id: game.id })).games;
    if (!latest) throw deleted();
    game = latest;
  }
}

function lateness(game: Game, moment: Moment): Step | undefined {
  if (!isOverdue(game, moment.at)) return undefined;
  const ends = isOverdue(game, timeFor(game, moment), game.audience.graceMs);
  return ends ? { ruling: 'late', changes: { stop: 'timedOut' } } : { ruling: 'late' };
}

function messageAfter(request: Request, game: Game): Game['message'] {
  return game.audience.takesOverMessage(request, game) ? { ref: request.answerRef, at: request.at } : game.message;
}

/** `turn` is how many moves the board showed on which the guess was made, for a game that asks in turn. */
export function playGuess(context: PlayerContext, loaded: Game, attempt: Attempt, turn?: number): Promise<Turn> {
  const { request } = context;
  return apply(context, loaded, (game) => {
    const late = lateness(game, request);
    if (late) return late;
    if (game.format.isPaused?.(game.series)) return { ruling: 'paused' };
    if (turn !== undefined && turn !== game.moves.length) return { ruling: 'ignored' };
    const judged = game.kind.rules.judge(game, attempt);
    if ('refusal' in judged) return { ruling: 'refused', refusal: judged.refusal };

    const moves = [...game.moves, game.audience.sign(judged, attempt.by)];
    const changes = { moves, deadline: deadlineAfter(game, request.at), message: messageAfter(request, game) };
    return { ruling: 'played', changes };
  });
}

export function giveUp(context: PlayerContext, loaded: Game): Promise<Turn> {
  const { request } = context;
  return apply(context, loaded, (game) => {
    const late = isOverdue(game, timeFor(game, request)) ? lateness(game, request) : undefined;
    return late ?? { ruling: 'played', changes: { stop: 'gaveUp', message: messageAfter(request, game) } };
  });
}

/** Changes nothing, unless the game's time is up. */
export function look(context: PlayerContext, loaded: Game): Promise<Turn> {
  return apply(context, loaded, (game) => lateness(game, context.request) ?? { ruling: 'ignored' });
}

/** The scheduler's move: ends the game once the grace is over, or gives the hints that are due. It is always saved. */
export function tick(context: PlayerContext, loaded: Game): Promise<Turn> {
  return apply(context, loaded, (game) => {
    const at = timeFor(game, context.request);
    if (isOverdue(game, at, GRACE_MS)) return { ruling: 'late', changes: { stop: 'timedOut' } };
    const hints = hintMoments(game).filter((moment) => moment <= at).length;
    return { ruling: 'played', changes: { hints: Math.max(hints, game.hints) } };
  });
}
