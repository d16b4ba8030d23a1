// What a challenge's author and the editors can do that others cannot.
import type { Context } from '../access/context.js';
import { challengeCall, posterOf, resultButton, withdrawnLine } from '../formats/challenge/card.js';
import { fullRounds, isGraded, isOver, LONGEST_TITLE } from '../formats/challenge/challenge.js';
import { challengeOf, closeEarly } from '../formats/challenge/play.js';
import { Refusal, staleButton } from '../handler/refusal.js';
import { heading, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { pageButtons, pageOf } from '../screen/paging.js';
import { confirmation, type Form, inPlace, notice, type Reply } from '../screen/reply.js';
import { GUESTS_SERVER } from '../screen/sign-in.js';
import { quote } from '../screen/wording.js';
import type { Challenge } from '../store/challenges.js';
import { spendAttempt } from '../store/games.js';
import { deleteChallenge, setRoundVoided, voidOpenRounds } from '../store/voiding.js';
import { entryLine } from '../words/entry.js';
import { challengeGradebook, GRADING_RULE } from './gradebook.js';
import { challengeSheet } from './results-sheet.js';
import { readableWords, type Rights, rightsOver, showStandings } from './results.js';

/** With their meanings, which may be long. */
const WORDS_A_PAGE = 10;

interface Asked {
  readonly id: string;
}

async function withRights(context: Context, id: string): Promise<[Challenge, Rights]> {
  const challenge = await challengeOf(context, id);
  return [challenge, await rightsOver(context, challenge)];
}

const confirm = (question: string, acao: string, desafio: string): Reply =>
  inPlace(
    confirmation(
      [paragraph(question)],
      call('desafio', { acao, desafio, confirmar: 'sim' }),
      challengeCall('resultado', desafio),
    ),
  );

export async function close(context: Context, { id, confirmed }: Asked & { confirmed: boolean }): Promise<Reply> {
  const [{ match }, { inCharge }] = await withRights(context, id);
  if (match) throw staleButton();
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

/** An editor who sees the words of an open challenge does not compete in it. Says whether they just gave that up. */
async function lookAtWords({ db, request }: Context, challenge: Challenge, rights: Rights): Promise<boolean> {
  const { id, match, deadline } = challenge;
  if (match || rights.choseWords || isOver(challenge, request)) return false;
  const editor = { serverId: request.serverId, ownerId: request.user.id };
  await spendAttempt(db, { ...editor, attempt: id }, deadline);
  await voidOpenRounds(db, { ...editor, challengeId: id }, request.at);
  return true;
}

const NO_LONGER_COMPETING = 'Como você já sabe as respostas, não compete neste desafio.';

function roundForm({ id, secrets, voided }: Challenge, rounds: readonly number[], gaveUpPlaying: boolean): Form {
  const choices = rounds.map((round) => {
    const word = secrets[round - 1]?.word ?? '';
    return voided.includes(round) ? [-round, `Devolver ${word}`] : [round, `Anular ${word}`];
  });
  return {
    title: 'Anular rodada',
    submit: 'Confirmar',
    call: challengeCall('anular', id),
    blocks: [
      paragraph(
        'Uma rodada anulada deixa de contar para todos. Dá para devolvê-la depois.',
        gaveUpPlaying && NO_LONGER_COMPETING,
      ),
    ],
    fields: [{ name: 'rodada', label: 'O que fazer', choices: Object.fromEntries(choices) as Record<string, string> }],
  };
}

/** `round` is negative to take a voiding back. Without one, it asks. */
export async function annul(context: Context, { id, round }: Asked & { round: number }): Promise<Reply> {
  const [challenge, rights] = await withRights(context, id);
  if (!rights.isEditor) throw new Refusal('Só um editor pode anular uma rodada.');
  const rounds = fullRounds(challenge);
  if (rounds.length === 0) throw new Refusal('Ainda não terminou nenhuma rodada.');
  if (!rounds.includes(Math.abs(round)))
    return { form: roundForm(challenge, rounds, await lookAtWords(context, challenge, rights)) };
  await setRoundVoided(context.db, challenge, Math.abs(round), round > 0, context.request.at);
  return showStandings(context, { id, page: 1 });
}

export async function removeChallenge(
  context: Context,
  { id, confirmed }: Asked & { confirmed: boolean },
): Promise<Reply> {
  const [challenge, { isEditor }] = await withRights(context, id);
  const { match, cardRef } = challenge;
  if (!isEditor) throw new Refusal('Só um editor pode apagar um desafio ou uma disputa.');
  if (match && match.phase !== 'over') throw new Refusal('Encerre a disputa antes de apagá-la.');
  const { title } = posterOf(context.kinds, challenge);
  if (!confirmed)
    return confirm(
      `Apagar ${quote(title, LONGEST_TITLE)}? Somem as partidas, os pontos e as notas, e não há como desfazer.`,
      'apagar',
      id,
    );

  await deleteChallenge(context.db, id);
  const gone = notice(match ? 'Esta disputa foi apagada.' : 'Este desafio foi apagado.');
  const { serverId } = challenge;
  return {
    ...inPlace(gone),
    edit: cardRef ? { ref: cardRef, message: gone } : undefined,
    home: { classId: serverId === GUESTS_SERVER ? undefined : serverId },
  };
}

export async function showWords(context: Context, { id, page }: Asked & { page: number }): Promise<Reply> {
  const [challenge, rights] = await withRights(context, id);
  const mayLook = rights.isEditor && !challenge.match;
  const readable = mayLook
    ? challenge.secrets
    : challenge.secrets.slice(0, (await readableWords(context, challenge, rights)).length);
  if (readable.length === 0) throw new Refusal('Só quem escolheu as palavras, ou um editor, pode vê-las antes do fim.');
  const gaveUpPlaying = mayLook && (await lookAtWords(context, challenge, rights));
  const shown = pageOf(readable, page, WORDS_A_PAGE);
  return {
    message: {
      blocks: stack(
        heading('As palavras'),
        paragraph(...shown.items.map(({ word, clue }) => entryLine({ word, clue }))),
        paragraph(gaveUpPlaying && NO_LONGER_COMPETING),
      ),
      buttons: [...pageButtons(challengeCall('palavras', id), shown.page, shown.page < shown.pages), resultButton(id)],
    },
  };
}

export async function downloadSheet(context: Context, { id }: Asked): Promise<Reply> {
  const [challenge, rights] = await withRights(context, id);
  if (!rights.inCharge) throw new Refusal('Só quem criou o desafio, ou um editor, pode baixar a planilha.');
  const file = await challengeSheet(context, challenge, await readableWords(context, challenge, rights));
  return { message: { ...notice('Aqui está o resultado de cada pessoa em cada rodada.'), file } };
}

export async function downloadGradebook(context: Context, { id }: Asked): Promise<Reply> {
  const [challenge, rights] = await withRights(context, id);
  if (!rights.isEditor || !isGraded(challenge))
    throw new Refusal('O boletim é só para editores, e só do que vale nota.');
  const file = await challengeGradebook(context, challenge, await readableWords(context, challenge, rights));
  return {
    message: {
      ...notice(
        'Aqui está o boletim: 1 para cada palavra acertada, e 0 para as outras.',
        GRADING_RULE,
        withdrawnLine(challenge.withdrawn),
      ),
      file,
    },
  };
}
