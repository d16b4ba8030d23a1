// Hides words in a grid of letters. In all eight directions, it spells one of them, or a crude word, only within a
// word that was hidden on purpose.
import { crudeWords } from '../../access/crude-list.js';
import { type Random, shuffle } from '../../base/random.js';
import type { Size } from '../../games/cruzadas/canvas.js';
import type { Square } from '../grid.js';

/** Across, down and diagonally down. No word is hidden backwards. */
const STEPS = [
  { row: 0, column: 1, arrow: '→' },
  { row: 1, column: 0, arrow: '↓' },
  { row: 1, column: 1, arrow: '↘' },
] as const;
const LINES: readonly Square[] = [...STEPS, { row: 1, column: -1 }];

/** About as often as Portuguese has them, so that the words do not stand out. */
const FILLER = Array.from('AAAAAAEEEEEOOOOOIIISSSRRRNNMMTTDDCCLLUUPPVGBFHQZJX');
const SQUARES_A_LETTER = 1.8;
const SMALLEST: Size = { rows: 9, columns: 12 };
/** In a flatter grid, a few long words would leave the others no way but across. */
const ROWS_A_COLUMN = 0.65;

export interface Hidden {
  readonly word: string;
  readonly squares: readonly Square[];
  readonly arrow: string;
  /** As SOL is in GIRASSOL. */
  readonly isInsideAnother: boolean;
}

export interface WordSearch extends Size {
  readonly letters: readonly (readonly string[])[];
  readonly hidden: readonly Hidden[];
}

const reversed = (word: string): string => Array.from(word).reverse().join('');

/** Whether each word can be in one grid exactly once: not AMOR with ROMA, nor MAR with both MARTE and AMARELO. */
export function canShareGrid(words: readonly string[]): boolean {
  const outer = words.filter((word) => !words.some((other) => other !== word && other.includes(word))).join(' ');
  const isOnce = (word: string): boolean =>
    outer.indexOf(word) === outer.lastIndexOf(word) && (word === reversed(word) || !outer.includes(reversed(word)));
  return new Set(words).size === words.length && words.every(isOnce);
}

const moved = ({ row, column }: Square, step: Square, times: number): Square => ({
  row: row + times * step.row,
  column: column + times * step.column,
});
const isSame = (a: Square, b: Square): boolean => a.row === b.row && a.column === b.column;

class Grid {
  /** A space is an empty square. */
  readonly letters: string[][];
  readonly hidden: Hidden[] = [];
  readonly squares: Square[];

  constructor(
    size: Size,
    private readonly watched: Watched,
  ) {
    this.letters = Array.from({ length: size.rows }, () => Array<string>(size.columns).fill(' '));
    this.squares = this.letters.flatMap((line, row) => line.map((_, column) => ({ row, column })));
  }

  letterAt({ row, column }: Square): string | undefined {
    return this.letters[row]?.[column];
  }

  /** Writes the text, unless the grid would then spell something that it must not. */
  tryToWrite(text: string, squares: readonly Square[]): boolean {
    const before = squares.map((square) => this.letterAt(square) ?? '').join('');
    this.write(text, squares);
    const isSound = squares.every((square) => LINES.every((step) => this.isSound(square, step, squares)));
    if (!isSound) this.write(before, squares);
    return isSound;
  }

  tryToHide(word: string, start: Square, step: (typeof STEPS)[number]): boolean {
    const squares = Array.from(word, (_, index) => moved(start, step, index));
    const isFree = squares.every((square, index) => [' ', word[index]].includes(this.letterAt(square)));
    const overlaps = ({ arrow, squares: taken }: Hidden): boolean =>
      arrow === step.arrow && taken.some((one) => squares.some((square) => isSame(one, square)));
    if (!isFree || this.hidden.some(overlaps) || !this.tryToWrite(word, squares)) return false;
    this.hidden.push({ word, squares, arrow: step.arrow, isInsideAnother: false });
    return true;
  }

  private write(text: string, squares: readonly Square[]): void {
    for (const [index, { row, column }] of squares.entries()) this.letters[row]?.splice(column, 1, text.charAt(index));
  }

  /** Checks the unbroken run of letters through a square. `fresh` is being written, and counts as a hidden word. */
  private isSound(through: Square, step: Square, fresh: readonly Square[]): boolean {
    const isFilled = (times: number): boolean => (this.letterAt(moved(through, step, times)) ?? ' ') !== ' ';
    let first = 0;
    while (isFilled(first - 1)) first--;
    const run: Square[] = [];
    for (let times = first; isFilled(times); times++) run.push(moved(through, step, times));
    const text = run.map((square) => this.letterAt(square)).join('');

    const meant = [fresh, ...this.hidden.map(({ squares }) => squares)];
    const isMeant = (found: readonly Square[]): boolean =>
      meant.some((squares) => found.every((one) => squares.some((square) => isSame(one, square))));
    for (let start = 0; start <= -first; start++) {
      for (let end = start + 1; end <= text.length && this.watched.beginnings.has(text.slice(start, end)); end++)
        if (this.watched.words.has(text.slice(start, end)) && !isMeant(run.slice(start, end))) return false;
    }
    return true;
  }
}

/** Forwards and backwards. The beginnings let a search give up early. */
interface Watched {
  readonly words: ReadonlySet<string>;
  readonly beginnings: ReadonlySet<string>;
}

function watch(forwards: readonly string[]): Watched {
  const words = [...forwards, ...forwards.map(reversed)];
  const beginnings = words.flatMap((word) => Array.from(word, (_, index) => word.slice(0, index + 1)));
  return { words: new Set(words), beginnings: new Set(beginnings) };
}

function hide(grid: Grid, word: string, random: Random): boolean {
  const host = grid.hidden.find((other) => other.word.includes(word));
  if (host) {
    const start = host.word.indexOf(word);
    grid.hidden.push({ ...host, word, squares: host.squares.slice(start, start + word.length), isInsideAnother: true });
    return true;
  }
  const starts = shuffle(grid.squares, random);
  return shuffle(STEPS, random).some((step) => starts.some((start) => grid.tryToHide(word, start, step)));
}

function sizeFor(words: readonly string[]): Size {
  const squares = SQUARES_A_LETTER * words.join('').length;
  const columns = Math.max(SMALLEST.columns, Math.ceil(Math.sqrt(1.4 * squares)), ...words.map(({ length }) => length));
  return { rows: Math.ceil(Math.max(SMALLEST.rows, squares / columns, ROWS_A_COLUMN * columns)), columns };
}

const TRIES_A_SIZE = 5;

/** The words are folded, and `canShareGrid`. */
export function hideWords(words: readonly string[], random: Random): WordSearch {
  const watched = watch([...words, ...crudeWords()]);
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const least = sizeFor(words);
  for (let tries = 0; ; tries++) {
    const size = { ...least, rows: least.rows + Math.floor(tries / TRIES_A_SIZE) };
    const grid = new Grid(size, watched);
    const fill = (square: Square): boolean =>
      grid.letterAt(square) !== ' ' || shuffle(FILLER, random).some((letter) => grid.tryToWrite(letter, [square]));
    if (longestFirst.every((word) => hide(grid, word, random)) && grid.squares.every(fill))
      return { ...size, letters: grid.letters, hidden: grid.hidden };
  }
}
