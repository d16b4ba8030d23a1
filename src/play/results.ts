import { dayOf } from '../base/calendar.js';
import { isFree, isVoid, statsName, type Game } from './game.js';
import { guesses, NOBODY, type Rules } from '../games/rules.js';
import { finaleOf } from './scene.js';
import type { NewResult } from '../store/results.js';

/** What a game adds to its players' statistics. A channel game has winners, and no losers. */
export function resultsOf(game: Game, rules: Rules, at: Date, timeZone: string): NewResult[] {
  const finale = finaleOf(game, rules);
  if (!finale || isVoid(game, rules)) return [];

  const { ending, tries, misses, points, scored, winners } = finale;
  const endedAt = ending === 'timedOut' ? (game.deadline ?? at) : at;
  const words = game.secrets.map(({ word }) => word);
  const ranking = isFree(game.mode) ? 'capped' : 'always';
  const players = game.mode === 'canal' ? winners.filter(({ id }) => id !== NOBODY.id) : [game.starter];
  return players.map((player) => ({
    gameId: game.id,
    serverId: game.serverId,
    player,
    game: statsName(game),
    day: game.series?.type === 'daily' ? game.series.day : dayOf(endedAt, timeZone),
    won: ending === 'won',
    tries,
    misses,
    points,
    ranking: scored ? ranking : 'never',
    missed: ending === 'won' ? [] : words.filter((word) => !game.moves.some((move) => guesses(move, word))),
    endedAt,
  }));
}
