import { posix } from 'node:path';
import { isDateFormat, parseCellRef, parseRange, serialToDate } from 'hucre';
import { Grid } from './grid.js';
import type { Sheet } from './sheet.js';
import { attribute, countIn, find, readXml, textOf, type Element, type Part } from './xml.js';

export function readXlsx(parts: ReadonlyMap<string, Part>): Sheet[] {
  const linked = new Map<string | undefined, Part | undefined>();
  const strings: string[] = [];
  const formats = new Map<string | undefined, string | undefined>();
  let formatOfStyle: (string | undefined)[] = [];
  readXml(parts.get('xl/_rels/workbook.xml.rels'), {
    Relationship({ attribs: { Id, Type = '', Target = '' } }) {
      const part = parts.get(posix.resolve('/xl', Target).slice(1));
      linked.set(Id, part);
      if (part && /\/(sharedStrings|styles)$/.test(Type))
        readXml(part, {
          si: (string) => strings.push(textOf([string])),
          numFmt: ({ attribs }) => formats.has(attribs.numFmtId) || formats.set(attribs.numFmtId, attribs.formatCode),
          cellXfs: (styles) => (formatOfStyle = find(styles, 'xf').map(({ attribs }) => attribs.numFmtId)),
        });
    },
  });
  const dateStyles = formatOfStyle.map((id = '0') => isDateFormat(formats.get(id) ?? id));
  let datesFrom1904 = false;

  /** Excel turns what was typed into dates and truth values (`falso` is a word), so they are turned back. */
  function valueOf(cell: Element): string {
    const { t: type = 'n', s: style = 0 } = cell.attribs;
    const value = textOf([cell]);
    if (value === '') return '';
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'b') return value === '1' ? 'VERDADEIRO' : 'FALSO';
    if (type !== 'n' && type !== 'd') return value;
    if (type === 'n' && !dateStyles[Number(style)]) return String(Number(value));
    const date = type === 'd' ? new Date(value.slice(0, 10)) : serialToDate(Number(value), datesFrom1904);
    return date.toLocaleDateString('pt-BR', { timeZone: 'UTC' });
  }

  function readTab(tab: Element): Sheet {
    const grid = new Grid(tab.attribs.name, /hidden/i.test(tab.attribs.state ?? ''));
    let line = 0;
    readXml(linked.get(attribute(tab, 'id')), {
      row(row) {
        line = countIn(row, 'r', line + 1);
        let column = -1;
        for (const cell of find(row, 'c')) {
          column = cell.attribs.r ? parseCellRef(cell.attribs.r).col : column + 1;
          // Excel writes a control character as `_x000D_`.
          grid.add(line, column, { text: valueOf(cell).replace(/_x00[01][\dA-F]_/g, ' '), width: 1, height: 1 });
        }
      },
      mergeCell({ attribs: { ref = '' } }) {
        const { startRow, startCol, endRow, endCol } = parseRange(ref);
        const cell = grid.rows.get(startRow + 1)?.get(startCol);
        if (cell) [cell.width, cell.height] = [endCol - startCol + 1, endRow - startRow + 1];
      },
    });
    return grid.toSheet();
  }

  const sheets: Sheet[] = [];
  readXml(parts.get('xl/workbook.xml'), {
    workbookPr: ({ attribs }) => (datesFrom1904 = /1|true/.test(attribs.date1904 ?? '')),
    sheet: (tab) => sheets.push(readTab(tab)),
  });
  return sheets;
}
