import { MINUTE_MS } from '../base/calendar.js';
import { NOBODY, type Player } from '../games/rules.js';
import type { Request } from '../screen/request.js';
import type { Text } from '../screen/text.js';

/** Who may move in a game, who sees it, and who wins it. */
export interface Audience {
  readonly name: string;
  /** Anyone in the channel moves, on a public board, and each move is signed. */
  readonly isCrowd: boolean;
  /** How long a game with no time limit lasts without a move. */
  readonly idleMs?: number;
  /** Whose game a request would be playing. */
  ownerOf(request: Pick<Request, 'user' | 'channelId'>): string;
  title(label: string): Text;
  /** Whose statistics a finished game goes to. */
  credited(starter: Player, winners: readonly Player[]): readonly Player[];
}

const player: Audience = {
  name: 'player',
  isCrowd: false,
  ownerOf: ({ user }) => user.id,
  title: (label) => label,
  credited: (starter) => [starter],
};

/** Just under the 15 minutes for which a message can be edited, so that the board can still say that it expired. */
export const EDITABLE_MS = 14 * MINUTE_MS;

const channel: Audience = {
  name: 'channel',
  isCrowd: true,
  idleMs: EDITABLE_MS,
  ownerOf: ({ channelId }) => channelId,
  title: (label) => `${label} em grupo`,
  // A loss is nobody's, and is kept only for the report of words missed.
  credited(_starter, winners) {
    const named = winners.filter(({ id }) => id !== NOBODY.id);
    return winners.length > 0 ? named : [NOBODY];
  },
};

export const AUDIENCES = { player, channel } as const;
