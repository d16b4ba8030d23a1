import { isLetters, lettersOf, spell } from '../../base/letters.js';
import type { Clue, GridSquare, Mark } from '../../screen/blocks.js';
import {
  type Attempt,
  guesses,
  type Move,
  type Player,
  playersOf,
  type Position,
  type Rules,
  type Secret,
  type Verdict,
  WIN_POINTS,
  wordsOf,
} from '../rules.js';
import { dealGrid, gridOfList } from './deal.js';
import { MOST_WORDS } from './layout.js';
import { type Progress, progressOf, revealAskedIn, revealGuess, type Slot, type Square } from './progress.js';
import { nameInGrid, withReferences } from './references.js';

/** What a wrong answer costs, and so does a revealed letter. */
export const MISTAKE_COST = 5;
export const REVEALS_TO_WIN = 3;
/** By then they cost nothing more, so further wrong answers are turned down instead of being stored. */
const MOST_WRONG_KEPT = 50;

export interface BoardWord extends Omit<Clue, 'reveal'> {
  readonly name: string;
  /** “2 palavras” or “com hífen”, since neither shows in the squares. */
  readonly shape?: string;
  /** Once it is filled in, or the game is over. */
  readonly word?: string;
  readonly mark: Mark;
  readonly finder?: Player;
}

export interface CrosswordBoard {
  readonly grid: readonly (readonly (GridSquare | null)[])[];
  readonly words: readonly BoardWord[];
  readonly wrong: readonly string[];
  readonly reveals: number;
  readonly mayReveal: boolean;
  /** In a graded grid. */
  readonly wrongLeft?: number;
  readonly last?: Move;
}

export type CrosswordRefusal =
  | { readonly code: 'notLetters' | 'noReveals' | 'noMoreReveals' | 'alreadyShown' | 'doesNotFit' | 'notInGrid' }
  | { readonly code: 'alreadyFound' | 'repeated'; readonly word: string }
  | { readonly code: 'wrongLength'; readonly letters: number };

const wrongAllowed = ({ secrets }: Position): number => Math.max(5, Math.ceil(secrets.length / 2));

/** One member must not be able to lose a channel's game by revealing it. */
const mayReveal = ({ options, audience }: Position, { reveals }: Progress): boolean =>
  !options.isGraded && (!audience.isCrowd || reveals < REVEALS_TO_WIN);

const isRight = ({ isFilled, wasHelped }: Slot): boolean => isFilled && !wasHelped;

function judgeReveal(position: Position, progress: Progress, slot: Slot, index: number): Verdict<CrosswordRefusal> {
  if (!mayReveal(position, progress))
    return { refusal: { code: position.options.isGraded ? 'noReveals' : 'noMoreReveals' } };
  const square = slot.squares[index];
  if (!square || square.shown) return { refusal: { code: 'alreadyShown' } };
  return { guess: `${revealGuess(slot.name)}${index + 1}` };
}

/** An answer that could not be right, by what the board shows, is a slip of the finger and costs nothing. */
function judge(position: Position, { text, spelling }: Attempt): Verdict<CrosswordRefusal> {
  const progress = progressOf(position);
  const { slots, wrong } = progress;
  const reveal = revealAskedIn(spell(text), slots);
  if (reveal) return judgeReveal(position, progress, reveal.slot, reveal.index);

  const letters = lettersOf(spell(text));
  if (!isLetters(letters)) return { refusal: { code: 'notLetters' } };
  const answered = slots.find(({ word }) => lettersOf(word) === letters);
  if (answered)
    return answered.isFilled ? { refusal: { code: 'alreadyFound', word: answered.word } } : { guess: answered.word };

  const earlier = wrong.find((move) => guesses(move, letters));
  if (earlier) return { refusal: { code: 'repeated', word: earlier.guess } };
  const ofItsLength = slots
    .filter(({ isFilled }) => !isFilled)
    .map(({ squares }) => squares.filter(({ shown }) => shown !== 'given'))
    .filter(({ length }) => length === letters.length);
  if (ofItsLength.length === 0) return { refusal: { code: 'wrongLength', letters: letters.length } };
  if (!ofItsLength.some((squares) => squares.every(({ shown, letter }, index) => !shown || letter === letters[index])))
    return { refusal: { code: 'doesNotFit' } };
  return wrong.length < MOST_WRONG_KEPT ? { guess: spelling ?? letters } : { refusal: { code: 'notInGrid' } };
}

function outcome(position: Position): 'won' | 'lost' | undefined {
  const { slots, wrong, reveals } = progressOf(position);
  if (slots.every(({ isFilled }) => isFilled)) return reveals <= REVEALS_TO_WIN ? 'won' : 'lost';
  return position.options.isGraded && wrong.length >= wrongAllowed(position) ? 'lost' : undefined;
}

/** Each word earns its share, even of a grid left unfinished. A channel scores only by winning. */
function points(position: Position): number {
  const { slots, wrong, reveals } = progressOf(position);
  const right = slots.filter(isRight).length;
  if (right === 0 || (position.audience.isCrowd && outcome(position) !== 'won')) return 0;
  const earned = Math.round((WIN_POINTS * right) / slots.length);
  return Math.max(Math.min(earned, MISTAKE_COST), earned - MISTAKE_COST * (wrong.length + reveals));
}

function gridOf(slots: readonly Slot[], isRevealed: boolean): CrosswordBoard['grid'] {
  const squares = slots.flatMap((slot) => slot.squares);
  const columns = 1 + Math.max(...squares.map(({ column }) => column));
  const grid = Array.from({ length: 1 + Math.max(...squares.map(({ row }) => row)) }, () =>
    Array<GridSquare | null>(columns).fill(null),
  );
  const markOf = ({ shown }: Square): Mark => (shown === 'revealed' ? 'present' : shown ? 'correct' : 'absent');
  for (const square of squares) {
    const number = slots.find((slot) => slot.squares[0] === square)?.number;
    const drawn = square.shown || isRevealed ? { letter: square.letter, mark: markOf(square), number } : { number };
    grid[square.row]?.splice(square.column, 1, drawn);
  }
  return grid;
}

function shapeOf(word: string): string | undefined {
  const { length } = word.split(' ');
  if (length > 1) return `${length} palavras`;
  return word.includes('-') ? 'com hífen' : undefined;
}

/** `unfound` names the answers that its clue must not give away. */
function boardWord(slot: Slot, isRevealed: boolean, unfound: ReadonlyMap<string, string>): BoardWord {
  const { name, number, isAcross, word, clue, squares, isFilled, wasHelped, finder } = slot;
  return {
    ...{ name, number, isAcross, isFilled, finder },
    squares: squares.map(({ row, column }) => [row, column]),
    text: withReferences(clue ?? '', unfound),
    shape: shapeOf(word),
    word: isFilled || isRevealed ? word : undefined,
    mark: isFilled ? (wasHelped ? 'present' : 'correct') : 'absent',
  };
}

function board(position: Position, isRevealed: boolean): CrosswordBoard {
  const progress = progressOf(position);
  const { slots, wrong, reveals } = progress;
  const unfound = new Map(
    slots.flatMap((slot) => (slot.isFilled || isRevealed ? [] : [[slot.word, nameInGrid(slot)]])),
  );
  return {
    grid: gridOf(slots, isRevealed),
    words: slots.map((slot) => boardWord(slot, isRevealed, unfound)),
    wrong: wrong.map(({ guess }) => guess),
    reveals,
    mayReveal: mayReveal(position, progress),
    wrongLeft: position.options.isGraded ? wrongAllowed(position) - wrong.length : undefined,
    last: position.moves.at(-1),
  };
}

export const crosswordRules: Rules<object, CrosswordBoard, CrosswordRefusal> = {
  opensWithHints: true,
  suits: ({ word, clue }: Secret) => clue !== null && lettersOf(word).length > 1,
  deal: dealGrid,
  wholeList: { mostWords: MOST_WORDS, deal: gridOfList },
  judge,
  outcome,
  tally(position) {
    const { slots, wrong, reveals } = progressOf(position);
    const misses = wrong.length + reveals;
    return { tries: slots.filter(({ isFilled }) => isFilled).length + misses, misses };
  },
  points,
  missed: (position) => wordsOf(progressOf(position).slots.filter((slot) => !isRight(slot))),
  board,
  winners: (position) =>
    playersOf(
      progressOf(position).slots.map((slot) => ({ guess: slot.word, by: isRight(slot) ? slot.finder : undefined })),
    ),
};
