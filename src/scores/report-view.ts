import type { Period } from '../base/calendar.js';
import type { Report } from './results.js';
import { call, type Call } from '../screen/call.js';
import type { Button, Message } from '../screen/reply.js';
import { PERIOD_LABELS } from '../views/labels.js';
import { PAGE_SIZE, pageButtons, pageNumber, pageOf } from '../views/paging.js';
import { count, lines, list, plain, present } from '../views/text.js';

export function reportMessage({ members, missed }: Report, period: Period, askedPage: number, review: Call): Message {
  const heading = `### Relatório: ${PERIOD_LABELS[period]}`;
  if (members.length === 0) {
    return {
      blocks: [
        heading,
        'Ninguém terminou uma partida neste período. Escolha outro `periodo` ou proponha um `/desafio`.',
      ],
    };
  }

  const { items, page, pages } = pageOf(members, askedPage);
  const mostMissed = missed.slice(0, PAGE_SIZE).map(({ word, times }) => `${word} (${count(times, 'vez', 'vezes')})`);
  return {
    blocks: [
      heading,
      lines(
        `**${count(members.length, 'pessoa jogou', 'pessoas jogaram')}**`,
        ...items.map(
          ({ name, games, wins, points }) =>
            `${plain(name)}: ${count(games, 'partida')}, ${count(wins, 'vitória')}, ${count(points, 'ponto')}`,
        ),
        pageNumber(page, pages),
      ),
      missed.length > 0
        ? lines('**Palavras que a turma mais errou**', list(mostMissed, 800))
        : 'Ninguém errou nenhuma palavra neste período.',
    ],
    buttons: present<Button>(
      ...pageButtons(call('relatorio', { periodo: period }), page, page < pages),
      missed.length > 0 && { label: 'Criar desafio de revisão', style: 'primary', call: review },
    ),
  };
}

/** Two tables, one under the other. */
export function reportTable({ members, missed }: Report): (string | number)[][] {
  return [
    ['membro', 'partidas', 'vitórias', 'pontos'],
    ...members.map(({ name, games, wins, points }) => [name, games, wins, points]),
    [],
    ['palavra', 'vezes sem acerto'],
    ...missed.map(({ word, times }) => [word, times]),
  ];
}
