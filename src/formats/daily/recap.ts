import type { Services } from '../../app/context.js';
import { receiptOf } from '../../app/receipt.js';
import { addDays, dayOf, later, MINUTE_MS, momentOf, type Day } from '../../base/calendar.js';
import { dayStreaks } from '../../scores/results.js';
import type { Scope } from '../../screen/app.js';
import type { Announcement, PostFailure } from '../../screen/reply.js';
import type { ServerSettings } from '../../servers/settings.js';
import { loadDailyWords, loadDaysSolved, setRecapped } from '../../store/daily-words.js';
import { loadOutcomes } from '../../store/results.js';
import { serversDueForRecap, updateServer } from '../../store/servers.js';
import { atomically, type Db } from '../../store/store.js';
import { dailiesOf } from './dailies.js';
import { NAMES_A_LINE, recapMessage, type Recap } from './recap-view.js';

const RECAP_HOUR = 8;
/** The rest waits for the next sweep, so that a countdown is never kept waiting by a backlog. */
const RECAPS_A_SWEEP = 20;

export function nextRecapAt(now: Date, timeZone: string): Date {
  const today = dayOf(now, timeZone);
  const todays = momentOf(today, RECAP_HOUR, timeZone);
  return todays > now ? todays : momentOf(addDays(today, 1), RECAP_HOUR, timeZone);
}

async function loadRecap({ db, kinds }: Services, serverId: string, day: Day): Promise<Recap | undefined> {
  const dailies = dailiesOf(kinds);
  const names = dailies.map(({ name }) => name);
  const drawn = await loadDailyWords(db, serverId, day);
  const outcomes = await loadOutcomes(db, serverId, names, day, NAMES_A_LINE);
  const games = dailies.flatMap(({ name, label, variant }) => {
    const words = drawn.find((one) => one.variant === variant.name);
    return words ? { ...words, label, outcomes: outcomes.filter(({ game }) => game === name) } : [];
  });
  if (outcomes.length === 0) return undefined;
  const solved = (await loadDaysSolved(db, serverId, names, day)).map((solvedOn) => ({ day: solvedOn, won: true }));
  return { day, games, streak: dayStreaks(solved, addDays(day, 1)).current };
}

/** Yesterday's recap, for the one caller that gets to post it. It is claimed before posting, so never posted twice. */
async function claimRecap(services: Services, { id, timeZone }: ServerSettings, now: Date): Promise<Recap | undefined> {
  const today = dayOf(now, timeZone);
  // After a long stop a recap can fall due in the small hours, when yesterday's words are still in play.
  const isMorning = now >= momentOf(today, RECAP_HOUR, timeZone);
  const recap = isMorning ? await loadRecap(services, id, addDays(today, -1)) : undefined;
  return atomically(services.db, async (tx) => {
    await updateServer(tx, id, { recapAt: nextRecapAt(now, timeZone) });
    return recap && (await setRecapped(tx, id, recap.day, true)) ? recap : undefined;
  });
}

export async function* dueRecaps(services: Services, scope: Scope, now: Date): AsyncGenerator<Announcement> {
  for (const server of await serversDueForRecap(services.db, now, scope, RECAPS_A_SWEEP)) {
    const recap = await claimRecap(services, server, now);
    if (!recap || server.recapChannelId === null) continue;
    yield {
      channelId: server.recapChannelId,
      key: `${server.id}:${recap.day}`,
      message: recapMessage(recap),
      receipt: receiptOf({ about: 'recap', serverId: server.id, day: recap.day }),
    };
  }
}

export async function recapFailed(
  db: Db,
  { serverId, day }: { serverId: string; day: Day },
  failure: PostFailure,
  now: Date,
): Promise<void> {
  await setRecapped(db, serverId, day, false);
  const retry = { recapAt: later(now, MINUTE_MS) };
  await updateServer(db, serverId, failure === 'temporary' ? retry : { recapAt: null, recapProblem: failure });
}
