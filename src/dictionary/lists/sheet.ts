import type { Line } from './word-list.js';

export interface Row {
  /** From 1, blank lines counted. */
  readonly line: number;
  /** Untrimmed, so that a clue cut at a separator can be put back as it was typed. */
  readonly cells: readonly string[];
  /** What stood before each cell but the first, in a line that was cut. */
  readonly joints?: readonly string[];
  /** The whole line, to show to whoever must find it in the file. */
  readonly text: string;
  /** Names the category of the rows below. A reader says so of a cell merged across columns. */
  readonly isHeading?: boolean;
}

/** A file of any format is some of these. A line of text is a row of one cell, until it is cut. */
export interface Sheet {
  readonly name: string;
  readonly isHidden?: boolean;
  /** Blank rows are left out. */
  readonly rows: readonly Row[];
  /** Single cells far from the rest. */
  readonly strays?: readonly Line[];
}

export function cellAt(row: Row, column: number): string {
  return row.cells[column]?.trim() ?? '';
}

export function filledCells(row: Row): string[] {
  return row.cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
}

export const hasContent = (row: Row): boolean => filledCells(row).length > 0;
export const isLone = (row: Row): boolean => filledCells(row).length === 1;
export const firstCell = (row: Row): string => filledCells(row)[0] ?? '';

export function columnValues(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => cellAt(row, column)).filter((cell) => cell !== '');
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell.trim() !== '') + 1), 0);
}

export function followsBlankLine(rows: readonly Row[], index: number): boolean {
  const [previous, row] = [rows[index - 1], rows[index]];
  return previous !== undefined && row !== undefined && row.line > previous.line + 1;
}

export function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / (items.length || 1);
}
