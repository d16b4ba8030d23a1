import { randomInt } from 'node:crypto';
import { fold } from '../base/letters.js';

/** Nothing that looks like something else from the back of a room. */
const SYMBOLS = 'BCDFGHJKMNPQRTVWX2346789';
const LENGTH = 6;

/** With no vowel and no three letters together, it spells nothing. */
export function newCode(): string {
  const code = Array.from({ length: LENGTH }, () => SYMBOLS[randomInt(SYMBOLS.length)]).join('');
  return /[A-Z]{3}/.test(code) ? newCode() : code;
}

export const readCode = (typed: string): string => fold(typed).replace(/[^A-Z\d]/g, '');
