import { zipSync } from 'fflate';
import readExcelFile, { type Sheet, type SheetData } from 'read-excel-file/universal';
import type { WordList } from './word-list.js';
import { unpackXml } from './archive.js';
import { HEADER_SEARCH_ROWS, isEvidentHeader } from './headings.js';
import { filledCells, hasContent, MAX_ROWS, type Row, type Table } from './table.js';
import { firstSeparator, readText } from './text.js';
import { Unreadable } from './unreadable.js';

/** A sheet has no separator of its own. This one stands between cells when a row is shown. */
const CELL_BORDER = ' | ';

/** Reads one sheet: the first with a header, since a cover or instructions may come before it, or else the first. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ table: Table } & Pick<WordList, 'sheets'>> {
  const sheets = (await openWorkbook(bytes))
    .map(({ sheet, data }) => ({ name: sheet, rows: toRows(data) }))
    .filter(({ rows }) => rows.length > 0);
  const chosen = sheets.find(({ rows }) => hasHeader(rows)) ?? sheets[0];
  if (!chosen) throw new Unreadable({ code: 'empty' });

  const table = toTable(chosen.rows);
  const ignored = sheets.filter((sheet) => sheet !== chosen).map(({ name }) => name);
  return ignored.length > 0 ? { table, sheets: { read: chosen.name, ignored } } : { table };
}

async function openWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const files = unpackXml(bytes);
    // Word documents and OpenDocument spreadsheets are zip archives too.
    if (!('xl/workbook.xml' in files)) throw new Unreadable({ code: 'unsupportedFormat' });
    // The library takes only archives and trusts their index, so it gets a new one with just what was counted.
    return await readExcelFile(zipSync(files, { level: 0 }));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable({ code: 'damagedWorkbook' });
  }
}

function toRows(data: SheetData): Row[] {
  if (data.length > MAX_ROWS) throw new Unreadable({ code: 'tooManyLines' });
  return data
    .map((values, index) => {
      const cells = values.map(toText);
      return { line: index + 1, cells, text: cells.filter((cell) => cell !== '').join(CELL_BORDER) };
    })
    .filter(hasContent);
}

/** Excel turns what was typed into dates and truth values (`falso` is a word), so they are turned back. */
function toText(value: SheetData[number][number]): string {
  if (value instanceof Date) return value.toLocaleDateString('pt-BR', { timeZone: 'UTC' });
  if (typeof value === 'boolean') return value ? 'VERDADEIRO' : 'FALSO';
  return String(value ?? '');
}

function hasHeader(rows: readonly Row[]): boolean {
  return rows.slice(0, HEADER_SEARCH_ROWS).some((row) => isEvidentHeader(row.cells));
}

function toTable(rows: readonly Row[]): Table {
  // Text pasted into a sheet, or a CSV opened with the wrong separator, has each whole line in one cell.
  const holdsText = rows.every((row) => filledCells(row).length === 1) && rows.some((row) => firstSeparator(row.text));
  if (!holdsText) return { rows, separator: CELL_BORDER, isGlossary: false };

  const lines: string[] = [];
  for (const { line, text } of rows) lines[line - 1] = text.replace(/[\r\n]+/g, ' ');
  return readText(lines.join('\n'));
}
