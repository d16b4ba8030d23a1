// Joining a class with a name and a PIN. A name is picked from the roll or typed, and a new one sets its PIN.
import { HOUR_MS, later } from '../base/calendar.js';
import { byName, fold } from '../base/letters.js';
import type { FoundClass, JoinRequest, NewSession, SignInRefusal } from '../screen/sign-in.js';
import {
  type Classroom,
  enrol,
  type Enrolment,
  hasPupilsSince,
  loadClassroom,
  loadPupil,
  loadRoster,
  recordSignIn,
} from '../store/classes.js';
import { hasRoll } from '../store/roll.js';
import { type Db, newId } from '../store/store.js';
import { keyOf, nameProblem, tidyName, withShortNames } from './pupils/names.js';
import { hashPin, isPin, PIN_DIGITS, tryPin } from './pupils/pins.js';
import { hashOf, openSession } from './sessions.js';

const readCode = (typed: string): string => fold(typed).replace(/[^A-Z\d]/g, '');

export const newPupilId = (): string => `aluno:${newId()}`;

export const MOST_PUPILS = 500;
const FIRST_LESSON_MS = HOUR_MS;

const NO_SUCH_CLASS: SignInRefusal = {
  field: 'code',
  problem: 'Não achei nenhuma turma com esse código. Confira as letras.',
};
const MAYBE_MISTYPED: SignInRefusal = {
  field: 'isFirstTime',
  problem: 'Esse nome ainda não está na turma. Se você já entrou antes, escreva-o como da outra vez.',
};
const WRONG_PIN =
  'Esse nome já está na turma, com outro PIN. Se é você, tente de novo ou peça um PIN novo a quem dá a aula. Se não é, acrescente o seu sobrenome.';
const WRONG_PIN_ON_ROLL = 'O PIN não confere. Veja se o nome é o seu e tente de novo, ou peça outro a quem dá a aula.';
const LEFT_THE_ROLL: SignInRefusal = {
  field: 'name',
  problem: 'Esse nome não está mais na lista. Recarregue a página e escolha de novo.',
};

export async function findClass(db: Db, code: string): Promise<FoundClass | SignInRefusal> {
  const classroom = await loadClassroom(db, { code: readCode(code) });
  if (!classroom) return NO_SUCH_CLASS;
  const pupils = await loadRoster(db, classroom.id);
  const roll = withShortNames(hasRoll(pupils) ? pupils : []).map(({ id, shortName }) => ({ id, name: shortName }));
  return { name: classroom.name, isOpen: classroom.isOpen, roll: roll.sort((a, b) => byName(a.name, b.name)) };
}

type Outcome = Enrolment | SignInRefusal;

async function comeBack(db: Db, pupil: Enrolment, asked: JoinRequest, at: Date): Promise<Outcome> {
  const wasPicked = asked.pupilId !== undefined;
  const problem = await tryPin(db, pupil, { ...asked, at }, wasPicked ? WRONG_PIN_ON_ROLL : WRONG_PIN);
  if (problem !== undefined) return { field: 'pin', problem };
  // Two children may well pick the same name and the same PIN.
  const question = `Já há alguém na turma como ${pupil.name}. É você? Se é a sua primeira vez, acrescente o seu sobrenome.`;
  return wasPicked || asked.isReturning ? pupil : { field: 'isReturning', problem: question };
}

/** Undefined if somebody took the name meanwhile. */
async function enter(db: Db, classroom: Classroom, asked: JoinRequest, at: Date): Promise<Outcome | undefined> {
  const { name, pin, isFirstTime } = asked;
  const problem = classroom.isOpen
    ? nameProblem(name)
    : 'A turma está fechada, e esse nome não está nela. Escreva-o como da primeira vez, ou fale com quem dá a aula.';
  if (problem !== undefined) return { field: 'name', problem };

  const [classId, key] = [classroom.id, keyOf(name)];
  // After the first lesson, a new name is most likely an old one mistyped.
  if (!isFirstTime && (await hasPupilsSince(db, classId, later(at, -FIRST_LESSON_MS)))) return MAYBE_MISTYPED;

  const dates = { joinedAt: at, letInAt: null };
  const pupil = {
    id: newPupilId(),
    classId,
    name,
    key,
    pinHash: await hashPin(pin),
    rollName: null,
    hasSignedIn: true,
    ...dates,
  };
  const outcome = await enrol(db, pupil, MOST_PUPILS);
  if (outcome === 'full')
    return { field: 'name', problem: `A turma já tem ${MOST_PUPILS} pessoas. Fale com quem dá a aula.` };
  return outcome === 'enrolled' ? pupil : undefined;
}

export async function join(db: Db, asked: JoinRequest, at: Date): Promise<NewSession | SignInRefusal> {
  const classroom = await loadClassroom(db, { code: readCode(asked.code) });
  if (!classroom) return NO_SUCH_CLASS;
  const [name, pin] = [tidyName(asked.name), asked.pin.trim()];
  if (!isPin(pin)) return { field: 'pin', problem: `O PIN tem ${PIN_DIGITS} números, sem letras.` };

  const { pupilId: id } = asked;
  const known = await loadPupil(db, { classId: classroom.id, ...(id === undefined ? { key: keyOf(name) } : { id }) });
  if (!known && id !== undefined) return LEFT_THE_ROLL;
  if (!known && !asked.mayBeNew) return MAYBE_MISTYPED;
  const tidied = { ...asked, name, pin, device: hashOf(asked.device) };
  const pupil = await (known ? comeBack(db, known, tidied, at) : enter(db, classroom, tidied, at));
  if (!pupil) return join(db, asked, at);
  if ('problem' in pupil) return pupil;
  await recordSignIn(db, pupil, tidied.device, at);
  const user = { id: pupil.id, name: pupil.name };
  return openSession(db, { role: 'pupil', user, serverId: classroom.id, roleIds: [] }, at);
}
