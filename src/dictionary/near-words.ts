import leven from 'leven';
import { fold, spell } from '../base/letters.js';
import { builtInSpellings } from './built-in.js';

const MOST_SUGGESTIONS = 5;
/** Two slips turn a shorter word into any other. */
const SHORTEST_FOR_TWO_SLIPS = 5;
/** Words further apart than this are not worth sounding out. */
const MOST_EDITS = 3;

const sortedLetters = (word: string): string => Array.from(fold(word)).sort().join('');

/** Evens out the letters that writers mix up because they sound alike: EXCESSÃO, MECHER, CAZA. */
function soundOf(word: string): string {
  return fold(word.replaceAll('Ç', 'S'))
    .replace(/[SX]?C(?=[EI])|SS|Z/g, 'S')
    .replace(/G(?=[EI])/g, 'J')
    .replaceAll('CH', 'X')
    .replace(/^H/, '');
}

function slipsBetween(typed: string, word: string): number {
  if (soundOf(typed) === soundOf(word)) return 0;
  const edits = leven(fold(typed), fold(word));
  // Two letters swapped take two edits, but are one slip.
  return edits === 2 && sortedLetters(typed) === sortedLetters(word) ? 1 : edits;
}

/** The built-in entries nearest to a misspelt word. A server's own stay out: they may be the answers to a lesson. */
export function nearWords(text: string, mostSlips = 2): string[] {
  const [typed, key] = [spell(text), fold(text)];
  const near = [...builtInSpellings]
    .filter(([other]) => Math.abs(other.length - key.length) <= MOST_EDITS && leven(key, other) <= MOST_EDITS)
    .flatMap(([, words]) => words.map((word) => ({ word, slips: slipsBetween(typed, word) })));
  const fewest = Math.min(key.length < SHORTEST_FOR_TWO_SLIPS ? 1 : mostSlips, ...near.map(({ slips }) => slips));
  return near.flatMap(({ word, slips }) => (slips === fewest ? [word] : [])).slice(0, MOST_SUGGESTIONS);
}
