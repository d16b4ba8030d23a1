// How a file is to be read: plain data, which a guess proposes and an editor can change.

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
  headings: 'uma palavra por linha, com títulos como categorias',
  tabs: 'uma palavra por linha, com as abas como categorias',
  columns: 'uma categoria por coluna, com o nome no alto',
  rows: 'uma categoria por linha, seguida das palavras',
  words: 'várias palavras por linha',
} as const;
export type Layout = keyof typeof LAYOUTS;

export const ROLES = {
  word: 'palavra',
  clue: 'dica',
  category: 'categoria',
  level: 'nível',
  unused: 'ignorar',
} as const;
export type Role = keyof typeof ROLES;

/** Numbers from 1, both ends included. With no end, a range runs to the last. */
export type Ranges = readonly (readonly [from: number, to?: number])[];

export interface SheetReading {
  /** Absent for a sheet that came in columns. */
  readonly separator?: Separator;
  readonly lines: Ranges;
  readonly layout: Layout;
  /** Only `unused` repeats. */
  readonly columns: readonly Role[];
}

export interface Reading extends SheetReading {
  /** Only for a text file. */
  readonly encoding?: Encoding;
  readonly sheets: Ranges;
}

/** What an editor has decided, for every sheet. The rest is guessed, sheet by sheet. */
export type Adjustments = Partial<Reading>;

/** In the other layouts, every cell holds words. */
export function usesColumns(layout: Layout): boolean {
  return layout === 'entries' || layout === 'headings' || layout === 'tabs';
}
