// A pupil's PIN: making one, and checking it. Only its hash is stored.
import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { DAY_MS, MINUTE_MS } from '../../base/calendar.js';
import { count } from '../../screen/wording.js';
import { countTry, type Enrolment, forgetTries, loadPinTries, type PinTries } from '../../store/classes.js';
import type { Db } from '../../store/store.js';

export const PIN_DIGITS = 4;
const FREE_TRIES = 5;

const stretch = promisify<string, string, number, Buffer>(scrypt);

export const isPin = (text: string): boolean => text.length === PIN_DIGITS && /^\d+$/.test(text);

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
  if (pupil.pinHash === null) return 'Esse nome ainda não tem PIN. Peça o seu bilhete a quem dá a aula.';
  const counted = await loadPinTries(db, pupil.id, device);
  const minutes = minutesToWait(counted, at);
  if (minutes > 0) return `Foram muitos PINs errados. Espere ${count(minutes, 'minuto')}, ou fale com quem dá a aula.`;
  if (!(await countTry(db, counted, at))) return tryPin(db, pupil, attempt, ifWrong);
  const hash = await hashPin(pin, pupil.pinHash.split('.')[0]);
  if (!timingSafeEqual(Buffer.from(hash), Buffer.from(pupil.pinHash))) return ifWrong;
  await forgetTries(db, pupil.id, counted.device);
  return undefined;
}
