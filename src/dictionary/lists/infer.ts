import { fold } from '../../base/letters.js';
import type { ColumnRole } from './word-list.js';
import { hasLetters, isLevel, wordCount } from './cells.js';
import { columnValues, usualWidth, type Row } from './table.js';

/** What the values of a column look like, before the other columns are considered. */
type Shape = 'numbers' | 'levels' | 'repeats' | 'phrases' | 'words';

/** Short of all, so that a typing mistake costs its own line and not the whole column. */
const NEARLY_ALL = 0.75;

/** What a column can safely be taken for once the words are known to be elsewhere. More words could be anything. */
const ROLE_BESIDE_WORD: Readonly<Record<Shape, ColumnRole | undefined>> = {
  numbers: 'unused',
  levels: 'level',
  repeats: 'category',
  phrases: 'clue',
  words: undefined,
};

/** The role of each column of a list with no header, or `undefined` where only a guess could give one. */
export function inferRoles(rows: readonly Row[], isGlossary: boolean): (ColumnRole | undefined)[] {
  // A list pasted twice must not make every column look like a category.
  const distinctRows = [...new Map(rows.map((row) => [row.text, row])).values()];
  const shapes = Array.from({ length: usualWidth(rows) }, (_, column) => shapeOf(columnValues(distinctRows, column)));
  if (isGlossary) return shapes.map((shape, column) => (column === 0 ? 'word' : shape === 'levels' ? 'level' : 'clue'));

  const wordColumn = findWordColumn(shapes);
  return shapes.map((shape, column) => {
    if (column === wordColumn) return 'word';
    return shape === undefined ? 'unused' : ROLE_BESIDE_WORD[shape];
  });
}

function shapeOf(values: readonly string[]): Shape | undefined {
  if (values.length === 0) return undefined;
  const shareOf = (test: (value: string) => boolean): number => values.filter(test).length / values.length;

  if (shareOf((value) => !hasLetters(value)) >= NEARLY_ALL) return 'numbers';
  if (shareOf(isLevel) > 0.5) return 'levels';
  if (new Set(values.map(fold)).size <= values.length / 2) return 'repeats';
  return shareOf((value) => wordCount(value) > 1) >= 0.5 ? 'phrases' : 'words';
}

function findWordColumn(shapes: readonly (Shape | undefined)[]): number | undefined {
  const filled = shapes.flatMap((shape, column) => (shape ? [column] : []));
  if (filled.length === 1) return filled[0];

  const [first, second] = filled.filter((column) => shapes[column] !== 'numbers' && shapes[column] !== 'levels');
  if (first === undefined || second === undefined || shapes[first] !== 'repeats') return first;
  // Categories may come before their words, but before phrases they could as well be words with several clues each.
  return shapes[second] === 'words' ? second : undefined;
}
