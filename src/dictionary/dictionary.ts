import { createHash } from 'node:crypto';
import { inherit, LIMITS, type Entry, type Level } from './entry.js';
import { fold } from '../base/letters.js';
import { builtInEntries, drawableBuiltIns, formerCategories } from './built-in.js';

/** Stands for all of a server's own words wherever a category is asked for. */
export const OWN_WORDS = 'servidor';

/** The words as one server sees them: its own over the built-in ones. */
export interface Dictionary {
  /** Its own entries as they were given, blanks left blank. */
  readonly own: ReadonlyMap<string, Entry>;
  /** Everything that can be drawn, with own entries filled in from the built-in ones. */
  readonly drawable: ReadonlyMap<string, Entry>;
  /** Each spelling of a category in use, with the one that it is shown under. */
  readonly categories: ReadonlyMap<string, string>;
}

export function makeDictionary(ownEntries: readonly Entry[], hiddenWords: readonly string[]): Dictionary {
  const drawable = new Map(drawableBuiltIns);
  for (const word of hiddenWords) drawable.delete(word);
  for (const entry of ownEntries) drawable.set(entry.word, inherit(entry, builtInEntries.get(entry.word)));

  const categories = new Map<string, string>();
  const firstSpellings = new Map(Array.from(formerCategories.keys(), (name) => [fold(name), name]));
  for (const { category } of drawable.values()) {
    if (category === null || categories.has(category)) continue;
    const shown = firstSpellings.get(fold(category)) ?? category;
    firstSpellings.set(fold(category), shown);
    categories.set(category, shown);
  }
  return { own: new Map(ownEntries.map((entry) => [entry.word, entry])), drawable, categories };
}

export function roomLeft({ own }: Dictionary): number {
  return LIMITS.entries - own.size;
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

/** The category that a typed name, or a token, stands for. */
export function findCategory({ categories }: Dictionary, text: string): string | undefined {
  const names = [OWN_WORDS, ...categories.values(), ...formerCategories.keys()];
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

export function entriesOf({ own, drawable, categories }: Dictionary, { category, level, ownOnly }: Filter): Entry[] {
  const formerWords = formerCategories.get(category ?? '');
  const inCategory = (entry: Entry): boolean =>
    category === undefined ||
    category === OWN_WORDS ||
    categories.get(entry.category ?? '') === category ||
    (formerWords?.has(entry.word) === true && !own.get(entry.word)?.category);
  const mustBeOwn = ownOnly === true || category === OWN_WORDS;
  return [...drawable.values()].filter(
    (entry) => inCategory(entry) && (!level || entry.level === level) && (!mustBeOwn || own.has(entry.word)),
  );
}

/** The entries that differ from `spelt` only in accents, an exact match first. */
export function lookUp(entries: ReadonlyMap<string, Entry>, spelt: string): Entry[] {
  const key = fold(spelt);
  const alike = [...entries.values()].filter(({ word }) => word.length === key.length && fold(word) === key);
  return alike.sort((a, b) => Number(b.word === spelt) - Number(a.word === spelt));
}

/** What the dictionary knows of a word, drawable or not. */
export function describeWord({ drawable }: Dictionary, word: string): Entry {
  return drawable.get(word) ?? builtInEntries.get(word) ?? { word, category: null, level: null, clue: null };
}
