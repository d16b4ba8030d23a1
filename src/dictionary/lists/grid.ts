import { withoutHtml } from './html.js';
import { MAX_COLUMNS, MAX_ROWS } from './limits.js';
import type { Row, Sheet } from './sheet.js';
import { Unreadable, type Line } from './word-list.js';

/** Past so many empty columns or rows, a single cell is no part of the list. */
const FAR = { columns: 20, rows: 100 };

/** A merged cell is wider or higher than 1. */
export interface Cell {
  readonly text: string;
  width: number;
  height: number;
}

/** The filled cells of a tab or a document. Empty ones are never built, so distance costs nothing. */
export class Grid {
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
