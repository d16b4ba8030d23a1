import { DomUtils } from 'htmlparser2';
import { Grid } from './grid.js';
import type { Sheet } from './sheet.js';
import { ancestorsOf, attribute, countIn, readXml, textOf, type Element, type Part } from './xml.js';

/** Each cell is read as it is shown. Equal neighbours are written once, with a count. */
export function readOds(content: Part | undefined): Sheet[] {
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
