import { fold, isLetters } from '../base/letters.js';
import { generatedList } from './data-files.js';

/** FIZEMOS, as a form of FAZER. */
export interface Inflection {
  readonly form: string;
  readonly entry: string;
}

/** The forms of built-in entries that differ from `text` only in case and accents. */
export function inflectionsLike(text: string): Inflection[] {
  const key = fold(text);
  if (!isLetters(key)) return [];
  const list = generatedList('inflections');
  const start = list.indexOf(`\n${key}\t`, 0, 'latin1');
  if (start < 0) return [];
  const [, ...pairs] = list.toString('latin1', start + 1, list.indexOf('\n', start + 1)).split('\t');
  return pairs.map((pair) => {
    const [form = '', entry = ''] = pair.split(' ');
    return { form, entry };
  });
}
