import { fold, isLetters } from '../base/letters.js';

/** A word position by position, with null for each hidden letter. Spaces, hyphens and apostrophes always show. */
export type Mask = readonly (string | null)[];

export function maskOf(word: string, shown: (letter: string) => boolean): Mask {
  return Array.from(word, (character) => {
    const letter = fold(character);
    return !isLetters(letter) || shown(letter) ? character : null;
  });
}
