import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { fold } from '../base/letters.js';
import { builtInEntries, drawableBuiltIns } from '../words/built-in.js';
import { CLEAR, type Entry, inherit, type Level, LIMITS, OWN_WORDS, withoutClears } from '../words/entry.js';

/** The words as one server sees them: its own over the built-in ones. */
export interface Dictionary {
  /** Each word's own entries, one for each category, as they were given: blanks are left blank. */
  readonly own: ReadonlyMap<string, readonly Entry[]>;
  /** Built-in words that were removed. */
  readonly hidden: ReadonlySet<string>;
  /** Every word that can be drawn, with the first of its senses. */
  readonly drawable: ReadonlyMap<string, Entry>;
  /** Each spelling of a category in use, with the one that it is shown under. */
  readonly categories: ReadonlyMap<string, string>;
}

export const isBuiltIn = (entry: Entry): boolean => entry === builtInEntries.get(entry.word);

/** A stored entry as players meet it, with its blanks filled in from the built-in word. */
export function filledIn(entry: Entry): Entry {
  const builtIn = builtInEntries.get(entry.word);
  return withoutClears(builtIn && builtIn !== entry ? inherit(entry, builtIn) : entry);
}

/** For a copy that must stand alone: its blanks are filled in, and what was cleared stays marked as cleared. */
export const withInherited = (entry: Entry): Entry => inherit(entry, builtInEntries.get(entry.word));

/** `CLEAR` is stored only for a built-in word, where it stops a blank from taking the built-in value. */
export const asStored = (entry: Entry): Entry => (builtInEntries.has(entry.word) ? entry : withoutClears(entry));

/** Cached, since an import folds the same few categories several times a line. */
const foldedCategories = new LRUCache<string, string>({ max: 500, memoMethod: fold });

/** What tells one word's stored entries apart: the category, however it is spelt. */
export const listOf = (entry: Entry): string => foldedCategories.memo(filledIn(entry).category ?? '');

/** Whether a stored entry takes the built-in one's place, instead of putting the word in a second category. */
export function coversBuiltIn(entry: Entry): boolean {
  const builtIn = builtInEntries.get(entry.word);
  return builtIn !== undefined && (entry.category === CLEAR || listOf(entry) === listOf(builtIn));
}

/** A word's own entries, then the built-in one if that still stands. */
export function storedEntriesOf({ own, hidden }: Pick<Dictionary, 'own' | 'hidden'>, word: string): readonly Entry[] {
  const entries = own.get(word) ?? [];
  const builtIn = drawableBuiltIns.get(word);
  return builtIn && !hidden.has(word) && !entries.some(coversBuiltIn) ? [...entries, builtIn] : entries;
}

/** A word in each of its categories. */
export const sensesOf = (dictionary: Dictionary, word: string): Entry[] =>
  storedEntriesOf(dictionary, word).map(filledIn);

export const ownEntries = ({ own }: Dictionary): Entry[] => [...own.values()].flat();

/** The same for the same word in the same category. */
export const identityOf = (entry: Entry): string => `${entry.word}\t${listOf(entry)}`;

/** Finds the server's entry for the same word in the same category. */
export function sameEntryFinder(dictionary: Dictionary): (entry: Entry) => Entry | undefined {
  const byIdentity = new Map(ownEntries(dictionary).map((entry) => [identityOf(entry), entry]));
  return (entry) => byIdentity.get(identityOf(entry));
}

/** A clue of the server's own makes the best first sense, and the order must not depend on the database's. */
const byPrecedence = (a: Entry, b: Entry): number =>
  Number(a.clue === null) - Number(b.clue === null) || ((a.category ?? '') < (b.category ?? '') ? -1 : 1);

function spellingsOfCategories(entries: Iterable<Entry>): Map<string, string> {
  const categories = new Map<string, string>();
  const firstSpellings = new Map<string, string>();
  for (const { category } of entries) {
    if (category === null || categories.has(category)) continue;
    const shown = firstSpellings.get(fold(category)) ?? category;
    firstSpellings.set(fold(category), shown);
    categories.set(category, shown);
  }
  return categories;
}

export function makeDictionary(given: readonly Entry[], hiddenWords: readonly string[]): Dictionary {
  const own = new Map<string, Entry[]>();
  for (const entry of given) {
    const entries = own.get(entry.word);
    if (entries) entries.push(entry);
    else own.set(entry.word, [entry]);
  }

  const drawable = new Map(drawableBuiltIns);
  for (const word of hiddenWords) drawable.delete(word);
  const categories = spellingsOfCategories([...drawable.values(), ...given.map(filledIn)]);
  for (const [word, entries] of own) {
    const [first] = entries.sort(byPrecedence);
    if (first) drawable.set(word, filledIn(first));
  }
  return { own, hidden: new Set(hiddenWords), drawable, categories };
}

export function roomLeft(dictionary: Dictionary): number {
  return LIMITS.entries - ownEntries(dictionary).length;
}

/** A short stand-in for a category, whose name may not fit in a button's saved call. */
export function categoryToken(category: string): string {
  return `_${createHash('sha256').update(fold(category)).digest('base64url').slice(0, 8)}`;
}

export function isCategoryToken(text: string): boolean {
  return /^_[\w-]{8}$/.test(text);
}

export function categoryNames({ categories, own }: Dictionary): string[] {
  const names = [...new Set(categories.values())].sort((a, b) => a.localeCompare(b, 'pt-BR'));
  return own.size > 0 ? [OWN_WORDS, ...names] : names;
}

/** How many of the server's own entries each category has, in alphabetical order. */
export function ownCategories(dictionary: Dictionary): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const { category } of ownEntries(dictionary).map(filledIn)) {
    const name = dictionary.categories.get(category ?? '');
    if (name !== undefined) sizes.set(name, (sizes.get(name) ?? 0) + 1);
  }
  return new Map([...sizes].sort(([a], [b]) => a.localeCompare(b, 'pt-BR', { numeric: true })));
}

/** The category that a typed name, or a token, stands for. */
export function findCategory({ categories }: Dictionary, text: string): string | undefined {
  const names = [OWN_WORDS, ...categories.values()];
  const key = fold(text);
  return (
    names.find((name) => fold(name) === key) ??
    (isCategoryToken(text) ? names.find((name) => categoryToken(name) === text) : undefined)
  );
}

export interface Filter {
  /** As `findCategory` returns it. */
  readonly category?: string;
  readonly level?: Level;
  readonly ownOnly?: boolean;
}

/** A test for filled-in entries. `category` is as `findCategory` returns it. */
export function isInCategory({ categories }: Dictionary, category: string | undefined): (entry: Entry) => boolean {
  if (category === undefined) return () => true;
  if (category === OWN_WORDS) return (entry) => !isBuiltIn(entry);
  return (entry) => categories.get(entry.category ?? '') === category;
}

/** Each word once, in the first of its senses that fits, so that being in several categories does not favour it. */
export function entriesOf(dictionary: Dictionary, { category, level, ownOnly }: Filter): Entry[] {
  const inCategory = isInCategory(dictionary, category);
  const fits = (entry: Entry): boolean =>
    inCategory(entry) && (!level || entry.level === level) && !(ownOnly && isBuiltIn(entry));
  const entries: Entry[] = [];
  for (const first of dictionary.drawable.values()) {
    if (fits(first)) entries.push(first);
    else if (dictionary.own.has(first.word)) entries.push(...sensesOf(dictionary, first.word).filter(fits).slice(0, 1));
  }
  return entries;
}

/** A word in each of its categories, without a built-in sense whose clue the server's own repeats. */
export function meaningsOf(dictionary: Dictionary, word: string): Entry[] {
  const senses = sensesOf(dictionary, word);
  if (senses.length === 0) return [describeWord(dictionary, word)];
  return senses.filter((sense) => !isBuiltIn(sense) || senses.find(({ clue }) => clue === sense.clue) === sense);
}

/** What the dictionary knows of a word, drawable or not. */
export function describeWord({ drawable }: Dictionary, word: string): Entry {
  return drawable.get(word) ?? builtInEntries.get(word) ?? { word, category: null, level: null, clue: null };
}
