import { LRUCache } from 'lru-cache';

const MOST_INTERACTIONS = 60;
const WINDOW_MS = 10_000;
/** Sized for a minute of a busy process; nothing here matters after a restart. */
const REMEMBERED = 20_000;

export type Admission = 'admitted' | 'duplicate' | 'tooFast';

/** Keeps out an event that is delivered twice, and a member who floods. A server's events all reach one process. */
export function createGate(): (interactionId: string, userId: string, at: Date) => Admission {
  const seen = new LRUCache<string, true>({ max: REMEMBERED });
  const recent = new LRUCache<string, number[]>({ max: REMEMBERED });
  return (interactionId, userId, at) => {
    if (seen.has(interactionId)) return 'duplicate';
    seen.set(interactionId, true);

    const times = (recent.get(userId) ?? []).filter((time) => Math.abs(at.getTime() - time) < WINDOW_MS);
    if (times.length >= MOST_INTERACTIONS) return 'tooFast';
    // A spread would leave room for 16 more in each of these thousands of arrays.
    recent.set(userId, times.concat(at.getTime()));
    return 'admitted';
  };
}
