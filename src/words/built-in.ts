// The words that come with the bot. The formats of their files are in data/README.md.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { fold, isLetters, spell } from '../base/letters.js';
import { packageFile } from '../runtime/package.js';
import { type Entry, LEVELS } from './entry.js';

export function readRows(name: string): string[][] {
  const text = readFileSync(packageFile(`data/${name}`), 'utf8');
  return text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
}

/** The lengths of the words that are accepted as guesses. */
export const LETTERS = { fewest: 4, usual: 5, most: 8 } as const;

const unpacked = new Map<string, Buffer>();

/** One of the generated lists, read when it is first needed. */
function generatedList(name: string): Buffer {
  const list = unpacked.get(name) ?? gunzipSync(readFileSync(packageFile(`data/vocabulary/${name}.txt.gz`)));
  unpacked.set(name, list);
  return list;
}

/**
 * The words that differ from `text` only in case and accents, the one most likely meant first. Each length is one sorted
 * buffer, searched in place, because a Set would take 160 bytes a word.
 */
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

const NEVER_DRAWN = 'nunca';

const all = new Map<string, Entry>();
const drawable = new Map<string, Entry>();
const classes = new Map<string, string>();
for (const [typed = '', category = null, wordClass = '', marks = '', clue = null] of readRows('entries.tsv').slice(1)) {
  const word = typed.toUpperCase();
  const entry = { word, category, level: LEVELS.find((name) => marks.endsWith(name)) ?? null, clue };
  all.set(word, entry);
  classes.set(word, wordClass);
  if (!marks.startsWith(NEVER_DRAWN)) drawable.set(word, entry);
}

/** Every word that has a meaning, including those that would make poor secrets. */
export const builtInEntries: ReadonlyMap<string, Entry> = all;

export const drawableBuiltIns: ReadonlyMap<string, Entry> = drawable;

/** The words that nearly everybody knows and would think of trying, which alone are fair with no clue or category. */
export const everydayWords: ReadonlySet<string> = new Set(readRows('everyday-words.txt').flat().map(spell));

/** Noun, verb and so on, in the sense that the word's clue gives. */
export const wordClasses: ReadonlyMap<string, string> = classes;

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
