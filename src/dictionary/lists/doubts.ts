// Why a reading should be checked before anything is stored. What an editor has decided is not in doubt.
import { wordCount } from './cells.js';
import { EXPORT_HEADER, headingRole, isDirective, isEvidentHeader } from './headings.js';
import { includes } from './ranges.js';
import { usesColumns, type Adjustments, type SheetReading } from './reading.js';
import { cellAt, filledCells, firstCell, isLone, shareOf, type Row } from './sheet.js';
import type { Doubt, DoubtCause } from './word-list.js';

/** The replacement character, UTF-8 that was read as Windows-1252, or the accents of another old encoding. */
const ODD_CHARACTERS = /\ufffd|ï¿½|â€|Ã[¡-º‚ƒ‡‰Šš]|Â[ªº°]|[‚ƒ‡ˆ‹›ŽÆ\u2500-\u259f]|\p{L}[¡¢£‰]|\p{L}\?+\p{Ll}/u;

export interface Guess {
  readonly rows: readonly Row[];
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  readonly reading: SheetReading;
}

function caseOf(text: string): 'upper' | 'lower' | 'mixed' {
  return text === text.toUpperCase() ? 'upper' : text === text.toLowerCase() ? 'lower' : 'mixed';
}

/** Rows with nothing beside them that look unlike the words around them. */
function oddOnesOut({ header, body, reading: { columns, layout } }: Guess): Row[] {
  if (!usesColumns(layout) || layout === 'headings' || header?.cells.join() === EXPORT_HEADER.join()) return [];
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

function isClearHeader(header: Row): boolean {
  const roles = header.cells.map(headingRole).filter((role) => role !== undefined && role !== 'unused');
  return (isLone(header) || isEvidentHeader(header.cells)) && new Set(roles).size === roles.length;
}

export function doubtsOf(guess: Guess, decided: Adjustments): Doubt[] {
  const { rows, header, body, reading } = guess;
  const { separator, layout, columns, lines } = reading;
  const isGlossary = separator === 'dash' && columns.join() === 'word,clue';
  const guessedColumns = !decided.columns && usesColumns(layout);
  const isTitleOverHeader = (row: Row): boolean => header !== undefined && row.line < header.line && isLone(row);
  const outside = rows.filter((row) => !includes(lines, row.line) && row !== header && !isDirective(row.text));
  const odd = decided.lines ? [] : oddOnesOut(guess);

  const suspects: Partial<Record<DoubtCause, boolean | readonly Row[]>> = {
    oddCharacters: body.filter(({ text }) => ODD_CHARACTERS.test(text)),
    openQuote:
      !decided.separator &&
      separator?.endsWith('ByLine') &&
      body.filter(({ text }) => text.split('"').length % 2 === 0),
    spansLines: !decided.separator && body.filter((row) => filledCells(row).some((cell) => cell.includes('\n'))),
    noHeader: guessedColumns && !header && !isGlossary && !body.every(isLone),
    unclearHeader: guessedColumns && header && !isClearHeader(header) && [header],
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
