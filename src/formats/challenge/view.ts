import type { Challenge, Contestant, RoundResult } from './challenge.js';
import type { Visual } from '../../servers/settings.js';
import { call, type Call } from '../../screen/call.js';
import type { Button, Message } from '../../screen/reply.js';
import { confirmation } from '../../views/confirmation.js';
import type { GameView } from '../../games/view.js';
import { pageButtons, pageNumber, pageOf } from '../../views/paging.js';
import { ownPlace, placeLine } from '../../scores/ranking-view.js';
import { count, countdown, lines, list, plain, present } from '../../views/text.js';

/** A challenge without its words. */
export type Poster = Pick<Challenge, 'id' | 'author' | 'scored' | 'deadline'> & {
  readonly game: string;
  readonly rounds: number;
};

export function posterOf({ id, author, scored, deadline, secrets }: Challenge, { name }: GameView): Poster {
  return { id, author, scored, deadline, game: name, rounds: secrets.length };
}

export const wordsLine = (words: readonly string[]): string =>
  `${words.length > 1 ? 'Palavras' : 'Palavra'}: ${list(words, 1200)}.`;

const action = (acao: string, desafio: string): Call => call('desafio', { acao, desafio });

export function resultButton(challengeId: string): Button {
  return { label: 'Resultado', call: action('resultado', challengeId) };
}

export function challengeCard({ id, author, game, rounds, scored, deadline }: Poster): Message {
  return {
    blocks: [
      `### Desafio de ${game}`,
      lines(
        `**${plain(author.name)}** preparou ${count(rounds, 'palavra')} para todo mundo. Cada pessoa joga uma vez, em um tabuleiro só seu.`,
        `Fim do prazo: ${countdown(deadline)}. ${scored ? 'Vale' : 'Não vale'} pontos no ranking.`,
      ),
    ],
    buttons: [{ label: 'Jogar', style: 'primary', call: action('jogar', id) }, resultButton(id)],
  };
}

const wordsButton = (challengeId: string): Button => ({ label: 'Ver palavras', call: action('palavras', challengeId) });

/** The words wait behind a button: the author's screen may be the classroom's. */
export function challengeCreated(id: string): Message {
  return { blocks: ['Desafio publicado!'], buttons: [resultButton(id), wordsButton(id)], tone: 'good' };
}

export function challengeList(posters: readonly Poster[], page: number, hasNext: boolean, now: Date): Message {
  const name = ({ game }: Poster, index: number): string => `${game} ${String.fromCharCode(65 + index)}`;
  const described = posters.map((poster, index) => {
    const { author, rounds, deadline } = poster;
    const ends = `${deadline > now ? 'termina' : 'terminou'} ${countdown(deadline)}`;
    return `**${name(poster, index)}**: ${count(rounds, 'palavra')}, de ${plain(author.name)}; ${ends}.`;
  });
  return {
    blocks: ['### Desafios', lines(...described) || 'Ainda não há nenhum. Crie o primeiro com `/desafio`.'],
    buttons: [
      ...posters.map((poster, index) => ({ label: name(poster, index), call: action('cartao', poster.id) })),
      ...pageButtons(call('desafio', { acao: 'listar' }), page, hasNext),
    ],
  };
}

export function confirmClosing(desafio: string): Message {
  return confirmation(
    'Encerrar o desafio agora? Ninguém mais poderá jogar, e as palavras aparecerão no resultado.',
    call('desafio', { acao: 'encerrar', desafio, confirmar: 'sim' }),
    action('resultado', desafio),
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

export function challengeStandings(standings: Standings, visual: Visual): Message {
  const { poster, contestants, words, viewerId, canClose } = standings;
  const { items, page, pages } = pageOf(contestants, standings.page);
  const own = contestants.find(({ userId }) => userId === viewerId);
  return {
    blocks: present(
      lines(
        `### Resultado do desafio de ${poster.game}`,
        words ? `Encerrado. ${wordsLine(words)}` : `Termina ${countdown(poster.deadline)}.`,
      ),
      lines(...items.map((contestant) => `${placeLine(contestant, visual)} (${progress(contestant)})`)) ||
        'Ninguém jogou até agora.',
      lines(own && ownPlace(own), pageNumber(page, pages)),
    ),
    buttons: present<Button>(
      ...pageButtons(action('resultado', poster.id), page, page < pages),
      !words && { label: 'Atualizar', call: call('desafio', { acao: 'resultado', desafio: poster.id, pagina: page }) },
      !words && canClose && wordsButton(poster.id),
      !words && canClose && { label: 'Encerrar agora', style: 'danger', call: action('encerrar', poster.id) },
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
