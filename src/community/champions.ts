// How each month and each season ended.

import type { Context } from '../access/context.js';
import { addDays, type Day, dayOf, endOfPrevious, momentOf, periodStart, showMonth } from '../base/calendar.js';
import { PLAY_BUTTON } from '../formats/daily/dailies.js';
import { aside, heading, paragraph, placesBlock, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { pageButtons, pageNumber, pageOf } from '../screen/paging.js';
import { type Button, inPlace, type Message, PODIUM_PLACES, type Reply } from '../screen/reply.js';
import { rich, strong } from '../screen/text.js';
import { capitalised, count, list } from '../screen/wording.js';
import { firstDayPlayed } from '../store/results.js';
import { loadServer, type ServerSettings } from '../store/servers.js';
import { type Ladder, loadChampions, loadPlaces, seasonAt } from '../store/standings.js';
import type { Db } from '../store/store.js';

const TITLES_A_PAGE = 6;
const MOST_ON_PODIUM = 15;

type Title = { readonly month: Day } | { readonly season: number };

const nameOf = (title: Title): string => ('month' in title ? showMonth(title.month) : `temporada ${title.season}`);

export const CHAMPIONS_BUTTON: Button = { label: 'Campeões', call: call('ranking', { acao: 'campeoes' }) };

export const MORNING_HOUR = 8;

/** The first day of the last month that is over. Its last daily is in play until the next morning. */
export function lastEndedMonth(now: Date, timeZone: string): Day {
  const today = dayOf(now, timeZone);
  const day = now < momentOf(today, MORNING_HOUR, timeZone) ? addDays(today, -1) : today;
  return periodStart('mes', endOfPrevious('mes', day));
}

/** The ranking of the week or month that starts on `start`, in the season that it ended in. */
export async function pastLadder(
  db: Db,
  server: ServerSettings,
  period: 'semana' | 'mes',
  start: Day,
): Promise<Ladder> {
  const next = periodStart(period, addDays(start, period === 'mes' ? 31 : 7));
  const season =
    server.season > 1 ? await seasonAt(db, server.id, addDays(next, -1), momentOf(next, 0, server.timeZone)) : 1;
  return { serverId: server.id, season: season ?? server.season, game: undefined, period, day: start };
}

function ladderOf(db: Db, server: ServerSettings, title: Title): Promise<Ladder> | Ladder {
  if ('month' in title) return pastLadder(db, server, 'mes', title.month);
  return { serverId: server.id, season: title.season, game: undefined, period: 'sempre', day: '' };
}

export async function drawPodium(db: Db, server: ServerSettings, title: Title): Promise<Message> {
  const places = await loadPlaces(db, await ladderOf(db, server, title), 0, MOST_ON_PODIUM + 1);
  const podium = places.filter(({ place }) => place <= PODIUM_PLACES);
  return {
    blocks: stack(
      heading(`🏆 O pódio ${'month' in title ? 'de' : 'da'} ${nameOf(title)}`),
      placesBlock(podium.slice(0, MOST_ON_PODIUM), 'Ninguém pontuou.'),
      podium.length > MOST_ON_PODIUM && paragraph('E mais gente empatou no pódio!'),
      aside('O ranking recomeça do zero. Quem vence o próximo?'),
    ),
    buttons: [PLAY_BUTTON, CHAMPIONS_BUTTON],
    tone: 'good',
  };
}

/** The seasons, then the months, the latest first. */
async function titlesOf(db: Db, { id, season }: ServerSettings, lastMonth: Day): Promise<Title[]> {
  const titles: Title[] = Array.from({ length: season - 1 }, (_, index) => ({ season: season - 1 - index }));
  const first = await firstDayPlayed(db, id);
  for (
    let month = lastMonth;
    first && month >= periodStart('mes', first);
    month = periodStart('mes', endOfPrevious('mes', month))
  )
    titles.push({ month });
  return titles;
}

export async function showChampions({ db, request }: Context, asked: { page: number }): Promise<Reply> {
  const server = await loadServer(db, request.serverId);
  const titles = await titlesOf(db, server, lastEndedMonth(request.at, server.timeZone));
  const { items, page, pages } = pageOf(titles, asked.page, TITLES_A_PAGE);
  const lines = await Promise.all(
    items.map(async (title) => {
      const champions = await loadChampions(db, await ladderOf(db, server, title));
      const names =
        champions[0] &&
        rich`${list(
          champions.map(({ name }) => strong(name)),
          200,
        )}, com ${count(champions[0].points, 'ponto')}`;
      return rich`${capitalised(nameOf(title))}: ${names ?? 'ninguém pontuou'}.`;
    }),
  );
  return inPlace({
    blocks: stack(
      heading('Campeões'),
      paragraph(...lines, lines.length === 0 && 'Os primeiros saem quando o mês terminar.'),
      pageNumber(page, pages),
    ),
    buttons: [...pageButtons(CHAMPIONS_BUTTON.call, page, page < pages), { label: 'Ranking', call: call('ranking') }],
  });
}
