// What happens in a server at 08:00: the day's post and, once a month has ended, its podium and its champion's role.

import { addDays, DAY_MS, dayOf, later, momentOf, nextHour } from '../base/calendar.js';
import type { Scope } from '../screen/app.js';
import { present } from '../screen/text.js';
import { createPost, type PostKey, updatePost } from '../store/posts.js';
import { lastDayPlayed } from '../store/results.js';
import { claimServer, serversDue, type ServerSettings } from '../store/servers.js';
import { loadChampions } from '../store/standings.js';
import { atomically, type Db, type Transaction } from '../store/store.js';
import { lastEndedMonth, MORNING_HOUR, pastLadder } from './champions.js';

const DAYS_BEFORE_PAUSE = 7;
/** The rest waits for the scheduler's next run, so that a countdown is never kept waiting by a backlog. */
const SERVERS_AT_ONCE = 20;
const DAY_POST_KEPT_MS = 3 * DAY_MS;
/** Until the next one, for as long as an editor's corrections may still change who holds the role. */
const PODIUM_KEPT_MS = 32 * DAY_MS;

const nextMorning = (now: Date, timeZone: string): Date => nextHour(MORNING_HOUR, now, timeZone);

/** False if the server has no channel that works. */
export async function queuePost(
  db: Db | Transaction,
  { id: serverId, postChannelId: channelId, postProblem }: ServerSettings,
  { kind, subject }: Pick<PostKey, 'kind' | 'subject'>,
  now: Date,
): Promise<boolean> {
  if (channelId === null || postProblem !== null) return false;
  const [ownerId, keptMs] = kind === 'day' ? [channelId, DAY_POST_KEPT_MS] : ['', PODIUM_KEPT_MS];
  await createPost(db, { serverId, kind, subject, ownerId, channelId, dueAt: now, expiresAt: later(now, keptMs) });
  return true;
}

async function openDay(db: Db, server: ServerSettings, now: Date): Promise<void> {
  const { id, timeZone, lastMonth, postChosenOn, championRoleId, championProblem } = server;
  const [today, month] = [dayOf(now, timeZone), lastEndedMonth(now, timeZone)];
  // After a long stop this can fall due in the small hours.
  const isMorning = now >= momentOf(today, MORNING_HOUR, timeZone);
  // With no record of one, as after an upgrade, the last month ended long ago.
  const isNewMonth = lastMonth !== null && month > lastMonth;
  const hasPodium = isNewMonth && (await loadChampions(db, await pastLadder(db, server, 'mes', month))).length > 0;
  const activeDays = present(postChosenOn, await lastDayPlayed(db, { serverId: id }));
  const postPaused = activeDays.every((day) => day < addDays(today, -DAYS_BEFORE_PAUSE));
  const rolesAreDue = championRoleId !== null && (isNewMonth || championProblem !== null);

  await atomically(db, async (tx) => {
    const done = isMorning
      ? { lastMonth: month, postPaused, ...(rolesAreDue && { rolesDueAt: now }) }
      : { lastMonth: lastMonth ?? month };
    const isClaimed = await claimServer(tx, id, 'morningAt', now, { ...done, morningAt: nextMorning(now, timeZone) });
    if (!isClaimed || !isMorning) return;
    // A post that was made in the small hours can now tell of yesterday.
    await updatePost(
      tx,
      { serverId: id, kind: 'day', subject: today, ownerId: server.postChannelId ?? '' },
      { dueAt: now },
      { dueAt: null },
    );
    if (hasPodium) await queuePost(tx, server, { kind: 'month', subject: month }, later(now, -1));
    if (!postPaused) await queuePost(tx, server, { kind: 'day', subject: today }, now);
  });
}

export async function openDueDays(db: Db, scope: Scope, now: Date): Promise<void> {
  for (const server of await serversDue(db, 'morningAt', now, scope, SERVERS_AT_ONCE)) await openDay(db, server, now);
}
