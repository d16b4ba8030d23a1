// Makes a grid of a whole list, or a small one out of many words.
import { fold } from '../../base/letters.js';
import { seededRandom } from '../../base/random.js';
import { builtInEntries } from '../../words/built-in.js';
import type { Entry } from '../../words/entry.js';
import { type Secret, toSecret, wordsOf, type WordSource } from '../rules.js';
import { conceal } from '../spoilers.js';
import { type Layout, layOut, layOutSmall, MOST_WORDS, SMALL_GRID, upright } from './layout.js';

/** Enough for a small grid to be found, where the source has that many. */
const CANDIDATES = 400;
/** Discord shows eleven emoji on a phone's line. */
const FITS_A_PHONE = { rows: 20, columns: 11 };
/** Shorter words turn up inside unrelated ones. */
const SHORTEST_STEM = 4;

function secretsOf({ placed }: Layout, entries: readonly Entry[]): Secret[] {
  if (placed.length < 2) return [];
  return placed.flatMap(({ word, ...extra }) => {
    const entry = entries.find((one) => one.word === word);
    return entry ? { ...toSecret(entry), extra } : [];
  });
}

/** Whether the clue holds the word, one of its forms or a word made from it. */
export function givesAway(clue: string, word: string): boolean {
  return conceal(clue, [word]) !== clue || (word.length >= SHORTEST_STEM && fold(clue).includes(fold(word)));
}

const tells = (one: Entry, other: Entry): boolean => one !== other && givesAway(one.clue ?? '', other.word);

/** A clue that is nothing but its word would be shown blank. */
const hasClue = ({ word, clue }: Entry): boolean => clue !== null && conceal(clue, [word]) !== undefined;

export function gridOfList(list: readonly Entry[], seed: number): Secret[] {
  const entries = list.filter(hasClue);
  const [words, random] = [wordsOf(entries), seededRandom(seed)];
  const narrow = layOut(words, random, FITS_A_PHONE);
  return secretsOf(narrow.leftOut.length === 0 ? narrow : upright(layOut(words, random)), entries);
}

/** For words that are too few, or too long, to be each crossed twice in a small grid. */
function looseGrid(entries: readonly Entry[], seed: number): Secret[] {
  const chosen: Entry[] = [];
  for (const entry of entries) {
    if (chosen.length === SMALL_GRID.mostWords) break;
    if (hasClue(entry) && !chosen.some((other) => tells(entry, other) || tells(other, entry))) chosen.push(entry);
  }
  return secretsOf(layOut(wordsOf(chosen), seededRandom(seed), FITS_A_PHONE), chosen);
}

export function dealGrid(source: WordSource): Secret[] {
  const drawn = source.draw(CANDIDATES);
  const isOwnList = drawn.length <= MOST_WORDS && drawn.some((entry) => entry !== builtInEntries.get(entry.word));
  if (isOwnList) return gridOfList(drawn, source.seed);

  // Hard words come last, so that they are used only where there are few others.
  const entries = drawn.toSorted((a, b) => Number(a.level === 'dificil') - Number(b.level === 'dificil'));
  const small = layOutSmall(wordsOf(entries), seededRandom(source.seed), (words) => {
    const inGrid = entries.filter(({ word }) => words.includes(word));
    return inGrid.find((entry) => !hasClue(entry) || inGrid.some((other) => tells(other, entry)))?.word;
  });
  return small ? secretsOf(small, entries) : looseGrid(entries, source.seed);
}
