// Lays words out as a crossword. It grows many grids, a word at a time, and keeps the best.
import { foldPhrase, lettersOf } from '../../base/letters.js';
import { type Random, shuffle } from '../../base/random.js';
import { Canvas, type Fit, type Place, type Size } from './canvas.js';

export const MOST_WORDS = 30;
const LARGEST: Size = { rows: 30, columns: 30 };
export const SMALL_GRID = { rows: 9, columns: 9, fewestWords: 8, mostWords: 10 } as const;

export interface Placed extends Place {
  readonly word: string;
}

export interface Layout extends Size {
  /** In reading order. Two words that start on one square share its number. */
  readonly placed: readonly (Placed & { readonly number: number })[];
  readonly leftOut: readonly string[];
}

/** A word's letters and digits, one to a square. */
export const squaresOf = (word: string): string => foldPhrase(word);

export function squareAt({ row, column, isAcross }: Place, index: number): { row: number; column: number } {
  return isAcross ? { row, column: column + index } : { row: row + index, column };
}

interface Candidate {
  readonly word: string;
  readonly squares: string;
}

type Written = Candidate & Fit;

/** Each once, since a player could not tell AVÓ from AVÔ by typing it. */
function candidatesOf(words: readonly string[]): Candidate[] {
  const seen = new Set<string>();
  return words
    .map((word) => ({ word, squares: squaresOf(word) }))
    .filter(({ word, squares }) => squares.length > 1 && seen.size < seen.add(lettersOf(word)).size);
}

/** Adds whichever word and place has the highest score, until there are `limit` words or no other fits. */
function grow(
  candidates: readonly Candidate[],
  most: Size,
  limit: number,
  score: (candidate: Candidate, fit: Fit) => number,
): Written[] {
  const canvas = new Canvas(most);
  const waiting = new Set(candidates);
  const written: Written[] = [];
  while (written.length < limit) {
    let best: { candidate: Candidate; fit: Fit; score: number } | undefined;
    for (const candidate of waiting) {
      for (const fit of canvas.fitsOf(candidate.squares)) {
        const scored = score(candidate, fit);
        if (!best || scored > best.score) best = { candidate, fit, score: scored };
      }
    }
    if (!best) break;
    canvas.write(best.candidate.squares, best.fit);
    waiting.delete(best.candidate);
    written.push({ ...best.candidate, ...best.fit });
  }
  return written;
}

/** Moves the words to the top left corner, and numbers them. */
function numbered(words: readonly Placed[]): Omit<Layout, 'leftOut'> {
  const top = Math.min(...words.map(({ row }) => row));
  const left = Math.min(...words.map(({ column }) => column));
  const inOrder = words
    .map((word) => ({ ...word, row: word.row - top, column: word.column - left }))
    .sort((a, b) => a.row - b.row || a.column - b.column || Number(b.isAcross) - Number(a.isAcross));
  const starts = [...new Set(inOrder.map(({ row, column }) => `${row} ${column}`))];
  const ends = inOrder.map((word) => squareAt(word, squaresOf(word.word).length - 1));
  return {
    rows: Math.max(0, ...ends.map(({ row }) => row + 1)),
    columns: Math.max(0, ...ends.map(({ column }) => column + 1)),
    placed: inOrder.map((word) => ({ ...word, number: 1 + starts.indexOf(`${word.row} ${word.column}`) })),
  };
}

function layoutOf(written: readonly Placed[], words: readonly string[]): Layout {
  const grid = numbered(written.map(({ word, row, column, isAcross }) => ({ word, row, column, isAcross })));
  return { ...grid, leftOut: words.filter((word) => !written.some((one) => one.word === word)) };
}

/** A grid's cost grows with the cube of its words, so a longer list gets fewer tries and holds up no move. */
const triesFor = (words: number): number => Math.min(60, Math.max(8, Math.round(100_000 / words ** 3)));

/** A word more is worth any amount of the rest, and a crossing about twenty squares. */
function qualityOf(written: readonly Written[]): number {
  const crossings = written.reduce((sum, word) => sum + word.crossings, 0);
  return 10_000 * written.length + 20 * crossings - (written.at(-1)?.area ?? 0);
}

/** As many as can be of the first `MOST_WORDS` words: in the most compact grid found, or else in the first. */
export function layOut(words: readonly string[], random: Random, most: Size = LARGEST, isCompact = true): Layout {
  const candidates = candidatesOf(words).slice(0, MOST_WORDS);
  /** The words that earlier tries left out go in sooner, while there is still room for them. */
  const timesLeftOut = new Map<Candidate, number>();
  let best: Written[] = [];
  for (let tries = triesFor(candidates.length); tries > 0; tries--) {
    const urgency = new Map(
      candidates.map((one) => [one, 12 * one.squares.length + 30 * (timesLeftOut.get(one) ?? 0) + 70 * random()]),
    );
    const written = grow(
      candidates,
      most,
      MOST_WORDS,
      (candidate, { crossings, area }) => (urgency.get(candidate) ?? 0) + 80 * crossings - area + 10 * random(),
    );
    if (isCompact ? qualityOf(written) > qualityOf(best) : written.length > best.length) best = written;
    for (const one of candidates)
      if (!written.some(({ word }) => word === one.word)) timesLeftOut.set(one, 1 + (timesLeftOut.get(one) ?? 0));
  }
  return layoutOf(best, words);
}

/** The same grid, turned if that makes it narrower. */
export function upright(layout: Layout): Layout {
  if (layout.columns <= layout.rows) return layout;
  const turned = layout.placed.map(({ word, row, column, isAcross }) => ({
    word,
    row: column,
    column: row,
    isAcross: !isAcross,
  }));
  return { ...numbered(turned), leftOut: layout.leftOut };
}

function cross(one: Written, other: Written): boolean {
  const [across, down] = one.isAcross ? [one, other] : [other, one];
  const isWithin = (index: number, { squares }: Written): boolean => index >= 0 && index < squares.length;
  return (
    one.isAcross !== other.isAcross &&
    isWithin(down.column - across.column, across) &&
    isWithin(across.row - down.row, down)
  );
}

/** Drops the words that are crossed only once, and then those that this leaves so. What stays is still connected. */
function crossedTwice(written: readonly Written[]): readonly Written[] {
  const kept = written.filter((word) => written.filter((other) => cross(word, other)).length > 1);
  return kept.length === written.length ? written : crossedTwice(kept);
}

const SMALL_GRID_TRIES = 120;
/** Each try may use this many more of the words than the last, so those that come first are preferred. */
const WORDS_A_TRY = 25;

/**
 * A small grid of some of the words, each crossed at least twice. Undefined if they are too few for one.
 * `misfitIn` names a word that must not be with the others, if there is one.
 */
export function layOutSmall(
  words: readonly string[],
  random: Random,
  misfitIn: (words: readonly string[]) => string | undefined,
): Layout | undefined {
  let candidates = candidatesOf(words).filter(({ squares }) => squares.length <= SMALL_GRID.columns);
  for (let tries = 1; tries <= SMALL_GRID_TRIES; tries++) {
    const some = shuffle(candidates.slice(0, tries * WORDS_A_TRY), random);
    const grown = grow(
      some,
      SMALL_GRID,
      SMALL_GRID.mostWords,
      ({ squares }, { crossings }) => 4 * crossings + 0.35 * squares.length + 3 * random(),
    );
    const written = crossedTwice(grown);
    if (written.length < SMALL_GRID.fewestWords) continue;
    const misfit = misfitIn(written.map(({ word }) => word));
    if (misfit === undefined) return layoutOf(written, []);
    candidates = candidates.filter(({ word }) => word !== misfit);
  }
  return undefined;
}
