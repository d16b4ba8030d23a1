import { fold, isLetters } from '../../base/letters.js';
import type { Mark, TileBoard, TileRow } from '../../screen/blocks.js';
import { LETTERS } from '../../words/built-in.js';
import {
  type Attempt,
  guesses,
  guessingGame,
  movesOf,
  type Player,
  playersOf,
  type Position,
  type Tally,
  type Verdict,
} from '../rules.js';

/** A game allows this many tries beyond one for each word: 6 for one, 7 for two, 9 for four. */
export const SPARE_TRIES = 5;

/** So that one member cannot lose the channel's game alone. */
export const TRIES_PER_MEMBER = 3;

const MARKS_WORST_FIRST: readonly Mark[] = ['absent', 'present', 'correct'];

export interface PalavraOptions {
  /** A letter found in its place must stay there. */
  readonly hard?: boolean;
  /** That, and every letter found must be used again. */
  readonly strict?: boolean;
  readonly letters?: number;
  readonly category?: string;
}

export interface PalavraBoard {
  readonly letters: number;
  readonly tries: number;
  readonly maxTries: number;
  /** In a channel. */
  readonly lastPlayer?: Player;
  readonly grids: readonly TileBoard[];
}

export type PalavraRefusal =
  | { readonly code: 'notLetters' | 'triesSpent' }
  | { readonly code: 'wrongLength'; readonly expected: number; readonly got: number }
  | { readonly code: 'notAWord'; readonly guess: string }
  | { readonly code: 'repeated'; readonly guess: string; readonly byOther: boolean }
  | Breach;

/** What a guess leaves out of what was found. */
export type Breach =
  | { readonly code: 'movedLetter'; readonly letter: string; readonly place: number }
  | { readonly code: 'missingLetter'; readonly letter: string; readonly times: number };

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

const accentMarks = (secret: string, guess: string): Mark[] =>
  Array.from(guess, (letter, place) => (letter === secret[place] ? 'correct' : 'present'));

const solves = ({ marks }: TileRow): boolean => marks.every((mark) => mark === 'correct');

export function rowsAgainst(secret: string, { moves }: Position): TileRow[] {
  const rows = moves.map(({ guess, misspelt }) => ({
    guess,
    marks: misspelt ? accentMarks(secret, guess) : score(secret, guess),
  }));
  const solvedAt = rows.findIndex(solves);
  return solvedAt < 0 ? rows : rows.slice(0, solvedAt + 1);
}

function keyboardOf(rows: readonly TileRow[]): TileBoard['keyboard'] {
  // A plain object would get a new hidden class for each order of letters.
  const best = Object.create(null) as Record<string, Mark>;
  for (const mark of MARKS_WORST_FIRST) {
    for (const { guess, marks } of rows) {
      const letters = fold(guess);
      for (const [place, given] of marks.entries()) if (given === mark) best[letters.charAt(place)] = mark;
    }
  }
  return best;
}

function movedLetter({ guess, marks }: TileRow, folded: string): Breach | undefined {
  const letters = fold(guess);
  const place = marks.findIndex((mark, index) => mark === 'correct' && letters[index] !== folded[index]);
  return place < 0 ? undefined : { code: 'movedLetter', letter: letters.charAt(place), place: place + 1 };
}

function missingLetter({ guess, marks }: TileRow, folded: string): Breach | undefined {
  const found = Array.from(fold(guess)).filter((_, place) => marks[place] !== 'absent');
  const timesIn = (letters: Iterable<string>, letter: string): number =>
    [...letters].filter((other) => other === letter).length;
  const letter = found.find((one) => timesIn(folded, one) < timesIn(found, one));
  return letter === undefined ? undefined : { code: 'missingLetter', letter, times: timesIn(found, letter) };
}

/** The first way in which `folded` breaks the difficulty chosen, after these rows. */
export function breachOf(
  { hard, strict }: PalavraOptions,
  rows: readonly TileRow[],
  folded: string,
): Breach | undefined {
  if (!hard && !strict) return undefined;
  // The latest row asks for the most, having kept what the others found.
  for (const row of rows.toReversed()) {
    const breach = movedLetter(row, folded) ?? (strict ? missingLetter(row, folded) : undefined);
    if (breach) return breach;
  }
  return undefined;
}

function judge(position: Position<PalavraOptions>, { text, by, spelling }: Attempt): Verdict<PalavraRefusal> {
  const folded = fold(text);
  const first = position.secrets[0].word;
  if (position.audience.isCrowd && movesOf(position, by).length >= TRIES_PER_MEMBER)
    return { refusal: { code: 'triesSpent' } };
  if (!isLetters(folded)) return { refusal: { code: 'notLetters' } };
  if (folded.length !== first.length) {
    return { refusal: { code: 'wrongLength', expected: first.length, got: folded.length } };
  }

  const earlier = position.moves.find((move) => guesses(move, folded));
  if (earlier) return { refusal: { code: 'repeated', guess: earlier.guess, byOther: (earlier.by ?? by).id !== by.id } };

  const guess = position.secrets.find(({ word }) => fold(word) === folded)?.word ?? spelling;
  if (!guess) return { refusal: { code: 'notAWord', guess: folded } };

  const refusal = breachOf(position.options, rowsAgainst(first, position), folded);
  return refusal ? { refusal } : { guess };
}

function tally({ secrets, moves }: Position): Tally {
  const words = secrets.map(({ word }) => fold(word));
  return {
    tries: moves.length,
    misses: moves.filter(({ guess, misspelt }) => misspelt === true || !words.includes(fold(guess))).length,
  };
}

export const palavraRules = guessingGame<PalavraOptions, PalavraBoard, PalavraRefusal>({
  givesNoClue: true,
  suits: ({ word }, { letters = word.length }) =>
    word.length === letters && letters >= LETTERS.fewest && letters <= LETTERS.most && !/[\d .'-]/.test(word),
  judge,
  winners: ({ moves }) => playersOf(moves),
  tally,
  outcome(position) {
    const { tries, misses } = tally(position);
    if (tries - misses === position.secrets.length) return 'won';
    return tries >= position.secrets.length + SPARE_TRIES ? 'lost' : undefined;
  },
  board: (position) => ({
    letters: position.secrets[0].word.length,
    tries: position.moves.length,
    maxTries: position.secrets.length + SPARE_TRIES,
    lastPlayer: position.moves.at(-1)?.by,
    grids: position.secrets.map(({ word }) => {
      const rows = rowsAgainst(word, position);
      return { rows, solved: rows.some(solves), keyboard: keyboardOf(rows) };
    }),
  }),
});
