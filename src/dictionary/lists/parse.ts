// From a file's bytes to a word list: open it, guess how to read each sheet, choose the sheets, and read them.
import iconv from 'iconv-lite';
import { tidy } from '../../base/letters.js';
import { encodingOf } from '../../runtime/decode.js';
import { present } from '../../screen/text.js';
import { type Draft, type Entry, LEVELS, LIMITS, parseEntry } from '../../words/entry.js';
import { doubtsOf, isLabelled, isProse } from './doubts.js';
import { guessTable } from './guess.js';
import { chosenColumn, headingRole, sectionName } from './headings.js';
import { MAX_COLUMNS, MAX_ROWS, MAX_SHEETS } from './limits.js';
import { openOffice } from './office.js';
import {
  bareWord,
  cellAt,
  columnValues,
  ESCAPED_FORMULA,
  filledCells,
  firstCell,
  followsBlankLine,
  hasOneCell,
  type Row,
  type Sheet,
  splitItems,
  type Table,
  widthOf,
  withoutHtml,
} from './sheet.js';
import {
  type DoubtCause,
  includes,
  type Line,
  type ListResult,
  type ListSource,
  type Ranges,
  rangesOf,
  type RefusedLine,
  type Role,
  Unreadable,
  type WordList,
} from './word-list.js';

const PDF_SIGNATURE = '%PDF-';
const ZIP_SIGNATURE = 'PK\x03\x04';
/** RTF, HTML, XML and JSON: text, but not to be read line by line. */
const MARKUP = /^\s*(\{\\rtf|<([!?]|html|head|body|meta|table)|[[{]\s*["[{])/i;
const UNNAMED_TAB = /^(planilha|plan|folha|página|sheet)\s*\d*$/i;
const LONGEST_SAMPLE = 40;
const LONGEST_NAME = 100;

/** Reads a word list, telling its format from its content. It can block for seconds: see `readList`. */
export function parseList(source: ListSource): ListResult {
  try {
    return { list: readSheets(open(source), source) };
  } catch (error) {
    if (error instanceof Unreadable) return { failure: error.failure };
    throw error;
  }
}

function open({ bytes, adjustments }: ListSource): Sheet[] {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = file.toString('latin1', 0, 8);
  if (start.startsWith(PDF_SIGNATURE)) throw new Unreadable('pdf');
  return start.startsWith(ZIP_SIGNATURE) ? openOffice(file) : [openText(file, adjustments.encoding)];
}

function openText(bytes: Buffer, encoding: Sheet['encoding'] = encodingOf(bytes)): Sheet {
  const text = iconv.decode(bytes, encoding);
  // Pictures, old Office files and other binary formats all hold zeros, which no text does.
  if (text.includes('\0') || MARKUP.test(text)) throw new Unreadable('unsupportedFormat');

  const rows: Row[] = [];
  let line = 0;
  // CR CR LF is what Windows makes of a CR LF that is written as text.
  for (const [, typed = ''] of text.matchAll(/(.*)(?:\r{0,2}\n|[\r\u2028\u2029]|$)/g)) {
    line++;
    // Spreadsheets can save a million rows of nothing but separators.
    if (/[^\s;,]/.test(typed)) rows.push({ line, cells: [withoutHtml(typed)], text: withoutHtml(typed) });
    if (rows.length > MAX_ROWS) throw new Unreadable('tooManyLines');
  }
  return { name: '', encoding, rows };
}

/** Prefers the sheets that have a header, since the others may be a cover or instructions. */
function guessSheets(sheets: readonly Table[]): { readonly numbers: Ranges; readonly isSure: boolean } {
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const headed = visible.filter(({ header }) => header);
  const likely = new Set(headed.length > 0 ? headed : visible);
  const numbers = rangesOf(sheets.flatMap((sheet, index) => (likely.has(sheet) ? [index + 1] : [])));
  return { numbers, isSure: visible.length === 1 || headed.length === visible.length };
}

function withTabAsCategory(sheet: Table): Table {
  if (sheet.reading.layout !== 'entries' || UNNAMED_TAB.test(sheet.name)) return sheet;
  return { ...sheet, reading: { ...sheet.reading, layout: 'tabs' } };
}

function samplesOf({ header, body, reading }: Table): string[] {
  const top = header ? [header, ...body] : body;
  return reading.columns
    .slice(0, MAX_COLUMNS)
    .map((_, column) => tidy((columnValues(top, column)[0] ?? '').slice(0, LONGEST_SAMPLE)));
}

function readSheets(opened: readonly Sheet[], { adjustments, category }: ListSource): WordList {
  const filled = opened.filter(({ rows }) => rows.length > 0);
  if (filled.reduce((sum, { rows }) => sum + rows.length, 0) > MAX_ROWS) throw new Unreadable('tooManyLines');
  if (filled.length > MAX_SHEETS) throw new Unreadable('tooManySheets');
  const all = filled.map((sheet) => guessTable(sheet, adjustments));
  const choice = adjustments.sheets ? { numbers: adjustments.sheets, isSure: true } : guessSheets(all);
  const chosen = all.filter((_, index) => includes(choice.numbers, index + 1));
  const tabsAreCategories = (chosen.length > 1 || adjustments.sheets) && !adjustments.layout;
  const sheets = tabsAreCategories ? chosen.map(withTabAsCategory) : chosen;
  const [first] = sheets;
  if (!first) throw new Unreadable('empty');
  if (sheets.every(({ header, body, reading }) => reading.separator && !header && isProse(body)))
    throw new Unreadable('prose');
  if (sheets.every(({ rows, reading }) => reading.separator && isLabelled(rows))) throw new Unreadable('labelled');

  const parts = sheets.map((sheet) => {
    const place = all.length > 1 ? { sheet: sheet.name } : {};
    // Without the cells of its row, which would count against the size of the result.
    const toLine = ({ line, text }: Line): Line => ({ line, text, ...place });
    const { entries, refused, skipped, shortened } = readEntries(sheet, category);
    return {
      entries,
      refused: refused.map((line) => ({ ...line, ...place })),
      skipped: skipped.map(toLine),
      doubts: doubtsOf(sheet, adjustments, shortened).map(({ cause, lines }) => ({ cause, lines: lines.map(toLine) })),
    };
  });
  const entries = parts.flatMap((part) => part.entries);
  const refused = parts.flatMap((part) => part.refused);
  const isCategoryUnused = category && entries.length > 0 && entries.every((entry) => entry.category !== category);
  const causes = present<DoubtCause>(
    isCategoryUnused === true && 'ownCategories',
    !choice.isSure && 'sheets',
    refused.length > entries.length && 'mostlyRefused',
  );
  return {
    entries,
    refused,
    skipped: parts.flatMap((part) => part.skipped),
    doubts: [...causes.map((cause) => ({ cause, lines: [] })), ...parts.flatMap((part) => part.doubts)],
    outline: {
      reading: { ...first.reading, encoding: first.encoding, sheets: choice.numbers },
      sheetNames: all.map(({ name }) => tidy(name.slice(0, LONGEST_NAME))),
      samples: samplesOf(first),
    },
  };
}

// Rows become entries exactly as a reading says: nothing here is guessed.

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
function readEntries(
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
