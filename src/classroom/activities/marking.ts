// What a teacher decides about an activity's grades: who is excused, whether it counts, and the marks from paper.
import { dayOf, momentOf } from '../../base/calendar.js';
import { challengeCall } from '../../formats/challenge/card.js';
import { LONGEST_TITLE, takesMoves } from '../../formats/challenge/challenge.js';
import { closeEarly } from '../../formats/challenge/play.js';
import { readDay } from '../../handler/options.js';
import { Refusal } from '../../handler/refusal.js';
import type { AppContext } from '../../play/model.js';
import { askFirst, type Reply } from '../../screen/reply.js';
import { joined, rich } from '../../screen/text.js';
import { list, quote } from '../../screen/wording.js';
import {
  createOnPaper,
  loadRetakes,
  loadTypedMarks,
  renameActivity,
  saveMark,
  setPractice,
} from '../../store/activities.js';
import { loadServer } from '../../store/servers.js';
import { newId } from '../../store/store.js';
import { classCall, currentClass } from '../classes.js';
import { pupilOf } from '../pupils/pupils.js';
import { loadGrades } from '../reports/grades.js';
import { showScore, TOP_SCORE } from '../reports/grading.js';
import { activityOf, showActivity } from './activity.js';

export type PupilInActivity = Readonly<Record<'id' | 'pupilId', string>>;

/** It covers the second sittings that they have had, but not one that is opened later. */
export async function setExcused(context: AppContext, asked: PupilInActivity, isExcused: boolean): Promise<Reply> {
  const { db, request } = context;
  const [activity, pupil] = await Promise.all([activityOf(context, asked.id), pupilOf(context, asked.pupilId)]);
  const retakes = (await loadRetakes(db, [activity.id])).filter(({ pupilId }) => pupilId === pupil.id);
  const ids = [activity, ...retakes].map(({ id }) => id);
  await saveMark(db, ids, pupil.id, { isExcused });
  for (const retake of retakes)
    if (isExcused && takesMoves(retake, request.at)) await closeEarly(db, retake.id, request.at);
  return showActivity(
    context,
    activity,
    `Esta atividade ${isExcused ? 'saiu da' : 'voltou para a'} média de ${pupil.name}.`,
  );
}

export async function makePractice(context: AppContext, asked: { id: string; confirmed: boolean }): Promise<Reply> {
  const { db, request } = context;
  const activity = await activityOf(context, asked.id);
  const isOpen = takesMoves(activity, request.at);
  if (activity.match && isOpen) throw new Refusal('Espere a disputa terminar para mudar isso.');
  if (isOpen && !asked.confirmed) {
    const question =
      'Tornar treino uma atividade aberta? Ela sai do boletim, e os alunos passam a ver a lista e as palavras que errarem.';
    return askFirst(question, classCall('treino', { atividade: activity.id }), challengeCall('resultado', activity.id));
  }
  await setPractice(db, activity.id, true, request.at);
  return showActivity(context, activity, 'Agora é treino, e saiu do boletim. As notas ficam guardadas.');
}

/** It asks first if that gives anyone a zero, or if the words may be out while others can still answer. */
export async function makeGraded(context: AppContext, asked: { id: string; confirmed: boolean }): Promise<Reply> {
  const { db, request } = context;
  const activity = await activityOf(context, asked.id);
  const isOpen = takesMoves(activity, request.at);
  if (activity.match && isOpen) throw new Refusal('Espere a disputa terminar para mudar isso.');
  const pupils = await loadGrades(db, await loadServer(db, request.serverId), [activity]);
  const absent = pupils.filter(({ grades }) => grades[0]?.state === 'absent').map(({ name }) => name);
  if (!asked.confirmed && (isOpen || absent.length > 0)) {
    const question = joined(
      ' ',
      'Fazer esta atividade valer nota?',
      isOpen && 'Quem já a fez viu as respostas, e quem não a fizer até o prazo fica com zero.',
      absent.length > 0 && rich`Quem não a fez fica com zero, até você dispensar ou reabrir: ${list(absent)}.`,
    );
    return askFirst(
      question,
      classCall('valer-nota', { atividade: activity.id }),
      challengeCall('resultado', activity.id),
    );
  }
  await setPractice(db, activity.id, false, request.at);
  return showActivity(context, activity, 'Agora vale nota, e está no boletim.');
}

function checkTitle(title: string): void {
  if (title.length > LONGEST_TITLE) throw new Refusal(`O nome passa de ${LONGEST_TITLE} caracteres. Encurte-o.`);
}

const NOON = 12;

export async function addPaperActivity(context: AppContext, asked: { title: string; day?: string }): Promise<Reply> {
  const { db, request } = context;
  const { id: serverId } = await currentClass(context);
  checkTitle(asked.title);
  const { timeZone } = await loadServer(db, serverId);
  const today = dayOf(request.at, timeZone);
  const day = asked.day === undefined ? today : readDay('dia', asked.day, today);
  if (day > today) throw new Refusal('Esse dia ainda não chegou. Dê o dia em que a atividade foi feita.');
  const createdAt = day === today ? request.at : momentOf(day, NOON, timeZone);
  const id = newId();
  const { id: authorId, name: authorName } = request.user;
  await createOnPaper(db, { id, serverId, authorId, authorName, title: asked.title, createdAt });
  return showActivity(context, { id });
}

export async function renamePaperActivity(context: AppContext, asked: { id: string; title: string }): Promise<Reply> {
  const activity = await activityOf(context, asked.id);
  checkTitle(asked.title);
  await renameActivity(context.db, activity.id, asked.title);
  return showActivity(context, activity);
}

/** “7,5”, “7.5” and “,5” are all read. Blank is no mark. */
function readScore(typed: string | undefined, name: string): number | null {
  if (typed === undefined) return null;
  const score = /^(?=.*\d)\d{0,2}([.,]\d{0,2})?$/.test(typed) ? Number(typed.replace(',', '.')) : Infinity;
  if (score <= TOP_SCORE) return score;
  throw new Refusal(`A nota de ${name} não foi salva: ${quote(typed)} não é um número de 0 a 10, como 7 ou 8,25.`);
}

export async function typeScore(context: AppContext, asked: PupilInActivity & { typed?: string }): Promise<Reply> {
  const { db } = context;
  const [activity, pupil] = await Promise.all([activityOf(context, asked.id), pupilOf(context, asked.pupilId)]);
  if (!activity.onPaper) throw new Refusal('Só dá para digitar notas em uma atividade em papel.');
  const score = readScore(asked.typed, pupil.name);
  const before = (await loadTypedMarks(db, [activity.id])).find(({ pupilId }) => pupilId === pupil.id);
  await saveMark(db, [activity.id], pupil.id, { score });
  const undo = classCall('nota', {
    atividade: activity.id,
    aluno: pupil.id,
    nota: showScore(before?.score ?? undefined),
  });
  const done = `${pupil.name}: ${score === null ? 'sem nota' : showScore(score)}.`;
  return { ...(await showActivity(context, activity)), saved: { done, undo } };
}
