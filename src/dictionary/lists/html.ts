import { DomUtils, parseDocument } from 'htmlparser2';
import type { Grid } from './office.js';

type Element = ReturnType<typeof DomUtils.findAll>[number];
type Node = Element['children'][number];

const STARTS_A_LINE = /^(br|div|p|li)$/;

function textOf(node: Node): string {
  if (!DomUtils.isTag(node)) return DomUtils.textContent(node);
  return `${STARTS_A_LINE.test(node.name) ? '\n' : ''}${node.children.map(textOf).join('')}`;
}

const linesOf = (nodes: readonly Node[]): string[] => nodes.map(textOf).join('').split('\n');

/** On one line. */
export function htmlText(html: string): string {
  return linesOf(parseDocument(html).children).join(' ');
}

function isInTable(element: Element): boolean {
  const { parent } = element;
  return parent !== null && 'name' in parent && (parent.name === 'table' || isInTable(parent));
}

/** A row for each line of a paragraph or of a list, and for each row of a table. */
export function htmlGrid(html: string): Grid {
  const rows: string[][] = [];
  const merges: NonNullable<Grid['merges']>[number][] = [];
  const blocks = DomUtils.findAll(({ name }) => /^(p|h\d|li|tr)$/.test(name), parseDocument(html).children);

  for (const block of blocks) {
    if (block.name === 'tr') {
      const startRow = rows.length;
      const above = merges.filter(({ endRow }) => endRow >= startRow);
      const cells: string[] = [];
      for (const cell of block.children.filter(DomUtils.isTag)) {
        while (above.some(({ startCol, endCol }) => startCol <= cells.length && cells.length <= endCol)) cells.push('');
        const [height, width] = [Number(cell.attribs.rowspan ?? 1), Number(cell.attribs.colspan ?? 1)];
        const startCol = cells.length;
        if (height * width > 1)
          merges.push({ startRow, startCol, endRow: startRow + height - 1, endCol: startCol + width - 1 });
        cells.push(linesOf(cell.children).join(' ').trim(), ...Array<string>(width - 1).fill(''));
      }
      rows.push(cells);
    } else if (!isInTable(block)) {
      // A list inside an item gets rows of its own.
      const own = block.children.filter((node) => !DomUtils.isTag(node) || !/^[ou]l$/.test(node.name));
      for (const line of linesOf(own)) rows.push([line]);
    }
  }
  return { name: '', rows, merges };
}
