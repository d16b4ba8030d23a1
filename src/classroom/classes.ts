// What a teacher does with a whole class.
import { randomInt } from 'node:crypto';
import type { Context } from '../access/context.js';
import { fold } from '../base/letters.js';
import { Refusal } from '../handler/refusal.js';
import { call, type Call } from '../screen/call.js';
import { askFirst, type Button, notice, type Reply } from '../screen/reply.js';
import { GUESTS_SERVER } from '../screen/sign-in.js';
import { rich, strong, type Text } from '../screen/text.js';
import { quote } from '../screen/wording.js';
import {
  changeClassrooms,
  type Classroom,
  createClassroom,
  deleteClassroom,
  loadClassroom,
  updateClassroom,
} from '../store/classes.js';
import { newId } from '../store/store.js';

export const classCall = (acao: string, args: Call['args'] = {}): Call => call('turma', { acao, ...args });

export const pupilCall = (id: string): Call => classCall('aluno', { aluno: id });

export const LET_ALL_IN: Button = { label: 'Liberar todos', style: 'primary', call: classCall('liberar') };

/** For class codes: none can be mistaken for another from the back of a room. */
const SYMBOLS = 'BCDFGHJKMNPQRTVWX2346789';
const LENGTH = 6;

/** One that no class has. With no vowel and no three letters together, it cannot spell a word. */
function newCode(classes: readonly Classroom[]): string {
  const code = Array.from({ length: LENGTH }, () => SYMBOLS[randomInt(SYMBOLS.length)]).join('');
  return /[A-Z]{3}/.test(code) || classes.some((other) => other.code === code) ? newCode(classes) : code;
}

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

export async function createClass({ db }: Context, { name }: { name: string }): Promise<Reply> {
  const id = `${GUESTS_SERVER}:${newId()}`;
  await changeClassrooms(db, (tx, classes) => {
    if (classes.length >= MOST_CLASSES)
      throw new Refusal(`Já são ${MOST_CLASSES} turmas. Apague uma para criar outra.`);
    checkName(name, classes);
    return createClassroom(tx, { id, name, code: newCode(classes), isOpen: true });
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

export async function setClassOpen(context: Context, isOpen: boolean): Promise<Reply> {
  const { id } = await currentClass(context);
  await updateClassroom(context.db, id, { isOpen });
  return backToClass(id, isOpen ? 'A turma está aberta a novos alunos.' : 'Turma fechada: só entra quem já está nela.');
}

export async function deleteClass(context: Context, { confirmed }: { confirmed: boolean }): Promise<Reply> {
  const { id, name } = await currentClass(context);
  if (!confirmed) {
    const question = rich`Apagar a turma ${strong(name)}? Somem os alunos, as palavras, as partidas e as notas, e não há como desfazer. Se ainda precisa do boletim ou das palavras, baixe-os antes.`;
    return askFirst(question, classCall('apagar'), call('servidor'));
  }
  await deleteClassroom(context.db, id);
  return { message: notice(rich`A turma ${strong(name)} foi apagada.`), home: {} };
}
