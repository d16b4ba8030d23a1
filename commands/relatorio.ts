import { action, type Command } from '../src/app/command.js';
import { hidden, PAGE } from '../src/app/options.js';
import { PERIOD_OPTION } from '../src/scores/period.js';
import { proposeReview, showReport } from '../src/scores/report.js';

export const relatorio: Command = {
  name: 'relatorio',
  description: 'Quem jogou, como foi e quais palavras a turma mais errou',
  access: 'editors',
  serverOnly: true,
  typed: action({ period: PERIOD_OPTION, page: PAGE }, showReport),
  buttons: {
    revisar: action(
      { period: PERIOD_OPTION, id: hidden('novo', (id = '') => /^[\w-]{12}$/.exec(id)?.[0]) },
      proposeReview,
    ),
  },
};
