import { fold, spell, tidy } from '../base/letters.js';
import { present, rich, strong, type Text } from '../screen/text.js';

export const LEVELS = ['facil', 'medio', 'dificil'] as const;
export type Level = (typeof LEVELS)[number];

export const LIMITS = { shortestWord: 2, word: 50, category: 40, clue: 200, entries: 20_000 } as const;

/** As a category or a clue, it stands for none, where a blank would take the built-in word's. */
export const CLEAR = '-';

/** A word or phrase in one category. The word is in capitals, so that case makes no new entry and accents do. */
export interface Entry {
  readonly word: string;
  readonly category: string | null;
  readonly level: Level | null;
  readonly clue: string | null;
}

/** An entry as somebody typed it. */
export interface Draft {
  readonly word: string;
  readonly category?: string;
  readonly level?: string;
  readonly clue?: string;
}

export type EntryProblem = 'noWord' | 'tooShort' | 'tooLong' | 'notLetters' | 'longCategory' | 'longClue' | 'badLevel';

const LEVEL_NAMES: Readonly<Record<Level, RegExp>> = {
  facil: /^(FACIL|EASY)$/,
  medio: /^(MEDI[OA]|INTERMEDIARI[OA]|NORMAL|MEDIUM)$/,
  dificil: /^(DIFICIL|HARD)$/,
};

export function parseLevel(text: string): Level | undefined {
  const folded = fold(text);
  return LEVELS.find((level) => LEVEL_NAMES[level].test(folded));
}

const WELL_FORMED = /^[A-Z\dªº°]+(([ '-]|\.[ -]?)[A-Z\dªº°]+)*\.?$/;

/** A lone full stop at the end closes the list, as in “gato, rato.”, and is no part of the word. */
const withoutFinalStop = (word: string): string => word.replace(/^([^.]+)\.$/, '$1');

function wordProblem(word: string): EntryProblem | undefined {
  if (word === '') return 'noWord';
  if (word.length > LIMITS.word) return 'tooLong';
  // Boards show one position for each character, so each must fold to exactly one character.
  const folded = fold(word);
  if (folded.length !== word.length || !WELL_FORMED.test(folded) || !/[A-Z]/.test(folded)) return 'notLetters';
  return word.length < LIMITS.shortestWord ? 'tooShort' : undefined;
}

export function detailsProblem(category = '', clue = ''): EntryProblem | undefined {
  if (category.length > LIMITS.category) return 'longCategory';
  return clue.length > LIMITS.clue ? 'longClue' : undefined;
}

export function parseEntry(draft: Draft): { readonly entry: Entry } | { readonly problem: EntryProblem } {
  const word = withoutFinalStop(spell(draft.word));
  const category = tidy(draft.category ?? '');
  const clue = tidy(draft.clue ?? '');
  const levelName = tidy(draft.level ?? '');
  const level = levelName === '' ? null : parseLevel(levelName);

  const problem = wordProblem(word) ?? detailsProblem(category, clue);
  if (problem) return { problem };
  if (level === undefined) return { problem: 'badLevel' };
  return { entry: { word, category: category || null, level, clue: clue || null } };
}

/** `entry`, with what it leaves blank taken from `base`. */
export function inherit(entry: Entry, base: Entry | undefined): Entry {
  return {
    word: entry.word,
    category: entry.category ?? base?.category ?? null,
    level: entry.level ?? base?.level ?? null,
    clue: entry.clue ?? base?.clue ?? null,
  };
}

export function withoutClears(entry: Entry): Entry {
  const { word, category, level, clue } = entry;
  if (category !== CLEAR && clue !== CLEAR) return entry;
  return { word, category: category === CLEAR ? null : category, level, clue: clue === CLEAR ? null : clue };
}

/** Stands for all of a server's own words wherever a category is asked for. */
export const OWN_WORDS = 'servidor';

export const LEVEL_LABELS: Readonly<Record<Level, string>> = { facil: 'fácil', medio: 'médio', dificil: 'difícil' };

export const PROBLEMS: Readonly<Record<EntryProblem | 'extraCells', string>> = {
  noWord: 'falta a palavra',
  tooShort: `a palavra precisa de pelo menos ${LIMITS.shortestWord} letras`,
  tooLong: `a palavra passa de ${LIMITS.word} caracteres`,
  notLetters: 'use letras (ao menos uma) e números, com espaço, hífen, apóstrofo ou ponto entre eles',
  longCategory: `a categoria passa de ${LIMITS.category} caracteres`,
  longClue: `a dica passa de ${LIMITS.clue} caracteres`,
  badLevel: 'o nível deve ser fácil, médio ou difícil',
  extraCells: 'a linha tem mais colunas que as outras',
};

export function entryLine({ word, category, level, clue }: Pick<Entry, 'word' | 'clue'> & Partial<Entry>): Text {
  const details = present(category, level && LEVEL_LABELS[level]);
  return rich`${strong(word)}${details.length > 0 && ` (${details.join(', ')})`}${clue !== null && `: ${clue}`}`;
}
