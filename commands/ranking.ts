import { action, view, type Command } from '../src/app/command.js';
import { hidden, PAGE } from '../src/app/options.js';
import type { GameKind } from '../src/games/kind.js';
import { disciplineOption } from '../src/scores/disciplines.js';
import { PERIOD_OPTION } from '../src/scores/period.js';
import { publishRanking, showRanking } from '../src/scores/ranking.js';

const SEASON = hidden('temporada', (season) => (/^\d{1,6}$/.test(season ?? '') ? Number(season) : undefined));

export const ranking = (kinds: readonly GameKind[]): Command => ({
  name: 'ranking',
  description: 'Quem mais pontuou no servidor',
  typed: view({ only: disciplineOption(kinds), period: PERIOD_OPTION, page: PAGE, season: SEASON }, showRanking, {
    submit: 'Ver ranking',
  }),
  buttons: { publicar: action({ only: disciplineOption(kinds), period: PERIOD_OPTION }, publishRanking) },
});
