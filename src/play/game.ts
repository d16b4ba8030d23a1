import type { Mode, Player, Round, Rules } from '../games/rules.js';
import type { Visual } from '../servers/settings.js';

export type Stop = 'gaveUp' | 'timedOut';
export type Ending = 'won' | 'lost' | Stop;

/** A round, with whose it is and when it was played. */
export interface Game extends Round {
  readonly id: string;
  readonly serverId: string;
  /** A player's id, or the channel's. */
  readonly ownerId: string;
  readonly starter: Player;
  /** The command that plays it. */
  readonly kind: string;
  /** Where it belongs in a series: the daily word's number, or a challenge's round. */
  readonly series: Series | null;
  /** The starter's style, used when there is no request to take one from. */
  readonly visual: Visual;
  readonly version: number;
  readonly startedAt: Date;
  readonly deadline: Date | null;
  readonly endedAt: Date | null;
  readonly stop: Stop | null;
  /** The message that shows a timed or public board, so that it can be edited unprompted. */
  readonly message: { readonly ref: string; readonly at: Date } | null;
}

export type Series =
  | { readonly type: 'daily'; readonly day: string; readonly number: number }
  | {
      readonly type: 'challenge';
      readonly challengeId: string;
      readonly round: number;
      readonly rounds: number;
      readonly scored: boolean;
    };

export function endingOf(game: Game, rules: Rules): Ending | undefined {
  return game.stop ?? rules.outcome(game);
}

/** A free game can be started again at will, unlike the daily word or a challenge's round. */
export function isFree(mode: Mode): boolean {
  return mode !== 'diaria' && mode !== 'desafio';
}

/** A free game dropped before any guess neither counts nor shows its word, unless its board already gave hints away. */
export function isVoid(game: Game, rules: Rules): boolean {
  return game.stop === 'gaveUp' && isFree(game.mode) && game.moves.length === 0 && !rules.opensWithHints;
}

/** The classic list is public, and a friend's challenge may have been arranged. */
export function earnsPoints({ options, series }: Game): boolean {
  return options.classic === undefined && (series?.type !== 'challenge' || series.scored);
}

/** The name that its result is filed under. */
export function statsName({ kind, mode }: Game): string {
  return mode === 'diaria' || mode === 'dueto' || mode === 'quarteto' ? mode : kind;
}
