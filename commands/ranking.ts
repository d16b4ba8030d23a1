import { action, type Command, view } from '../src/app/command.js';
import { showChampions } from '../src/community/champions.js';
import { PERIOD_OPTION, publishRanking, rankedGameOption, showRanking } from '../src/community/ranking.js';
import type { GameKind } from '../src/games/kind.js';
import { hidden, PAGE } from '../src/handler/options.js';

const SEASON = hidden('temporada', (season) => (/^\d{1,6}$/.test(season ?? '') ? Number(season) : undefined));

export const ranking = (kinds: readonly GameKind[]): Command => ({
  name: 'ranking',
  description: 'Quem mais pontuou no servidor',
  typed: view({ only: rankedGameOption(kinds), period: PERIOD_OPTION, page: PAGE, season: SEASON }, showRanking, {
    submit: 'Ver ranking',
  }),
  buttons: {
    publicar: action({ only: rankedGameOption(kinds), period: PERIOD_OPTION }, publishRanking),
    campeoes: view({ page: PAGE }, showChampions),
  },
});
