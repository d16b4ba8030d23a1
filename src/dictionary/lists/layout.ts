import type { ColumnRole, ListFailure } from './word-list.js';
import { findSections, type Sections } from './header.js';
import { HEADER_SEARCH_ROWS, headingRole, isEvidentHeader } from './headings.js';
import { inferRoles } from './infer.js';
import { splitLineOfWords } from './line-of-words.js';
import { suggestHeadings } from './suggest.js';
import type { Row, Table } from './table.js';
import { Unreadable } from './unreadable.js';

/** Whatever has more is no word list, and a description of its columns would be of no use to anyone. */
const MAX_COLUMNS = 100;

export interface Layout extends Sections {
  /** One for each column. Exactly one is the word, and only `unused` repeats. */
  readonly roles: readonly ColumnRole[];
}

type Cause = Extract<ListFailure, { code: 'ambiguous' }>['cause'];

/** Decides what each row and each column of a table is. */
export function findLayout(table: Table): Layout {
  const lineOfWords = splitLineOfWords(table);
  if (lineOfWords) return { ...lineOfWords, roles: ['word'] };

  const sections = findSections({ ...table, rows: table.rows.map(limitWidth) });
  const { header, body } = sections;
  if (!body[0]) throw new Unreadable({ code: 'empty' });

  const known = header ? header.cells.map(namedRole) : inferRoles(body, table.isGlossary);
  const cause = header ? headerFault(known) : inferenceFault(known, body);
  if (!cause) return { ...sections, roles: known.map((role) => role ?? 'unused') };

  const firstRow = (header ?? body[0]).cells.map((cell) => cell.trim());
  const suggestion = suggestHeadings(body, known).join(table.separator);
  throw new Unreadable({ code: 'ambiguous', cause, firstRow, header: suggestion });
}

function limitWidth(row: Row): Row {
  if (row.cells.slice(MAX_COLUMNS).some((cell) => cell.trim() !== ''))
    throw new Unreadable({ code: 'unsupportedFormat' });
  return { ...row, cells: row.cells.slice(0, MAX_COLUMNS) };
}

function namedRole(heading: string): ColumnRole | undefined {
  return heading.trim() === '' ? 'unused' : headingRole(heading);
}

function headerFault(roles: readonly (ColumnRole | undefined)[]): Cause | undefined {
  if (!roles.includes('word')) return 'noWordColumn';
  const used = roles.filter((role) => role !== undefined && role !== 'unused');
  return new Set(used).size < used.length ? 'repeatedColumn' : undefined;
}

function inferenceFault(roles: readonly (ColumnRole | undefined)[], body: readonly Row[]): Cause | undefined {
  // A header below some entries leaves no way to tell whether the columns above it are the same.
  const hasLateHeader = body.slice(0, HEADER_SEARCH_ROWS).some((row) => isEvidentHeader(row.cells));
  return hasLateHeader || roles.includes(undefined) || headerFault(roles) ? 'noHeader' : undefined;
}
