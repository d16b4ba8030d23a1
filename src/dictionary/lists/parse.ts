import { tidy } from '../../base/letters.js';
import { present } from '../../screen/text.js';
import { encodingOf } from '../../runtime/decode.js';
import { cut, unmarked } from './cut.js';
import { doubtsOf } from './doubts.js';
import { bodyOf, readEntries, type Table } from './entries.js';
import { guessColumns, guessLayout } from './guess-columns.js';
import { guessLines } from './guess-lines.js';
import { guessSeparator } from './guess-separator.js';
import { MAX_COLUMNS, MAX_ROWS, MAX_SHEETS } from './limits.js';
import { isLabelled, isProse } from './not-a-list.js';
import { openOffice } from './office.js';
import { includes, rangesOf } from './ranges.js';
import type { Adjustments, Encoding, Ranges } from './reading.js';
import { markHeadings } from './sections.js';
import { columnValues, isLone, type Sheet } from './sheet.js';
import { openText } from './text.js';
import { Unreadable, type DoubtCause, type Line, type ListResult, type WordList } from './word-list.js';

const PDF_SIGNATURE = '%PDF-';
const ZIP_SIGNATURE = 'PK\x03\x04';
const UNNAMED_TAB = /^(planilha|plan|folha|página|sheet)\s*\d*$/i;
const LONGEST_SAMPLE = 40;
const LONGEST_NAME = 100;

export interface ListSource {
  readonly bytes: Uint8Array;
  readonly adjustments: Adjustments;
  /** For the words that come with none. */
  readonly category?: string;
}

/** Reads a word list, telling its format from its content. It can block for seconds: see `readList`. */
export function parseList(source: ListSource): ListResult {
  try {
    return { list: readSheets(open(source), source) };
  } catch (error) {
    if (error instanceof Unreadable) return { failure: error.failure };
    throw error;
  }
}

interface Opened {
  readonly sheets: readonly Sheet[];
  readonly encoding?: Encoding;
}

function open({ bytes, adjustments }: ListSource): Opened {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = file.toString('latin1', 0, 8);
  if (start.startsWith(PDF_SIGNATURE)) throw new Unreadable('pdf');
  if (start.startsWith(ZIP_SIGNATURE)) return { sheets: openOffice(file) };
  const encoding = adjustments.encoding ?? encodingOf(file);
  return { encoding, sheets: [openText(file, encoding)] };
}

/** Each step takes what the editor decided, or else a guess from the steps before it. */
function guessSheet(sheet: Sheet, decided: Adjustments): Table {
  // Text, or text pasted into a sheet, has each whole line in one cell.
  const textLines = sheet.rows.every(isLone) ? unmarked(sheet.rows) : undefined;
  const separator = textLines && (decided.separator ?? guessSeparator(textLines));
  const rows = markHeadings(textLines && separator ? cut(textLines, separator) : sheet.rows);

  const { header, lines: guessedLines } = guessLines(rows);
  const lines = decided.lines ?? guessedLines;
  const body = bodyOf(rows, lines, header);
  const layout = decided.layout ?? guessLayout(header, body, separator);
  const listed = layout === 'headings' ? body.filter(({ isHeading }) => !isHeading) : body;
  const columns = decided.columns ?? guessColumns(header, listed, separator);
  return { ...sheet, rows, header, body, reading: { separator, lines, layout, columns } };
}

/** A cover or instructions may come beside the lists, and have no header. */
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

function readSheets(file: Opened, { adjustments, category }: ListSource): WordList {
  const filled = file.sheets.filter(({ rows }) => rows.length > 0);
  if (filled.reduce((sum, { rows }) => sum + rows.length, 0) > MAX_ROWS) throw new Unreadable('tooManyLines');
  if (filled.length > MAX_SHEETS) throw new Unreadable('tooManySheets');
  const all = filled.map((sheet) => guessSheet(sheet, adjustments));
  const choice = adjustments.sheets ? { numbers: adjustments.sheets, isSure: true } : guessSheets(all);
  const chosen = all.filter((_, index) => includes(choice.numbers, index + 1));
  const picksTabs = chosen.length > 1 || adjustments.sheets !== undefined;
  const tabsAreCategories = picksTabs && !adjustments.layout;
  const sheets = tabsAreCategories ? chosen.map(withTabAsCategory) : chosen;
  const [first] = sheets;
  if (!first) throw new Unreadable('empty');
  if (sheets.every(({ header, body, reading }) => reading.separator && !header && isProse(body)))
    throw new Unreadable('prose');
  if (sheets.every(({ rows, reading }) => reading.separator && isLabelled(rows))) throw new Unreadable('labelled');

  const parts = sheets.map((sheet) => {
    const named = <T extends Line>(lines: readonly T[]): readonly T[] =>
      all.length > 1 ? lines.map((line) => ({ ...line, sheet: sheet.name })) : lines;
    const { entries, refused, skipped, shortened } = readEntries(sheet, category);
    const doubts = doubtsOf(sheet, adjustments, file.encoding, shortened).map(({ cause, lines }) => ({
      cause,
      lines: named(lines),
    }));
    return { entries, refused: named(refused), skipped: named(skipped), doubts };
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
      reading: { ...first.reading, encoding: file.encoding, sheets: choice.numbers },
      sheetNames: all.map(({ name }) => tidy(name.slice(0, LONGEST_NAME))),
      samples: samplesOf(first),
    },
  };
}
