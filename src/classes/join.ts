// One form serves a newcomer and a pupil who is coming back: a name that is new to the class sets its PIN.
import { HOUR_MS, later } from '../base/calendar.js';
import type { Admission, Newcomer, Rebuff } from '../screen/reception.js';
import { enrol, hasPupilsSince, loadClassroom, loadPupil } from '../store/classes.js';
import type { Classroom, Enrolment } from '../store/classes.js';
import { rememberDevice } from '../store/pin-tries.js';
import { newId, type Db } from '../store/store.js';
import { admit, hashOf } from '../visitors/passes.js';
import { readCode } from './codes.js';
import { keyOf, nameProblem, tidyName } from './names.js';
import { hashPin, isPin, PIN_DIGITS, tryPin } from './pins.js';

const MOST_PUPILS = 500;
const FIRST_LESSON_MS = HOUR_MS;

const NO_SUCH_CLASS: Rebuff = { field: 'code', problem: 'Não achei nenhuma turma com esse código. Confira as letras.' };
const MAYBE_MISTYPED: Rebuff = {
  field: 'isFirstTime',
  problem: 'Esse nome ainda não está na turma. Se você já entrou antes, escreva-o como da outra vez.',
};
const WRONG_PIN =
  'Esse nome já está na turma, com outro PIN. Se é você, tente de novo ou peça um PIN novo a quem dá a aula. Se não é, acrescente o seu sobrenome.';

export async function findClass(db: Db, code: string): Promise<Pick<Classroom, 'name' | 'isOpen'> | Rebuff> {
  const classroom = await loadClassroom(db, { code: readCode(code) });
  return classroom ? { name: classroom.name, isOpen: classroom.isOpen } : NO_SUCH_CLASS;
}

async function comeBack(
  db: Db,
  pupil: Enrolment,
  { pin, device, isReturning }: Newcomer,
  at: Date,
): Promise<Enrolment | Rebuff> {
  const problem = await tryPin(db, pupil, { pin, device, at }, WRONG_PIN);
  if (problem !== undefined) return { field: 'pin', problem };
  // Two children may well pick the same name and the same PIN.
  const question = `Já há alguém na turma como ${pupil.name}. É você? Se é a sua primeira vez, acrescente o seu sobrenome.`;
  return isReturning ? pupil : { field: 'isReturning', problem: question };
}

/** Undefined if somebody took the name meanwhile. */
async function enter(
  db: Db,
  classroom: Classroom,
  { name, pin, isFirstTime }: Newcomer,
  at: Date,
): Promise<Enrolment | Rebuff | undefined> {
  const problem = classroom.isOpen
    ? nameProblem(name)
    : 'A turma está fechada, e esse nome não está nela. Escreva-o como da primeira vez, ou fale com quem dá a aula.';
  if (problem !== undefined) return { field: 'name', problem };

  const [classId, key] = [classroom.id, keyOf(name)];
  // After the first lesson, a new name is most likely an old one mistyped.
  if (!isFirstTime && (await hasPupilsSince(db, classId, later(at, -FIRST_LESSON_MS)))) return MAYBE_MISTYPED;

  const id = `aluno:${newId()}`;
  const pupil = { id, classId, name, key, pinHash: await hashPin(pin), joinedAt: at, letInAt: null };
  const outcome = await enrol(db, pupil, MOST_PUPILS);
  if (outcome === 'full')
    return { field: 'name', problem: `A turma já tem ${MOST_PUPILS} pessoas. Fale com quem dá a aula.` };
  return outcome === 'enrolled' ? pupil : undefined;
}

export async function join(db: Db, newcomer: Newcomer, at: Date): Promise<Admission | Rebuff> {
  const classroom = await loadClassroom(db, { code: readCode(newcomer.code) });
  if (!classroom) return NO_SUCH_CLASS;
  const [name, pin] = [tidyName(newcomer.name), newcomer.pin.trim()];
  if (!isPin(pin)) return { field: 'pin', problem: `O PIN tem ${PIN_DIGITS} números, sem letras.` };

  const known = await loadPupil(db, { classId: classroom.id, key: keyOf(name) });
  if (!known && !newcomer.mayBeNew) return MAYBE_MISTYPED;
  const tidied = { ...newcomer, name, pin, device: hashOf(newcomer.device) };
  const pupil = await (known ? comeBack(db, known, tidied, at) : enter(db, classroom, tidied, at));
  if (!pupil) return join(db, newcomer, at);
  if ('problem' in pupil) return pupil;
  await rememberDevice(db, pupil.id, tidied.device, at);
  return admit(
    db,
    { role: 'pupil', user: { id: pupil.id, name: pupil.name }, serverId: classroom.id, roleIds: [] },
    at,
  );
}
