import { stringify } from 'csv-stringify/sync';
import type { Entry } from '../../words/entry.js';
import { EXPORT_HEADER } from './headings.js';
import { ESCAPED_FORMULA, HTML } from './sheet.js';

/** An import takes one apostrophe off text that looks escaped, so such text needs one more. */
const keepApostrophes = (text: string): string => (ESCAPED_FORMULA.test(text) ? `'${text}` : text);

/** An import strips the tags from a line that looks like HTML, so such a line is escaped. */
function keepHtml(cells: string[]): string[] {
  if (!HTML.test(cells.join(';'))) return cells;
  return cells.map((cell) => cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;'));
}

/** A CSV as Brazilian Excel expects it: without the BOM it garbles accents, and it splits only at semicolons. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): Uint8Array {
  const text = stringify([...rows], {
    bom: true,
    delimiter: ';',
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    // With a decimal point, Brazilian Excel would take the number for text or for a date.
    cast: { number: (value) => String(value).replace('.', ','), string: keepApostrophes },
  });
  return new TextEncoder().encode(text);
}

/** A file that imports back to the same entries. */
export function writeEntries(entries: readonly Entry[]): Uint8Array {
  return writeCsv([
    EXPORT_HEADER,
    ...entries.map(({ word, category, level, clue }) => keepHtml([word, category ?? '', level ?? '', clue ?? ''])),
  ]);
}
