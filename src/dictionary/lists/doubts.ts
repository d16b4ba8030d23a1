// What is wrong with a reading: doubts for an editor to check, and text that is no list at all.
import { LIMITS } from '../../words/entry.js';
import { headingRole, isDirective, isEvidentHeader, isExportHeader } from './headings.js';
import { includes } from './ranges.js';
import {
  cellAt,
  columnValues,
  filledCells,
  firstCell,
  hasOneCell,
  type Row,
  shareOf,
  type Table,
  wordCount,
} from './sheet.js';
import { DASH } from './split.js';
import { type Adjustments, type DoubtCause, type Line, usesColumns, type WordList } from './word-list.js';

/** The replacement character, UTF-8 that was read as Windows-1252, or the accents of another old encoding. */
const ODD_CHARACTERS = /\ufffd|ï¿½|â€|Ã[¡-º‚ƒ‡‰Šš]|Â[ªº°]|[‚ƒ‡ˆ‹›ŽÆ\u2500-\u259f]|\p{L}[¡¢£‰]|\p{L}\?+\p{Ll}/u;
/** Any bytes decode as Windows-1252, but the accents of MS-DOS and Macintosh then come out as these characters. */
const NOT_PORTUGUESE = /[^\0-~À-ÃÇÉÊÍÓ-ÕÚÜà-ãçéêíñó-õúüªº°“”‘’–—•…]|\p{L}[“—]|[^d\P{L}]’\p{L}|…\p{Ll}|\p{Lu}{2}[à-ú]/u;

function caseOf(text: string): 'upper' | 'lower' | 'mixed' {
  return text === text.toUpperCase() ? 'upper' : text === text.toLowerCase() ? 'lower' : 'mixed';
}

/** Rows of one cell that look unlike the words around them, and so may be titles or remarks. */
function oddOnesOut({ header, body, reading: { columns, layout } }: Table): Row[] {
  if (!usesColumns(layout) || layout === 'headings' || isExportHeader(header)) return [];
  const words = body.map((row) => cellAt(row, columns.indexOf('word')));
  const areSingle = shareOf(words, (word) => wordCount(word) === 1) >= 0.5;
  const isTable = shareOf(body, hasOneCell) <= 0.5;
  const shares = { upper: 0, lower: 0, mixed: 0 };
  for (const word of words) shares[caseOf(word)] += 1 / words.length;

  return body.filter((row, index) => {
    if (!hasOneCell(row) || body.length === 1) return false;
    const length = wordCount(firstCell(row));
    const hasOtherCase = shares[caseOf(firstCell(row))] < 0.5;
    const isFirst = !header && index === 0;
    if (isTable) return isFirst || length > 1 || hasOtherCase;
    // In a plain list, names and short phrases are common, and suspect only at either end.
    const isLast = !header && index === body.length - 1;
    return (isFirst && hasOtherCase) || (areSingle && length > (isFirst || isLast ? 1 : 2));
  });
}

/** Names each by its heading, or else its first value. A column that only numbers the rows does not count. */
function unusedColumns({ header, body, reading }: Table): Line[] {
  if (!header) return [];
  return reading.columns.flatMap((role, column) => {
    const [heading, values] = [cellAt(header, column), role === 'unused' ? columnValues(body, column) : []];
    const numbersRows =
      (!heading || headingRole(heading) === 'unused') && !values.some((value) => /\p{L}/u.test(value));
    return values[0] && !numbersRows ? { line: header.line, text: heading || values[0] } : [];
  });
}

/** What an editor has decided is never in doubt. */
export function doubtsOf(table: Table, decided: Adjustments, shortened: readonly Line[]): WordList['doubts'] {
  const { rows, header, body, reading, encoding } = table;
  const { separator, layout, columns, lines } = reading;
  const mayBeMisread = encoding === 'windows-1252' && !decided.encoding;
  const isGlossary = separator === 'dash' && columns.join() === 'word,clue';
  const guessedColumns = !decided.columns && usesColumns(layout);
  const isTitleOverHeader = (row: Row): boolean => header !== undefined && row.line < header.line && hasOneCell(row);
  const outside = rows.filter((row) => !includes(lines, row.line) && row !== header && !isDirective(row.text));
  const odd = decided.lines ? [] : oddOnesOut(table);

  const doubts: Partial<Record<DoubtCause, boolean | readonly Line[]>> = {
    oddCharacters: body.filter(({ text }) => ODD_CHARACTERS.test(text) || (mayBeMisread && NOT_PORTUGUESE.test(text))),
    openQuote:
      !decided.separator &&
      separator?.endsWith('ByLine') &&
      body.filter(({ text }) => text.split('"').length % 2 === 0),
    spansLines: !decided.separator && body.filter((row) => filledCells(row).some((cell) => cell.includes('\n'))),
    noHeader: guessedColumns && !header && !isGlossary && !body.every(hasOneCell),
    unclearHeader: guessedColumns && header && !hasOneCell(header) && !isEvidentHeader(header.cells) && [header],
    unusedColumn: guessedColumns && unusedColumns(table),
    shortened,
    layout: !decided.layout && layout !== 'entries' && layout !== 'tabs',
    leftOut: !decided.lines && outside.filter((row) => !isTitleOverHeader(row)),
    mayBeHeading: odd.filter((row) => row === body[0]),
    stray: odd.filter((row) => row !== body[0]),
  };
  return Object.entries(doubts).flatMap(([cause, found]) => {
    const lines = typeof found === 'object' ? found : [];
    return found === true || lines.length > 0 ? [{ cause: cause as DoubtCause, lines }] : [];
  });
}

const MOST_LABELS = 4;

/** Too long for an entry, and it opens with several words that no separator divides. */
function isRunningText({ text }: Row): boolean {
  const [start = ''] = text.split(/, |[.!?] \p{Lu}/u);
  return text.length > LIMITS.word && wordCount(start) > 4 && !/[;,|\t]/.test(start) && !DASH.test(start);
}

export const isProse = (lines: readonly Row[]): boolean => shareOf(lines, isRunningText) >= 0.5;

/** Each entry takes several lines, as in `P: gato` and then `D: ele mia`, so a few labels alternate. */
export function isLabelled(lines: readonly Row[]): boolean {
  const labels = lines
    .flatMap(({ text }) => /^\s*(\p{L}+)\s*:/u.exec(text)?.[1] ?? [])
    .filter((label) => label.length === 1 || headingRole(label));
  const changes = labels.filter((label, index) => label !== labels[index - 1]).length;
  const kinds = new Set(labels).size;
  return labels.length > lines.length / 2 && kinds <= MOST_LABELS && changes > kinds;
}
