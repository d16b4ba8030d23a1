// What the crossword and the word search share: a grid of squares, with its clues under it.
import type { Size } from '../games/cruzadas/canvas.js';
import { squaresOf } from '../games/cruzadas/layout.js';
import { columnsHeight, drawColumns, type Layout, type Line } from './columns.js';
import { clueLines, sizeToFit, sum } from './exercise.js';
import type { Item } from './order.js';
import type { Area, Pdf } from './pdf.js';
import { write } from './text.js';

const squaresIn = (items: readonly Item[]): number => sum(items.map(({ word }) => squaresOf(word).length));

export const fitsWithGrid = (items: readonly Item[]): boolean =>
  items.length <= 20 && clueLines(items) <= 40 && squaresIn(items) <= 180;

/** A square's side: 7 mm is enough to write in, and 12 mm is plenty. */
export const SIDE = { least: 20, most: 34 };

export interface Square {
  readonly row: number;
  readonly column: number;
}

export interface Frame extends Area {
  readonly side: number;
  readonly at: (square: Square) => Area;
}

/** The grid as large as the area lets it be, in the middle of its top edge. */
export function frameIn(area: Area, { rows, columns }: Size): Frame {
  const side = Math.min(SIDE.most, area.width / columns, area.height / rows);
  const x = area.x + (area.width - side * columns) / 2;
  const at = ({ row, column }: Square): Area => ({
    x: x + column * side,
    y: area.y + row * side,
    width: side,
    height: side,
  });
  return { x, y: area.y, width: side * columns, height: side * rows, side, at };
}

export interface Section {
  readonly title: string;
  readonly lines: readonly Line[];
}

const ABOVE_TITLE = 9;
const TITLE = 19;
const layoutAt = (size: number): Layout => ({ columns: 2, size, gap: size / 3 });

/** Writes the clues, and returns the frame above them for the grid. */
export function drawClues(pdf: Pdf, area: Area, grid: Size, sections: readonly Section[]): Frame {
  const shown = sections.filter(({ lines }) => lines.length > 0);
  const heightAt = (size: number): number =>
    sum(shown.map(({ lines }) => ABOVE_TITLE + TITLE + columnsHeight(pdf, lines, area.width, layoutAt(size))));
  // Type larger than 10 points is taken only from room that the grid can spare.
  const largest = Math.max(10, sizeToFit(12, area.height - grid.rows * 26, heightAt));
  const size = sizeToFit(largest, Math.max(area.height / 2, area.height - grid.rows * SIDE.least), heightAt);
  const frame = frameIn({ ...area, height: area.height - heightAt(size) - 4 }, grid);

  let y = frame.y + frame.height + 4;
  for (const { title, lines } of shown) {
    write(pdf, title, { ...area, y: y + ABOVE_TITLE }, { size: 12.5, font: 'title' });
    y += ABOVE_TITLE + TITLE;
    y += drawColumns(pdf, lines, { ...area, y }, layoutAt(size));
  }
  return frame;
}
