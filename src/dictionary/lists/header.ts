import { fold } from '../../base/letters.js';
import { hasLetters, isLevel, isPlayable, wordCount } from './cells.js';
import { HEADER_SEARCH_ROWS, headingRole, isEvidentHeader } from './headings.js';
import { cellAt, columnValues, filledCells, followsBlankLine, type Row, type Table } from './table.js';
import { countTitleRows, hasWorksheetLabel } from './titles.js';

/** A table, cut from top to bottom. */
export interface Sections {
  readonly titles: readonly Row[];
  readonly header?: Row;
  readonly body: readonly Row[];
}

export function findSections({ rows, isGlossary }: Table): Sections {
  const headerIndex = rows.slice(0, HEADER_SEARCH_ROWS).findIndex((row) => isEvidentHeader(row.cells));
  if (headerIndex >= 0 && !hasEntriesAbove(rows, headerIndex)) {
    return { titles: rows.slice(0, headerIndex), header: rows[headerIndex], body: rows.slice(headerIndex + 1) };
  }

  // A row with a single known heading counts only at the very top. Further down, PALAVRA is one more word.
  const titles = rows.slice(0, countTitleRows(rows));
  const body = rows.slice(titles.length);
  const [first, ...rest] = body;
  if (!first) return { titles, body };

  if (first.cells.length === 1 && headingRole(cellAt(first, 0)) === 'word') {
    // Above `palavra - dica` lines or several columns, it names the list and not one column.
    const namesTheList = isGlossary || rest.filter((row) => row.cells.length > 1).length > rest.length / 2;
    return namesTheList ? { titles: [...titles, first], body: rest } : { titles, header: first, body: rest };
  }
  return !isGlossary && isPartlyKnownHeader(first, rest) ? { titles, header: first, body: rest } : { titles, body };
}

function hasEntriesAbove(rows: readonly Row[], headerIndex: number): boolean {
  const wordColumn = rows[headerIndex]?.cells.findIndex((cell) => headingRole(cell) === 'word') ?? 0;
  const entries = rows.slice(0, headerIndex).filter((row) => {
    const word = cellAt(row, wordColumn);
    return wordCount(word) === 1 && isPlayable(word) && !hasWorksheetLabel(row);
  });
  if (entries.length > 1) return true;
  // One such line is a title if it is a lone word (`Animais`), or if a blank line sets it apart (`Autora;Ana`).
  return entries.some((row) => filledCells(row).length > 1) && !followsBlankLine(rows, headerIndex);
}

/** Tells `Palavra;Página` and `Nome;Dica` from the first entry of a list, such as `termo;fim de um prazo`. */
function isPartlyKnownHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  const roles = cells.map(headingRole);
  const namesAColumn = cells.length > 1 ? roles.some((role) => role && role !== 'unused') : roles[0] === 'word';
  return namesAColumn && !row.cells.some((_, column) => looksLikeValue(cellAt(row, column), below, column));
}

function looksLikeValue(cell: string, below: readonly Row[], column: number): boolean {
  if (cell === '' || cell === '#' || headingRole(cell)) return false;
  if (isLevel(cell) || !hasLetters(cell) || wordCount(cell) > 2) return true;
  return columnValues(below, column).map(fold).includes(fold(cell));
}
