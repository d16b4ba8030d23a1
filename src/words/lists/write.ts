import { stringify } from 'csv-stringify/sync';
import type { Entry } from '../../engine/entry.js';
import { guard } from './formula-guard.js';
import { HEADINGS } from './headings.js';

/** A CSV as Brazilian Excel expects it: without the BOM it garbles accents, and it splits only at semicolons. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): Uint8Array {
  const records = rows.map((row) => row.map(toCell));
  const text = stringify(records, { delimiter: ';', record_delimiter: '\r\n', quoted_match: /[\r\n]/ });
  return new TextEncoder().encode(`\ufeff${text}`);
}

/** A file that imports back to the same entries. */
export function writeEntries(entries: readonly Entry[]): Uint8Array {
  return writeCsv([
    [HEADINGS.word, HEADINGS.category, HEADINGS.level, HEADINGS.clue],
    ...entries.map(({ word, category, level, clue }) => [word, category ?? '', level ?? '', clue ?? '']),
  ]);
}

function toCell(value: string | number): string {
  // With a decimal point, Brazilian Excel would take the number for text or for a date.
  return typeof value === 'number' ? String(value).replace('.', ',') : guard(value);
}
