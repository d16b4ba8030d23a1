// What a crossword's moves have filled in.
import { isLetters } from '../../base/letters.js';
import type { Move, Player, Position, Secret } from '../rules.js';
import type { Place } from './canvas.js';
import { squareAt, squaresOf } from './layout.js';

export interface Square {
  readonly row: number;
  readonly column: number;
  readonly letter: string;
  /** How it came to be shown, if it has. Digits are given from the start. */
  shown?: 'found' | 'revealed' | 'given';
}

/** One word of the grid. It shares a `Square` with each word that it crosses. */
export interface Slot extends Secret {
  readonly number: number;
  readonly isAcross: boolean;
  /** “3H” or “3V”. */
  readonly name: string;
  readonly squares: readonly Square[];
  /** A letter was revealed for it, so it counts as missed. */
  wasHelped: boolean;
  isFilled: boolean;
  /** In a channel: whose move filled it. */
  finder?: Player;
}

export interface Progress {
  readonly slots: readonly Slot[];
  readonly wrong: readonly Move[];
  readonly reveals: number;
}

/** A move that reveals a letter, as `?3H2` does the second of 3 across. With no position, the first that is missing. */
const REVEAL = /^\?(\d+[HV])(\d*)$/;

export const revealGuess = (slotName: string): string => `?${slotName}`;

export function revealAskedIn(guess: string, slots: readonly Slot[]): { slot: Slot; index: number } | undefined {
  const [, name, position] = REVEAL.exec(guess) ?? [];
  const slot = slots.find((one) => one.name === name);
  return slot && { slot, index: position ? Number(position) - 1 : slot.squares.findIndex(({ shown }) => !shown) };
}

function emptySlots(secrets: readonly Secret[]): Slot[] {
  const grid = new Map<string, Square>();
  return secrets.map(({ word, category, clue, extra }) => {
    const place = extra as Place & { number: number };
    const { number, isAcross } = place;
    const squares = Array.from(squaresOf(word), (letter, index) => {
      const { row, column } = squareAt(place, index);
      const square = grid.get(`${row} ${column}`) ?? {
        row,
        column,
        letter,
        shown: isLetters(letter) ? undefined : 'given',
      };
      grid.set(`${row} ${column}`, square);
      return square;
    });
    const name = `${number}${isAcross ? 'H' : 'V'}`;
    return { word, category, clue, number, isAcross, name, squares, wasHelped: false, isFilled: false };
  });
}

export function progressOf({ secrets, moves }: Position): Progress {
  const slots = emptySlots(secrets);
  const wrong: Move[] = [];
  let reveals = 0;
  for (const move of moves) {
    const reveal = revealAskedIn(move.guess, slots);
    const answered = slots.find(({ word }) => word === move.guess);
    const revealed = reveal?.slot.squares[reveal.index];
    if (reveal && revealed) {
      revealed.shown = 'revealed';
      reveal.slot.wasHelped = true;
      reveals++;
    } else if (answered) for (const square of answered.squares) square.shown ??= 'found';
    else wrong.push(move);

    for (const slot of slots.filter(({ isFilled, squares }) => !isFilled && squares.every(({ shown }) => shown))) {
      slot.isFilled = true;
      slot.finder = move.by;
    }
  }
  return { slots, wrong, reveals };
}
