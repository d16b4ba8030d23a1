import { action, type Command } from '../src/app/command.js';
import { categoryOption } from '../src/games/options.js';
import { choice, integer, orElse, required, text, withDetails } from '../src/handler/options.js';
import { KIND_LABELS, VERSIONS } from '../src/paper/order.js';
import { printWorksheet } from '../src/paper/print.js';

export const imprimir: Command = {
  name: 'imprimir',
  description: 'Uma atividade em PDF, com gabarito, a partir de uma lista',
  access: 'editors',
  typed: action(
    {
      kind: required(choice('tipo', 'Qual atividade', KIND_LABELS)),
      category: withDetails(
        { onPage: { picksCategory: 'own', optional: false, help: undefined } },
        categoryOption('Qual lista ou categoria (padrão: todas as palavras daqui)'),
      ),
      versions: withDetails(
        { label: 'versões', onPage: { value: '1', help: 'Folhas diferentes, de A a D, com as mesmas palavras' } },
        orElse(1, integer('versoes', 'Quantas folhas diferentes, de A a D (padrão: 1)', 1, VERSIONS.length)),
      ),
      title: text('titulo', 'O título da folha (padrão: o nome da lista)', { label: 'título', prose: true }),
    },
    printWorksheet,
    { submit: 'Baixar PDF' },
  ),
};
