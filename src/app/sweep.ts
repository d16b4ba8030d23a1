// What happens with nobody asking. Every step is a compare-and-swap, so several processes can sweep at once.
import { DAY_MS, later } from '../base/calendar.js';
import { certainTime, type Clock, momentOn } from '../base/clock.js';
import { wakeCards } from '../formats/challenge/wake.js';
import { dueRecaps } from '../formats/daily/recap.js';
import { HEARTBEAT_MS, keepMatchesRunning } from '../formats/match/outage.js';
import { wakeGames } from '../play/wake.js';
import type { App, Scope } from '../screen/app.js';
import type { Announcement, Edit } from '../screen/reply.js';
import { loadAgenda, type Agenda } from '../store/agenda.js';
import { deleteExpiredAttempts } from '../store/attempts.js';
import { deleteExpiredOffers } from '../store/entries.js';
import { deleteExpiredImports } from '../store/imports.js';
import { deleteSomeOfServer, serverRemovedBefore } from '../store/servers.js';
import { forgetExpiredVisits } from '../visitors/passes.js';
import type { Alarms } from './alarm.js';
import type { Services } from './context.js';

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
  { dueAt: ({ pass }) => pass, run: ({ db, certain }) => forgetExpiredVisits(db, certain) },
];

export function sweeper(services: Services, alarms: Alarms): App['sweep'] {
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
