// What a teacher does with one pupil.
import type { Context } from '../access/context.js';
import { isOpenTo, takesMoves } from '../formats/challenge/challenge.js';
import { Refusal } from '../handler/refusal.js';
import { heading, paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { askFirst, type Button, inPlace, type Reply } from '../screen/reply.js';
import { present, rich, strong } from '../screen/text.js';
import { list, WITH_OPTIONS } from '../screen/wording.js';
import { loadOpenChallenges } from '../store/challenges.js';
import {
  type Enrolment,
  forgetTries,
  letIn,
  loadAllPinTries,
  loadPupil,
  loadRoster,
  renamePupil,
  replacePin,
} from '../store/classes.js';
import { deletePlayer } from '../store/privacy.js';
import { backToClass, classCall, pupilCall } from './classes.js';
import { hashPin, keyOf, minutesToWait, nameProblem, newPin, tidyName } from './join.js';

export async function pupilOf({ db, request }: Context, id: string): Promise<Enrolment> {
  const pupil = await loadPupil(db, { classId: request.serverId, id });
  if (!pupil) throw new Refusal('Essa pessoa não está mais na turma.');
  return pupil;
}

export async function showPupil(context: Context, { id }: { id: string }): Promise<Reply> {
  const { name } = await pupilOf(context, id);
  const counts = await loadAllPinTries(context.db, id);
  const isLocked = counts.some((tries) => minutesToWait(tries, context.request.at) > 0);
  const advice = isLocked
    ? 'Alguém errou o PIN várias vezes, e agora há uma espera para entrar com este nome.'
    : 'Entra com este nome e o PIN que escolheu. Se esquecer o PIN, gere um novo.';
  return inPlace({
    blocks: [heading(name), paragraph(advice)],
    buttons: present<Button>(
      isLocked && { label: 'Encerrar a espera', style: 'primary', call: classCall('destravar', { aluno: id }) },
      { label: 'Estatísticas', call: call('stats', { membro: id }) },
      { label: 'Renomear', call: classCall('renomear-aluno', { aluno: id, nome: name, ...WITH_OPTIONS }) },
      { label: 'Novo PIN', call: classCall('pin', { aluno: id }) },
      { label: 'Zerar resultados', call: call('servidor', { acao: 'remover', membro: id }) },
      { label: 'Remover da turma', style: 'danger', call: classCall('remover', { aluno: id }) },
    ),
  });
}

export async function rename(context: Context, { id, typed }: { id: string; typed: string }): Promise<Reply> {
  const pupil = await pupilOf(context, id);
  const name = tidyName(typed);
  const problem = nameProblem(name);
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

export async function resetPin(
  context: Context,
  { id, confirmed }: { id: string; confirmed: boolean },
): Promise<Reply> {
  const { name, classId } = await pupilOf(context, id);
  const question = rich`Gerar um PIN novo para ${strong(name)}? Ele vai aparecer nesta tela, e o antigo deixa de valer.`;
  if (!confirmed) return askFirst(question, classCall('pin', { aluno: id }), pupilCall(id));
  const pin = newPin();
  await replacePin(context.db, id, await hashPin(pin));
  return backToClass(classId, rich`O novo PIN de ${name} é ${strong(pin)}. Anote: ele só aparece agora.`);
}

export async function remove(context: Context, { id, confirmed }: { id: string; confirmed: boolean }): Promise<Reply> {
  const { name, classId } = await pupilOf(context, id);
  const question = rich`Remover ${strong(name)} da turma? Suas partidas e notas são apagadas, e não há como desfazer.`;
  if (!confirmed) return askFirst(question, classCall('remover', { aluno: id }), pupilCall(id));
  // They may have taken the name of a pupil who is yet to join.
  await deletePlayer(context.db, id, { at: context.request.at, isOwnChoice: false });
  return backToClass(classId, `${name} saiu da turma. Para que não volte, feche a turma.`);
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
  const news = rich`${names} já ${pupils.length > 1 ? 'podem' : 'pode'} fazer os desafios abertos.`;
  return backToClass(request.serverId, pupils.length > 0 ? news : 'Ninguém está esperando.');
}
