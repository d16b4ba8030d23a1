import { randomInt } from 'node:crypto';
import { fold } from '../base/letters.js';

/** No vowels, so that it spells nothing, and nothing that looks like something else from the back of a room. */
const SYMBOLS = 'BCDFGHJKMNPQRTVWXZ3479';
const LENGTH = 6;

export const newCode = (): string => Array.from({ length: LENGTH }, () => SYMBOLS[randomInt(SYMBOLS.length)]).join('');

export const readCode = (typed: string): string => fold(typed).replace(/[^A-Z\d]/g, '');
