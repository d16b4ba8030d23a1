// Why a reading should be checked before anything is stored. What an editor has decided is not in doubt.
import { wordCount } from './cells.js';
import type { Table } from './entries.js';
import { headingRole, isDirective, isEvidentHeader, isExportHeader } from './headings.js';
import { includes } from './ranges.js';
import { usesColumns, type Adjustments, type Encoding } from './reading.js';
import { cellAt, columnValues, filledCells, firstCell, isLone, shareOf, type Row } from './sheet.js';
import type { Doubt, DoubtCause, Line } from './word-list.js';

/** The replacement character, UTF-8 that was read as Windows-1252, or the accents of another old encoding. */
const ODD_CHARACTERS = /\ufffd|ï¿½|â€|Ã[¡-º‚ƒ‡‰Šš]|Â[ªº°]|[‚ƒ‡ˆ‹›ŽÆ\u2500-\u259f]|\p{L}[¡¢£‰]|\p{L}\?+\p{Ll}/u;
/** Any bytes pass for Windows-1252. The accents of MS-DOS and Macintosh then show as what Portuguese would not have. */
const NOT_PORTUGUESE = /[^\0-~À-ÃÇÉÊÍÓ-ÕÚÜà-ãçéêíñó-õúüªº°“”‘’–—•…]|\p{L}[“—]|[^d\P{L}]’\p{L}|…\p{Ll}|\p{Lu}{2}[à-ú]/u;

function caseOf(text: string): 'upper' | 'lower' | 'mixed' {
  return text === text.toUpperCase() ? 'upper' : text === text.toLowerCase() ? 'lower' : 'mixed';
}

/** Rows with nothing beside them that look unlike the words around them. */
function oddOnesOut({ header, body, reading: { columns, layout } }: Table): Row[] {
  if (!usesColumns(layout) || layout === 'headings' || isExportHeader(header)) return [];
  const words = body.map((row) => cellAt(row, columns.indexOf('word')));
  const areSingle = shareOf(words, (word) => wordCount(word) === 1) >= 0.5;
  const isTable = shareOf(body, isLone) <= 0.5;
  const shares = { upper: 0, lower: 0, mixed: 0 };
  for (const word of words) shares[caseOf(word)] += 1 / words.length;

  return body.filter((row, index) => {
    if (!isLone(row) || body.length === 1) return false;
    const length = wordCount(firstCell(row));
    const hasOtherCase = shares[caseOf(firstCell(row))] < 0.5;
    const isFirst = !header && index === 0;
    if (isTable) return isFirst || length > 1 || hasOtherCase;
    // In a plain list, names and short phrases are common, and suspect only at either end.
    const isLast = !header && index === body.length - 1;
    return (isFirst && hasOtherCase) || (areSingle && length > (isFirst || isLast ? 1 : 2));
  });
}

/** Each by its heading, or else its first value. The rows' own numbers are no loss. */
function unusedColumns({ header, body, reading }: Table): Line[] {
  if (!header) return [];
  return reading.columns.flatMap((role, column) => {
    const [heading, values] = [cellAt(header, column), role === 'unused' ? columnValues(body, column) : []];
    const numbersRows =
      (!heading || headingRole(heading) === 'unused') && !values.some((value) => /\p{L}/u.test(value));
    return values[0] && !numbersRows ? { line: header.line, text: heading || values[0] } : [];
  });
}

export function doubtsOf(
  table: Table,
  decided: Adjustments,
  encoding: Encoding | undefined,
  shortened: readonly Line[],
): Doubt[] {
  const { rows, header, body, reading } = table;
  const { separator, layout, columns, lines } = reading;
  const mayBeMisread = encoding === 'windows-1252' && !decided.encoding;
  const isGlossary = separator === 'dash' && columns.join() === 'word,clue';
  const guessedColumns = !decided.columns && usesColumns(layout);
  const isTitleOverHeader = (row: Row): boolean => header !== undefined && row.line < header.line && isLone(row);
  const outside = rows.filter((row) => !includes(lines, row.line) && row !== header && !isDirective(row.text));
  const odd = decided.lines ? [] : oddOnesOut(table);

  const suspects: Partial<Record<DoubtCause, boolean | readonly Line[]>> = {
    oddCharacters: body.filter(({ text }) => ODD_CHARACTERS.test(text) || (mayBeMisread && NOT_PORTUGUESE.test(text))),
    openQuote:
      !decided.separator &&
      separator?.endsWith('ByLine') &&
      body.filter(({ text }) => text.split('"').length % 2 === 0),
    spansLines: !decided.separator && body.filter((row) => filledCells(row).some((cell) => cell.includes('\n'))),
    noHeader: guessedColumns && !header && !isGlossary && !body.every(isLone),
    unclearHeader: guessedColumns && header && !isLone(header) && !isEvidentHeader(header.cells) && [header],
    unusedColumn: guessedColumns && unusedColumns(table),
    shortened,
    layout: !decided.layout && layout !== 'entries' && layout !== 'tabs',
    leftOut: !decided.lines && outside.filter((row) => !isTitleOverHeader(row)),
    mayBeHeading: odd.filter((row) => row === body[0]),
    stray: odd.filter((row) => row !== body[0]),
  };
  return Object.entries(suspects).flatMap(([cause, found]) => {
    const lines = typeof found === 'object' ? found.map(({ line, text }) => ({ line, text })) : [];
    return found === true || lines.length > 0 ? [{ cause: cause as DoubtCause, lines }] : [];
  });
}
