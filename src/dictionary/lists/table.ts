export const MAX_ROWS = 100_000;

export interface Row {
  /** From 1, blank lines counted. */
  readonly line: number;
  /** Untrimmed, so that a clue cut at an unquoted separator can be put back as it was typed. */
  readonly cells: readonly string[];
  /** The whole line, to show to whoever must find it in the file. */
  readonly text: string;
}

/** A file of any format, cut into cells whose meaning is not yet known. */
export interface Table {
  /** Blank rows are left out. */
  readonly rows: readonly Row[];
  readonly separator: string;
  /** Whether the rows are `palavra - dica` lines, a form that itself says what each part is. */
  readonly isGlossary: boolean;
}

export function cellAt(row: Row, column: number): string {
  return row.cells[column]?.trim() ?? '';
}

export function filledCells(row: Row): string[] {
  return row.cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
}

export function hasContent(row: Row): boolean {
  return row.cells.some((cell) => cell.trim() !== '');
}

export function columnValues(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => cellAt(row, column)).filter((cell) => cell !== '');
}

export function followsBlankLine(rows: readonly Row[], index: number): boolean {
  const [previous, row] = [rows[index - 1], rows[index]];
  return previous !== undefined && row !== undefined && row.line > previous.line + 1;
}

/** How many cells most rows have. Lone words do not count, since every other column is optional. */
export function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map((row) => row.cells.length).filter((width) => width > 1);
  return commonest(widths.sort((a, b) => a - b)) ?? 1;
}

/** In a tie, the value that appears first. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
