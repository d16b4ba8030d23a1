// What happens with nobody asking. Every step is a compare-and-swap, so several processes can sweep at once.
import type { Services } from '../access/context.js';
import { DAY_MS, later, MINUTE_MS, SECOND_MS } from '../base/calendar.js';
import { certainTime, type Clock, momentOn } from '../base/clock.js';
import { endExpiredSessions } from '../classroom/sessions.js';
import { dueRecaps } from '../community/recap.js';
import { wakeCards } from '../formats/due.js';
import { HEARTBEAT_MS, keepMatchesRunning } from '../formats/match/match.js';
import { wakeGames } from '../play/due.js';
import type { App, Scope } from '../screen/app.js';
import type { Announcement, Edit } from '../screen/reply.js';
import { type Agenda, loadAgenda } from '../store/due.js';
import { deleteExpiredOffers } from '../store/entries.js';
import { deleteExpiredAttempts } from '../store/games.js';
import { deleteExpiredImports } from '../store/imports.js';
import { deleteSomeOfServer, serverRemovedBefore } from '../store/servers.js';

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

const KEPT_AFTER_REMOVAL_MS = 30 * DAY_MS;

interface Sweep extends Services {
  readonly scope: Scope;
  readonly clock: Clock;
  readonly now: Date;
  /** When the program last started, or woke from sleep. */
  readonly awakeSince: Date;
  /** For deleting. */
  readonly certain: Date;
}

/** A kind of thing that falls due. `run` must move or clear the moments that it has dealt with. */
interface Chore {
  readonly dueAt: (agenda: Agenda) => Date | null;
  readonly run: (sweep: Sweep) => AsyncIterable<Edit | Announcement> | Promise<void>;
}

async function deleteRemoved({ db, scope, certain }: Sweep): Promise<void> {
  const id = await serverRemovedBefore(db, later(certain, -KEPT_AFTER_REMOVAL_MS), scope);
  if (id !== undefined) await deleteSomeOfServer(db, id);
}

const CHORES: readonly Chore[] = [
  {
    dueAt: ({ match }) => match && later(match, HEARTBEAT_MS),
    run: ({ db, scope, clock }) => keepMatchesRunning(db, scope, momentOn(clock)),
  },
  { dueAt: ({ game }) => game, run: (sweep) => wakeGames(sweep, sweep.scope, sweep.clock) },
  { dueAt: ({ card }) => card, run: (sweep) => wakeCards(sweep, sweep.scope, sweep.clock, sweep.awakeSince) },
  { dueAt: ({ recap }) => recap, run: (sweep) => dueRecaps(sweep, sweep.scope, sweep.now) },
  { dueAt: ({ removal }) => removal && later(removal, KEPT_AFTER_REMOVAL_MS), run: deleteRemoved },
  { dueAt: ({ offer }) => offer, run: ({ db, certain }) => deleteExpiredOffers(db, certain) },
  { dueAt: ({ upload }) => upload, run: ({ db, certain }) => deleteExpiredImports(db, certain) },
  { dueAt: ({ attempt }) => attempt, run: ({ db, certain }) => deleteExpiredAttempts(db, certain) },
  { dueAt: ({ pass }) => pass, run: ({ db, certain }) => endExpiredSessions(db, certain) },
];

export function sweeper(services: Services, alarms: Alarms): App['runDueJobs'] {
  return async function* sweep(clock, scope) {
    const now = clock.now();
    const alarm = alarms.of(scope);
    const awakeSince = alarm.awakeSince(now);
    if (!alarm.rings(now)) return;
    const agenda = await loadAgenda(services.db, scope);
    // What is due now leaves the alarm in the past, so the next sweep reads whatever this one changes.
    alarm.set(CHORES.flatMap(({ dueAt }) => dueAt(agenda) ?? []));

    for (const { dueAt, run } of CHORES) {
      const moment = dueAt(agenda);
      if (!moment || moment > now) continue;
      const work = run({ ...services, scope, clock, now, awakeSince, certain: certainTime({ at: now, clock }) });
      if (Symbol.asyncIterator in work) yield* work;
      else await work;
    }
  };
}
