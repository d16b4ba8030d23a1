import { action, type Command, view } from '../src/app/command.js';
import { proposePractice } from '../src/classroom/activities/practice.js';
import { downloadGradebook } from '../src/classroom/reports/gradebook-file.js';
import { showReport } from '../src/classroom/reports/report.js';
import { showWordTable } from '../src/classroom/reports/word-table.js';
import { PERIOD_CHOICE } from '../src/community/ranking.js';
import { categoryOption } from '../src/games/options.js';
import { hidden, PAGE, reference, text, withDetails } from '../src/handler/options.js';

const filter = {
  period: PERIOD_CHOICE,
  roleId: text('cargo', 'Só quem tem este cargo', { type: 'role' }),
  from: text('de', 'A partir deste dia, como 5/3 ou 05/03/2026'),
  to: text('ate', 'Até este dia, inclusive', { label: 'até' }),
};

const category = withDetails(
  { onPage: { isLeftOut: true } },
  categoryOption('Quem já aprendeu cada palavra desta lista'),
);

export const relatorio: Command = {
  name: 'relatorio',
  description: 'Quem jogou, as palavras mais erradas e o boletim',
  access: 'editors',
  serverOnly: true,
  typed: view(
    { ...filter, category, page: PAGE },
    (context, asked) => (asked.category === undefined ? showReport : showWordTable)(context, asked),
    { submit: 'Ver relatório' },
  ),
  buttons: {
    palavras: view({ ...filter, category, page: PAGE }, showWordTable),
    revisar: action(
      { ...filter, category, seen: reference('v'), isGraded: hidden('nota', (given) => given !== undefined) },
      proposePractice,
    ),
    boletim: action(filter, downloadGradebook, { title: 'Boletim', submit: 'Baixar boletim' }),
  },
};
