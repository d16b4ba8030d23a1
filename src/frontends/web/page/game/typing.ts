// How letters become a guess. Whether it is a good one is the server's business.
import { fold, isLetters } from '../../../../base/letters.js';

const ACCENTED = ['AÁÃÂÀ', 'EÉÊ', 'IÍ', 'OÓÕÔ', 'UÚÜ', 'CÇ', 'NÑ'];

/** Signs and digits are never typed. */
export const isSlot = (shown: string | null): boolean => shown === null || isLetters(fold(shown));

export const lettersIn = (text: string): string[] =>
  Array.from(text.normalize('NFC').toUpperCase()).filter((letter) => isLetters(fold(letter)));

/** Gives the last letter its next accent. */
export function accented(word: string): string {
  return word.replace(/.$/, (last) => {
    const cycle = ACCENTED.find((letters) => letters.includes(last)) ?? last;
    return cycle.charAt((cycle.indexOf(last) + 1) % cycle.length);
  });
}
