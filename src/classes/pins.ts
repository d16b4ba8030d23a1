import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { DAY_MS, later, MINUTE_MS } from '../base/calendar.js';

export const PIN_DIGITS = 4;
const FREE_TRIES = 5;

const stretch = promisify<string, string, number, Buffer>(scrypt);

export const isPin = (text: string): boolean => text.length === PIN_DIGITS && /^\d+$/.test(text);

export const newPin = (): string => String(randomInt(10 ** PIN_DIGITS)).padStart(PIN_DIGITS, '0');

export async function hashPin(pin: string, salt = randomBytes(12).toString('base64url')): Promise<string> {
  return `${salt}.${(await stretch(pin, salt, 24)).toString('base64url')}`;
}

export async function isRightPin(pin: string, hash: string): Promise<boolean> {
  return timingSafeEqual(Buffer.from(await hashPin(pin, hash.split('.')[0])), Buffer.from(hash));
}

/** The wait doubles with each try, so that guessing at one pupil's PIN would take years. */
export function lockAfter(tries: number, at: Date): Date | null {
  return tries < FREE_TRIES ? null : later(at, Math.min(MINUTE_MS * 2 ** (tries - FREE_TRIES), DAY_MS));
}
