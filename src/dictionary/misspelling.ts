// What a misspelt word was meant to be. Only built-in words count: a server's own may be the answers to a lesson.
import leven from 'leven';
import { fold } from '../base/letters.js';
import { builtInSpellings, everydayWords, inflectionsLike } from '../words/built-in.js';
import { LIMITS } from '../words/entry.js';

const MOST_SUGGESTIONS = 5;
/** Two typos turn a shorter word into any other. */
const SHORTEST_FOR_TWO_TYPOS = 5;
/** Words further apart than this are not compared by sound. */
const MOST_EDITS = 3;

/** Evens out the letters that writers mix up because they sound alike: EXCESSÃO, MECHER, CAZA, AUMOÇO, GAMBIARA. */
function soundOf(word: string): string {
  return fold(word.replaceAll('Ç', 'S').replace(/ÃO$/, 'AM'))
    .replace(/(?<![CLN])H/g, '')
    .replace(/[SX]?C(?=[EI])|Z|X(?=[^AEIOU])|(?<=^E)X/g, 'S')
    .replace(/G(?=[EI])/g, 'J')
    .replaceAll('CH', 'X')
    .replace(/(.)\1+/g, '$1')
    .replace(/L(?![AEIOUH])/g, 'U')
    .replace(/M(?![AEIOU])/g, 'N');
}

/** The same mix-ups, as spellings that can stand for each other. */
const MIX_UPS = ['S SS C SC XC Z X', 'X CH', 'G J', 'L U', 'M N', 'R RR', 'AO AM'].map((group) => group.split(' '));

/** `key` with one mix-up undone, in each possible way. */
function respellings(key: string): string[] {
  const swapped = MIX_UPS.flatMap((group) =>
    group.flatMap((letters) =>
      [...key.matchAll(new RegExp(letters, 'g'))].flatMap(({ index }) =>
        group.map((other) => key.slice(0, index) + other + key.slice(index + letters.length)),
      ),
    ),
  );
  return [...new Set([...swapped, `H${key}`, key.replace(/^H/, ''), key.replace(/(.)\1/, '$1')])];
}

const entriesNear = (key: string): string[] =>
  [...builtInSpellings]
    .filter(([other]) => Math.abs(other.length - key.length) <= MOST_EDITS && leven(key, other) <= MOST_EDITS)
    .flatMap(([, words]) => words);

const likeliest = (words: readonly string[]): string[] =>
  words.toSorted((a, b) => Number(everydayWords.has(b)) - Number(everydayWords.has(a))).slice(0, MOST_SUGGESTIONS);

/** The entries, or else their inflections, that sound like a word in capitals. Those spelt most like it come first. */
export function soundAlikes(typed: string): string[] {
  if (typed.length > LIMITS.word) return [];
  const [key, sound] = [fold(typed), soundOf(typed)];
  const soundsAlike = (word: string): boolean => soundOf(word) === sound;
  const entries = entriesNear(key).filter(soundsAlike);
  const words =
    entries.length > 0
      ? entries
      : respellings(key)
          .flatMap(inflectionsLike)
          .map(({ form }) => form);
  return likeliest([...new Set(words)].filter(soundsAlike)).sort((a, b) => leven(typed, a) - leven(typed, b));
}

const sortedLetters = (key: string): string => Array.from(key).sort().join('');

function typosBetween(typed: string, word: string): number {
  const edits = leven(typed, word);
  // Two letters swapped take two edits, but are one typo.
  return edits === 2 && sortedLetters(typed) === sortedLetters(word) ? 1 : edits;
}

/** The entries that are the fewest slips of the finger away. */
export function nearWords(typed: string, mostTypos = 2): string[] {
  const key = fold(typed);
  const near = entriesNear(key).map((word) => ({ word, typos: typosBetween(key, fold(word)) }));
  const fewest = Math.min(key.length < SHORTEST_FOR_TWO_TYPOS ? 1 : mostTypos, ...near.map(({ typos }) => typos));
  return likeliest(near.filter(({ typos }) => typos === fewest).map(({ word }) => word));
}
