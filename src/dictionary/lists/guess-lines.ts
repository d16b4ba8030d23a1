import { fold } from '../../base/letters.js';
import { parseLevel } from '../../words/entry.js';
import { isPlayable, wordCount } from './cells.js';
import { HEADER_SEARCH_ROWS, headingRole, isDirective, isEvidentHeader } from './headings.js';
import type { Ranges } from './reading.js';
import { filledCells, firstCell, followsBlankLine, isLone, type Row, shareOf } from './sheet.js';

const MAX_TITLE_ROWS = 5;

/** How the lines at the top of a worksheet begin. They are ordinary words too, so more must follow. */
const WORKSHEET_LABEL =
  /^(LISTA|PALAVRAS|VOCABULARIO|GLOSSARIO|DITADO|SEMANA|ESCOLA|COLEGIO|PROF(ESSORA?)?|TURMA|DISCIPLINA|DATA|NOME)\b\W+\w/;

const hasColon = ({ joints }: Row): boolean => joints?.[0] === ':';

/** Tells `Palavra;Página` and `Nome;Dica` from the first entry of a list, such as `termo;fim de um prazo`. */
function mayBeHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (cells.length === 1) return headingRole(firstCell(row)) === 'word';
  const values = new Set(below.slice(0, HEADER_SEARCH_ROWS).flatMap(filledCells));
  const unknown = cells.filter((cell) => !headingRole(cell));
  const isValue = (cell: string): boolean => wordCount(cell) > 2 || parseLevel(cell) !== undefined || values.has(cell);
  return unknown.length < cells.length && !unknown.some(isValue);
}

/** Where the list is: below its header or its title, and above a closing remark. */
export function guessLines(rows: readonly Row[]): { readonly header?: Row; readonly lines: Ranges } {
  const lastHeading = rows.findLast(({ isHeading }) => isHeading);
  const header = rows.slice(0, HEADER_SEARCH_ROWS).find(({ cells }) => isEvidentHeader(cells));
  if (header) {
    // Each section can have a table of its own, with its heading above the header.
    const [above, below] = [rows[rows.indexOf(header) - 1], rows[rows.indexOf(header) + 1]];
    const opensSection = above?.isHeading && above !== lastHeading && !below?.isHeading;
    return { header, lines: [[opensSection ? above.line : header.line + 1]] };
  }

  const isTable = shareOf(rows, isLone) <= 0.5;
  const isRemark = (row: Row): boolean => isTable && isLone(row) && wordCount(firstCell(row)) > 1;
  const isSetApart = (index: number): boolean =>
    followsBlankLine(rows, index + 1) && !followsBlankLine(rows, index + 2);
  const isTitle = (row: Row, index: number): boolean => {
    if (isDirective(row.text)) return true;
    if (row.isHeading) return row === lastHeading;
    // `Turma: 5º ano`, unless that is how the whole list is written.
    if (!isLone(row)) return hasColon(row) && !rows.every(hasColon) && WORKSHEET_LABEL.test(fold(row.text));
    const text = firstCell(row);
    const namesTheList = WORKSHEET_LABEL.test(fold(text)) || (isTable && headingRole(text) === 'word');
    return namesTheList || isRemark(row) || isSetApart(index) || (wordCount(text) > 1 && !isPlayable(text));
  };

  const start = Math.max(
    rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((row, index) => !isTitle(row, index)),
    0,
  );
  const [first, ...below] = rows.slice(start);
  if (!first) return { lines: [[1]] };
  if (mayBeHeader(first, below)) return { header: first, lines: [[first.line + 1]] };
  const last = rows.findLast((row) => !isRemark(row));
  return { lines: [last && last !== rows.at(-1) ? [first.line, last.line] : [first.line]] };
}
