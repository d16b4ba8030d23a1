// All that a typed word may stand for, accents aside.
import { fold } from '../base/letters.js';
import { builtInSpellings } from './built-in.js';
import { describeWord, lookUp, meaningsOf, type Dictionary } from './dictionary.js';
import type { Entry } from './entry.js';
import { inflectionsLike } from './inflections.js';

/** One spelling: its own entries, one for each category, and those that it is a form of. */
export interface Reading {
  readonly spelling: string;
  readonly entries: readonly Entry[];
  readonly formOf: readonly Entry[];
}

/** The entries, drawable or not, that differ from `spelt` only in accents: an exact match, then the drawable ones. */
export function entriesLike(dictionary: Dictionary, spelt: string): Entry[] {
  const drawable = lookUp(dictionary.drawable, spelt).map(({ word }) => word);
  return [...new Set([...drawable, ...(builtInSpellings.get(fold(spelt)) ?? [])])]
    .sort((a, b) => Number(b === spelt) - Number(a === spelt))
    .map((word) => describeWord(dictionary, word));
}

export function readingsOf(dictionary: Dictionary, spelt: string): Reading[] {
  const words = entriesLike(dictionary, spelt).map(({ word }) => word);
  const inflections = inflectionsLike(spelt);
  const spellings = new Set([...words, ...inflections.map(({ form }) => form)]);
  return Array.from(spellings, (spelling) => ({
    spelling,
    entries: words.includes(spelling) ? meaningsOf(dictionary, spelling) : [],
    formOf: inflections.filter(({ form }) => form === spelling).map(({ entry }) => describeWord(dictionary, entry)),
  }));
}
