// Where the next letter goes in a crossword, and the letters that are typed and not yet sent.
import { isLetters } from '../../../../base/letters.js';
import type { Clue, Crossword } from '../../../../screen/blocks.js';

type Square = Clue['squares'][number];

export interface Cursor {
  /** Its index in `clues`. */
  readonly clue: number;
  /** Along that word. After the last letter is typed, it is one past the end. */
  readonly position: number;
  /** By square. */
  readonly pencilled: Readonly<Record<string, string | undefined>>;
}

export const keyOf = ([row, column]: Square): string => `${row} ${column}`;

const fixedAt = ({ grid }: Crossword, [row, column]: Square): string | undefined => grid[row]?.[column]?.letter;

const squaresOf = ({ clues }: Crossword, { clue }: Cursor): readonly Square[] => clues[clue]?.squares ?? [];

export function squareUnder(crossword: Crossword, cursor: Cursor): Square | undefined {
  const squares = squaresOf(crossword, cursor);
  return squares[cursor.position] ?? squares.at(-1);
}

/** The letters of a word as it stands, if none is missing. */
export function answerTo(crossword: Crossword, { pencilled }: Cursor, { squares }: Clue): string | undefined {
  const letters = squares.map((square) => fixedAt(crossword, square) ?? pencilled[keyOf(square)]);
  return letters.includes(undefined) ? undefined : letters.join('');
}

/** To the start of the next open word, across before down, or with `-1` of the one before. */
export function toNextWord({ clues }: Crossword, cursor: Cursor, step: 1 | -1 = 1): Cursor {
  const order = [...clues.keys()].sort((a, b) => Number(clues[b]?.isAcross) - Number(clues[a]?.isAcross));
  if (step < 0) order.reverse();
  const after = order.indexOf(cursor.clue) + 1;
  const clue = [...order.slice(after), ...order.slice(0, after)].find((index) => !clues[index]?.isFilled);
  return { ...cursor, clue: clue ?? cursor.clue, position: 0 };
}

/** A letter that is already in the grid can be typed over or left out: both give the same word. */
export function withLetter(crossword: Crossword, cursor: Cursor, letter: string): Cursor {
  const square = squaresOf(crossword, cursor)[cursor.position];
  if (!square) return cursor;
  const next = { ...cursor, position: cursor.position + 1 };
  const fixed = fixedAt(crossword, square);
  if (fixed === undefined) return { ...next, pencilled: { ...cursor.pencilled, [keyOf(square)]: letter } };
  return fixed === letter && isLetters(fixed) ? next : withLetter(crossword, next, letter);
}

/** Erases the letter under the cursor or, if there is none, the one before. */
export function withoutLetter(crossword: Crossword, cursor: Cursor): Cursor {
  const squares = squaresOf(crossword, cursor);
  const isErasable = (square: Square, index: number): boolean =>
    fixedAt(crossword, square) === undefined &&
    (index < cursor.position || (index === cursor.position && cursor.pencilled[keyOf(square)] !== undefined));
  const position = squares.map(isErasable).lastIndexOf(true);
  const square = squares[position];
  if (!square) return { ...cursor, position: 0 };
  return { ...cursor, position, pencilled: { ...cursor.pencilled, [keyOf(square)]: undefined } };
}

/** The cursor on this square, for each open word that passes through it. */
function cursorsAt({ clues }: Crossword, cursor: Cursor, square: Square): Cursor[] {
  return clues.flatMap(({ squares, isFilled }, clue) => {
    const position = squares.findIndex((one) => keyOf(one) === keyOf(square));
    return position < 0 || isFilled ? [] : { ...cursor, clue, position };
  });
}

/** A tap picks a word from its start. In the word already picked it moves the cursor, and on the cursor it turns. */
export function afterTap(crossword: Crossword, cursor: Cursor, square: Square): Cursor {
  const here = cursorsAt(crossword, cursor, square);
  const same = here.find(({ clue }) => clue === cursor.clue);
  if (same && same.position !== cursor.position) return same;
  const [other] = here.filter((one) => one !== same).sort((a, b) => a.position - b.position);
  return other ? { ...other, position: 0 } : cursor;
}

/** An arrow goes to the nearest open word's square that way, and takes the word that runs that way if there is one. */
export function afterArrow(crossword: Crossword, cursor: Cursor, [down, right]: Square): Cursor {
  let [row, column] = squareUnder(crossword, cursor) ?? [0, 0];
  for (;;) {
    [row, column] = [row + down, column + right];
    if (crossword.grid[row]?.[column] === undefined) return cursor;
    const here = cursorsAt(crossword, cursor, [row, column]);
    const next = here.find(({ clue }) => crossword.clues[clue]?.isAcross === (right !== 0)) ?? here[0];
    if (next) return next;
  }
}
