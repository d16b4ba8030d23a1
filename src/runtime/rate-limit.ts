import { LRUCache } from 'lru-cache';

/** Sized for a minute of a busy process; nothing here matters after a restart. */
const REMEMBERED = 20_000;

export interface RateLimit {
  /** False, with nothing spent, if there is none left. */
  readonly spend: (who: string, at: Date) => boolean;
  /** Gives back the last one spent. */
  readonly refund: (who: string) => void;
}

/** So many times for each, in any stretch of `windowMs`. */
export function createRateLimit(most: number, windowMs: number, remembered = REMEMBERED): RateLimit {
  const spent = new LRUCache<string, number[]>({ max: remembered });
  return {
    spend(who, at) {
      const times = (spent.get(who) ?? []).filter((time) => Math.abs(at.getTime() - time) < windowMs);
      if (times.length >= most) return false;
      // A spread would leave room for 16 more in each of these thousands of arrays.
      spent.set(who, times.concat(at.getTime()));
      return true;
    },
    refund: (who) => void spent.get(who)?.pop(),
  };
}
