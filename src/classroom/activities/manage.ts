// What a challenge's author and the editors can do that others cannot.
import type { Context } from '../../access/context.js';
import { challengeCall, resultButton } from '../../formats/challenge/card.js';
import { fullRounds, isOver, LONGEST_TITLE, takesMoves, titleOf } from '../../formats/challenge/challenge.js';
import { closeEarly } from '../../formats/challenge/play.js';
import { wordsOf } from '../../games/rules.js';
import { Refusal, staleButton } from '../../handler/refusal.js';
import type { AppContext } from '../../play/model.js';
import { heading, paragraph, stack } from '../../screen/blocks.js';
import { pageButtons, pageOf } from '../../screen/paging.js';
import { askFirst, type Form, inPlace, notice, type Reply } from '../../screen/reply.js';
import { GUESTS_SERVER } from '../../screen/sign-in.js';
import { plain, term } from '../../screen/text.js';
import { list, quote } from '../../screen/wording.js';
import { loadRetakes } from '../../store/activities.js';
import { type Challenge, secretsOf } from '../../store/challenges.js';
import { spendAttempt } from '../../store/games.js';
import { deleteChallenge, setRoundVoided, voidOpenRounds } from '../../store/voiding.js';
import { entryLine } from '../../words/entry.js';
import { challengeSheet } from './answers-file.js';
import { challengeWithRights, readableWords, type Rights, showStandings } from './results.js';

type Confirmable = Readonly<{ id: string; confirmed: boolean }>;

export async function close(context: AppContext, { id, confirmed }: Confirmable): Promise<Reply> {
  const { db, request } = context;
  const [challenge, { inCharge }] = await challengeWithRights(context, id);
  if (challenge.match) throw staleButton();
  if (!inCharge) throw new Refusal('Só quem criou o desafio, ou um editor, pode encerrá-lo.');
  if (!confirmed) {
    const question = 'Encerrar agora? Ninguém mais poderá jogar, e as palavras aparecerão no resultado.';
    return askFirst(question, challengeCall('encerrar', id), challengeCall('resultado', id));
  }
  // Once its deadline has passed, the scheduler closes it, and knows whether the program was off at the time.
  if (takesMoves(challenge, request.at)) await closeEarly(db, id, request.at);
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

const NO_LONGER_COMPETING = 'Como você já sabe as respostas, fica fora do placar.';

function roundForm({ id, rounds: all, voided }: Challenge, rounds: readonly number[], gaveUpPlaying: boolean): Form {
  const choices = rounds.map((round) => {
    const word = plain(list(wordsOf(all[round - 1]?.secrets ?? []), 50));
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

/** Also in the second sittings whose round asks just the same words. */
async function setVoided({ db, request }: Context, first: Challenge, round: number, voided: boolean): Promise<void> {
  await setRoundVoided(db, first, round, voided, request.at);
  const words = wordsOf(first.rounds[round - 1]?.secrets ?? []);
  for (const retake of await loadRetakes(db, [first.id])) {
    const index = retake.rounds.findIndex(({ secrets }) => secrets.every(({ word }) => words.includes(word)));
    if (index >= 0) await setRoundVoided(db, retake, index + 1, voided, request.at);
  }
}

/** `round` is negative to take a voiding back. Without one, it asks. */
export async function voidRound(context: AppContext, { id, round }: { id: string; round: number }): Promise<Reply> {
  const [challenge, rights] = await challengeWithRights(context, id);
  if (!rights.isEditor) throw new Refusal('Só um editor pode anular uma rodada.');
  const rounds = fullRounds(challenge);
  if (rounds.length === 0) throw new Refusal('Ainda não terminou nenhuma rodada.');
  if (!rounds.includes(Math.abs(round)))
    return { form: roundForm(challenge, rounds, await lookAtWords(context, challenge, rights)) };
  await setVoided(context, challenge, Math.abs(round), round > 0);
  return showStandings(context, { id, page: 1 });
}

export async function removeChallenge(context: AppContext, { id, confirmed }: Confirmable): Promise<Reply> {
  const [challenge, { isEditor }] = await challengeWithRights(context, id);
  const { match, cardRef } = challenge;
  if (!isEditor) throw new Refusal('Só um editor pode apagar um desafio ou uma disputa.');
  if (match && match.phase !== 'over') throw new Refusal('Encerre a disputa antes de apagá-la.');
  if (!confirmed) {
    const title = quote(titleOf(context.kinds, challenge), LONGEST_TITLE);
    const question = `Apagar ${title}? Somem as partidas, os pontos e as notas, e não há como desfazer.`;
    return askFirst(question, challengeCall('apagar', id), challengeCall('resultado', id));
  }

  await deleteChallenge(context.db, id);
  // With no title, which may be the very thing that an editor wants off the channel.
  const gone = notice(
    term('Esta atividade foi apagada.', match ? 'Esta disputa foi apagada.' : 'Este desafio foi apagado.'),
  );
  const { serverId } = challenge;
  return {
    ...inPlace(gone),
    edit: cardRef ? { ref: cardRef, message: gone } : undefined,
    home: { classId: serverId === GUESTS_SERVER ? undefined : serverId },
  };
}

export async function showWords(context: Context, { id, page }: { id: string; page: number }): Promise<Reply> {
  const [challenge, rights] = await challengeWithRights(context, id);
  const mayLook = rights.isEditor && !challenge.match;
  const length = mayLook ? undefined : (await readableWords(context, challenge, rights)).length;
  const readable = secretsOf(challenge).slice(0, length);
  if (readable.length === 0)
    throw new Refusal('Por enquanto, só quem escolheu as palavras, ou um editor, pode vê-las.');
  const gaveUpPlaying = mayLook && (await lookAtWords(context, challenge, rights));
  const shown = pageOf(readable, page);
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

export async function downloadSheet(context: AppContext, { id }: { id: string }): Promise<Reply> {
  const [challenge, rights] = await challengeWithRights(context, id);
  if (!rights.inCharge) throw new Refusal('Só quem criou o desafio, ou um editor, pode baixar a planilha.');
  const file = await challengeSheet(context, challenge, await readableWords(context, challenge, rights));
  return { message: { ...notice('Aqui está o resultado de cada pessoa em cada rodada.'), file } };
}
