import { aside, heading, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { mention } from '../screen/mentions.js';
import { PAGE_SIZE, pageButtons, pageNumber, pageOf } from '../screen/paging.js';
import type { Button, Message } from '../screen/reply.js';
import { code, present, rich, strong } from '../screen/text.js';
import { count, list } from '../screen/wording.js';
import type { MemberReport, ReportFilter } from './report-filter.js';

export interface Report {
  readonly filter: ReportFilter;
  /** Most points first. */
  readonly members: readonly MemberReport[];
  /** Most missed first. */
  readonly missed: readonly { readonly word: string; readonly times: number }[];
}

export function reportMessage(
  { filter: { label, roleId, args }, members, missed }: Report,
  askedPage: number,
): Message {
  const title = stack(
    heading(`Relatório: ${label}`),
    roleId !== undefined && aside(rich`Só quem tem o cargo ${{ type: 'role', id: roleId }}.`),
  );
  if (members.length === 0 && missed.length === 0) {
    const advice = rich`Escolha outro ${code('periodo')} ou proponha um ${mention('desafio')}.`;
    return { blocks: [...title, paragraph(rich`Ninguém terminou uma partida neste período. ${advice}`)] };
  }

  const { items, page, pages } = pageOf(members, askedPage);
  const mostMissed = missed.slice(0, PAGE_SIZE).map(({ word, times }) => `${word} (${count(times, 'vez', 'vezes')})`);
  return {
    blocks: stack(
      ...title,
      paragraph(
        strong(count(members.length, 'pessoa jogou', 'pessoas jogaram')),
        ...items.map(
          ({ name, games, wins, points }) =>
            `${name}: ${count(games, 'partida')}, ${count(wins, 'vitória')}, ${count(points, 'ponto')}`,
        ),
      ),
      aside('Os pontos são os que contaram no ranking.'),
      pageNumber(page, pages),
      missed.length > 0
        ? paragraph(strong('Palavras que a turma mais errou'), list(mostMissed, 800))
        : paragraph(
            'Nenhuma palavra para revisar. As dos jogos do dia e dos desafios só entram aqui depois que eles terminam.',
          ),
    ),
    buttons: present<Button>(
      ...pageButtons(call('relatorio', args), page, page < pages),
      { label: 'Boletim', style: 'primary', call: call('relatorio', { acao: 'boletim', ...args }) },
      missed.length > 0 && {
        label: 'Criar desafio de revisão',
        call: call('relatorio', { acao: 'revisar', ...args }),
      },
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
