// The lines that name the category of the words below them.
import { fold } from '../../base/letters.js';
import { bareWord } from './cells.js';
import { COURSE_PART, isDirective, isEvidentHeader, isExportHeader } from './headings.js';
import { firstCell, isLone, type Row } from './sheet.js';

/** As in `Animais:`, `# Animais`, `[Animais]` or `== Animais ==`. */
const MARKS = /^[#%/[=]+|(?<![:=\]#-])([:=\]#]+|--+)$/g;
const NUMBERED_PART = new RegExp(`^(${COURSE_PART.source} ?(\\d+|[IVX]+)|\\d+\\S* ${COURSE_PART.source})\\b`);

/** `Semana 2` or `1ª aula`, whatever follows. */
export const isNumberedPart = (text: string): boolean => NUMBERED_PART.test(fold(bareWord(text)));

export const sectionName = (row: Row): string => bareWord(firstCell(row).replace(MARKS, ''));

/** A heading stands alone in its row. It is marked as one, or else it is one of several that each open a table. */
export function markHeadings(rows: readonly Row[]): Row[] {
  const isMarked = (row: Row): boolean =>
    row.isHeading === true || firstCell(row).search(MARKS) >= 0 || isNumberedPart(firstCell(row));
  const top = rows.find((row) => !isLone(row));
  const opensTable = (row: Row, index: number): boolean => {
    const below = rows.slice(index + 1, index + 3).filter((other) => !isLone(other));
    if (!isLone(row) || below.length < 2 || !/^\P{L}*\p{Lu}/u.test(row.text)) return false;
    // Under a header, a lone cell is a word with no clue, unless the header comes again.
    return below[0]?.text === top?.text || !isEvidentHeader(top?.cells ?? []);
  };
  const openers = rows.filter(opensTable);
  const unmarked = new Set(openers.length > 1 && rows[0] !== top ? openers : []);
  // What the bot exported has only words, whatever they look like.
  const isExport = rows[0]?.joints !== undefined && isExportHeader(rows[0]);
  return rows.map((row) => {
    const isHeading = !isExport && isLone(row) && !isDirective(row.text) && (isMarked(row) || unmarked.has(row));
    return isHeading === (row.isHeading ?? false) ? row : { ...row, isHeading };
  });
}
