import { isLevel, wordCount } from './cells.js';
import type { Sections } from './header.js';
import { headingRole } from './headings.js';
import { filledCells, MAX_ROWS, type Table } from './table.js';
import { countTitleRows } from './titles.js';
import { Unreadable } from './unreadable.js';

const FEWEST_WORDS = 4;

/** `gato, cão, rato, pato`, alone or under a title, is four words and not one entry. Gives each a row of its own. */
export function splitLineOfWords({ rows, separator }: Table): Sections | undefined {
  const row = rows.at(-1);
  if (!row || separator !== ',' || countTitleRows(rows) < rows.length - 1) return undefined;

  const words = filledCells(row);
  if (words.length > MAX_ROWS) throw new Unreadable({ code: 'tooManyLines' });
  if (words.length < FEWEST_WORDS || words.every(headingRole) || isOneEntry(words)) return undefined;
  return { titles: rows.slice(0, -1), body: words.map((word) => ({ line: row.line, cells: [word], text: word })) };
}

/** A word, its category, its level and its clue. */
function isOneEntry(cells: readonly string[]): boolean {
  return cells.length === 4 && cells.some(isLevel) && cells.some((cell) => wordCount(cell) > 1);
}
