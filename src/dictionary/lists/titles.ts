import { fold } from '../../base/letters.js';
import { isPlayable, withoutMarker, wordCount } from './cells.js';
import { filledCells, followsBlankLine, type Row } from './table.js';

const MAX_TITLE_ROWS = 5;

const NAMES_THE_LIST = /^(LISTA DE PALAVRAS|(PALAVRAS|VOCABULARIO|GLOSSARIO) (D[AEO]S?|PARA))\b/;
/** How the lines at the top of a worksheet begin. They are ordinary words too, so they prove nothing alone. */
const WORKSHEET_LABEL =
  /^(LISTA|PALAVRAS|VOCABULARIO|GLOSSARIO|ESCOLA|COLEGIO|PROF(ESSORA?)?|TURMA|DISCIPLINA|TEMA|DATA|NOME)\b/;

/** How many of the first rows are a title, in a list with no evident header to show where the title ends. */
export function countTitleRows(rows: readonly Row[]): number {
  const firstMarked = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex(isMarked);
  const isMarkedList = firstMarked > 0 && rows.length > 2 * firstMarked && rows.slice(firstMarked).every(isMarked);
  if (isMarkedList) return firstMarked;

  const isTable = rows.slice(-Math.ceil(rows.length / 2)).every((row) => filledCells(row).length > 1);
  const block = rows.slice(0, openingBlockSize(rows));
  const standsOut = (row: Row): boolean =>
    hasWorksheetLabel(row) || isLonePhrase(row) || (isTable && filledCells(row).length === 1);
  if (block.length > 0 && block.every(standsOut)) return block.length;

  const firstEntry = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((row) => !isTitle(row, isTable));
  return Math.max(firstEntry, 0);
}

export function hasWorksheetLabel(row: Row): boolean {
  return WORKSHEET_LABEL.test(fold(firstCell(row)));
}

/** The rows that a blank line sets apart at the top, unless the list is double-spaced anyway. */
function openingBlockSize(rows: readonly Row[]): number {
  const size = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((_, index) => followsBlankLine(rows, index));
  return size > 0 && !followsBlankLine(rows, size + 1) ? size : 0;
}

function isTitle(row: Row, isAboveTable: boolean): boolean {
  if (NAMES_THE_LIST.test(fold(firstCell(row)))) return true;
  return isLonePhrase(row) && (isAboveTable || !isPlayable(firstCell(row)));
}

/** Has a bullet or a number. */
function isMarked(row: Row): boolean {
  return withoutMarker(firstCell(row)) !== firstCell(row);
}

function isLonePhrase(row: Row): boolean {
  return filledCells(row).length === 1 && wordCount(firstCell(row)) > 1;
}

function firstCell(row: Row): string {
  return filledCells(row)[0] ?? '';
}
