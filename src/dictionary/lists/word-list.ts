// How a file is read, which is guessed and which an editor can change, and what comes of reading it.
import { type Entry, type EntryProblem, LIMITS } from '../../words/entry.js';
import type { Ranges } from './ranges.js';

export const ENCODINGS = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Windows',
  cp850: 'MS-DOS',
  macintosh: 'Macintosh',
  'utf-16': 'UTF-16',
} as const;
export type Encoding = keyof typeof ENCODINGS;

export const SEPARATORS = {
  semicolon: 'ponto e vírgula',
  comma: 'vírgula',
  tab: 'tabulação',
  bar: 'barra vertical',
  dash: 'traço, dois-pontos ou sinal de igual',
  brackets: 'parênteses',
  symbols: 'outro sinal, como / ou #',
  cards: 'vírgula, com ponto e vírgula entre as palavras',
  none: 'nenhum',
  semicolonByLine: 'ponto e vírgula, sem juntar linhas entre aspas',
  commaByLine: 'vírgula, sem juntar linhas entre aspas',
  tabByLine: 'tabulação, sem juntar linhas entre aspas',
  barByLine: 'barra vertical, sem juntar linhas entre aspas',
} as const;
export type Separator = keyof typeof SEPARATORS;

export const LAYOUTS = {
  entries: 'uma palavra por linha',
  headings: 'uma palavra por linha, com títulos como nomes de lista',
  tabs: 'uma palavra por linha, com uma lista em cada aba',
  columns: 'uma lista por coluna, com o nome no alto',
  rows: 'uma lista por linha, com o nome no começo',
  words: 'várias palavras por linha',
} as const;
export type Layout = keyof typeof LAYOUTS;

export const ROLES = {
  word: 'palavra',
  clue: 'dica',
  category: 'lista',
  level: 'nível',
  unused: 'ignorar',
} as const;
export type Role = keyof typeof ROLES;

/** In the other layouts, every cell holds words. */
export const usesColumns = (layout: Layout): boolean => ['entries', 'headings', 'tabs'].includes(layout);

export interface Reading {
  /** Only for a text file. */
  readonly encoding?: Encoding;
  readonly sheets: Ranges;
  /** Absent for a sheet that came in columns. */
  readonly separator?: Separator;
  readonly lines: Ranges;
  readonly layout: Layout;
  /** Only `unused` repeats. */
  readonly columns: readonly Role[];
}

/** What an editor has decided, for every sheet. The rest is guessed, sheet by sheet. */
export type Adjustments = Partial<Reading>;

export interface ListSource {
  readonly bytes: Uint8Array;
  readonly adjustments: Adjustments;
  /** For the words that come with none. */
  readonly category?: string;
}

/** Numbered from 1, as an editor or a spreadsheet shows it. `sheet` is named only in a file that has several. */
export interface Line {
  readonly sheet?: string;
  readonly line: number;
  readonly text: string;
}

export interface RefusedLine extends Line {
  readonly problem: EntryProblem | 'extraCells';
}

/** The reasons to have an editor check a reading before anything is stored. */
export const DOUBTS = {
  oddCharacters: 'Há acentos perdidos ou caracteres estranhos; pode ser a codificação, como MS-DOS ou Macintosh',
  openQuote: 'Há aspas que abrem e não fecham, e li cada linha em separado',
  spansLines: 'Uma célula ocupa mais de uma linha',
  noHeader: 'Não há cabeçalho, então adivinhei o que é cada coluna',
  unclearHeader: 'O cabeçalho não deixa claro o que é cada coluna',
  unusedColumn: 'Deixei de fora uma ou mais colunas',
  shortened: `Encurtei o que passava do limite, que é de ${LIMITS.clue} caracteres na dica e ${LIMITS.category} no nome da lista`,
  ownCategories:
    'Não usei o nome que você informou, porque as palavras já vêm agrupadas, em uma coluna, nos títulos ou nas abas',
  layout: 'Adivinhei como a lista está organizada',
  sheets: 'Não sei se escolhi as abas certas',
  leftOut: 'Deixei de fora o que parecia título ou recado',
  mayBeHeading: 'Li como palavra o que pode ser um título',
  stray: 'Li como palavra o que pode ser um recado ou um subtítulo',
  mostlyRefused: 'A maior parte da lista foi recusada',
};
export type DoubtCause = keyof typeof DOUBTS;

/** How the first of the chosen sheets was read, with what helps to change that. */
export interface Outline {
  readonly reading: Reading;
  readonly sheetNames: readonly string[];
  /** Each column's heading, or else its first value. */
  readonly samples: readonly string[];
}

export interface WordList {
  /** In the file's order, repeated words included. */
  readonly entries: readonly Entry[];
  readonly refused: readonly RefusedLine[];
  /** Titles, headers, and whatever else is outside the list. */
  readonly skipped: readonly Line[];
  readonly doubts: readonly { readonly cause: DoubtCause; readonly lines: readonly Line[] }[];
  readonly outline: Outline;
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
