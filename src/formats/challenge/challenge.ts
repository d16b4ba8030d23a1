import { endingOf, type Game } from '../../play/game.js';
import { winPoints, type Player, type Secret } from '../../games/rules.js';
import { withPlaces, type Place } from '../../scores/results.js';
import type { ChallengeSeries } from './format.js';

export const DEFAULT_HOURS = 24;
export const DEFAULT_ROUNDS = 5;
export const MOST_ROUNDS = 20;
export const MOST_OPEN_CHALLENGES = 10;

export interface Challenge {
  readonly id: string;
  readonly serverId: string;
  readonly author: Player;
  readonly kind: string;
  readonly secrets: readonly Secret[];
  /** Shared by everyone's games, so that all see the same hints. */
  readonly seed: number;
  /** Whether its points go to the statistics and the ranking. */
  readonly scored: boolean;
  /** The clue that the author wrote, which is shown from the start. */
  readonly hint: string | null;
  readonly deadline: Date;
}

export interface RoundResult {
  readonly word: string;
  readonly status: 'won' | 'lost' | 'playing' | 'unplayed';
  readonly tries: number;
  readonly misses: number;
  readonly points: number;
}

export interface Contestant extends Place {
  readonly rounds: readonly RoundResult[];
}

function roundResult({ word }: Secret, game: Game | undefined): RoundResult {
  if (!game) return { word, status: 'unplayed', tries: 0, misses: 0, points: 0 };
  const ending = endingOf(game);
  const tally = game.kind.rules.tally(game);
  if (ending === 'won') return { word, status: 'won', ...tally, points: winPoints(tally.misses) };
  return { word, status: ending ? 'lost' : 'playing', ...tally, points: 0 };
}

/** Everyone who has started, best first. */
export function contestants(challenge: Challenge, games: readonly Game[]): Contestant[] {
  const players = new Map<string, { name: string; byRound: Map<number, Game> }>();
  for (const game of games) {
    const player = players.get(game.ownerId) ?? { name: game.starter.name, byRound: new Map<number, Game>() };
    player.byRound.set((game.series as ChallengeSeries).round, game);
    players.set(game.ownerId, player);
  }

  const rows = Array.from(players, ([userId, { name, byRound }]) => {
    const rounds = challenge.secrets.map((secret, index) => roundResult(secret, byRound.get(index + 1)));
    return { userId, name, rounds, points: rounds.reduce((sum, { points }) => sum + points, 0) };
  });
  rows.sort((a, b) => b.points - a.points || a.name.localeCompare(b.name, 'pt-BR'));
  return withPlaces(rows, ({ points }) => points);
}
