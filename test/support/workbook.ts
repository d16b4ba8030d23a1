import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE_RELATIONSHIPS = 'http://schemas.openxmlformats.org/package/2006/relationships';

/** The least that reads as an .xlsx file: the rows of each sheet, by its name, in up to 26 columns. */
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

function rowXml(values: unknown[], index: number): string {
  const cells = values.map((value, column) => cellXml(value, `${String.fromCharCode(65 + column)}${index + 1}`));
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
