import type { Entry, EntryProblem } from '../entry.js';

export const MAX_LIST_BYTES = 5 * 1024 * 1024;

export type ColumnRole = 'word' | 'category' | 'level' | 'clue' | 'unused';

export interface Column {
  /** From 1, as in the file, empty columns counted. */
  readonly position: number;
  readonly role: ColumnRole;
  /** Its header, or else its first value, so that people can tell which column is meant. */
  readonly sample: string;
}

export interface RefusedLine {
  readonly line: number;
  readonly text: string;
  readonly problem: EntryProblem | 'extraCells';
}

/** What was read from a file, and how. Lines are numbered from 1, as an editor or a spreadsheet shows them. */
export interface WordList {
  /** In the file's order, repeated words included. */
  readonly entries: readonly Entry[];
  readonly refused: readonly RefusedLine[];
  readonly columns: readonly Column[];
  readonly hasHeader: boolean;
  /** Lines above the list that were taken for a title. */
  readonly titleLines: readonly number[];
  /** Lines that were read although their accents were already lost in the file. */
  readonly damagedLines: readonly number[];
  /** For a workbook with several sheets that have content. */
  readonly sheets?: { readonly read: string; readonly ignored: readonly string[] };
}

export type ListFailure =
  | {
      readonly code:
        'empty' | 'tooBig' | 'unpacksTooBig' | 'tooManyLines' | 'pdf' | 'unsupportedFormat' | 'damagedWorkbook';
    }
  | { readonly code: 'unclosedQuote'; readonly line: number }
  | {
      readonly code: 'ambiguous';
      readonly cause: 'noHeader' | 'noWordColumn' | 'repeatedColumn';
      /** The first line of the list, cell by cell. */
      readonly firstRow: readonly string[];
      /** A header that fits the file, with the file's own separator. */
      readonly header: string;
    };

export type ListReading = { readonly list: WordList } | { readonly failure: ListFailure };
