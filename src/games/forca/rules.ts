import { lettersOf } from '../../base/letters.js';
import type { Mask } from '../../screen/blocks.js';
import {
  type Attempt,
  guesses,
  guessingGame,
  keptGuess,
  lettersTried,
  type Move,
  movesOf,
  playersOf,
  type Position,
  type Verdict,
} from '../rules.js';
import { maskOf } from '../view.js';

export const LIVES = 6;
/** So that one member cannot lose the channel's game alone. */
export const LIVES_PER_MEMBER = 3;

interface Play extends Move {
  readonly hit: boolean;
}

export interface ForcaBoard {
  readonly mask: Mask;
  readonly category: string | null;
  readonly plays: readonly Play[];
  readonly errors: number;
}

export interface ForcaRefusal {
  readonly code: 'notLetters' | 'wrongLength' | 'repeatedLetter' | 'takenLetter' | 'repeatedWord' | 'livesSpent';
}

function isHit(position: Position, move: Move): boolean {
  const { word } = position.secrets[0];
  return move.guess.length === 1 ? lettersOf(word).includes(move.guess) : guesses(move, word);
}

const countErrors = (position: Position, moves: readonly Move[]): number =>
  moves.filter((move) => !isHit(position, move)).length;

function mask({ secrets: [{ word }], moves }: Position): Mask {
  const guessedWhole = moves.some((move) => guesses(move, word));
  return maskOf(word, (letter) => guessedWhole || moves.some(({ guess }) => guess === letter));
}

export function wrongGuesses({ plays }: ForcaBoard): string[] {
  return plays.filter(({ hit }) => !hit).map(({ guess }) => guess);
}

function judge(position: Position, { text, by }: Attempt): Verdict<ForcaRefusal> {
  const { word } = position.secrets[0];
  const folded = lettersTried(text, word);
  if (!folded) return { refusal: { code: 'notLetters' } };
  const isLetter = folded.length === 1;
  if (!isLetter && folded.length !== lettersOf(word).length) return { refusal: { code: 'wrongLength' } };
  const earlier = position.moves.find((move) => guesses(move, folded));
  if (earlier && !isLetter) return { refusal: { code: 'repeatedWord' } };
  if (earlier) return { refusal: { code: earlier.by && earlier.by.id !== by.id ? 'takenLetter' : 'repeatedLetter' } };
  if (position.audience.isCrowd && countErrors(position, movesOf(position, by)) >= LIVES_PER_MEMBER) {
    return { refusal: { code: 'livesSpent' } };
  }
  return { guess: isLetter ? folded : keptGuess(text, word) };
}

export const forcaRules = guessingGame<object, ForcaBoard, ForcaRefusal>({
  suits: () => true,
  judge,
  tally: (position) => ({ tries: position.moves.length, misses: countErrors(position, position.moves) }),
  outcome(position) {
    if (!mask(position).includes(null)) return 'won';
    return countErrors(position, position.moves) >= LIVES ? 'lost' : undefined;
  },
  board: (position) => ({
    mask: mask(position),
    category: position.secrets[0].category,
    plays: position.moves.map((move) => ({ hit: isHit(position, move), ...move })),
    errors: countErrors(position, position.moves),
  }),
  winners: (position) => playersOf(position.moves.filter((move) => isHit(position, move))),
});
