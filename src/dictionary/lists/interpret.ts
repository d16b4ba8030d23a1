import { parseEntry, type Entry } from '../entry.js';
import type { Column, ColumnRole, RefusedLine, WordList } from './word-list.js';
import { hasLostAccents, withoutMarker } from './cells.js';
import { unguard } from './formula-guard.js';
import { findLayout, type Layout } from './layout.js';
import { cellAt, filledCells, type Row, type Table } from './table.js';

/** Turns a table into entries, and accounts for every row that does not become one. */
export function interpret(table: Table): WordList {
  const layout = findLayout(table);
  const entries: Entry[] = [];
  const refused: RefusedLine[] = [];
  const titleLines = layout.titles.map(({ line }) => line);
  const damagedLines = new Set<number>();

  for (const row of layout.body) {
    if (repeatsHeader(row, layout.header)) {
      titleLines.push(row.line);
      continue;
    }
    if (hasLostAccents(row.text)) damagedLines.add(row.line);
    const result = readRow(row, layout.roles, table.separator);
    if ('problem' in result) {
      refused.push({ line: row.line, text: row.text, problem: result.problem });
      continue;
    }
    entries.push(result.entry);
  }

  const columns = describeColumns(layout);
  const hasHeader = layout.header !== undefined;
  return { entries, refused, columns, hasHeader, titleLines, damagedLines: [...damagedLines] };
}

/** As when two tables are pasted one below the other. In a single column, though, PALAVRA is a word. */
function repeatsHeader(row: Row, header: Row | undefined): boolean {
  return row.text.toUpperCase() === header?.text.toUpperCase() && filledCells(header).length > 1;
}

function readRow(
  row: Row,
  roles: readonly ColumnRole[],
  separator: string,
): { readonly entry: Entry } | Pick<RefusedLine, 'problem'> {
  const cells = fitCells(row.cells, roles, separator);
  if (!cells) return { problem: 'extraCells' };

  const valueOf = (role: ColumnRole): string => unguard(cells[roles.indexOf(role)]?.trim() ?? '');
  return parseEntry({
    word: withoutMarker(valueOf('word')),
    category: valueOf('category'),
    level: valueOf('level'),
    clue: valueOf('clue'),
  });
}

/** Surplus cells come from an unquoted separator. Only a clue at the end of the line is sure to be their owner. */
function fitCells(
  cells: readonly string[],
  roles: readonly ColumnRole[],
  separator: string,
): readonly string[] | undefined {
  const width = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (width <= roles.length) return cells;
  if (roles.at(-1) !== 'clue') return undefined;
  const clueColumn = roles.length - 1;
  return [...cells.slice(0, clueColumn), cells.slice(clueColumn, width).join(separator)];
}

function describeColumns({ header, body, roles }: Layout): Column[] {
  const rows = header ? [header, ...body] : body;
  return roles.flatMap((role, column) => {
    const first = rows.find((row) => cellAt(row, column) !== '');
    return first ? [{ position: column + 1, role, sample: cellAt(first, column) }] : [];
  });
}
