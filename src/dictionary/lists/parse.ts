// From a file's bytes to a word list: open it, guess how to read each sheet, choose the sheets, and read them.
import iconv from 'iconv-lite';
import { tidy } from '../../base/letters.js';
import { encodingOf } from '../../runtime/decode.js';
import { present } from '../../screen/text.js';
import { doubtsOf, isLabelled, isProse } from './doubts.js';
import { readEntries } from './entries.js';
import { guessTable } from './guess.js';
import { MAX_COLUMNS, MAX_ROWS, MAX_SHEETS } from './limits.js';
import { openOffice } from './office.js';
import { includes, type Ranges, rangesOf } from './ranges.js';
import { columnValues, type Row, type Sheet, type Table, withoutHtml } from './sheet.js';
import {
  type DoubtCause,
  type Line,
  type ListResult,
  type ListSource,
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
