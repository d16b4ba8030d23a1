import { playersOf, winPoints, type Player, type Secret, type Tally } from '../games/rules.js';
import { withoutSpoilers } from '../games/spoilers.js';
import type { Text } from '../screen/text.js';
import { endingOf, isFreeToDrop, type Ending, type Game } from './game.js';

export interface Finale extends Tally {
  readonly ending: Ending;
  /** Dropped before it began, or annulled: it does not count, and shows no secret. */
  readonly isVoid: boolean;
  /** Empty while they must be kept. */
  readonly secrets: readonly Secret[];
  /** Where they will be shown, if they are kept. */
  readonly withheld: Text | undefined;
  /** Why a win scores nothing, if so. */
  readonly unscored: string | undefined;
  readonly points: number;
  /** Who won a crowd's game. */
  readonly winners: readonly Player[];
}

/** A game as screens get it. */
export interface Scene<Series = unknown> extends Omit<Game<Series>, 'secrets' | 'seed' | 'moves'> {
  readonly board: unknown;
  readonly finale?: Finale;
}

export function finaleOf(game: Game): Finale | undefined {
  const ending = endingOf(game);
  if (!ending) return undefined;
  const { kind, audience, format, options, moves } = game;
  const tally = kind.rules.tally(game);
  const isVoid =
    ending === 'voided' ||
    ending === 'suspended' ||
    (ending === 'gaveUp' ? isFreeToDrop(game) : format.isLive === true && moves.length === 0);
  const withheld = ending === 'won' ? undefined : format.withholds?.(game.series, ending);
  const unscored = kind.chosenWord?.(options)?.why ?? format.unscored?.(game);
  const won = ending === 'won';
  return {
    ...tally,
    ending,
    isVoid,
    secrets: isVoid || withheld !== undefined ? [] : game.secrets,
    withheld,
    unscored,
    points: won && unscored === undefined ? (game.score ?? winPoints(tally.misses)) : 0,
    winners: won && audience.isCrowd ? (kind.rules.winners?.(game) ?? playersOf(moves.slice(-1))) : [],
  };
}

/** The one place where a game's secrets are taken out, until it ends. */
export function sceneOf(game: Game): Scene {
  const finale = finaleOf(game);
  const safe = finale?.secrets.length ? game : withoutSpoilers(game);
  const { secrets, seed, moves, ...shown } = safe;
  return { board: game.kind.rules.board(safe), finale, ...shown };
}
