import { randomInt } from 'node:crypto';
import type { SharedOptions } from '../games/rules.js';
import type { Request } from '../screen/request.js';
import { createAttempt, createGame } from '../store/games.js';
import { markSeen } from '../store/seen.js';
import { newId } from '../store/store.js';
import { deadlineAfter, wakeAt } from './clock.js';
import type { Deal } from './format.js';
import type { Game, Setup } from './game.js';
import { revive } from './setup.js';
import type { Seat, Table } from './table.js';

export const newSeed = (): number => randomInt(2 ** 31);

type Starter = Pick<Table, 'at' | 'preferences'> & {
  readonly request: Pick<Request, 'serverId' | 'channelId' | 'user' | 'answerRef'>;
};

export function newGame(
  { request, at, preferences }: Starter,
  setup: Setup,
  options: SharedOptions,
  deal: Deal<unknown>,
): Game {
  const { kind, variant, audience, format } = setup;
  const { secrets, series, slot, attempt = null, deadline = null, seed = newSeed(), startedAt = at } = deal;
  const game: Game = {
    id: newId(),
    ...{ kind, variant, audience, format, options, secrets, series, slot, attempt, deadline, seed, startedAt },
    serverId: request.serverId,
    ownerId: audience.ownerOf(request),
    starter: request.user,
    visual: preferences.visual,
    moves: [],
    hints: 0,
    version: 0,
    endedAt: null,
    stop: null,
    score: null,
    // A timed board must be able to say that the time is up.
    message: !audience.isCrowd && options.seconds !== undefined ? { ref: request.answerRef, at } : null,
  };
  return { ...game, deadline: deadlineAfter(game, at) };
}

/**
 * Saves a new game, or finds the one that already holds its slot. Undefined if the player had their attempt at it and
 * deleted their data.
 */
export async function begin(
  seat: Seat,
  setup: Setup,
  options: SharedOptions,
  deal: Deal<unknown>,
): Promise<{ game: Game; isNew: boolean } | undefined> {
  const { db, kinds, at } = seat;
  const game = newGame(seat, setup, options, deal);
  const timing = { at, wakeAt: wakeAt(game) };
  const outcome = await (game.attempt === null
    ? createGame(db, game, timing)
    : createAttempt(db, game, timing, seat.request));
  if (outcome === 'spent') return undefined;
  if (outcome !== 'created') return { game: revive(kinds, outcome), isNew: false };

  const words = game.secrets.map(({ word }) => word);
  await markSeen(db, game.serverId, game.ownerId, words, deal.pass ?? 1);
  return { game, isNew: true };
}
