// Prints how many of the most frequent words have a meaning. The method is in data/README.md.
import { builtInEntries, inflectionsLike } from '../../src/words/built-in.js';
import { frequentWords, knownWords } from './sources.js';

const SAMPLE = 5000;

function hasMeaning(word: string): boolean {
  const spelt = word.toUpperCase();
  return builtInEntries.has(spelt) || inflectionsLike(spelt).some(({ form }) => form === spelt);
}

function report(label: string, words: readonly string[]): void {
  const found = words.slice(0, SAMPLE).filter(hasMeaning).length;
  console.log(`${label}: ${found} of ${SAMPLE} have a meaning (${((100 * found) / SAMPLE).toFixed(1)}%)`);
}

const frequent = new Set(frequentWords);
const known = knownWords((word) => frequent.has(word));
report('the most frequent words', frequentWords);
report(
  'the same, among those that the speller knows',
  frequentWords.filter((word) => known.has(word)),
);
