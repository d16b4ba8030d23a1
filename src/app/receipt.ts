import type { Day } from '../base/calendar.js';
import type { Receipt } from '../screen/reply.js';

/** What a post was, for when the front end says how it went. */
export type Posted =
  | { readonly about: 'board'; readonly gameId: string; readonly version: number; readonly sentAt: number }
  | { readonly about: 'share'; readonly gameId: string }
  /** A challenge's first card, or any later change to it. */
  | { readonly about: 'challenge' | 'card'; readonly challengeId: string }
  | { readonly about: 'recap'; readonly serverId: string; readonly day: Day };

export const receiptOf = (posted: Posted): Receipt => posted;
