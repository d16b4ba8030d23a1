import { action, view, type Command } from '../src/app/command.js';
import { PAGE } from '../src/app/options.js';
import type { GameKind } from '../src/games/kind.js';
import { disciplineOption } from '../src/scores/disciplines.js';
import { PERIOD_OPTION } from '../src/scores/period.js';
import { publishRanking, showRanking } from '../src/scores/ranking.js';

export const ranking = (kinds: readonly GameKind[]): Command => ({
  name: 'ranking',
  description: 'Quem mais pontuou no servidor',
  typed: view({ only: disciplineOption(kinds), period: PERIOD_OPTION, page: PAGE }, showRanking, {
    submit: 'Ver ranking',
  }),
  buttons: { publicar: action({ only: disciplineOption(kinds), period: PERIOD_OPTION }, publishRanking) },
});
