import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE_RELATIONSHIPS = 'http://schemas.openxmlformats.org/package/2006/relationships';

/** The least that reads as an .xlsx file: the rows of each sheet, by its name. Arrays can have gaps. */
export function workbook(sheets: Record<string, unknown[][]>): Uint8Array {
  const files: Record<string, Uint8Array> = {};
  let names = '';
  let links = '';
  for (const [index, [name, rows]] of Object.entries(sheets).entries()) {
    const id = index + 1;
    const path = `worksheets/sheet${id}.xml`;
    names += `<sheet name="${escapeXml(name)}" sheetId="${id}" r:id="rId${id}"/>`;
    links += `<Relationship Id="rId${id}" Type="${RELATIONSHIPS}/worksheet" Target="${path}"/>`;
    files[`xl/${path}`] = strToU8(
      `<worksheet xmlns="${MAIN}"><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
    );
  }
  return zipSync({
    '[Content_Types].xml': strToU8('<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>'),
    '_rels/.rels': strToU8(
      `<Relationships xmlns="${PACKAGE_RELATIONSHIPS}"><Relationship Id="rId1" Type="${RELATIONSHIPS}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    ),
    'xl/workbook.xml': strToU8(
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"><sheets>${names}</sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships xmlns="${PACKAGE_RELATIONSHIPS}">${links}</Relationships>`),
    ...files,
  });
}

/** An .ods file of one sheet. A gap in an array is written as spreadsheets write it: once, with a count. */
export function ods(rows: string[][]): Uint8Array {
  const withGaps = <T>(items: T[], gap: (count: number) => string, write: (item: T) => string) =>
    Object.keys(items)
      .map((key, index, keys) => {
        const count = Number(key) - Number(keys[index - 1] ?? -1) - 1;
        return (count > 0 ? gap(count) : '') + write(items[Number(key)] as T);
      })
      .join('');
  const cellsXml = (cells: string[]) =>
    withGaps(
      cells,
      (count) => `<table:table-cell table:number-columns-repeated="${count}"/>`,
      (text) => `<table:table-cell office:value-type="string"><text:p>${escapeXml(text)}</text:p></table:table-cell>`,
    );
  return odsOf(
    withGaps(
      rows,
      (count) => `<table:table-row table:number-rows-repeated="${count}"><table:table-cell/></table:table-row>`,
      (cells) => `<table:table-row>${cellsXml(cells)}</table:table-row>`,
    ),
  );
}

function odsOf(rowsXml: string): Uint8Array {
  return zipSync({
    mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet'),
    'content.xml': strToU8(
      `<office:document-content><office:body><office:spreadsheet><table:table table:name="Lista">${rowsXml}</table:table></office:spreadsheet></office:body></office:document-content>`,
    ),
  });
}

/** Under 1 KB, and within the limits on rows and columns: one long cell, repeated until it is 100 GB of text. */
export function exhaustingFile(): Uint8Array {
  const cell = `<table:table-cell office:value-type="string" table:number-columns-repeated="50"><text:p>${'a'.repeat(100_000)}</text:p></table:table-cell>`;
  return odsOf(`<table:table-row table:number-rows-repeated="20000">${cell}</table:table-row>`);
}

/** A .docx file, whose body is made of the three below. */
export const document = (body: string): Uint8Array =>
  zipSync({
    'word/document.xml': strToU8(
      `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ),
  });
export const paragraph = (...lines: string[]) =>
  `<w:p><w:r>${lines.map((line) => `<w:t>${line}</w:t>`).join('<w:br/>')}</w:r></w:p>`;
export const cell = (text: string, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
export const table = (...rows: string[][]) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.join('')}</w:tr>`).join('')}</w:tbl>`;

function columnName(column: number): string {
  return (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

function rowXml(values: unknown[], index: number): string {
  const cells = values.map((value, column) => cellXml(value, `${columnName(column)}${index + 1}`));
  return `<row r="${index + 1}">${cells.join('')}</row>`;
}

function cellXml(value: unknown, address: string): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  if (value instanceof Date) return `<c r="${address}" t="d"><v>${value.toISOString()}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${escapeXml(String(value))}</t></is></c>`;
}

function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
