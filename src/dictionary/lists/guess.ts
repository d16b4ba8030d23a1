// Guesses how to read one sheet: which lines hold the list, how it is laid out, and what each column is.
import { fold } from '../../base/letters.js';
import { parseLevel } from '../../words/entry.js';
import {
  COURSE_PART,
  HEADER_SEARCH_ROWS,
  headingName,
  headingRole,
  isDirective,
  isEvidentHeader,
  markHeadings,
} from './headings.js';
import { MAX_COLUMNS } from './limits.js';
import { includes, type Ranges } from './ranges.js';
import {
  cellAt,
  columnValues,
  filledCells,
  firstCell,
  followsBlankLine,
  hasOneCell,
  isPlayable,
  type Row,
  shareOf,
  type Sheet,
  splitItems,
  type Table,
  widthOf,
  wordCount,
} from './sheet.js';
import { guessSeparator, split, withoutMarkers } from './split.js';
import type { Adjustments, Layout, Role, Separator } from './word-list.js';

/** Each step takes what the editor decided, or else a guess from the steps before it. */
export function guessTable(sheet: Sheet, decided: Adjustments): Table {
  // Text, or text pasted into a sheet, has each whole line in one cell.
  const text = sheet.rows.every(hasOneCell) ? withoutMarkers(sheet.rows) : undefined;
  const separator = text && (decided.separator ?? guessSeparator(text));
  const rows = markHeadings(text && separator ? split(text, separator).filter(firstCell) : sheet.rows);

  const { header, lines: guessedLines } = guessLines(rows);
  const lines = decided.lines ?? guessedLines;
  // A header can come again, as when two tables are pasted one below the other.
  const repeated = header && isEvidentHeader(header.cells) ? header.text.toUpperCase() : undefined;
  const body = rows.filter((row) => includes(lines, row.line) && row.text.toUpperCase() !== repeated);
  const layout = decided.layout ?? guessLayout(header, body, separator);
  const listed = layout === 'headings' ? body.filter(({ isHeading }) => !isHeading) : body;
  const columns = decided.columns ?? guessColumns(header, listed, separator);
  return { ...sheet, rows, header, body, reading: { separator, lines, layout, columns } };
}

const MAX_TITLE_ROWS = 5;

/** How the lines at the top of a worksheet begin. Each is also an ordinary word, so it counts only if text follows it. */
const WORKSHEET_LABEL =
  /^(LISTA|PALAVRAS|VOCABULARIO|GLOSSARIO|DITADO|SEMANA|ESCOLA|COLEGIO|PROF(ESSORA?)?|TURMA|DISCIPLINA|DATA|NOME)\b\W+\w/;

const hasColon = ({ separators }: Row): boolean => separators?.[0] === ':';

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
function guessLines(rows: readonly Row[]): { readonly header?: Row; readonly lines: Ranges } {
  const lastHeading = rows.findLast(({ isHeading }) => isHeading);
  const header = rows.slice(0, HEADER_SEARCH_ROWS).find(({ cells }) => isEvidentHeader(cells));
  if (header) {
    // Each section can have a table of its own, with its heading above the header.
    const [above, below] = [rows[rows.indexOf(header) - 1], rows[rows.indexOf(header) + 1]];
    const opensSection = above?.isHeading && above !== lastHeading && !below?.isHeading;
    return { header, lines: [[opensSection ? above.line : header.line + 1]] };
  }

  const isTable = shareOf(rows, hasOneCell) <= 0.5;
  const isRemark = (row: Row): boolean => isTable && hasOneCell(row) && wordCount(firstCell(row)) > 1;
  const isSetApart = (index: number): boolean =>
    followsBlankLine(rows, index + 1) && !followsBlankLine(rows, index + 2);
  const isTitle = (row: Row, index: number): boolean => {
    if (isDirective(row.text)) return true;
    if (row.isHeading) return row === lastHeading;
    // `Turma: 5º ano`, unless that is how the whole list is written.
    if (!hasOneCell(row)) return hasColon(row) && !rows.every(hasColon) && WORKSHEET_LABEL.test(fold(row.text));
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

/** What the values of a column look like, before the other columns are considered. */
type Shape = 'numbers' | 'levels' | 'questions' | 'repeats' | 'phrases' | 'words';

/** Not all, so that a typing mistake costs its own line and not the whole column. */
const NEARLY_ALL = 0.8;
const FEWEST_WORDS_IN_A_LINE = 4;

const PART_HEADING = new RegExp(`^${COURSE_PART.source}S?$`);

const ROLES_BESIDE_WORD: Readonly<Record<Shape, readonly Role[]>> = {
  numbers: [],
  levels: ['level'],
  questions: ['clue'],
  repeats: ['category', 'clue'],
  phrases: ['clue'],
  words: ['clue', 'category'],
};

const isLevel = (value: string): boolean => parseLevel(value) !== undefined;
const isPhrase = (value: string): boolean => wordCount(value) > 1;
const distinct = (values: readonly string[]): string[] => [...new Set(values.map(fold))];

function shapeOf(values: readonly string[]): Shape {
  if (values.length === 0 || shareOf(values, (value) => !/\p{L}/u.test(value)) >= NEARLY_ALL) return 'numbers';
  if (shareOf(values, isLevel) > 0.5) return 'levels';
  // A question is a clue, even if it comes before its word or on every line.
  if (shareOf(values, (value) => value.endsWith('?')) > 0.5) return 'questions';
  if (distinct(values).length <= values.length / 2) return 'repeats';
  return shareOf(values, isPhrase) >= 0.5 ? 'phrases' : 'words';
}

/** A clue can hold the separator, so lines that were split have only as many columns as the shortest. */
function columnCount(header: Row | undefined, body: readonly Row[]): number {
  if (header?.separators) return header.cells.length;
  const splitRows = body.filter(({ separators, cells }) => separators && cells.length > 1);
  return splitRows.reduce(
    (least, { cells }) => Math.min(least, cells.length),
    widthOf(header ? [header, ...body] : body),
  );
}

function guessColumns(header: Row | undefined, body: readonly Row[], separator?: Separator): Role[] {
  // A list pasted twice must not make every column look like a category.
  const rows = [...new Map(body.map((row) => [row.text, row])).values()];
  const columns = Array.from({ length: Math.min(columnCount(header, body), MAX_COLUMNS) }, (_, index) => {
    const values = columnValues(rows, index);
    return { values, shape: shapeOf(values), named: header && headingRole(cellAt(header, index)) };
  });

  const unnamed = columns.filter(({ named, values }) => !named && values.length > 0);
  const texts = unnamed.filter(({ shape }) => shape === 'words' || shape === 'phrases');
  const word =
    columns.find(({ named }) => named === 'word') ??
    // `palavra - dica` is written in that order, whatever mistakes the words have.
    (separator === 'dash' ? texts[0] : undefined) ??
    texts.find(({ values }) => distinct(values).filter(isPlayable).length >= NEARLY_ALL * values.length) ??
    texts[0] ??
    unnamed[0];

  const roles = columns.map((column): Role => (column === word ? 'word' : 'unused'));
  // With no header, columns of sentences get their role first, since they can only be clues.
  const goesFirst = ({ shape }: { shape: Shape }): number =>
    Number(!header && (shape === 'phrases' || shape === 'questions'));
  const ordered = [...columns.entries()].sort(([, a], [, b]) => goesFirst(b) - goesFirst(a));
  for (const [index, column] of ordered) {
    const wanted = header ? [column.named] : ROLES_BESIDE_WORD[column.shape];
    if (column !== word) roles[index] = wanted.find((role) => role && !roles.includes(role)) ?? 'unused';
  }
  // With no column of categories, the weeks or lessons of a course serve as such.
  const part = header?.cells.findIndex((cell) => PART_HEADING.test(headingName(cell))) ?? -1;
  if (roles[part] === 'unused' && !roles.includes('category')) roles[part] = 'category';
  return roles;
}

function guessLayout(header: Row | undefined, body: readonly Row[], separator?: Separator): Layout {
  if (body.slice(header ? 0 : 1).some(({ isHeading }) => isHeading)) return 'headings';
  if (header) return 'entries';

  const cells = body.flatMap(filledCells);
  const areWords = (values: readonly string[]): boolean => shareOf(values, isPhrase) < 0.5;
  const isOneEntry = cells.length === FEWEST_WORDS_IN_A_LINE && cells.some(isLevel) && cells.some(isPhrase);
  if (body.length === 1 && separator !== 'dash' && cells.length >= FEWEST_WORDS_IN_A_LINE && !isOneEntry)
    return 'words';

  const lists = body.map((row) => splitItems(cellAt(row, 1)));
  if (separator === 'dash' && body.length > 1 && lists.every(({ length }) => length > 1) && areWords(lists.flat()))
    return 'rows';

  const width = Math.min(widthOf(body), MAX_COLUMNS);
  const shapes = Array.from({ length: width }, (_, column) => shapeOf(columnValues(body, column)));
  const isGrid = width > 2 && body.length > 2 && !body.slice(0, 1).some(hasOneCell);
  return isGrid && shapes.every((shape) => shape === 'words') ? 'columns' : 'entries';
}
