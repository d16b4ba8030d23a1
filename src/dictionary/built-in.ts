import { readFileSync } from 'node:fs';
import { parseEntry, type Entry } from './entry.js';
import { fold, spell } from '../base/letters.js';
import { packageFile } from '../runtime/package.js';
import { spellingsOf } from './vocabulary.js';

function readEntries(): Entry[] {
  const lines = readFileSync(packageFile('data/entries.tsv'), 'utf8').trim().split(/\r?\n/);
  return lines.slice(1).map((line) => {
    const [word = '', category, level, clue] = line.split('\t');
    const parsed = parseEntry({ word, category, level, clue });
    if ('problem' in parsed) throw new Error(`data/entries.tsv: ${parsed.problem} in "${line}"`);
    return parsed.entry;
  });
}

export const builtInEntries: ReadonlyMap<string, Entry> = new Map(readEntries().map((entry) => [entry.word, entry]));

const spellingByKey = new Map([...builtInEntries.keys()].map((word) => [fold(word), word]));

/**
 * How to show a guess: as typed if that is a known accented word, else its most frequent spelling.
 * `ownSpellings` are the server's entries that differ from it only in accents. Undefined if it is no word.
 */
export function properSpelling(text: string, ownSpellings: readonly string[] = []): string | undefined {
  const typed = spell(text);
  const key = fold(typed);
  const known = [...spellingsOf(key), ...ownSpellings, spellingByKey.get(key)];
  return typed !== key && known.includes(typed) ? typed : known[0];
}
