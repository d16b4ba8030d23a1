// The libraries for these formats build every empty cell, or all of the XML as one tree: too much for a small host.
import { posix } from 'node:path';
import { strFromU8 } from 'fflate';
import { DomUtils } from 'htmlparser2';
import { isDateFormat, parseCellRef, parseRange, serialToDate } from 'hucre';
import { MAX_COLUMNS, MAX_ROWS } from './limits.js';
import { type Row, type Sheet, withoutHtml } from './sheet.js';
import { type Line, Unreadable } from './word-list.js';
import { ancestorsOf, attribute, countIn, type Element, find, type Part, partsOf, readXml, textOf } from './xml.js';

/** Opens an .xlsx, .ods or .docx file. */
export function openOffice(archive: Uint8Array): Sheet[] {
  try {
    const parts = partsOf(archive);
    if (parts.has('xl/workbook.xml')) return readXlsx(parts);
    if (parts.has('word/document.xml')) return [readDocx(parts.get('word/document.xml'))];
    let type = '';
    parts.get('mimetype')?.((chunk) => (type += strFromU8(chunk)));
    if (type.includes('spreadsheet')) return readOds(parts.get('content.xml'));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('damaged');
  }
  throw new Unreadable('unsupportedFormat');
}

/** Past so many empty columns or rows, a single cell is not part of the list. */
const FAR = { columns: 20, rows: 100 };

/** A merged cell is wider or higher than 1. */
interface Cell {
  readonly text: string;
  width: number;
  height: number;
}

/** The filled cells of a tab or a document. Empty ones are never built, so distance costs nothing. */
class Grid {
  readonly rows = new Map<number, Map<number, Cell>>();
  private readonly cellsInColumn = new Map<number, number>();

  constructor(
    private readonly name = '',
    private readonly isHidden = false,
  ) {}

  /** Lines count from 1, and columns from 0. */
  add(line: number, column: number, cell: Cell): void {
    if (cell.text.trim() === '') return;
    this.rows.set(line, (this.rows.get(line) ?? new Map<number, Cell>()).set(column, cell));
    this.cellsInColumn.set(column, (this.cellsInColumn.get(column) ?? 0) + 1);
    if (this.rows.size > MAX_ROWS) throw new Unreadable('tooManyLines');
    if (this.cellsInColumn.size > MAX_COLUMNS) throw new Unreadable('tooManyColumns');
  }

  /** Where each column goes. Wide gaps close up, and a far column of a single cell gets no place. */
  private placeColumns(): Map<number, number> {
    const places = new Map<number, number>();
    let [previous, place] = [-1, -1];
    for (const [column, cells] of [...this.cellsInColumn].sort(([a], [b]) => a - b)) {
      const isFar = column - previous > FAR.columns;
      if (isFar && cells === 1 && places.size > 0) continue;
      places.set(column, (place += isFar ? 1 : column - previous));
      previous = column;
    }
    if (place >= MAX_COLUMNS) throw new Unreadable('tooManyColumns');
    return places;
  }

  toSheet(): Sheet {
    const places = this.placeColumns();
    const mergedDown = new Map<number, { text: string; end: number }>();
    const rows: Row[] = [];
    const strays: Line[] = [];
    for (const [index, [line, filled]] of [...this.rows].sort(([a], [b]) => a - b).entries()) {
      const isFar = index === this.rows.size - 1 && filled.size === 1 && line - (rows.at(-1)?.line ?? line) > FAR.rows;
      const placed: (string | undefined)[] = [];
      for (const [column, { text, height }] of filled) {
        const place = isFar ? undefined : places.get(column);
        if (place === undefined) strays.push({ line, text });
        else placed[place] = text;
        if (place !== undefined && height > 1) mergedDown.set(place, { text, end: line + height });
      }
      if (placed.length === 0) continue;
      // A cell merged downwards belongs to each row beside it.
      for (const [place, { text, end }] of mergedDown) if (line < end) placed[place] = text;
      const cells = Array.from(placed, (text) => withoutHtml(text ?? ''));
      const isHeading = [...filled.values()].some(({ width }) => width > 1);
      rows.push({ line, cells, text: cells.filter(Boolean).join(' | '), isHeading });
    }
    return { name: this.name, isHidden: this.isHidden, rows, strays };
  }
}

function readXlsx(parts: ReadonlyMap<string, Part>): Sheet[] {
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

/** Each cell is read as it is shown. The format writes equal neighbours once, with a count. */
function readOds(content: Part | undefined): Sheet[] {
  const tabs = new Map<Element | undefined, { readonly grid: Grid; line: number }>();
  readXml(content, {
    'table-row'(row) {
      const table = ancestorsOf(row).find(({ name }) => name === 'table:table');
      const tab = tabs.get(table) ?? { grid: new Grid(attribute(table, 'name')), line: 1 };
      tabs.set(table, tab);
      const rows = countIn(row, 'number-rows-repeated');
      let column = 0;
      for (const element of row.children.filter(DomUtils.isTag)) {
        // Its other children are comments and drawings.
        const text = textOf(DomUtils.getElementsByTagName('text:p', element.children, false));
        const [width, height] = [countIn(element, 'number-columns-spanned'), countIn(element, 'number-rows-spanned')];
        const columns = countIn(element, 'number-columns-repeated');
        const copies = element.name === 'table:table-cell' && text.trim() ? rows * columns : 0;
        for (let copy = 0; copy < copies; copy++)
          tab.grid.add(tab.line + Math.floor(copy / columns), column + (copy % columns), { text, width, height });
        column += columns;
      }
      tab.line += rows;
    },
  });
  return Array.from(tabs.values(), ({ grid }) => grid.toSheet());
}

/** A row for each line of a paragraph, and for each row of a table. */
function readDocx(document: Part | undefined): Sheet {
  const grid = new Grid();
  const lastInColumn = new Map<number, Cell>();
  let line = 0;
  readXml(document, {
    p(paragraph) {
      for (const text of textOf([paragraph]).split('\n')) grid.add(++line, 0, { text, width: 1, height: 1 });
    },
    tr(row) {
      line++;
      let column = countIn(find(row, 'gridBefore')[0], 'val', 0);
      for (const element of find(row, 'tc')) {
        const [properties] = find(element, 'tcPr');
        const text = textOf([element]).replaceAll('\n', ' ').trim();
        const cell = { text, width: countIn(find(properties, 'gridSpan')[0], 'val'), height: 1 };
        const [merge] = find(properties, 'vMerge');
        const above = merge && attribute(merge, 'val') !== 'restart' && lastInColumn.get(column);
        if (above) above.height++;
        else lastInColumn.set(column, cell);
        grid.add(line, column, cell);
        column += cell.width;
      }
    },
  });
  return grid.toSheet();
}
