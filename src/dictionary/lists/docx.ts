import { Grid, type Cell } from './grid.js';
import type { Sheet } from './sheet.js';
import { attribute, countIn, find, readXml, textOf, type Part } from './xml.js';

/** A row for each line of a paragraph, and for each row of a table. */
export function readDocx(document: Part | undefined): Sheet {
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
