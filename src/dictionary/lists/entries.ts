// Rows become entries exactly as a reading says: nothing here is guessed.
import { tidy } from '../../base/letters.js';
import { type Draft, type Entry, LEVELS, LIMITS, parseEntry } from '../../words/entry.js';
import { bareWord, splitItems } from './cells.js';
import { unguard } from './formula-guard.js';
import { chosenColumn, headingRole, isEvidentHeader } from './headings.js';
import { MAX_ROWS } from './limits.js';
import { includes } from './ranges.js';
import type { Role, SheetReading } from './reading.js';
import { sectionName } from './sections.js';
import { cellAt, filledCells, firstCell, followsBlankLine, isLone, type Row, type Sheet, widthOf } from './sheet.js';
import { type Contents, type Line, type RefusedLine, Unreadable } from './word-list.js';

/** A sheet with its rows cut into cells. The body is the rows that hold the list. */
export interface Table extends Sheet {
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  readonly reading: SheetReading;
}

/** With no draft, the line has more cells than there are columns. */
type Drafted = Line & { readonly draft: Draft | undefined };

/** Those that are known as such; failing that, the lone cells of a table; or else each block's first line. */
function headingsOf(rows: readonly Row[]): Set<Row> {
  if (rows.some(({ isHeading }) => isHeading)) return new Set(rows.filter(({ isHeading }) => isHeading));
  if (!rows.every(isLone)) return new Set(rows.filter(isLone));
  return new Set(rows.filter((_, index) => index === 0 || followsBlankLine(rows, index)));
}

/** Spreadsheets can write 1 as `1.0` or `1,00`. */
const wholeNumber = (text: string): string | undefined => /^(\d+)([.,]0+)?$/.exec(text)?.[1];

function draftOf(row: Row, { header, reading: { columns } }: Table, section?: string): Drafted {
  const { line, text, cells, joints } = row;
  const surplus = joints ? cells.slice(columns.length, widthOf([row])) : [];
  const valueOf = (role: Role): string => unguard(cellAt(row, columns.indexOf(role)));
  // Surplus cells come from an unquoted separator. Only a clue at the end of the line is sure to be their owner.
  if (surplus.length > 0 && !['clue', 'unused'].includes(columns.at(-1) ?? '')) return { line, text, draft: undefined };
  const rest = surplus.map((cell, index) => `${joints?.[columns.length - 1 + index] ?? ''}${cell}`).join('');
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

/** A header can come again, as when two tables are pasted one below the other. */
export function bodyOf(rows: readonly Row[], lines: SheetReading['lines'], header: Row | undefined): Row[] {
  const repeated = header && isEvidentHeader(header.cells) ? header.text.toUpperCase() : undefined;
  return rows.filter(({ line, text }) => includes(lines, line) && text.toUpperCase() !== repeated);
}

/** Cut at the end of a word, if there is one near the limit. */
function shorten(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/( \S{0,20}|.)$/u, '')}…` : text;
}

/** Accounts for every row of the sheet. `fallback` is the category of the words that have none. */
export function readEntries(table: Table, fallback = ''): Contents & { readonly shortened: readonly Line[] } {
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
  return { entries, refused, shortened, skipped: skipped.map(({ line, text }) => ({ line, text })) };
}
