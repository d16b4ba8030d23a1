import { dictionary } from '@zxcvbn-ts/language-pt-br';
import { builtInEntries, readRows } from '../../src/words/built-in.js';
import { formsOf, stems } from './vero.js';

export const LOWER_CASE_WORD = /^[a-záàâãéêíóôõúüç]+$/;

export const entryWords: ReadonlySet<string> = new Set(Array.from(builtInEntries.keys(), (word) => word.toLowerCase()));

export const loanWords: readonly string[] = readRows('loan-words.txt').flat();

/** Most frequent first. It comes from subtitles, so it is full of names and English. */
export const frequentWords: readonly string[] = dictionary['commonWords-pt-br'];

/** The words that the speller or the loan words have, names aside, among those `wanted`: all would fill the memory. */
export function knownWords(wanted: (word: string) => boolean): Set<string> {
  const words = new Set(loanWords.filter(wanted));
  for (const stem of stems) {
    if (!LOWER_CASE_WORD.test(stem.text)) continue;
    for (const form of formsOf(stem)) if (wanted(form) && LOWER_CASE_WORD.test(form)) words.add(form);
  }
  return words;
}
