// Rows become entries exactly as a reading says: nothing here is guessed.
import { parseEntry, type Draft } from '../entry.js';
import { bareWord, splitItems } from './cells.js';
import { unguard } from './formula-guard.js';
import { isEvidentHeader } from './headings.js';
import { MAX_ROWS } from './limits.js';
import { includes } from './ranges.js';
import type { Role, SheetReading } from './reading.js';
import { cellAt, filledCells, firstCell, followsBlankLine, isLone, widthOf } from './sheet.js';
import type { Row, Sheet } from './sheet.js';
import { Unreadable, type Contents, type Line } from './word-list.js';

const NUMBERED_LEVELS: Readonly<Partial<Record<string, string>>> = { 1: 'facil', 2: 'medio', 3: 'dificil' };

/** With no draft, the line has more cells than there are columns. */
type Drafted = Line & { readonly draft: Draft | undefined };

export function isMarkedHeading(row: Row): boolean {
  return isLone(row) && (row.isBanner === true || firstCell(row).endsWith(':'));
}

/** Those that are merged or end in a colon; failing that, the lone cells of a table; or else each block's first line. */
function headingsOf(rows: readonly Row[]): Set<Row> {
  if (rows.some(isMarkedHeading)) return new Set(rows.filter(isMarkedHeading));
  if (!rows.every(isLone)) return new Set(rows.filter(isLone));
  return new Set(rows.filter((_, index) => index === 0 || followsBlankLine(rows, index)));
}

function draftOf(row: Row, columns: readonly Role[], category?: string): Drafted {
  const { line, text, cells, joints } = row;
  const surplus = joints ? cells.slice(columns.length, widthOf([row])) : [];
  const valueOf = (role: Role): string => unguard(cellAt(row, columns.indexOf(role)));
  // Surplus cells come from an unquoted separator. Only a clue at the end of the line is sure to be their owner.
  if (surplus.length > 0 && !['clue', 'unused'].includes(columns.at(-1) ?? '')) return { line, text, draft: undefined };
  const rest = surplus.map((cell, index) => `${joints?.[columns.length - 1 + index] ?? ''}${cell}`).join('');
  const clue = rest && columns.at(-1) === 'clue' ? `${cells[columns.length - 1] ?? ''}${rest}` : valueOf('clue');
  const level = NUMBERED_LEVELS[valueOf('level')] ?? valueOf('level');
  return { line, text, draft: { word: valueOf('word'), category: valueOf('category') || category, level, clue } };
}

function wordsOf({ line }: Row, cells: readonly string[], category?: string): Drafted[] {
  return cells.flatMap(splitItems).map((word) => ({ line, text: word.trim(), draft: { word, category } }));
}

function draftsOf(rows: readonly Row[], { layout, columns }: SheetReading, sheetName: string): Drafted[] {
  switch (layout) {
    case 'entries':
      return rows.map((row) => draftOf(row, columns));
    case 'tabs':
      return rows.map((row) => draftOf(row, columns, sheetName));
    case 'headings': {
      const headings = headingsOf(rows);
      let category: string | undefined;
      return rows.flatMap((row) => {
        if (!headings.has(row)) return [draftOf(row, columns, category)];
        category = bareWord(firstCell(row).replace(/:$/, ''));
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

/** A header can come again, as when two tables are pasted one below the other. */
export function bodyOf(rows: readonly Row[], lines: SheetReading['lines'], header: Row | undefined): Row[] {
  const repeated = header && isEvidentHeader(header.cells) ? header.text.toUpperCase() : undefined;
  return rows.filter(({ line, text }) => includes(lines, line) && text.toUpperCase() !== repeated);
}

/** Accounts for every row of the sheet. `category` is for the words that have none. */
export function readEntries(
  { name, rows, strays = [] }: Sheet,
  body: readonly Row[],
  reading: SheetReading,
  category?: string,
): Contents {
  const drafts = draftsOf(body, reading, name);
  if (drafts.length > MAX_ROWS) throw new Unreadable('tooManyLines');
  const results = drafts.map(({ line, text, draft }) => ({
    line,
    text,
    ...(draft
      ? parseEntry({
          ...draft,
          word: bareWord(draft.word),
          category: draft.category?.trim() ? draft.category : category,
        })
      : { problem: 'extraCells' as const }),
  }));
  const used = new Set(drafts.map(({ line }) => line));
  return {
    entries: results.flatMap((result) => ('entry' in result ? result.entry : [])),
    refused: results.filter((result) => 'problem' in result),
    skipped: [...rows.filter(({ line }) => !used.has(line)), ...strays].map(({ line, text }) => ({ line, text })),
  };
}
