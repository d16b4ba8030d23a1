import { dayOf } from '../src/base/calendar.js';
import { inPlace } from '../src/screen/reply.js';
import { loadPreferences } from '../src/store/preferences.js';
import { loadServer } from '../src/store/servers.js';
import { loadPlace, loadPlaces } from '../src/store/standings.js';
import { PAGE_SIZE } from '../src/screen/paging.js';
import { rankingMessage } from '../src/scores/ranking-view.js';
import type { Command } from './core/command.js';
import { pageAsked, PERIOD_OPTION, periodAsked } from './core/options.js';
import { DISCIPLINE_OPTION, disciplines } from '../src/games/index.js';

export const ranking = {
  name: 'ranking',
  description: 'Quem mais pontuou no servidor',
  options: [DISCIPLINE_OPTION, PERIOD_OPTION],

  async run(db, { args, serverId, user, at }) {
    const only = disciplines.find(({ name }) => name === args.jogo);
    const period = periodAsked(args);
    const ladder = { serverId, game: only?.name, period, day: dayOf(at, (await loadServer(db, serverId)).timeZone) };
    // One row more than a page tells whether there is a next one.
    const load = (page: number): ReturnType<typeof loadPlaces> =>
      loadPlaces(db, ladder, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);

    const [asked, own, { visual }] = await Promise.all([
      load(pageAsked(args)),
      loadPlace(db, ladder, user.id),
      loadPreferences(db, user.id),
    ]);
    // An old button can point past the end of a new month's ranking.
    const [page, rows] = asked.length === 0 && pageAsked(args) > 1 ? [1, await load(1)] : [pageAsked(args), asked];
    const places = rows.slice(0, PAGE_SIZE);
    return inPlace(rankingMessage({ only, period, page, hasNext: rows.length > PAGE_SIZE, places, own }, visual));
  },
} satisfies Command;
