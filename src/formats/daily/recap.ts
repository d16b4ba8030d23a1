import { addDays, dayOf, momentOf, type Day } from '../../base/calendar.js';
import type { ServerSettings } from '../../servers/settings.js';
import { dayStreaks, type Recap } from '../../scores/results.js';
import { loadDailyWord, setRecapped } from '../../store/daily-words.js';
import { loadDailyResults, loadDaysSolved } from '../../store/results.js';
import { updateServer } from '../../store/servers.js';
import { atomically, type Db } from '../../store/store.js';

const RECAP_HOUR = 8;

export function nextRecapAt(now: Date, timeZone: string): Date {
  const today = dayOf(now, timeZone);
  const todays = momentOf(today, RECAP_HOUR, timeZone);
  return todays > now ? todays : momentOf(addDays(today, 1), RECAP_HOUR, timeZone);
}

async function loadRecap(db: Db, serverId: string, day: Day): Promise<Recap | undefined> {
  const word = await loadDailyWord(db, serverId, day);
  const results = await loadDailyResults(db, serverId, day);
  if (!word || results.length === 0) return undefined;
  const solved = (await loadDaysSolved(db, serverId, day)).map((solvedOn) => ({ day: solvedOn, won: true }));
  return { ...word, results, streak: dayStreaks(solved, addDays(day, 1)).current };
}

/** Yesterday's recap, for the one caller that gets to post it. It is claimed before posting, so never posted twice. */
export async function claimRecap(db: Db, { id, timeZone }: ServerSettings, now: Date): Promise<Recap | undefined> {
  const today = dayOf(now, timeZone);
  // After a long stop a recap can fall due in the small hours, when yesterday's word is still in play.
  const recap = now >= momentOf(today, RECAP_HOUR, timeZone) ? await loadRecap(db, id, addDays(today, -1)) : undefined;
  return atomically(db, async (tx) => {
    await updateServer(tx, id, { recapAt: nextRecapAt(now, timeZone) });
    return recap && (await setRecapped(tx, id, recap.day, true)) ? recap : undefined;
  });
}
