import type { Services } from '../../access/context.js';
import type { Moment } from '../../base/clock.js';
import { type GameKind, kindNamed } from '../../games/kind.js';
import { receiptOf } from '../../play/board.js';
import { heading, paragraph } from '../../screen/blocks.js';
import { call, type Call } from '../../screen/call.js';
import { pageButtons } from '../../screen/paging.js';
import type { Button, Edit, Message } from '../../screen/reply.js';
import { countdown, present, rich, strong, type Text } from '../../screen/text.js';
import { count, list, mention, quote } from '../../screen/wording.js';
import type { Challenge } from '../../store/challenges.js';
import { countEntrants, loadEntrants } from '../../store/entrants.js';
import type { Place } from '../../store/standings.js';
import type { Entry } from '../../words/entry.js';
import { isGraded, isOver } from './challenge.js';

/** A challenge without its words. */
export type Poster = Pick<Challenge, 'id' | 'author' | 'scored' | 'roleId' | 'voided' | 'deadline'> & {
  readonly title: string;
  /** Whether its author gave it one. */
  readonly isTitled: boolean;
  readonly game: string;
  readonly isMatch: boolean;
  readonly isGraded: boolean;
  readonly rounds: number;
};

export function posterOf(kinds: readonly GameKind[], challenge: Challenge): Poster {
  const { id, author, scored, roleId, voided, deadline, secrets, kind, title, match } = challenge;
  const game = kindNamed(kinds, kind).variants[0].label;
  const names = { game, title: title ?? (match ? 'Disputa' : `Desafio de ${game}`), isTitled: title !== null };
  return {
    id,
    author,
    scored,
    roleId,
    voided,
    deadline,
    ...names,
    isMatch: match !== null,
    isGraded: isGraded(challenge),
    rounds: secrets.length - voided.length,
  };
}

export const challengeCall = (acao: string, desafio: string): Call => call('desafio', { acao, desafio });

export const resultButton = (id: string): Button => ({ label: 'Resultado', call: challengeCall('resultado', id) });
export const wordsButton = (id: string): Button => ({ label: 'Ver palavras', call: challengeCall('palavras', id) });

/** How far a challenge has got. */
export interface Turnout {
  readonly entrants: number;
  readonly leaders: readonly Place[];
  /** How many share the first place, which may be more than are named. */
  readonly tied: number;
  readonly isOver: boolean;
}

function turnoutLine({ entrants, leaders, tied, isOver }: Turnout): Text | false {
  const best = leaders.filter(({ place, points }) => place === 1 && points > 0);
  const names = list(
    best.map(({ name }) => strong(name)),
    400,
    tied,
  );
  const lead =
    best[0] && rich` ${isOver ? 'Vitória de' : 'Na frente:'} ${names}, com ${count(best[0].points, 'ponto')}.`;
  return entrants > 0 && rich`${count(entrants, 'pessoa jogou', 'pessoas jogaram')}.${lead}`;
}

export function challengeCard(poster: Poster, turnout: Turnout): Message {
  const { id, author, title, isTitled, game, rounds, scored, isGraded, roleId, deadline } = poster;
  const worth = isGraded
    ? 'Vale nota e pontos no ranking.'
    : scored
      ? 'É treino: vale pontos, e não vale nota.'
      : 'Não vale pontos no ranking.';
  const prepared = rich`${strong(author.name)} preparou ${count(rounds, 'palavra')}${isTitled && ` de ${game}`}`;
  const address = challengeCall('cartao', id);
  if (turnout.isOver) {
    const outcome = paragraph(
      rich`${prepared}. ${strong('O desafio terminou.')}`,
      turnoutLine(turnout) || 'Ninguém jogou.',
    );
    return { blocks: [heading(title), outcome], buttons: [resultButton(id)], tone: 'good', address };
  }
  return {
    address,
    blocks: [
      heading(title),
      paragraph(
        rich`${prepared} para ${roleId === null ? 'todo mundo' : { type: 'role', id: roleId }}. Cada pessoa joga uma vez, em um tabuleiro só seu.`,
        rich`Fim do prazo: ${countdown(deadline)}. ${worth}`,
        turnoutLine(turnout),
      ),
    ],
    buttons: [{ label: 'Jogar', style: 'primary', call: challengeCall('jogar', id) }, resultButton(id)],
  };
}

/** Where one player is in an open challenge. */
export interface OwnProgress {
  /** Absent until they begin. */
  readonly finished: number | undefined;
  readonly mustWait: boolean;
}

export function progressLine({ rounds }: Poster, { finished, mustWait }: OwnProgress): string {
  if (finished === undefined)
    return mustWait
      ? 'Você entrou na turma depois que ele foi publicado. Peça a quem dá a aula para liberar.'
      : 'Você ainda não começou.';
  return finished < rounds ? `Em andamento: você fez ${finished} de ${rounds}.` : 'Você já terminou.';
}

export const withdrawnLine = (withdrawn: number): string | false =>
  withdrawn > 0 &&
  `${count(withdrawn, 'participação foi retirada', 'participações foram retiradas')} por quem apagou os próprios dados.`;

export function cardEdits({ id, cardRef }: Challenge, message: Message, isMinor: boolean): Edit[] {
  return cardRef ? [{ ref: cardRef, message, isMinor, receipt: receiptOf({ about: 'card', challengeId: id }) }] : [];
}

function concealmentLine(own: readonly Entry[]): Text | false {
  const lists = [
    ...new Set(
      own.map(({ category }) => (category === null ? 'as que não têm categoria' : `as de ${quote(category)}`)),
    ),
  ];
  return (
    lists.length > 0 &&
    rich`Até ele terminar, oculto dos outros jogos estas palavras, para ninguém notar quais caem: ${list(lists)}.`
  );
}

/** The words wait behind a button: the author's screen may be the classroom's. `own` are its words in the server's lists. */
export function challengeCreated(challenge: Challenge, own: readonly Entry[]): Message {
  const { id, drawn, scored } = challenge;
  const playing = scored
    ? 'Você também pode jogar, se não abrir as palavras.'
    : 'As palavras são surpresa, então você também pode jogar.';
  return {
    blocks: [
      paragraph(
        'Desafio publicado! Ele já aparece para todos.',
        scored && (isGraded(challenge) ? 'Ele entra no boletim.' : 'É treino, e fica fora do boletim.'),
        isGraded(challenge) && concealmentLine(own),
        drawn && playing,
      ),
    ],
    buttons: present(resultButton(id), (scored || !drawn) && wordsButton(id)),
    tone: 'good',
  };
}

export function challengeList(posters: readonly Poster[], page: number, hasNext: boolean, now: Date): Message {
  const name = ({ title, isTitled, game }: Poster, index: number): string =>
    isTitled ? title : `${game} ${String.fromCharCode(65 + index)}`;
  const described = posters.map((poster, index) => {
    const { author, rounds, roleId, deadline } = poster;
    const ends = rich`${deadline > now ? 'termina' : 'terminou'} ${countdown(deadline)}`;
    return rich`${strong(name(poster, index))}: ${count(rounds, 'palavra')}, de ${author.name}${roleId !== null && rich` para ${{ type: 'role', id: roleId }}`}; ${ends}.`;
  });
  return {
    blocks: [
      heading('Desafios'),
      paragraph(
        ...described,
        posters.length === 0 && rich`Ainda não há nenhum. O primeiro começa em ${mention('desafio')}.`,
      ),
    ],
    buttons: [
      ...posters.map((poster, index) => ({ label: name(poster, index), call: challengeCall('cartao', poster.id) })),
      ...pageButtons(call('desafio', { acao: 'listar' }), page, hasNext),
    ],
  };
}

const LEADERS_ON_CARD = 3;

export async function drawChallengeCard(
  { db, kinds }: Services,
  challenge: Challenge,
  moment: Moment,
): Promise<Message> {
  const [entrants, leaders] = await Promise.all([
    countEntrants(db, challenge.id),
    loadEntrants(db, challenge, 0, LEADERS_ON_CARD),
  ]);
  const tied = await countEntrants(db, challenge.id, leaders[0]?.points);
  return challengeCard(posterOf(kinds, challenge), { entrants, leaders, tied, isOver: isOver(challenge, moment) });
}
