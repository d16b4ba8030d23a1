import type { Context } from '../app/context.js';
import { dayOf } from '../base/calendar.js';
import type { Reply } from '../screen/reply.js';
import { loadMemberName } from '../store/members.js';
import { loadPreferences } from '../store/preferences.js';
import { loadResults } from '../store/results.js';
import { loadServer } from '../store/servers.js';
import { loadPlace } from '../store/standings.js';
import { disciplinesOf, type Discipline } from './disciplines.js';
import { dayStreaks, totalsOf, winStreaks } from './results.js';
import { noStatsMessage, statsMessage } from './stats-view.js';

export async function showStats(
  { db, kinds, request: { serverId, user, at } }: Context,
  { memberId, only }: { memberId?: string; only?: Discipline },
): Promise<Reply> {
  const userId = memberId ?? user.id;
  const [history, { timeZone, season }] = await Promise.all([
    loadResults(db, serverId, userId),
    loadServer(db, serverId),
  ]);
  const day = dayOf(at, timeZone);
  const counted = history.filter(({ game }) => !only || game === only.name);
  const tracks = disciplinesOf(kinds).flatMap((discipline) => {
    const results = counted.filter(({ game }) => game === discipline.name);
    return results.length > 0
      ? { ...discipline, results, streaks: discipline.isDaily ? dayStreaks(results, day) : undefined }
      : [];
  });
  const [featured] = tracks.toSorted((a, b) => b.results.length - a.results.length);
  if (!featured) return { message: noStatsMessage(userId === user.id, only) };

  const [name = '', standing, { visual }] = await Promise.all([
    userId === user.id ? user.name : loadMemberName(db, serverId, userId),
    loadPlace(db, { serverId, season, game: only?.name, period: 'mes', day }, userId),
    loadPreferences(db, user.id),
  ]);
  const figures = {
    totals: totalsOf(counted),
    winStreaks: only?.isDaily ? undefined : winStreaks(counted),
    place: standing?.place,
  };
  return { message: { ...statsMessage({ name, otherId: memberId, only, tracks, featured, ...figures }), visual } };
}
