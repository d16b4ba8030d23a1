import type { StoredGame } from '../play/game.js';

export interface OwnPart extends Pick<
  StoredGame,
  'id' | 'serverId' | 'kind' | 'variant' | 'audience' | 'format' | 'startedAt' | 'endedAt'
> {
  readonly words: readonly string[];
  readonly guesses: readonly string[];
}

/** What is kept about one player, as they may download it. */
export interface PlayerData {
  readonly games: readonly OwnPart[];
  readonly names: readonly {
    readonly serverId: string;
    readonly name: string;
    readonly handle: string | null;
    readonly roleIds: readonly string[];
  }[];
  readonly results: readonly { readonly gameId: string; readonly points: number; readonly won: boolean }[];
  readonly enrolment: {
    readonly name: string;
    readonly joinedAt: Date;
    readonly classroom: { readonly name: string };
  } | null;
  /** Their sessions on the page. */
  readonly visits: readonly { readonly serverId: string; readonly name: string; readonly expiresAt: Date }[];
  readonly challenges: readonly { readonly serverId: string; readonly kind: string; readonly deadline: Date }[];
}

/** Leaves out other members' guesses, and the words of a game that is open, was dropped unplayed or can still be played by others. */
export function ownPartOf(game: StoredGame, userId: string, at: Date): OwnPart {
  const { id, serverId, kind, variant, audience, format, startedAt, endedAt, moves, secrets } = game;
  // Another class may be taking the same test.
  const wasMissedInTest = format === 'challenge' && !game.score;
  const isLive = wasMissedInTest || (game.attempt !== null && game.deadline !== null && game.deadline > at);
  return {
    id,
    serverId,
    kind,
    variant,
    audience,
    format,
    startedAt,
    endedAt,
    words: endedAt && moves.length > 0 && !isLive ? secrets.map(({ word }) => word) : [],
    guesses: moves.filter(({ by }) => !by || by.id === userId).map(({ guess }) => guess),
  };
}
