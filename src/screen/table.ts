// The block of rows and columns.
import type { Call } from './call.js';
import { joined, present, strong, type Text } from './text.js';

export interface Cell {
  readonly text: string;
  /** Smaller, under the text. */
  readonly note?: string;
  readonly tone?: 'good' | 'warning' | 'bad' | 'faint' | 'strong';
  /** A symbol that is drawn in the text's place, to keep a column narrow. A screen reader still gets the text. */
  readonly mark?: string;
  /** Where the page goes when the cell is pressed. */
  readonly call?: Call;
  /** What the page offers to do with the cell's row. */
  readonly actions?: readonly { readonly label: string; readonly call: Call }[];
  /** On the page, its text is a field. */
  readonly input?: {
    readonly name: string;
    readonly placeholder?: string;
    readonly isLong?: boolean;
    readonly isNumber?: boolean;
  };
  /** In a row's first cell: the call that takes the row's fields as arguments. It answers with `saved`. */
  readonly save?: Call;
  /** The call that removes the row, which also answers with `saved`. */
  readonly remove?: Call;
}

export interface Table {
  readonly type: 'table';
  /** Names it for a screen reader. */
  readonly title: string;
  readonly head: readonly Cell[];
  /** The first cell of a row is its header. */
  readonly rows: readonly (readonly Cell[])[];
}

type GivenRow = readonly (Cell | string)[];

const cellsOf = (row: GivenRow): Cell[] => row.map((cell) => (typeof cell === 'string' ? { text: cell } : cell));

export function table(title: string, head: GivenRow, rows: readonly GivenRow[]): Table {
  return { type: 'table', title, head: cellsOf(head), rows: rows.map(cellsOf) };
}

/** A line for each row, for a front end that has no columns: “Ana · Nota: 7,5 · Faltas: 2”. */
export function tableLines({ head, rows }: Table): Text[] {
  const said = ({ text, note }: Cell): string => present(text, note && `(${note})`).join(' ');
  return rows.map((row) =>
    joined(
      ' · ',
      ...row.map((cell, column) => {
        if (cell.text === '') return false;
        return column === 0 ? strong(said(cell)) : present(head[column]?.text, said(cell)).join(': ');
      }),
    ),
  );
}
