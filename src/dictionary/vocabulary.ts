// The accepted guesses. Each length is one sorted buffer, searched in place: a Set would take 160 bytes a word.
import { fold } from '../base/letters.js';
import { LETTERS } from '../games/palavra/rules.js';
import { generatedList } from './data-files.js';

/** The words that differ from `text` only in case and accents, the one most likely meant first. */
export function spellingsOf(text: string): string[] {
  const key = fold(text);
  if (key.length < LETTERS.fewest || key.length > LETTERS.most) return [];
  const list = generatedList(String(key.length));
  const width = key.length + 1;
  const wordAt = (index: number): string => list.toString('latin1', index * width, index * width + key.length);

  let low = 0;
  let high = list.length / width;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (fold(wordAt(middle)) < key) low = middle + 1;
    else high = middle;
  }

  const spellings: string[] = [];
  for (let index = low; fold(wordAt(index)) === key; index++) spellings.push(wordAt(index));
  return spellings;
}
