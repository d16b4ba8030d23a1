import { earnsPoints, endingOf, isVoid, type Ending, type Game } from './game.js';
import { winPoints, type Player, type Rules, type Secret, type Tally } from '../games/rules.js';

export interface Finale extends Tally {
  readonly ending: Ending;
  /** Empty when the game was dropped before it began. */
  readonly secrets: readonly Secret[];
  readonly scored: boolean;
  readonly points: number;
  /** Who won a channel game. */
  readonly winners: readonly Player[];
}

/** A game as views get it. This is the one place where its secrets are taken out, until it ends. */
export interface Scene<Board = unknown> extends Pick<
  Game,
  'id' | 'version' | 'kind' | 'mode' | 'options' | 'series' | 'deadline'
> {
  readonly board: Board;
  readonly finale?: Finale;
}

export function finaleOf(game: Game, rules: Rules): Finale | undefined {
  const ending = endingOf(game, rules);
  if (!ending) return undefined;
  const tally = rules.tally(game);
  const scored = earnsPoints(game);
  return {
    ...tally,
    ending,
    secrets: isVoid(game, rules) ? [] : game.secrets,
    scored,
    points: ending === 'won' && scored ? winPoints(tally.misses) : 0,
    winners: ending === 'won' && game.mode === 'canal' ? (rules.winners?.(game) ?? []) : [],
  };
}

export function sceneOf<Board>(game: Game, rules: Rules<Board>): Scene<Board> {
  const { id, version, kind, mode, options, series, deadline } = game;
  return {
    id,
    version,
    kind,
    mode,
    options,
    series,
    deadline,
    board: rules.board(game),
    finale: finaleOf(game, rules),
  };
}
