import type { Period } from '../base/calendar.js';
import { heading, paragraph, stack } from '../screen/blocks.js';
import { call, type Call } from '../screen/call.js';
import { PAGE_SIZE, pageButtons, pageNumber, pageOf } from '../screen/paging.js';
import type { Button, Message } from '../screen/reply.js';
import { code, present, rich, strong } from '../screen/text.js';
import { count, list } from '../screen/wording.js';
import { PERIOD_LABELS } from './period.js';
import type { Report } from './results.js';

export function reportMessage({ members, missed }: Report, period: Period, askedPage: number, review: Call): Message {
  const title = heading(`Relatório: ${PERIOD_LABELS[period]}`);
  if (members.length === 0) {
    const advice = rich`Escolha outro ${code('periodo')} ou proponha um ${code('/desafio')}.`;
    return { blocks: [title, paragraph(rich`Ninguém terminou uma partida neste período. ${advice}`)] };
  }

  const { items, page, pages } = pageOf(members, askedPage);
  const mostMissed = missed.slice(0, PAGE_SIZE).map(({ word, times }) => `${word} (${count(times, 'vez', 'vezes')})`);
  return {
    blocks: stack(
      title,
      paragraph(
        strong(count(members.length, 'pessoa jogou', 'pessoas jogaram')),
        ...items.map(
          ({ name, games, wins, points }) =>
            `${name}: ${count(games, 'partida')}, ${count(wins, 'vitória')}, ${count(points, 'ponto')}`,
        ),
      ),
      pageNumber(page, pages),
      missed.length > 0
        ? paragraph(strong('Palavras que a turma mais errou'), list(mostMissed, 800))
        : paragraph('Ninguém errou nenhuma palavra neste período.'),
    ),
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
