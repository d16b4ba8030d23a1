import { kindNamed, type GameKind } from '../../games/kind.js';
import { heading, paragraph } from '../../screen/blocks.js';
import { call, type Call } from '../../screen/call.js';
import { pageButtons } from '../../screen/paging.js';
import type { Button, Message } from '../../screen/reply.js';
import { code, countdown, rich, strong } from '../../screen/text.js';
import { count } from '../../screen/wording.js';
import type { Challenge } from './challenge.js';

/** A challenge without its words. */
export type Poster = Pick<Challenge, 'id' | 'author' | 'scored' | 'deadline'> & {
  readonly game: string;
  readonly rounds: number;
};

export function posterOf(
  kinds: readonly GameKind[],
  { id, author, scored, deadline, secrets, kind }: Challenge,
): Poster {
  return { id, author, scored, deadline, game: kindNamed(kinds, kind).variants[0].label, rounds: secrets.length };
}

export const challengeCall = (acao: string, desafio: string): Call => call('desafio', { acao, desafio });

export const resultButton = (id: string): Button => ({ label: 'Resultado', call: challengeCall('resultado', id) });
export const wordsButton = (id: string): Button => ({ label: 'Ver palavras', call: challengeCall('palavras', id) });

export function challengeCard({ id, author, game, rounds, scored, deadline }: Poster): Message {
  return {
    blocks: [
      heading(`Desafio de ${game}`),
      paragraph(
        rich`${strong(author.name)} preparou ${count(rounds, 'palavra')} para todo mundo. Cada pessoa joga uma vez, em um tabuleiro só seu.`,
        rich`Fim do prazo: ${countdown(deadline)}. ${scored ? 'Vale' : 'Não vale'} pontos no ranking.`,
      ),
    ],
    buttons: [{ label: 'Jogar', style: 'primary', call: challengeCall('jogar', id) }, resultButton(id)],
  };
}

/** The words wait behind a button: the author's screen may be the classroom's. */
export function challengeCreated(id: string): Message {
  return { blocks: [paragraph('Desafio publicado!')], buttons: [resultButton(id), wordsButton(id)], tone: 'good' };
}

export function challengeList(posters: readonly Poster[], page: number, hasNext: boolean, now: Date): Message {
  const name = ({ game }: Poster, index: number): string => `${game} ${String.fromCharCode(65 + index)}`;
  const described = posters.map((poster, index) => {
    const { author, rounds, deadline } = poster;
    const ends = rich`${deadline > now ? 'termina' : 'terminou'} ${countdown(deadline)}`;
    return rich`${strong(name(poster, index))}: ${count(rounds, 'palavra')}, de ${author.name}; ${ends}.`;
  });
  return {
    blocks: [
      heading('Desafios'),
      paragraph(
        ...described,
        posters.length === 0 && rich`Ainda não há nenhum. Crie o primeiro com ${code('/desafio')}.`,
      ),
    ],
    buttons: [
      ...posters.map((poster, index) => ({ label: name(poster, index), call: challengeCall('cartao', poster.id) })),
      ...pageButtons(call('desafio', { acao: 'listar' }), page, hasNext),
    ],
  };
}
