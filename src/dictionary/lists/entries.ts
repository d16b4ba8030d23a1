// Rows become entries exactly as a reading says: nothing here is guessed.
import { tidy } from '../../base/letters.js';
import { type Draft, type Entry, LEVELS, LIMITS, parseEntry } from '../../words/entry.js';
import { chosenColumn, headingRole, sectionName } from './headings.js';
import { MAX_ROWS } from './limits.js';
import {
  bareWord,
  cellAt,
  ESCAPED_FORMULA,
  filledCells,
  firstCell,
  followsBlankLine,
  hasOneCell,
  type Row,
  splitItems,
  type Table,
  widthOf,
} from './sheet.js';
import { type Line, type RefusedLine, type Role, Unreadable, type WordList } from './word-list.js';

/** A line with the entry that it holds, not yet checked. A line with more cells than columns has none. */
type Drafted = Line & { readonly draft: Draft | undefined };

/** The rows marked as headings. If there are none, a table's rows of one cell, or else each block's first line. */
function headingsOf(rows: readonly Row[]): Set<Row> {
  if (rows.some(({ isHeading }) => isHeading)) return new Set(rows.filter(({ isHeading }) => isHeading));
  if (!rows.every(hasOneCell)) return new Set(rows.filter(hasOneCell));
  return new Set(rows.filter((_, index) => index === 0 || followsBlankLine(rows, index)));
}

/** Spreadsheets can write 1 as `1.0` or `1,00`. */
const wholeNumber = (text: string): string | undefined => /^(\d+)([.,]0+)?$/.exec(text)?.[1];

const unescaped = (cell: string): string => (ESCAPED_FORMULA.test(cell) ? cell.slice(1) : cell);

function draftOf(row: Row, { header, reading: { columns } }: Table, section?: string): Drafted {
  const { line, text, cells, separators } = row;
  const surplus = separators ? cells.slice(columns.length, widthOf([row])) : [];
  const valueOf = (role: Role): string => unescaped(cellAt(row, columns.indexOf(role)));
  // Surplus cells come from an unquoted separator. They can be joined back only if the last column is the clue.
  if (surplus.length > 0 && !['clue', 'unused'].includes(columns.at(-1) ?? '')) return { line, text, draft: undefined };
  const rest = surplus.map((cell, index) => `${separators?.[columns.length - 1 + index] ?? ''}${cell}`).join('');
  const clue = rest && columns.at(-1) === 'clue' ? `${cells[columns.length - 1] ?? ''}${rest}` : valueOf('clue');
  const word = cellAt(row, chosenColumn(header, valueOf('word')) ?? -1) || valueOf('word');
  const level = LEVELS[Number(wholeNumber(valueOf('level'))) - 1] ?? valueOf('level');
  // Under the heading `Semana`, 1 means `Semana 1`.
  const [heading, number] = [header && cellAt(header, columns.indexOf('category')), wholeNumber(valueOf('category'))];
  const category = heading && number && !headingRole(heading) ? `${heading} ${number}` : valueOf('category');
  return { line, text, draft: { word, category: category || section, level, clue } };
}

function wordsOf({ line }: Row, cells: readonly string[], category?: string): Drafted[] {
  return cells.flatMap(splitItems).map((word) => ({ line, text: word.trim(), draft: { word, category } }));
}

function draftsOf(table: Table): Drafted[] {
  const rows = table.body;
  switch (table.reading.layout) {
    case 'entries':
      return rows.map((row) => draftOf(row, table));
    case 'tabs':
      return rows.map((row) => draftOf(row, table, table.name));
    case 'headings': {
      const headings = headingsOf(rows);
      let category: string | undefined;
      return rows.flatMap((row) => {
        if (!headings.has(row)) return [draftOf(row, table, category)];
        category = sectionName(row);
        return [];
      });
    }
    case 'columns':
      return rows.slice(1).flatMap((row) => row.cells.flatMap((cell, at) => wordsOf(row, [cell], rows[0]?.cells[at])));
    case 'rows':
      return rows.flatMap((row) => wordsOf(row, filledCells(row).slice(1), bareWord(firstCell(row))));
    case 'words':
      return rows.flatMap((row) => wordsOf(row, row.cells));
  }
}

/** Cut at the end of a word, if there is one near the limit. */
function shorten(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/( \S{0,20}|.)$/u, '')}…` : text;
}

/** Each row gives entries, or is refused or skipped. `fallback` is the category of the words that have none. */
export function readEntries(
  table: Table,
  fallback = '',
): Pick<WordList, 'entries' | 'refused' | 'skipped'> & { readonly shortened: readonly Line[] } {
  const drafts = draftsOf(table);
  if (drafts.length > MAX_ROWS) throw new Unreadable('tooManyLines');
  const [entries, refused, shortened]: [Entry[], RefusedLine[], Line[]] = [[], [], []];
  for (const { line, text, draft } of drafts) {
    const [category, clue] = [tidy(draft?.category ?? '') || fallback, tidy(draft?.clue ?? '')];
    const details = { category: shorten(category, LIMITS.category), clue: shorten(clue, LIMITS.clue) };
    const result = draft && parseEntry({ ...details, word: bareWord(draft.word), level: draft.level });
    if (result && 'entry' in result) {
      entries.push(result.entry);
      if (details.category !== category || details.clue !== clue) shortened.push({ line, text });
    } else refused.push({ line, text, problem: result?.problem ?? 'extraCells' });
  }
  const used = new Set(drafts.map(({ line }) => line));
  const skipped = [...table.rows.filter(({ line }) => !used.has(line)), ...(table.strays ?? [])];
  return { entries, refused, shortened, skipped };
}
