import type { Entry, EntryProblem } from '../../words/entry.js';
import type { Reading } from './reading.js';

/** Numbered from 1, as an editor or a spreadsheet shows it. `sheet` is named only in a file that has several. */
export interface Line {
  readonly sheet?: string;
  readonly line: number;
  readonly text: string;
}

export interface RefusedLine extends Line {
  readonly problem: EntryProblem | 'extraCells';
}

export type DoubtCause =
  | 'oddCharacters'
  | 'openQuote'
  | 'spansLines'
  | 'noHeader'
  | 'unclearHeader'
  | 'unusedColumn'
  | 'shortened'
  | 'ownCategories'
  | 'layout'
  | 'sheets'
  | 'leftOut'
  | 'mayBeHeading'
  | 'stray'
  | 'mostlyRefused';

export interface Doubt {
  readonly cause: DoubtCause;
  readonly lines: readonly Line[];
}

/** What became of the lines of a sheet, or of a whole file. */
export interface Contents {
  /** In the file's order, repeated words included. */
  readonly entries: readonly Entry[];
  readonly refused: readonly RefusedLine[];
  /** Titles, headers, and whatever else is outside the list. */
  readonly skipped: readonly Line[];
}

/** How the first of the chosen sheets was read, with what helps to change that. */
export interface Outline {
  readonly reading: Reading;
  readonly sheetNames: readonly string[];
  /** Each column's heading, or else its first value. */
  readonly samples: readonly string[];
}

export interface WordList extends Contents {
  readonly outline: Outline;
  readonly doubts: readonly Doubt[];
}

/** An import at one step. A button carries both, so that it acts only on the reading that it was shown with. */
export interface ImportRef {
  readonly id: string;
  readonly version: number;
}

type SizeLimit = 'tooBig' | 'unpacksTooBig' | 'tooManyLines' | 'tooManyColumns' | 'tooManySheets';
type ReaderLimit = 'tooMuchMemory' | 'tooMuchText' | 'tooSlow';
type NoList = 'empty' | 'prose' | 'labelled' | 'pdf' | 'unsupportedFormat' | 'damaged';
export type ListFailure = SizeLimit | ReaderLimit | NoList;

export type ListResult = { readonly list: WordList } | { readonly failure: ListFailure };

/** Stops a reading at any depth. `parseList` turns it into a result, so it never leaves this folder. */
export class Unreadable extends Error {
  constructor(readonly failure: ListFailure) {
    super(failure);
  }
}
