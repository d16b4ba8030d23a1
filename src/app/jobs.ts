// The scheduler: work that no request asks for. Every step is a compare-and-swap, so several processes can run it at once.
import { DAY_MS, later, MINUTE_MS, SECOND_MS } from '../base/calendar.js';
import { certainTime, type Clock, momentOn } from '../base/clock.js';
import { endExpiredSessions } from '../classroom/sessions.js';
import { dueHandovers } from '../community/champion-role.js';
import { openDueDays } from '../community/morning.js';
import { duePosts } from '../community/posts.js';
import { dueReminders } from '../community/reminders.js';
import { updateDueChallenges } from '../formats/due.js';
import { HEARTBEAT_MS, keepMatchesRunning, SHORTEST_OUTAGE_MS } from '../formats/match/match.js';
import { updateDueGames } from '../play/due.js';
import type { Services } from '../play/model.js';
import type { App, Due, Scope } from '../screen/app.js';
import { deleteExpired, type DueTimes, loadDueTimes } from '../store/due.js';
import { deleteSomeOfServer, serverRemovedBefore } from '../store/servers.js';

/** A process that overlaps this one, as in an upgrade, may save its part of the same events a little later. */
const KEEP_LOOKING_MS = 30 * SECOND_MS;
/** A longer gap between two runs means that the program was off or asleep. */
const LONGEST_GAP_MS = MINUTE_MS;
const KEPT_AFTER_REMOVAL_MS = 30 * DAY_MS;

interface Run extends Services {
  readonly scope: Scope;
  readonly clock: Clock;
  readonly now: Date;
  /** When the program last started, or woke from sleep. */
  readonly runningSince: Date;
  /** The time to use for deleting, which a jump of the clock has not moved. */
  readonly certain: Date;
}

/** A kind of thing that falls due. `run` must move or clear the moments that it has dealt with. */
interface Job {
  readonly dueAt: (times: DueTimes, now: Date) => Date | null;
  readonly run: (run: Run) => AsyncIterable<Due> | Promise<void>;
}

async function deleteRemoved({ db, scope, certain }: Run): Promise<void> {
  const id = await serverRemovedBefore(db, later(certain, -KEPT_AFTER_REMOVAL_MS), scope);
  if (id !== undefined) await deleteSomeOfServer(db, id);
}

const JOBS: readonly Job[] = [
  {
    dueAt: ({ match }, now) => match && (match > later(now, SHORTEST_OUTAGE_MS) ? now : later(match, HEARTBEAT_MS)),
    run: ({ db, scope, clock }) => keepMatchesRunning(db, scope, momentOn(clock)),
  },
  { dueAt: ({ game }) => game, run: (run) => updateDueGames(run, run.scope, run.clock) },
  { dueAt: ({ card }) => card, run: (run) => updateDueChallenges(run, run.scope, run.clock, run.runningSince) },
  { dueAt: ({ morning }) => morning, run: ({ db, scope, now }) => openDueDays(db, scope, now) },
  { dueAt: ({ post }) => post, run: (run) => duePosts(run, run.scope, run.clock) },
  { dueAt: ({ roles }) => roles, run: ({ db, scope, now }) => dueHandovers(db, scope, now) },
  { dueAt: ({ reminder }) => reminder, run: (run) => dueReminders(run, run.scope, run.now) },
  { dueAt: ({ oldPost }) => oldPost, run: ({ db, certain }) => deleteExpired(db, 'Post', certain) },
  { dueAt: ({ removal }) => removal && later(removal, KEPT_AFTER_REMOVAL_MS), run: deleteRemoved },
  { dueAt: ({ offer }) => offer, run: ({ db, certain }) => deleteExpired(db, 'Batch', certain) },
  { dueAt: ({ upload }) => upload, run: ({ db, certain }) => deleteExpired(db, 'Import', certain) },
  { dueAt: ({ attempt }) => attempt, run: ({ db, certain }) => deleteExpired(db, 'SpentAttempt', certain) },
  { dueAt: ({ session }) => session, run: ({ db, certain }) => endExpiredSessions(db, certain) },
];

/** What the scheduler remembers of one scope, so that it sends no query while idle and a hosted database can sleep. */
interface Schedule {
  lastRunAt: Date;
  runningSince: Date;
  nextDueMs: number;
  lookUntil: Date;
  writesSeen?: number;
}

interface Scheduler extends Pick<App, 'runDueJobs'> {
  /** Wraps work that may make something due. No write has to report its own deadline, so none can forget to. */
  readonly after: <T>(work: Promise<T>) => Promise<T>;
}

export function createScheduler(services: Services): Scheduler {
  // Discord and the page can share a process, and each has its own scope.
  const schedules = new Map<string, Schedule>();
  let writes = 0;

  async function* runDueJobs(clock: Clock, scope: Scope): AsyncIterable<Due> {
    const [now, key] = [clock.now(), JSON.stringify(scope)];
    const schedule = schedules.get(key) ?? { lastRunAt: now, runningSince: now, nextDueMs: 0, lookUntil: now };
    schedules.set(key, schedule);
    if (now > later(schedule.lastRunAt, LONGEST_GAP_MS)) schedule.runningSince = now;
    if (schedule.writesSeen !== writes || now.getTime() >= schedule.nextDueMs)
      schedule.lookUntil = later(now, KEEP_LOOKING_MS);
    [schedule.lastRunAt, schedule.writesSeen] = [now, writes];
    if (now >= schedule.lookUntil) return;

    // If the query fails, the next run tries again.
    schedule.nextDueMs = 0;
    const times = await loadDueTimes(services.db, scope);
    schedule.nextDueMs = Math.min(...JOBS.map(({ dueAt }) => Number(dueAt(times, now) ?? Infinity)));

    const { runningSince } = schedule;
    for (const { run } of JOBS.filter(({ dueAt }) => (dueAt(times, now) ?? Infinity) <= now)) {
      const work = run({ ...services, scope, clock, now, runningSince, certain: certainTime({ at: now, clock }) });
      if (Symbol.asyncIterator in work) yield* work;
      else await work;
    }
  }

  return { runDueJobs, after: (work) => work.finally(() => writes++) };
}
