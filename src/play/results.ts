import { dayOf } from '../base/calendar.js';
import { guesses } from '../games/rules.js';
import type { NewResult } from '../store/results.js';
import type { Game } from './game.js';
import { finaleOf } from './scene.js';
import type { Table } from './table.js';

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
