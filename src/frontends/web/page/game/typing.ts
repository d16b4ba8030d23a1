// How letters become a guess. Whether it is a good one is the server's business.
import { fold, isLetters } from '../../../../base/letters.js';
import type { Mask } from '../../../../screen/blocks.js';

const ACCENTED = ['AÁÃÂÀ', 'EÉÊ', 'IÍ', 'OÓÕÔ', 'UÚÜ', 'CÇ', 'NÑ'];

/** Signs and digits are never typed. */
export const isSlot = (shown: string | null): boolean => shown === null || isLetters(fold(shown));

export const lettersIn = (text: string): string[] =>
  Array.from(text.normalize('NFC').toUpperCase()).filter((letter) => isLetters(fold(letter)));

/** Letters that show may be typed or skipped: they fill themselves in. */
export function fitted(text: string, slots: Mask): string {
  let word = '';
  for (const letter of lettersIn(text)) {
    for (let shown = slots[word.length]; shown && fold(shown) !== fold(letter); shown = slots[word.length])
      word += shown;
    word += slots[word.length] ?? letter;
  }
  return word.slice(0, slots.length);
}

export function completed(word: string, slots: Mask): string {
  const rest = slots.slice(word.length);
  return rest.includes(null) ? word : word + rest.join('');
}

/** Takes back the last letter that can be seen to have been typed. */
export function erased(word: string, slots: Mask): string {
  return word.slice(0, Math.max(0, slots.lastIndexOf(null, word.length - 1)));
}

/** Gives the last letter its next accent. */
export function accented(word: string): string {
  return word.replace(/.$/, (last) => {
    const cycle = ACCENTED.find((letters) => letters.includes(last)) ?? last;
    return cycle.charAt((cycle.indexOf(last) + 1) % cycle.length);
  });
}
