import type { Context } from '../app/context.js';
import { dayOf, type Period } from '../base/calendar.js';
import { PAGE_SIZE } from '../screen/paging.js';
import { inPlace, notice, type Reply } from '../screen/reply.js';
import { checkCanPost } from '../servers/access.js';
import { loadPreferences } from '../store/preferences.js';
import { loadServer } from '../store/servers.js';
import { loadPlace, loadPlaces, type Ladder } from '../store/standings.js';
import type { Discipline } from './disciplines.js';
import { publishedRanking, rankingMessage } from './ranking-view.js';

interface Asked {
  readonly only?: Discipline;
  readonly period: Period;
  readonly page: number;
  /** One that has ended, which is shown whole. */
  readonly season?: number;
}

async function ladderOf(
  { db, request: { serverId, at } }: Context,
  only: Discipline | undefined,
  period: Period,
): Promise<Ladder> {
  const { season, timeZone } = await loadServer(db, serverId);
  return { serverId, season, game: only?.name, period, day: dayOf(at, timeZone) };
}

export async function publishRanking(context: Context, { only, period }: Omit<Asked, 'page'>): Promise<Reply> {
  checkCanPost(context.request);
  const places = await loadPlaces(context.db, await ladderOf(context, only, period), 0, PAGE_SIZE);
  const message = publishedRanking(only, period, places, context.request.user.name);
  return { ...inPlace(notice('Ranking publicado no canal.')), post: { message } };
}

export async function showRanking(context: Context, asked: Asked): Promise<Reply> {
  const { only, page } = asked;
  const {
    db,
    request: { user, direct, web },
  } = context;
  const current = await ladderOf(context, only, asked.period);
  const isPast = asked.season !== undefined && asked.season < current.season;
  const ladder: Ladder = isPast ? { ...current, season: asked.season, period: 'sempre' } : current;
  const { period } = ladder;
  const [rows, own, { visual }] = await Promise.all([
    // One row more than a page tells whether there is a next one.
    loadPlaces(db, ladder, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1),
    loadPlace(db, ladder, user.id),
    loadPreferences(db, user.id),
  ]);
  // An old button can point past the end of a new month's ranking.
  if (rows.length === 0 && page > 1) return showRanking(context, { ...asked, page: 1 });
  const places = rows.slice(0, PAGE_SIZE);
  return inPlace({
    ...rankingMessage({
      only,
      period,
      page,
      hasNext: rows.length > PAGE_SIZE,
      places,
      own,
      season: ladder.season,
      isPast,
      canPublish: !direct,
      offersOptions: web !== undefined,
    }),
    visual,
  });
}
