// Writes data/vocabulary/N.txt.gz, the accepted guesses of each length. The format is in data/README.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { dictionary } from '@zxcvbn-ts/language-pt-br';
import { fold } from '../../src/base/letters.js';
import { formsOf, stems } from './vero.js';

const LENGTHS = [4, 5, 6, 7, 8];
// No word of eight letters comes from a longer stem, and skipping them saves most of the work.
const LONGEST_STEM = 12;
const LOWER_CASE_WORD = /^[a-záàâãéêíóôõúüç]+$/;

const data = new URL('../../data/', import.meta.url);
const loanWords = readFileSync(new URL('loan-words.txt', data), 'utf8').split(/\s+/);

const words = new Set(loanWords);
for (const stem of stems) {
  if (stem.text.length > LONGEST_STEM || !LOWER_CASE_WORD.test(stem.text)) continue;
  for (const form of formsOf(stem)) if (LENGTHS.includes(form.length) && LOWER_CASE_WORD.test(form)) words.add(form);
}

const frequent = dictionary['commonWords-pt-br'];
const ranks = new Map(frequent.map((word, rank) => [word, rank]));
const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

for (const length of LENGTHS) {
  const records = [...words]
    .filter((word) => word.length === length)
    .map((word) => ({ key: fold(word), rank: ranks.get(word) ?? frequent.length, spelling: word.toUpperCase() }))
    .sort((a, b) => compare(a.key, b.key) || a.rank - b.rank || compare(a.spelling, b.spelling));
  const text = records.map(({ spelling }) => `${spelling}\n`).join('');
  writeFileSync(new URL(`vocabulary/${length}.txt.gz`, data), gzipSync(Buffer.from(text, 'latin1'), { level: 9 }));
  console.log(`${length} letters: ${new Set(records.map(({ key }) => key)).size} words`);
}
