// Juntar: two names of one pupil become one. What it keeps is chosen so that a second name never improves a grade.
import type { Context } from '../../access/context.js';
import { byName } from '../../base/letters.js';
import { titleOf } from '../../formats/challenge/challenge.js';
import { Refusal } from '../../handler/refusal.js';
import type { AppContext } from '../../play/model.js';
import { bullets, paragraph, stack } from '../../screen/blocks.js';
import { confirmation, type Form, inPlace, type Reply } from '../../screen/reply.js';
import { present, rich, strong, type Text } from '../../screen/text.js';
import { quote } from '../../screen/wording.js';
import { isGraded, loadChallenge } from '../../store/challenges.js';
import { type Enrolment, loadRoster } from '../../store/classes.js';
import { type Dropped, type Merge, mergePupils } from '../../store/merge.js';
import { loadRecords, type Participation, type Records } from '../../store/pupil-records.js';
import type { Db } from '../../store/store.js';
import { backToClass, classCall, pupilCall } from '../classes.js';
import { loadMarks } from '../reports/grades.js';
import { pupilOf } from './pupils.js';

/** Whose part in one activity stays, and why, in words that go before their name. */
interface Choice {
  readonly userId: string;
  readonly reason: string;
}

const activityIdOf = ({ challenge }: Participation): string => challenge.retakeOf ?? challenge.id;

/** The activities in which a name has anything: a sitting, a mark or a second sitting. */
function activitiesOf({ participations, marks, retakes }: Records, userId: string): Set<string> {
  const retakeOf = new Map(retakes.map((retake) => [retake.id, retake.retakeOf]));
  return new Set([
    ...participations.filter((one) => one.userId === userId).map(activityIdOf),
    ...marks.filter(({ pupilId }) => pupilId === userId).map(({ challengeId: id }) => retakeOf.get(id) ?? id),
    ...present(...retakes.filter(({ pupilId }) => pupilId === userId).map((retake) => retake.retakeOf)),
  ]);
}

/** The earlier, unless the two were played side by side, when either could have learnt the answers from the other. */
async function chooseSitting(db: Db, first: Participation, second: Participation): Promise<Choice> {
  if (first.challenge.id === second.challenge.id && second.from < first.to) {
    const grades = await loadMarks(db, first.challenge, [first.userId, second.userId]);
    const scoreOf = ({ userId }: Participation): number => grades.get(userId)?.score ?? Infinity;
    if (scoreOf(second) < scoreOf(first))
      return { userId: second.userId, reason: 'feita com os dois nomes ao mesmo tempo, fica a menor nota' };
  }
  return { userId: first.userId, reason: 'fica a que foi feita primeiro' };
}

async function choose(db: Db, records: Records, activityId: string, keptId: string): Promise<Choice> {
  const [first, ...others] = records.participations
    .filter((one) => activityIdOf(one) === activityId)
    .sort((a, b) => a.from.getTime() - b.from.getTime() || a.firstEnd.getTime() - b.firstEnd.getTime());
  const second = others.find(({ userId }) => userId !== first?.userId);
  if (first)
    return second ? chooseSitting(db, first, second) : { userId: first.userId, reason: 'fica a que foi feita' };

  const [lowest] = records.marks
    .filter(({ challengeId }) => challengeId === activityId)
    .map(({ pupilId, score, isExcused }) => ({ pupilId, score: isExcused ? null : score }))
    .filter(({ score }) => score !== null)
    .sort((a, b) => Number(a.score) - Number(b.score));
  if (lowest) return { userId: lowest.pupilId, reason: 'fica a menor nota' };
  const excused = records.marks.find(({ challengeId, isExcused }) => challengeId === activityId && isExcused);
  if (excused) return { userId: excused.pupilId, reason: 'fica a dispensa' };
  const retake = records.retakes.find(({ retakeOf }) => retakeOf === activityId);
  return { userId: retake?.pupilId ?? keptId, reason: 'fica uma só' };
}

/** Otherwise the pupil could finish under one name what they have already seen under the other. */
function checkNothingOpen({ kinds }: AppContext, { participations }: Records): void {
  const blocking = participations.find((one) => {
    const isShared = participations.some(
      (other) => other.userId !== one.userId && activityIdOf(other) === activityIdOf(one),
    );
    return one.challenge.closedAt === null && (one.challenge.match !== null || (isShared && isGraded(one.challenge)));
  });
  if (blocking)
    throw new Refusal(
      `A atividade ${quote(titleOf(kinds, blocking.challenge))} ainda não terminou. Junte os nomes depois que ela fechar.`,
    );
}

async function planMerge(context: AppContext, one: Enrolment, other: Enrolment): Promise<Merge & { lines: Text[] }> {
  const { db, kinds } = context;
  const [kept, gone] = one.rollName === null && other.rollName !== null ? [other, one] : [one, other];
  const both = [kept, gone];
  const withPin = both.find(({ hasSignedIn }) => hasSignedIn) ?? both.find(({ pinHash }) => pinHash !== null) ?? kept;
  const records = await loadRecords(db, kept.classId, [kept.id, gone.id]);
  checkNothingOpen(context, records);

  const ofGone = activitiesOf(records, gone.id);
  const [dropped, lines]: [Dropped[], Text[]] = [[], []];
  for (const activityId of [...activitiesOf(records, kept.id)].filter((id) => ofGone.has(id))) {
    const { userId, reason } = await choose(db, records, activityId, kept.id);
    const [stays, goes] = userId === kept.id ? [kept, gone] : [gone, kept];
    dropped.push({ activityId, userId: goes.id });
    const activity = await loadChallenge(db, kept.classId, activityId);
    if (activity) lines.push(rich`${strong(titleOf(kinds, activity))}: ${reason}, a de ${stays.name}.`);
  }
  return { kept, gone, withPin, records, dropped, lines };
}

async function pickingForm({ db }: Context, pupil: Enrolment): Promise<Form> {
  const others = (await loadRoster(db, pupil.classId)).filter(({ id }) => id !== pupil.id);
  if (others.length === 0) throw new Refusal('Não há outro nome na turma para juntar com este.');
  const choices = Object.fromEntries(others.sort((a, b) => byName(a.name, b.name)).map(({ id, name }) => [id, name]));
  return {
    title: 'Juntar dois nomes',
    call: classCall('juntar', { aluno: pupil.id }),
    blocks: [paragraph('Para quem entrou na turma com dois nomes. Antes de juntar, você vê o que fica.')],
    fields: [{ name: 'com', label: `${pupil.name} é a mesma pessoa que`, choices, optional: true, blank: 'Escolha…' }],
  };
}

export async function merge(
  context: AppContext,
  asked: { id: string; otherId: string; confirmed: boolean },
): Promise<Reply> {
  const { id, otherId } = asked;
  const pupil = await pupilOf(context, id);
  if (otherId === '' || otherId === id) return { form: await pickingForm(context, pupil) };
  const plan = await planMerge(context, pupil, await pupilOf(context, otherId));
  const { kept, gone, withPin, lines } = plan;
  const account = rich`${strong(kept.name)}${withPin.pinHash !== null && `, com o PIN de ${withPin.name}`}`;

  if (!asked.confirmed) {
    const question = stack(
      paragraph(rich`Juntar ${strong(gone.name)} e ${strong(kept.name)}? Não há como desfazer.`),
      paragraph(
        rich`Fica o nome ${account}. As partidas, as notas e as palavras aprendidas dos dois vão para ele.`,
        kept.pinHash !== null && gone.pinHash !== null && 'O outro PIN deixa de valer.',
        'Do que foi feito com os dois nomes, como um jogo do dia, fica só a primeira vez.',
      ),
      bullets(lines),
    );
    return inPlace(
      confirmation(question, classCall('juntar', { aluno: id, com: otherId, confirmar: 'sim' }), pupilCall(id)),
    );
  }
  if (!(await mergePupils(context.db, plan, context.request.at)))
    throw new Refusal('Algo mudou em um desses nomes agora há pouco, e nada foi juntado. Tente de novo.');
  return backToClass(kept.classId, rich`${gone.name} agora entra como ${account}.`);
}
