// What the command and the thread that makes its PDF tell each other.

export const KIND_LABELS = {
  cruzadas: 'Palavras cruzadas',
  'caca-palavras': 'Caça-palavras',
  ligar: 'Ligue as colunas',
  lacunas: 'Complete as lacunas',
  cartoes: 'Cartões para recortar',
} as const;

export type KindName = keyof typeof KIND_LABELS;

export const VERSIONS = ['A', 'B', 'C', 'D'] as const;

/** A row of more squares would be too small to write in. */
export const WIDEST_GRID = 26;

export interface Item {
  readonly word: string;
  /** It does not give its own word away. */
  readonly clue: string;
}

export interface Order {
  readonly kind: KindName;
  readonly title: string | undefined;
  readonly items: readonly Item[];
  readonly versions: number;
  readonly seed: number;
  /** For the teacher, at the end of the key. */
  readonly notes: readonly string[];
}

export interface Worksheet {
  readonly bytes: Uint8Array;
  /** The pages that one pupil gets. */
  readonly parts: number;
  /** A very short list has too few ways of being laid out. */
  readonly repeatsVersions: boolean;
  /** The words whose clues hold a character that no font has. */
  readonly unprintable: readonly string[];
  readonly isTitlePrintable: boolean;
}
