// What a teacher does with a whole class.
import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { fold } from '../base/letters.js';
import { paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { confirmation } from '../screen/confirmation.js';
import { GUESTS_SERVER } from '../screen/reception.js';
import { inPlace, notice, type Reply } from '../screen/reply.js';
import { rich, strong, type Text } from '../screen/text.js';
import { quote } from '../screen/wording.js';
import {
  changeClassrooms,
  createClassroom,
  deleteClassroom,
  loadClassroom,
  updateClassroom,
} from '../store/classes.js';
import type { Classroom } from '../store/classes.js';
import { newId } from '../store/store.js';
import { classCall } from './calls.js';
import { newCode } from './codes.js';

const MOST_CLASSES = 200;
const LONGEST_NAME = 40;

export async function currentClass({ db, request }: Context): Promise<Classroom> {
  const classroom = await loadClassroom(db, { id: request.serverId });
  if (!classroom) throw new Refusal('Essa turma não existe mais. Volte ao início e escolha outra.');
  return classroom;
}

export const backToClass = (classId: string, news: Text): Reply => ({ message: notice(news), home: { classId } });

function checkName(name: string, others: readonly Classroom[]): void {
  if (name.length > LONGEST_NAME) throw new Refusal(`O nome passa de ${LONGEST_NAME} caracteres. Encurte-o.`);
  if (others.some((other) => fold(other.name) === fold(name)))
    throw new Refusal(`Já há uma turma chamada ${quote(name)}. Escolha outro nome.`);
}

function unusedCode(classes: readonly Classroom[]): string {
  const code = newCode();
  return classes.some((other) => other.code === code) ? unusedCode(classes) : code;
}

export async function createClass({ db }: Context, { name }: { name: string }): Promise<Reply> {
  const id = `${GUESTS_SERVER}:${newId()}`;
  await changeClassrooms(db, (tx, classes) => {
    if (classes.length >= MOST_CLASSES)
      throw new Refusal(`Já são ${MOST_CLASSES} turmas. Apague uma para criar outra.`);
    checkName(name, classes);
    return createClassroom(tx, { id, name, code: unusedCode(classes), isOpen: true });
  });
  return backToClass(id, 'Turma criada!');
}

export async function renameClass(context: Context, { name }: { name: string }): Promise<Reply> {
  const { id } = await currentClass(context);
  await changeClassrooms(context.db, (tx, classes) => {
    const others = classes.filter((other) => other.id !== id);
    checkName(name, others);
    return updateClassroom(tx, id, { name });
  });
  return backToClass(id, 'Nome trocado.');
}

export async function setDoor(context: Context, isOpen: boolean): Promise<Reply> {
  const { id } = await currentClass(context);
  await updateClassroom(context.db, id, { isOpen });
  return backToClass(id, isOpen ? 'A turma está aberta a novos alunos.' : 'Turma fechada: só entra quem já está nela.');
}

export async function deleteClass(context: Context, { confirmed }: { confirmed: boolean }): Promise<Reply> {
  const { id, name } = await currentClass(context);
  if (!confirmed) {
    const question = paragraph(
      rich`Apagar a turma ${strong(name)}?`,
      'Somem os alunos, as palavras, as partidas e as notas, e não há como desfazer. Se ainda precisa do boletim ou das palavras, baixe-os antes.',
    );
    return inPlace(confirmation([question], classCall('apagar', { confirmar: 'sim' }), call('servidor')));
  }
  await deleteClassroom(context.db, id);
  return { message: notice(rich`A turma ${strong(name)} foi apagada.`), home: {} };
}
