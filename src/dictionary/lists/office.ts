// Each library is loaded only for a file of its own, which spares a text file their memory.
import { strFromU8, strToU8, zipSync } from 'fflate';
import type { CellValue, Sheet as LibrarySheet } from 'hucre';
import { unpackXml } from './archive.js';
import { htmlGrid } from './html.js';
import { hasContent, MAX_ROWS, type Sheet } from './sheet.js';
import { Unreadable } from './unreadable.js';

export type Grid = Pick<LibrarySheet, 'name' | 'rows' | 'merges' | 'hidden' | 'veryHidden'>;

/** A sheet has no separator of its own. This one stands between cells when a row is shown. */
const CELL_BORDER = ' | ';

/** Opens an .xlsx, .ods or .docx file. */
export async function openOffice(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return (await readGrids(unpackXml(bytes))).map(toSheet);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('damaged');
  }
}

async function readGrids(parts: Record<string, Uint8Array>): Promise<Grid[]> {
  // hucre would build each of the million empty rows that a style covers in an .ods file.
  const content = parts['content.xml'];
  if (content) parts['content.xml'] = strToU8(strFromU8(content).replace(/ table:style-name="[^"]*"/g, ''));
  // The libraries would unpack gigabytes, so they get a new archive with just what was counted.
  const archive = zipSync(parts, { level: 0 });
  if ('xl/workbook.xml' in parts) return (await (await import('hucre/xlsx')).readXlsx(archive)).sheets;
  if (new TextDecoder().decode(parts.mimetype).includes('spreadsheet'))
    return (await (await import('hucre/ods')).readOds(archive)).sheets;
  if (!('word/document.xml' in parts)) throw new Unreadable('unsupportedFormat');

  const { default: mammoth } = await import('mammoth');
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
  const options = { convertImage, ignoreEmptyParagraphs: false };
  return [htmlGrid((await mammoth.convertToHtml({ buffer: Buffer.from(archive.buffer) }, options)).value)];
}

function toSheet({ name, rows: values, merges = [], hidden, veryHidden }: Grid): Sheet {
  const grid = values.map((row) => row.slice(0, row.findLastIndex((value) => value !== null) + 1).map(toText));
  if (grid.findLastIndex((cells) => cells.length > 0) >= MAX_ROWS) throw new Unreadable('tooManyLines');

  const banners = new Set<number>();
  for (const { startRow, endRow, startCol, endCol } of merges) {
    if (endCol > startCol) banners.add(startRow);
    // A cell merged downwards belongs to each row beside it.
    for (const cells of grid.slice(startRow + 1, endRow + 1))
      if (cells.some(Boolean)) cells[startCol] = grid[startRow]?.[startCol] ?? '';
  }
  const rows = grid.map((sparse, index) => {
    const cells = Array.from(sparse, toText);
    return { line: index + 1, cells, text: cells.filter(Boolean).join(CELL_BORDER), isBanner: banners.has(index) };
  });
  return { name, isHidden: hidden === true || veryHidden === true, rows: rows.filter(hasContent) };
}

/** Excel turns what was typed into dates and truth values (`falso` is a word), so they are turned back. */
function toText(value: CellValue | undefined): string {
  if (value instanceof Date) return value.toLocaleDateString('pt-BR', { timeZone: 'UTC' });
  if (typeof value === 'boolean') return value ? 'VERDADEIRO' : 'FALSO';
  return String(value ?? '');
}
