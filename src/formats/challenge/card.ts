import type { Moment } from '../../base/clock.js';
import { type AppContext, receiptOf, type Services } from '../../play/model.js';
import { heading, paragraph } from '../../screen/blocks.js';
import { call, type Call } from '../../screen/call.js';
import { PAGE_SIZE, pageButtons } from '../../screen/paging.js';
import { type Button, type Edit, inPlace, type Message, type Reply } from '../../screen/reply.js';
import { countdown, rich, strong, type Text } from '../../screen/text.js';
import { count, list, mention } from '../../screen/wording.js';
import { type Challenge, isGraded, loadChallenges } from '../../store/challenges.js';
import { loadClassroom } from '../../store/classes.js';
import { countEntrants, loadEntrants } from '../../store/entrants.js';
import type { Db } from '../../store/store.js';
import { countedRounds, gamesOf, isOver, titleOf, wordsIn } from './challenge.js';

export const challengeCall = (acao: string, desafio: string): Call => call('desafio', { acao, desafio });

export const resultButton = (id: string): Button => ({ label: 'Resultado', call: challengeCall('resultado', id) });
export const wordsButton = (id: string): Button => ({ label: 'Ver palavras', call: challengeCall('palavras', id) });

export const ALL_VOIDED = 'Todas as rodadas foram anuladas.';

const LEADERS_ON_CARD = 3;

async function turnoutLine(db: Db, challenge: Challenge, hasEnded: boolean): Promise<Text | false> {
  const [entrants, leaders] = await Promise.all([
    countEntrants(db, challenge.id),
    loadEntrants(db, challenge, 0, LEADERS_ON_CARD),
  ]);
  const top = leaders[0]?.points ?? 0;
  const best = leaders.filter(({ place }) => place === 1).map(({ name }) => strong(name));
  const names = top > 0 && list(best, 400, await countEntrants(db, challenge.id, top));
  const lead = names && rich` ${hasEnded ? 'Vitória de' : 'Na frente:'} ${names}, com ${count(top, 'ponto')}.`;
  return entrants > 0 && rich`${count(entrants, 'pessoa jogou', 'pessoas jogaram')}.${lead}`;
}

/** How many words it asks. */
export const lengthOf = (challenge: Challenge): string =>
  count(wordsIn(challenge, countedRounds(challenge)).length, 'palavra');

/** Only a class on the page hears of grades: a server may be any community. */
async function worthOf(db: Db, challenge: Challenge): Promise<string> {
  if (!challenge.scored) return 'Não vale pontos no ranking.';
  const isClass = await loadClassroom(db, { id: challenge.serverId });
  if (isGraded(challenge))
    return isClass ? 'Vale nota e pontos no ranking.' : 'Vale pontos no ranking e entra no relatório.';
  return isClass ? 'É treino: vale pontos, e não vale nota.' : 'É treino, e vale pontos no ranking.';
}

export async function drawChallengeCard({ db, kinds }: Services, challenge: Challenge, now: Moment): Promise<Message> {
  const { id, authorName, title, roleId, deadline } = challenge;
  const hasEnded = isOver(challenge, now);
  const turnout = await turnoutLine(db, challenge, hasEnded);
  const game = title !== null && ` no jogo ${gamesOf(kinds, challenge).join()}`;
  const prepared = rich`${strong(authorName)} preparou ${lengthOf(challenge)}${game}`;
  const [top, address] = [heading(titleOf(kinds, challenge)), challengeCall('cartao', id)];
  if (countedRounds(challenge).length === 0)
    return { blocks: [top, paragraph(ALL_VOIDED)], buttons: [resultButton(id)], address };
  if (hasEnded) {
    const outcome = paragraph(rich`${prepared}. ${strong('O prazo terminou.')}`, turnout || 'Ninguém jogou.');
    return { blocks: [top, outcome], buttons: [resultButton(id)], tone: 'good', address };
  }
  const everyone = rich`${roleId === null ? 'todo mundo' : { type: 'role', id: roleId }}. Cada pessoa joga uma vez.`;
  const audience = challenge.pupilId === null ? everyone : 'você.';
  const invitation = paragraph(
    rich`${prepared} para ${audience}`,
    rich`Fim do prazo: ${countdown(deadline)}. ${await worthOf(db, challenge)}`,
    turnout,
  );
  const play: Button = { label: 'Jogar', style: 'primary', call: challengeCall('jogar', id) };
  return { blocks: [top, invitation], buttons: [play, resultButton(id)], address };
}

export const withdrawnLine = (withdrawn: number): string | false =>
  withdrawn > 0 &&
  `${count(withdrawn, 'participação foi retirada', 'participações foram retiradas')} por quem apagou os próprios dados.`;

export function cardEdits({ id, cardRef }: Challenge, message: Message, isMinor: boolean): Edit[] {
  return cardRef
    ? [{ ref: cardRef, message, isMinor, receipt: receiptOf({ about: 'card', challengeId: id, ref: cardRef }) }]
    : [];
}

/** For a card that has scrolled out of sight, and for the terminal, where nothing stays on screen. */
export async function listChallenges({ db, kinds, request }: AppContext, { page }: { page: number }): Promise<Reply> {
  const found = await loadChallenges(db, request, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  const items = found.slice(0, PAGE_SIZE).map((challenge, index) => {
    const { id, title, authorName, roleId, deadline } = challenge;
    const label = title ?? `${gamesOf(kinds, challenge).join()} ${String.fromCharCode(65 + index)}`;
    const role = roleId !== null && rich` para ${{ type: 'role', id: roleId }}`;
    const ends = rich`${deadline > request.at ? 'termina' : 'terminou'} ${countdown(deadline)}`;
    const line = rich`${strong(label)}: ${lengthOf(challenge)}, de ${authorName}${role}; ${ends}.`;
    return { line, button: { label, call: challengeCall('cartao', id) } };
  });
  const [title, none] = (await loadClassroom(db, { id: request.serverId }))
    ? ['Atividades', 'Ainda não há nenhuma.']
    : ['Desafios', rich`Ainda não há nenhum. O primeiro começa em ${mention('desafio')}.`];
  return inPlace({
    blocks: [heading(title), paragraph(...items.map(({ line }) => line), items.length === 0 && none)],
    buttons: [
      ...items.map(({ button }) => button),
      ...pageButtons(call('desafio', { acao: 'listar' }), page, found.length > PAGE_SIZE),
    ],
  });
}
