import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { DAY_MS, later, MINUTE_MS } from '../base/calendar.js';
import { count } from '../screen/wording.js';
import { countTry, forgetTries, loadPupil, type Enrolment } from '../store/classes.js';
import type { Db } from '../store/store.js';

export const PIN_DIGITS = 4;
export const ASK_TEACHER = 'peça um PIN novo a quem dá a aula';
const FREE_TRIES = 5;

const stretch = promisify<string, string, number, Buffer>(scrypt);

export const isPin = (text: string): boolean => text.length === PIN_DIGITS && /^\d+$/.test(text);

export const newPin = (): string => String(randomInt(10 ** PIN_DIGITS)).padStart(PIN_DIGITS, '0');

export async function hashPin(pin: string, salt = randomBytes(12).toString('base64url')): Promise<string> {
  return `${salt}.${(await stretch(pin, salt, 24)).toString('base64url')}`;
}

async function isRightPin(pin: string, hash: string): Promise<boolean> {
  return timingSafeEqual(Buffer.from(await hashPin(pin, hash.split('.')[0])), Buffer.from(hash));
}

/** The wait doubles with each try, so that guessing at one pupil's PIN would take years. */
function lockAfter(tries: number, at: Date): Date | null {
  return tries < FREE_TRIES ? null : later(at, Math.min(MINUTE_MS * 2 ** (tries - FREE_TRIES), DAY_MS));
}

/** Says what is wrong, if anything. The try is counted before it is checked, so that tries sent at once all count. */
export async function tryPin(
  db: Db,
  pupil: Enrolment,
  pin: string,
  at: Date,
  ifWrong: string,
): Promise<string | undefined> {
  const minutes = Math.ceil((Number(pupil.lockedUntil) - at.getTime()) / MINUTE_MS);
  if (minutes > 0) return `Foram muitos PINs errados. Espere ${count(minutes, 'minuto')}, ou ${ASK_TEACHER}.`;
  if (!(await countTry(db, pupil, lockAfter(pupil.tries + 1, at)))) {
    const latest = await loadPupil(db, { classId: pupil.classId, id: pupil.id });
    return latest ? tryPin(db, latest, pin, at, ifWrong) : ifWrong;
  }
  if (!(await isRightPin(pin, pupil.pinHash))) return ifWrong;
  await forgetTries(db, pupil.id);
  return undefined;
}
