// A page of rows, each with a word on one side and a meaning on the other.
import { clueLines, sizeToFit, sum } from './exercise.js';
import type { Item } from './order.js';
import type { Area } from './pdf.js';

export const fitsInRows = (items: readonly Item[]): boolean => items.length <= 15 && clueLines(items) <= 38;

/** Around a row's text. A short list is not stretched to the foot of the page. */
const PADDING = { least: 12, most: 36 };

/** Shares the area out, in the largest type that fits. */
export function inRows<Row>(
  rows: readonly Row[],
  area: Area,
  heightAt: (row: Row, size: number) => number,
): { row: Row; size: number; cell: (column: Pick<Area, 'x' | 'width'>) => Area }[] {
  const heightsAt = (size: number): number[] => rows.map((row) => heightAt(row, size));
  const size = sizeToFit(12, area.height - rows.length * PADDING.least, (tried) => sum(heightsAt(tried)));
  const padding = Math.min(PADDING.most, (area.height - sum(heightsAt(size))) / rows.length);
  const heights = heightsAt(size).map((height) => height + padding);
  return rows.map((row, index) => ({
    row,
    size,
    cell: ({ x, width }) => ({
      x: area.x + x,
      y: area.y + sum(heights.slice(0, index)),
      width,
      height: heights[index] ?? 0,
    }),
  }));
}
