// What a challenge's author and the editors can do that others cannot.
import type { Context } from '../../app/context.js';
import { Refusal, staleButton } from '../../app/refusal.js';
import { paragraph } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { confirmation } from '../../screen/confirmation.js';
import { inPlace, notice, type Reply } from '../../screen/reply.js';
import { count } from '../../screen/wording.js';
import { spendAttempt } from '../../store/attempts.js';
import { voidOpenRounds, voidRound } from '../../store/voiding.js';
import { wordsOf } from '../pool.js';
import { challengeCall } from './card.js';
import { isOver, roundSlot, type Challenge } from './challenge.js';
import { readableWords, rightsOver, type Rights } from './rights.js';
import { challengeOf, closeEarly } from './rounds.js';
import { challengeGradebook, challengeSheet } from './sheet.js';
import { wordsLine } from './standings-view.js';
import { showStandings } from './standings.js';

interface Asked {
  readonly id: string;
}

async function withRights(context: Context, id: string): Promise<[Challenge, Rights]> {
  const challenge = await challengeOf(context, id);
  return [challenge, await rightsOver(context, challenge)];
}

/** A match has buttons of its own, and shows nobody its words. */
async function plainChallenge(context: Context, id: string): Promise<[Challenge, Rights]> {
  const found = await withRights(context, id);
  if (found[0].match) throw staleButton();
  return found;
}

const confirm = (question: string, acao: string, desafio: string, rodada?: number): Reply =>
  inPlace(
    confirmation(
      [paragraph(question)],
      call('desafio', { acao, desafio, rodada, confirmar: 'sim' }),
      challengeCall('resultado', desafio),
    ),
  );

export async function close(context: Context, { id, confirmed }: Asked & { confirmed: boolean }): Promise<Reply> {
  const [, { inCharge }] = await plainChallenge(context, id);
  if (!inCharge) throw new Refusal('Só quem criou o desafio, ou um editor, pode encerrá-lo.');
  if (!confirmed)
    return confirm(
      'Encerrar o desafio agora? Ninguém mais poderá jogar, e as palavras aparecerão no resultado.',
      'encerrar',
      id,
    );
  await closeEarly(context.db, id, context.request.at);
  return showStandings(context, { id, page: 1 });
}

export async function annul(
  context: Context,
  { id, round, confirmed }: Asked & { round: number; confirmed: boolean },
): Promise<Reply> {
  const { db, request } = context;
  const [challenge, rights] = await plainChallenge(context, id);
  const { length } = challenge.secrets;
  if (!rights.isEditor) throw new Refusal('Só um editor pode anular uma rodada.');
  if (isOver(challenge, request)) throw new Refusal('Este desafio já terminou, e as suas rodadas não mudam mais.');
  if (round > length) throw new Refusal(`Este desafio tem só ${count(length, 'rodada')}. Escolha uma delas.`);
  if (!confirmed) {
    const word = (await readableWords(context, challenge, rights))[round - 1];
    const question = `Anular a rodada ${round}${word ? ` (${word})` : ''}? Ela deixa de contar para todos, inclusive para quem já a jogou, e não há como desfazer.`;
    return confirm(question, 'anular', id, round);
  }
  await voidRound(db, id, round, roundSlot(id, round), request.at);
  return showStandings(context, { id, page: 1 });
}

export async function showWords(context: Context, { id }: Asked): Promise<Reply> {
  const { db, request } = context;
  const [{ secrets, deadline }, rights] = await plainChallenge(context, id);
  if (rights.choseWords) return { message: notice(wordsLine(wordsOf(secrets))) };
  if (!rights.isEditor) throw new Refusal('Só quem escolheu as palavras, ou um editor, pode vê-las antes do fim.');
  const editor = { serverId: request.serverId, ownerId: request.user.id };
  await spendAttempt(db, { ...editor, attempt: id }, deadline);
  await voidOpenRounds(db, { ...editor, challengeId: id }, request.at);
  return { message: notice(wordsLine(wordsOf(secrets)), 'Como você já sabe as respostas, não compete neste desafio.') };
}

export async function downloadSheet(context: Context, { id }: Asked): Promise<Reply> {
  const [challenge, rights] = await withRights(context, id);
  if (!rights.inCharge) throw new Refusal('Só quem criou o desafio, ou um editor, pode baixar a planilha.');
  const file = await challengeSheet(context, challenge, await readableWords(context, challenge, rights));
  return { message: { ...notice('Aqui está o resultado de cada pessoa em cada rodada.'), file } };
}

export async function downloadGradebook(context: Context, { id }: Asked): Promise<Reply> {
  const [challenge, rights] = await withRights(context, id);
  if (!rights.isEditor || !challenge.scored)
    throw new Refusal('O boletim é só para editores, e só dos desafios que eles abriram.');
  const file = await challengeGradebook(context, challenge, await readableWords(context, challenge, rights));
  return { message: { ...notice('Aqui está o boletim: 1 para cada palavra acertada, e 0 para as outras.'), file } };
}
