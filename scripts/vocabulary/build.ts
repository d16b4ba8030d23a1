// Writes data/vocabulary/: the accepted guesses of each length, and the inflections. The formats are in data/README.md.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fold } from '../../src/base/letters.js';
import { inflect } from './inflect.js';
import { entryWords, frequentWords, knownWords, LOWER_CASE_WORD } from './sources.js';

const LENGTHS = [4, 5, 6, 7, 8];
/** Past this rank, an unaccented form is mostly an accented word typed in haste: POLICIA, DUVIDA. */
const EVERYDAY_RANK = 4000;

const ranks = new Map(frequentWords.map((word, rank) => [word, rank]));
const rankOf = (word: string): number => ranks.get(word) ?? frequentWords.length;
const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

function write(name: string, lines: readonly string[]): void {
  const text = lines.map((line) => `${line.toUpperCase()}\n`).join('');
  const file = new URL(`../../data/vocabulary/${name}.txt.gz`, import.meta.url);
  writeFileSync(file, gzipSync(Buffer.from(text, 'latin1'), { level: 9 }));
}

const inflections = inflect();
const nounForms = new Set(inflections.ofNouns.map(({ form }) => form));

/** What somebody who types no accents means: an everyday word that has none, else an entry, else any other. */
function precedence(word: string): number {
  const isEveryday = entryWords.has(word) || nounForms.has(word) || rankOf(word) < EVERYDAY_RANK;
  if (isEveryday && /^[a-z]+$/.test(word)) return 0;
  return entryWords.has(word) ? 1 : 2;
}

function writeGuesses(): void {
  const words = new Set([...knownWords((word) => LENGTHS.includes(word.length)), ...entryWords]);
  for (const length of LENGTHS) {
    const records = [...words]
      .filter((word) => word.length === length && LOWER_CASE_WORD.test(word))
      .map((word) => ({ word, key: fold(word), precedence: precedence(word), rank: rankOf(word) }))
      .sort(
        (a, b) => compare(a.key, b.key) || a.precedence - b.precedence || a.rank - b.rank || compare(a.word, b.word),
      );
    write(
      String(length),
      records.map(({ word }) => word),
    );
    console.log(`${length} letters: ${new Set(records.map(({ key }) => key)).size} words`);
  }
}

function writeInflections(): void {
  const likeliestFirst = inflections.all.toSorted(
    (a, b) => rankOf(a.form) - rankOf(b.form) || rankOf(a.entry) - rankOf(b.entry),
  );
  const byKey = new Map<string, Set<string>>();
  for (const { form, entry } of likeliestFirst) {
    byKey.set(fold(form), (byKey.get(fold(form)) ?? new Set<string>()).add(`${form} ${entry}`));
  }
  const lines = Array.from(byKey, ([key, pairs]) => [key, ...pairs].join('\t')).sort();
  // A line is found by the break before it.
  write('inflections', ['', ...lines]);
  console.log(`inflections: ${lines.length} words`);
}

writeGuesses();
writeInflections();
