import { action, type Command, view } from '../src/app/command.js';
import { downloadGradebook } from '../src/classroom/gradebook.js';
import { showReport } from '../src/classroom/report.js';
import { proposeReview } from '../src/classroom/review.js';
import { PERIOD_CHOICE } from '../src/community/ranking.js';
import { hidden, PAGE, reference, text } from '../src/handler/options.js';

const filter = {
  period: PERIOD_CHOICE,
  roleId: text('cargo', 'Só quem tem este cargo', { type: 'role' }),
  from: text('de', 'A partir deste dia, como 5/3 ou 05/03/2026'),
  to: text('ate', 'Até este dia, inclusive', { label: 'até' }),
};

export const relatorio: Command = {
  name: 'relatorio',
  description: 'Quem jogou, as palavras mais erradas e o boletim',
  access: 'editors',
  serverOnly: true,
  typed: view({ ...filter, page: PAGE }, showReport, { submit: 'Ver relatório' }),
  buttons: {
    revisar: action(
      { ...filter, seen: reference('v'), isGraded: hidden('nota', (given) => given !== undefined) },
      proposeReview,
    ),
    boletim: action(filter, downloadGradebook, { title: 'Boletim', submit: 'Baixar boletim' }),
  },
};
