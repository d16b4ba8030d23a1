import { LRUCache } from 'lru-cache';

/** Enough for a minute of a busy process. */
const REMEMBERED = 20_000;

export interface RateLimit {
  /** Counts one use, or returns false if the limit has been reached. */
  readonly spend: (who: string, at: Date) => boolean;
  /** Takes back the last use. */
  readonly refund: (who: string) => void;
}

/** Allows each caller `most` uses in any period of `windowMs`. */
export function createRateLimit(most: number, windowMs: number, remembered = REMEMBERED): RateLimit {
  const spent = new LRUCache<string, number[]>({ max: remembered });
  return {
    spend(who, at) {
      const times = (spent.get(who) ?? []).filter((time) => Math.abs(at.getTime() - time) < windowMs);
      if (times.length >= most) return false;
      // `concat` saves memory: a spread would reserve 16 spare slots in each of these thousands of arrays.
      spent.set(who, times.concat(at.getTime()));
      return true;
    },
    refund: (who) => void spent.get(who)?.pop(),
  };
}
