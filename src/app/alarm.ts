import { later, SECOND_MS } from '../base/calendar.js';

/** A process that overlaps this one, as in an upgrade, may save its part of the same events a little later. */
const WATCHFUL_MS = 30 * SECOND_MS;

/** Says when the sweep must look at the database, so that an idle bot lets a hosted one sleep. */
export interface Alarm {
  /** Wraps work that may make something due. No write has to report its own deadline, so none can forget to. */
  readonly after: <T>(work: Promise<T>) => Promise<T>;
  /** Once it rings, it does so until it is set again. */
  readonly rings: (now: Date) => boolean;
  /** To the earliest of these, or to never. */
  readonly set: (moments: readonly Date[]) => void;
}

export function createAlarm(): Alarm {
  let stirred = true;
  let watchfulUntil = new Date(0);
  let next = 0;
  return {
    after: (work) =>
      work.finally(() => {
        stirred = true;
      }),
    rings(now) {
      if (stirred || now.getTime() >= next) watchfulUntil = later(now, WATCHFUL_MS);
      stirred = false;
      if (now >= watchfulUntil) return false;
      next = 0;
      return true;
    },
    set(moments) {
      next = Math.min(...moments.map(Number));
    },
  };
}
