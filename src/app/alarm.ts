import { later, MINUTE_MS, SECOND_MS } from '../base/calendar.js';
import type { Scope } from '../screen/app.js';

/** A process that overlaps this one, as in an upgrade, may save its part of the same events a little later. */
const WATCHFUL_MS = 30 * SECOND_MS;
const SHORTEST_SLEEP_MS = MINUTE_MS;

/** Says when a sweep must look at the database, so that an idle bot lets a hosted one sleep. */
export interface Alarm {
  /** Once it rings, it does so until it is set again. */
  readonly rings: (now: Date) => boolean;
  /** Since when it has been asked this with no long gap. */
  readonly awakeSince: (now: Date) => Date;
  /** To the earliest of these, or to never. */
  readonly set: (moments: readonly Date[]) => void;
}

export interface Alarms {
  /** Wraps work that may make something due. No write has to report its own deadline, so none can forget to. */
  readonly after: <T>(work: Promise<T>) => Promise<T>;
  /** Discord and the page can share a process, and each has its own agenda. */
  readonly of: (scope: Scope) => Alarm;
}

function createAlarm(workDone: () => number): Alarm {
  let workSeen: number | undefined;
  let watchfulUntil = new Date(0);
  let next = 0;
  let [awakeSince, askedAt] = [new Date(0), new Date(0)];
  return {
    awakeSince(now) {
      if (now > later(askedAt, SHORTEST_SLEEP_MS)) awakeSince = now;
      askedAt = now;
      return awakeSince;
    },
    rings(now) {
      if (workSeen !== workDone() || now.getTime() >= next) watchfulUntil = later(now, WATCHFUL_MS);
      workSeen = workDone();
      if (now >= watchfulUntil) return false;
      next = 0;
      return true;
    },
    set(moments) {
      next = Math.min(...moments.map(Number));
    },
  };
}

export function createAlarms(): Alarms {
  const alarms = new Map<string, Alarm>();
  let workDone = 0;
  return {
    after: (work) => work.finally(() => workDone++),
    of(scope) {
      const key = JSON.stringify(scope);
      const alarm = alarms.get(key) ?? createAlarm(() => workDone);
      alarms.set(key, alarm);
      return alarm;
    },
  };
}
