import { ALPHABET, fold, isLetters } from '../../base/letters.js';
import type { Attempt, Mode, Round, Rules, Tally, Verdict } from '../rules.js';

export const LETTERS = { fewest: 4, usual: 5, most: 8 } as const;
/** A game allows this many tries beyond one for each word: 6 for one, 7 for two, 9 for four. */
export const SPARE_TRIES = 5;

const MARKS_WORST_FIRST = ['absent', 'present', 'correct'] as const;
export type Mark = (typeof MARKS_WORST_FIRST)[number];

export interface Row {
  readonly guess: string;
  readonly marks: readonly Mark[];
}

/** The guesses as played against one of the secrets. */
export interface Grid {
  readonly rows: readonly Row[];
  readonly solved: boolean;
  readonly alphabet: Readonly<Record<Mark | 'unused', readonly string[]>>;
}

export interface PalavraBoard {
  readonly letters: number;
  readonly tries: number;
  readonly maxTries: number;
  readonly grids: readonly Grid[];
}

export type PalavraRefusal =
  | { readonly code: 'notLetters' }
  | { readonly code: 'wrongLength'; readonly expected: number; readonly got: number }
  | { readonly code: 'notAWord' | 'repeated'; readonly guess: string }
  | { readonly code: 'hardMode'; readonly letter: string; readonly position: number };

export function wordCount(mode: Mode): number {
  if (mode === 'quarteto') return 4;
  return mode === 'dueto' ? 2 : 1;
}

/** Each letter of the secret answers for one letter of the guess: exact places first, then left to right. */
export function score(secret: string, guess: string): Mark[] {
  const target = Array.from(fold(secret));
  const letters = Array.from(fold(guess));
  const unmatched = target.filter((letter, place) => letter !== letters[place]);
  return letters.map((letter, place) => {
    if (letter === target[place]) return 'correct';
    const found = unmatched.indexOf(letter);
    if (found < 0) return 'absent';
    unmatched.splice(found, 1);
    return 'present';
  });
}

const solves = ({ marks }: Row): boolean => marks.every((mark) => mark === 'correct');

export function rowsAgainst(secret: string, { moves }: Round): Row[] {
  const rows = moves.map(({ guess }) => ({ guess, marks: score(secret, guess) }));
  const solvedAt = rows.findIndex(solves);
  return solvedAt < 0 ? rows : rows.slice(0, solvedAt + 1);
}

function alphabetOf(rows: readonly Row[]): Grid['alphabet'] {
  const best = new Map<string, Mark>();
  for (const mark of MARKS_WORST_FIRST) {
    for (const { guess, marks } of rows) {
      const letters = fold(guess);
      for (const [place, given] of marks.entries()) if (given === mark) best.set(letters.charAt(place), mark);
    }
  }
  const marked = (mark: Mark | undefined): string[] => ALPHABET.filter((letter) => best.get(letter) === mark);
  return {
    correct: marked('correct'),
    present: marked('present'),
    absent: marked('absent'),
    unused: marked(undefined),
  };
}

/** The first letter found in its place that `folded` does not keep there. */
export function droppedLetter(rows: readonly Row[], folded: string): { letter: string; position: number } | undefined {
  for (const { guess, marks } of rows) {
    const letters = fold(guess);
    const place = marks.findIndex((mark, index) => mark === 'correct' && letters[index] !== folded[index]);
    if (place >= 0) return { letter: letters.charAt(place), position: place + 1 };
  }
  return undefined;
}

function judge(round: Round, { text, spelling }: Attempt): Verdict<PalavraRefusal> {
  const folded = fold(text);
  const first = round.secrets[0].word;
  if (!isLetters(folded)) return { refusal: { code: 'notLetters' } };
  if (folded.length !== first.length) {
    return { refusal: { code: 'wrongLength', expected: first.length, got: folded.length } };
  }

  const earlier = round.moves.find((move) => fold(move.guess) === folded);
  if (earlier) return { refusal: { code: 'repeated', guess: earlier.guess } };

  const guess = round.secrets.find(({ word }) => fold(word) === folded)?.word ?? spelling;
  if (!guess) return { refusal: { code: 'notAWord', guess: folded } };

  const dropped = round.options.hard ? droppedLetter(rowsAgainst(first, round), folded) : undefined;
  return dropped ? { refusal: { code: 'hardMode', ...dropped } } : { guess };
}

function tally({ secrets, moves }: Round): Tally {
  const words = secrets.map(({ word }) => fold(word));
  return { tries: moves.length, misses: moves.filter(({ guess }) => !words.includes(fold(guess))).length };
}

export const palavraRules: Rules<PalavraBoard, PalavraRefusal> = {
  suits: (word) => word.length >= LETTERS.fewest && word.length <= LETTERS.most && !/[ '-]/.test(word),
  judge,
  tally,
  outcome(round) {
    const { tries, misses } = tally(round);
    if (tries - misses === round.secrets.length) return 'won';
    return tries >= round.secrets.length + SPARE_TRIES ? 'lost' : undefined;
  },
  board: (round) => ({
    letters: round.secrets[0].word.length,
    tries: round.moves.length,
    maxTries: round.secrets.length + SPARE_TRIES,
    grids: round.secrets.map(({ word }) => {
      const rows = rowsAgainst(word, round);
      return { rows, solved: rows.some(solves), alphabet: alphabetOf(rows) };
    }),
  }),
};
