import { LRUCache } from 'lru-cache';
import { createRateLimit } from '../../runtime/rate-limit.js';

const MOST_INTERACTIONS = 60;
const WINDOW_MS = 10_000;
const REMEMBERED = 20_000;
/** Whoever floods is always among the latest, so forgetting the others costs nothing. */
const MEMBERS_WATCHED = 2000;

export type Admission = 'admitted' | 'duplicate' | 'tooFast';

/** Keeps out an event that is delivered twice, and a member who floods. A server's events all reach one process. */
export function createGate(): (interactionId: string, userId: string, at: Date) => Admission {
  const seen = new LRUCache<string, true>({ max: REMEMBERED });
  const interactions = createRateLimit(MOST_INTERACTIONS, WINDOW_MS, MEMBERS_WATCHED);
  return (interactionId, userId, at) => {
    if (seen.has(interactionId)) return 'duplicate';
    seen.set(interactionId, true);
    return interactions.spend(userId, at) ? 'admitted' : 'tooFast';
  };
}
