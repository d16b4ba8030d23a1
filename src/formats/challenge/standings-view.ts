import { ownPlace, placesBlock } from '../../scores/ranking-view.js';
import { heading, paragraph, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { confirmation } from '../../screen/confirmation.js';
import { pageButtons, pageNumber, pageOf } from '../../screen/paging.js';
import type { Button, Message } from '../../screen/reply.js';
import { countdown, present, rich, type Text } from '../../screen/text.js';
import { list } from '../../screen/wording.js';
import { challengeCall, wordsButton, type Poster } from './card.js';
import type { Contestant, RoundResult } from './challenge.js';

export const wordsLine = (words: readonly string[]): Text =>
  rich`${words.length > 1 ? 'Palavras' : 'Palavra'}: ${list(words, 1200)}.`;

export function confirmClosing(desafio: string): Message {
  return confirmation(
    [paragraph('Encerrar o desafio agora? Ninguém mais poderá jogar, e as palavras aparecerão no resultado.')],
    call('desafio', { acao: 'encerrar', desafio, confirmar: 'sim' }),
    challengeCall('resultado', desafio),
  );
}

function progress({ rounds }: Contestant): string {
  const won = rounds.filter(({ status }) => status === 'won').length;
  const done = won + rounds.filter(({ status }) => status === 'lost').length;
  const left = rounds.length - done;
  return `acertou ${won} de ${rounds.length}${left > 0 ? `; ${left > 1 ? 'faltam' : 'falta'} ${left}` : ''}`;
}

export interface Standings {
  readonly poster: Poster;
  readonly contestants: readonly Contestant[];
  /** Given only once it is over. */
  readonly words: readonly string[] | undefined;
  readonly viewerId: string;
  readonly canClose: boolean;
  readonly page: number;
}

export function challengeStandings(standings: Standings): Message {
  const { poster, contestants, words, viewerId, canClose } = standings;
  const { items, page, pages } = pageOf(contestants, standings.page);
  const own = contestants.find(({ userId }) => userId === viewerId);
  return {
    blocks: stack(
      heading(`Resultado do desafio de ${poster.game}`),
      paragraph(words ? rich`Encerrado. ${wordsLine(words)}` : rich`Termina ${countdown(poster.deadline)}.`),
      placesBlock(
        items.map((contestant) => ({ ...contestant, remark: progress(contestant) })),
        'Ninguém jogou até agora.',
      ),
      paragraph(own && ownPlace(own)),
      pageNumber(page, pages),
    ),
    buttons: present<Button>(
      ...pageButtons(challengeCall('resultado', poster.id), page, page < pages),
      !words && { label: 'Atualizar', call: call('desafio', { acao: 'resultado', desafio: poster.id, pagina: page }) },
      !words && canClose && wordsButton(poster.id),
      !words && canClose && { label: 'Encerrar agora', style: 'danger', call: challengeCall('encerrar', poster.id) },
    ),
  };
}

const STATUS_LABELS: Readonly<Record<RoundResult['status'], string>> = {
  won: 'acertou',
  lost: 'não acertou',
  playing: 'em andamento',
  unplayed: 'não jogou',
};

export function challengeTable(contestants: readonly Contestant[]): (string | number)[][] {
  return [
    ['membro', 'rodada', 'palavra', 'resultado', 'tentativas', 'erros', 'pontos'],
    ...contestants.flatMap(({ name, rounds }) =>
      rounds.map(({ word, status, tries, misses, points }, index) => [
        name,
        index + 1,
        word,
        STATUS_LABELS[status],
        tries,
        misses,
        points,
      ]),
    ),
  ];
}
