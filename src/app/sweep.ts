// What happens with nobody asking. Every step is a compare-and-swap, so several processes can sweep at once.
import { DAY_MS, later } from '../base/calendar.js';
import { wakeCards } from '../formats/challenge/wake.js';
import { dueRecaps } from '../formats/daily/recap.js';
import { wakeGames } from '../play/wake.js';
import type { App, Scope } from '../screen/app.js';
import type { Announcement, Edit } from '../screen/reply.js';
import type { Clock } from '../screen/request.js';
import { loadAgenda, type Agenda } from '../store/agenda.js';
import { deleteExpiredOffers } from '../store/entries.js';
import { deleteExpiredImports } from '../store/imports.js';
import { deleteExpiredAttempts } from '../store/attempts.js';
import { deleteSomeOfServer, serverRemovedBefore } from '../store/servers.js';
import { forgetExpiredVisits } from '../visitors/passes.js';
import type { Alarms } from './alarm.js';
import type { Services } from './context.js';

const KEPT_AFTER_REMOVAL_MS = 30 * DAY_MS;

interface Sweep extends Services {
  readonly scope: Scope;
  readonly clock: Clock;
  readonly now: Date;
}

/** A kind of thing that falls due. `run` must move or clear the moments that it has dealt with. */
interface Chore {
  readonly dueAt: (agenda: Agenda) => Date | null;
  readonly run: (sweep: Sweep) => AsyncIterable<Edit | Announcement> | Promise<void>;
}

async function deleteRemoved({ db, scope, now }: Sweep): Promise<void> {
  const id = await serverRemovedBefore(db, later(now, -KEPT_AFTER_REMOVAL_MS), scope);
  if (id !== undefined) await deleteSomeOfServer(db, id);
}

const CHORES: readonly Chore[] = [
  { dueAt: ({ game }) => game, run: (sweep) => wakeGames(sweep, sweep.scope, sweep.clock) },
  { dueAt: ({ card }) => card, run: (sweep) => wakeCards(sweep, sweep.scope, sweep.clock) },
  { dueAt: ({ recap }) => recap, run: (sweep) => dueRecaps(sweep, sweep.scope, sweep.now) },
  { dueAt: ({ removal }) => removal && later(removal, KEPT_AFTER_REMOVAL_MS), run: deleteRemoved },
  { dueAt: ({ offer }) => offer, run: ({ db, now }) => deleteExpiredOffers(db, now) },
  { dueAt: ({ upload }) => upload, run: ({ db, now }) => deleteExpiredImports(db, now) },
  { dueAt: ({ attempt }) => attempt, run: ({ db, now }) => deleteExpiredAttempts(db, now) },
  { dueAt: ({ pass }) => pass, run: ({ db, now }) => forgetExpiredVisits(db, now) },
];

export function sweeper(services: Services, alarms: Alarms): App['sweep'] {
  return async function* sweep(clock, scope) {
    const now = clock();
    const alarm = alarms.of(scope);
    if (!alarm.rings(now)) return;
    const agenda = await loadAgenda(services.db, scope);
    // What is due now leaves the alarm in the past, so the next sweep reads whatever this one changes.
    alarm.set(CHORES.flatMap(({ dueAt }) => dueAt(agenda) ?? []));

    for (const { dueAt, run } of CHORES) {
      const moment = dueAt(agenda);
      if (!moment || moment > now) continue;
      const work = run({ ...services, scope, clock, now });
      if (Symbol.asyncIterator in work) yield* work;
      else await work;
    }
  };
}
