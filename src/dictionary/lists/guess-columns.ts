import { fold } from '../../base/letters.js';
import { parseLevel } from '../../words/entry.js';
import { isPlayable, splitItems, wordCount } from './cells.js';
import { COURSE_PART, headingName, headingRole } from './headings.js';
import { MAX_COLUMNS } from './limits.js';
import type { Layout, Role, Separator } from './reading.js';
import { cellAt, columnValues, filledCells, isLone, type Row, shareOf, widthOf } from './sheet.js';

/** What the values of a column look like, before the other columns are considered. */
type Shape = 'numbers' | 'levels' | 'repeats' | 'phrases' | 'words';

/** Short of all, so that a typing mistake costs its own line and not the whole column. */
const NEARLY_ALL = 0.8;
const FEWEST_WORDS_IN_A_LINE = 4;

const PART_HEADING = new RegExp(`^${COURSE_PART.source}S?$`);

const ROLES_BESIDE_WORD: Readonly<Record<Shape, readonly Role[]>> = {
  numbers: [],
  levels: ['level'],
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
  if (distinct(values).length <= values.length / 2) return 'repeats';
  return shareOf(values, isPhrase) >= 0.5 ? 'phrases' : 'words';
}

/** A clue can hold the separator, so lines that were cut have only as many columns as the shortest. */
function columnCount(header: Row | undefined, body: readonly Row[]): number {
  if (header?.joints) return header.cells.length;
  const cutRows = body.filter(({ joints, cells }) => joints && cells.length > 1);
  return cutRows.reduce(
    (least, { cells }) => Math.min(least, cells.length),
    widthOf(header ? [header, ...body] : body),
  );
}

export function guessColumns(header: Row | undefined, body: readonly Row[], separator?: Separator): Role[] {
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
  // With no header, sentences choose first: they can only be clues.
  const goesFirst = ({ shape }: { shape: Shape }): number => Number(!header && shape === 'phrases');
  const inTurn = [...columns.entries()].sort(([, a], [, b]) => goesFirst(b) - goesFirst(a));
  for (const [index, column] of inTurn) {
    const wanted = header ? [column.named] : ROLES_BESIDE_WORD[column.shape];
    if (column !== word) roles[index] = wanted.find((role) => role && !roles.includes(role)) ?? 'unused';
  }
  // With no column of categories, the weeks or lessons of a course serve as such.
  const part = header?.cells.findIndex((cell) => PART_HEADING.test(headingName(cell))) ?? -1;
  if (roles[part] === 'unused' && !roles.includes('category')) roles[part] = 'category';
  return roles;
}

export function guessLayout(header: Row | undefined, body: readonly Row[], separator?: Separator): Layout {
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
  const isGrid = width > 2 && body.length > 2 && !body.slice(0, 1).some(isLone);
  return isGrid && shapes.every((shape) => shape === 'words') ? 'columns' : 'entries';
}
