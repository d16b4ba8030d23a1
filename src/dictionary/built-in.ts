// The entries that come with the bot. Their format is in data/README.md, and the tests hold the files to it.
import { fold, spell } from '../base/letters.js';
import { readRows } from './data-files.js';
import { LEVELS, type Entry } from './entry.js';
import { spellingsOf } from './vocabulary.js';

const NEVER_DRAWN = 'nunca';

function readEntries(): { all: Map<string, Entry>; drawable: Map<string, Entry> } {
  const all = new Map<string, Entry>();
  const drawable = new Map<string, Entry>();
  for (const [word = '', category = null, marks = '', clue = null] of readRows('entries.tsv').slice(1)) {
    const level = LEVELS.find((name) => marks.endsWith(name)) ?? null;
    const entry = { word: word.toUpperCase(), category, level, clue };
    all.set(entry.word, entry);
    if (!marks.startsWith(NEVER_DRAWN)) drawable.set(entry.word, entry);
  }
  return { all, drawable };
}

const { all, drawable } = readEntries();

/** Every word that has a meaning, including those that would make poor secrets. */
export const builtInEntries: ReadonlyMap<string, Entry> = all;

export const drawableBuiltIns: ReadonlyMap<string, Entry> = drawable;

/** Names too vague to be shown as hints, with their words. Players, posted buttons and stored games still ask for them. */
export const formerCategories: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  readRows('former-categories.tsv').map(([name = '', ...words]) => [name, new Set(words.map(spell))]),
);

const byKey = new Map<string, string[]>();
for (const word of all.keys()) byKey.set(fold(word), byKey.get(fold(word))?.concat(word) ?? [word]);

/** The built-in words by their letters alone. AVÓ and AVÔ share a key. */
export const builtInSpellings: ReadonlyMap<string, readonly string[]> = byKey;

/**
 * How to show a guess: as typed if that is an entry or a known accented word, else as it was most likely meant.
 * `ownSpellings` are the server's entries that differ from it only in accents. Undefined if it is no word.
 */
export function properSpelling(text: string, ownSpellings: readonly string[] = []): string | undefined {
  const typed = spell(text);
  const key = fold(typed);
  const entries = [...ownSpellings, ...(byKey.get(key) ?? [])];
  const known = [...spellingsOf(key), ...entries];
  return (typed === key ? entries : known).includes(typed) ? typed : known[0];
}
