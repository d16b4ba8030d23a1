// Joining a class with a name and a PIN. One form serves newcomers and returning pupils: a new name sets its PIN.
import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { isCrude } from '../access/filter.js';
import { DAY_MS, HOUR_MS, later, MINUTE_MS } from '../base/calendar.js';
import { fold, tidy } from '../base/letters.js';
import type { JoinRequest, NewSession, SignInRefusal } from '../screen/sign-in.js';
import { count } from '../screen/wording.js';
import {
  type Classroom,
  countTry,
  enrol,
  type Enrolment,
  forgetTries,
  hasPupilsSince,
  loadClassroom,
  loadPinTries,
  loadPupil,
  type PinTries,
  rememberDevice,
} from '../store/classes.js';
import { type Db, newId } from '../store/store.js';
import { hashOf, openSession } from './sessions.js';

const PIN_DIGITS = 4;
const FREE_TRIES = 5;

const stretch = promisify<string, string, number, Buffer>(scrypt);

const isPin = (text: string): boolean => text.length === PIN_DIGITS && /^\d+$/.test(text);

export const newPin = (): string => String(randomInt(10 ** PIN_DIGITS)).padStart(PIN_DIGITS, '0');

export async function hashPin(pin: string, salt = randomBytes(12).toString('base64url')): Promise<string> {
  return `${salt}.${(await stretch(pin, salt, 24)).toString('base64url')}`;
}

/** The wait doubles with each try, so that guessing at one pupil's PIN would take years. */
export function minutesToWait({ tries, lastTriedAt }: PinTries, at: Date): number {
  const waitMs = tries < FREE_TRIES ? 0 : Math.min(MINUTE_MS * 2 ** (tries - FREE_TRIES), DAY_MS);
  // A try may be dated in the future, by a clock that has since been put right.
  return Math.max(0, Math.ceil((waitMs - Math.abs(at.getTime() - lastTriedAt.getTime())) / MINUTE_MS));
}

interface PinTry {
  readonly pin: string;
  readonly device: string;
  readonly at: Date;
}

/** Says what is wrong, if anything. The try is counted before it is checked, so that tries sent at once all count. */
export async function tryPin(db: Db, pupil: Enrolment, attempt: PinTry, ifWrong: string): Promise<string | undefined> {
  const { pin, device, at } = attempt;
  const counted = await loadPinTries(db, pupil.id, device);
  const minutes = minutesToWait(counted, at);
  if (minutes > 0) return `Foram muitos PINs errados. Espere ${count(minutes, 'minuto')}, ou fale com quem dá a aula.`;
  if (!(await countTry(db, counted, at))) return tryPin(db, pupil, attempt, ifWrong);
  const hash = await hashPin(pin, pupil.pinHash.split('.')[0]);
  if (!timingSafeEqual(Buffer.from(hash), Buffer.from(pupil.pinHash))) return ifWrong;
  await forgetTries(db, pupil.id, counted.device);
  return undefined;
}

const LONGEST_NAME = 32;

const readCode = (typed: string): string => fold(typed).replace(/[^A-Z\d]/g, '');

/** Another alphabet's lookalike would let one pupil pass for another. */
const WORDS = /^\p{Script=Latin}[\p{Script=Latin}\d .'-]*$/u;
/** Fit for a lesson, and so not on the filter's list, but not for a name on the projector. Model-written. */
const NOT_NAMES = /\b(PROF(A|E|ESSORA?)?|HITLER|NAZI(STA)?|PENIS|VAGINA|ANUS|BUNDA|SEXO|BURR[OA]|IDIOTA|OTARI[OA])\b/;
const DIGITS_AS_LETTERS: Readonly<Record<string, string>> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't' };

export const tidyName = (typed: string): string => tidy(typed).replace(/[’‘´`]/g, "'");

/** What makes two names the same pupil. */
export const keyOf = (name: string): string => fold(name).replace(/[^\p{L}\d]/gu, '');

export function nameProblem(name: string): string | undefined {
  if (keyOf(name).length < 2) return 'Escreva um nome com pelo menos duas letras.';
  if (name.length > LONGEST_NAME) return `O nome pode ter até ${LONGEST_NAME} letras. Abrevie o sobrenome.`;
  if (!WORDS.test(name)) return 'Comece o nome com uma letra, e não use símbolos nem emojis.';
  // Letters spelt out one by one, or digits among them, would hide a word from the filter.
  const readings = [
    name,
    name.replace(/\d+/g, ' '),
    name.replace(/\d/g, (digit) => DIGITS_AS_LETTERS[digit] ?? digit),
    name.replace(/\P{L}/gu, ''),
  ];
  const isUnfit = readings.some((reading) => isCrude(reading) || NOT_NAMES.test(fold(reading)));
  return isUnfit ? 'Esse nome não pode ser usado. Escreva o seu nome de verdade.' : undefined;
}

const MOST_PUPILS = 500;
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

export async function findClass(db: Db, code: string): Promise<Pick<Classroom, 'name' | 'isOpen'> | SignInRefusal> {
  const classroom = await loadClassroom(db, { code: readCode(code) });
  return classroom ? { name: classroom.name, isOpen: classroom.isOpen } : NO_SUCH_CLASS;
}

type Outcome = Enrolment | SignInRefusal;

async function comeBack(db: Db, pupil: Enrolment, asked: JoinRequest, at: Date): Promise<Outcome> {
  const problem = await tryPin(db, pupil, { ...asked, at }, WRONG_PIN);
  if (problem !== undefined) return { field: 'pin', problem };
  // Two children may well pick the same name and the same PIN.
  const question = `Já há alguém na turma como ${pupil.name}. É você? Se é a sua primeira vez, acrescente o seu sobrenome.`;
  return asked.isReturning ? pupil : { field: 'isReturning', problem: question };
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

  const id = `aluno:${newId()}`;
  const pupil = { id, classId, name, key, pinHash: await hashPin(pin), joinedAt: at, letInAt: null };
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

  const known = await loadPupil(db, { classId: classroom.id, key: keyOf(name) });
  if (!known && !asked.mayBeNew) return MAYBE_MISTYPED;
  const tidied = { ...asked, name, pin, device: hashOf(asked.device) };
  const pupil = await (known ? comeBack(db, known, tidied, at) : enter(db, classroom, tidied, at));
  if (!pupil) return join(db, asked, at);
  if ('problem' in pupil) return pupil;
  await rememberDevice(db, pupil.id, tidied.device, at);
  const user = { id: pupil.id, name: pupil.name };
  return openSession(db, { role: 'pupil', user, serverId: classroom.id, roleIds: [] }, at);
}
