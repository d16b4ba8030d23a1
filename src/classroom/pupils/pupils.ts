// What a teacher does with one pupil.
import type { Context } from '../../access/context.js';
import { showDay } from '../../base/calendar.js';
import { isOpenTo, takesMoves } from '../../formats/challenge/challenge.js';
import { Refusal } from '../../handler/refusal.js';
import { heading, paragraph } from '../../screen/blocks.js';
import { askFirst, inPlace, type Reply } from '../../screen/reply.js';
import { rich, strong } from '../../screen/text.js';
import { count, list, WITH_OPTIONS } from '../../screen/wording.js';
import { loadOpenChallenges } from '../../store/challenges.js';
import {
  type Enrolment,
  forgetTries,
  letIn,
  loadClassroom,
  loadPupil,
  loadRoster,
  renamePupil,
} from '../../store/classes.js';
import { deletePlayer } from '../../store/privacy.js';
import { loadResults } from '../../store/results.js';
import { backToClass, classCall, pupilCall } from '../classes.js';
import { keyOf, spellingProblem, tidyName } from './names.js';

export async function pupilOf({ db, request }: Context, id: string): Promise<Enrolment> {
  const pupil = await loadPupil(db, { classId: request.serverId, id });
  if (!pupil) throw new Refusal('Essa pessoa não está mais na turma.');
  return pupil;
}

export async function showPupil(context: Context, { id }: { id: string }): Promise<Reply> {
  const { name, rollName, classId, pinHash, hasSignedIn } = await pupilOf(context, id);
  const results = await loadResults(context.db, classId, id);
  const last = results.at(-1);
  const wins = results.filter(({ won }) => won).length;
  const summary = last
    ? `${count(results.length, 'partida')} e ${count(wins, 'vitória')}. Jogou pela última vez em ${showDay(last.day)}.`
    : hasSignedIn
      ? 'Já entrou, mas não terminou nenhuma partida.'
      : 'Ainda não entrou.';
  return inPlace({
    blocks: [heading(name), paragraph(rollName !== null && rollName !== name && `Na chamada: ${rollName}.`, summary)],
    buttons: [
      { label: pinHash === null ? 'Imprimir bilhete' : 'Novo PIN', call: classCall('pin', { aluno: id }) },
      { label: 'Renomear', call: classCall('renomear-aluno', { aluno: id, nome: name, ...WITH_OPTIONS }) },
      { label: 'Juntar', call: classCall('juntar', { aluno: id }) },
      { label: 'Remover da turma', style: 'danger', call: classCall('remover', { aluno: id }) },
    ],
  });
}

export async function rename(context: Context, { id, typed }: { id: string; typed: string }): Promise<Reply> {
  const pupil = await pupilOf(context, id);
  const name = tidyName(typed);
  const problem = spellingProblem(name);
  if (problem !== undefined) throw new Refusal(problem);
  if (!(await renamePupil(context.db, { ...pupil, name, key: keyOf(name) })))
    throw new Refusal('Já há alguém com esse nome na turma. Acrescente um sobrenome.');
  return backToClass(pupil.classId, rich`${pupil.name} agora entra como ${strong(name)}, com o mesmo PIN.`);
}

export async function endWait(context: Context, { id }: { id: string }): Promise<Reply> {
  const { name, classId } = await pupilOf(context, id);
  await forgetTries(context.db, id);
  return backToClass(classId, `${name} já pode entrar, com o mesmo PIN.`);
}

export async function remove(context: Context, { id, confirmed }: { id: string; confirmed: boolean }): Promise<Reply> {
  const { name, classId } = await pupilOf(context, id);
  const question = rich`Remover ${strong(name)} da turma? Suas partidas e notas são apagadas, e não há como desfazer.`;
  if (!confirmed) return askFirst(question, classCall('remover', { aluno: id }), pupilCall(id));
  // They may have taken the name of a pupil who is yet to join.
  await deletePlayer(context.db, id, { at: context.request.at, isOwnChoice: false });
  const classroom = await loadClassroom(context.db, { id: classId });
  return backToClass(
    classId,
    `${name} saiu da turma.${classroom?.isOpen ? ' Para que não volte, feche a turma.' : ''}`,
  );
}

/** Those who joined during an open test. They wait for the teacher: a pupil could use a second name to read it. */
export async function loadLatePupils({ db, request }: Context, roster: readonly Enrolment[]): Promise<Enrolment[]> {
  const open = await loadOpenChallenges(db, request.serverId, request);
  const tests = open.filter((test) => takesMoves(test, request.at));
  return roster.filter((pupil) => tests.some((test) => !isOpenTo(test, pupil)));
}

/** One pupil, or else all who wait. */
export async function letPupilsIn(context: Context, { id }: { id: string }): Promise<Reply> {
  const { db, request } = context;
  const late = await loadLatePupils(context, await loadRoster(db, request.serverId));
  const pupils = late.filter((pupil) => id === '' || pupil.id === id);
  await letIn(db, pupils, request.at);
  const names = list(pupils.map(({ name }) => name));
  const news = rich`${names} já ${pupils.length > 1 ? 'podem' : 'pode'} fazer as atividades abertas.`;
  return backToClass(request.serverId, pupils.length > 0 ? news : 'Ninguém está esperando.');
}
