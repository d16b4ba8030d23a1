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
  type Position,
  type Verdict,
} from '../rules.js';
import { maskOf } from '../view.js';

export const TRIES = 6;
export const RACE_SECONDS = 60;
const SHORTEST_HINT_GAP_SECONDS = 5;
const MISSES_BEFORE_HARD_CLUE = 2;

export interface DestaqueBoard {
  readonly mask: Mask;
  readonly category: string | null;
  readonly clue: string | null;
  /** How many more misses, or letters in a race, until the clue is shown. */
  readonly clueWait: number;
  readonly race: boolean;
  readonly misses: readonly Move[];
  readonly solved: boolean;
}

export type DestaqueRefusal =
  | { readonly code: 'notLetters' | 'repeated' | 'noTriesLeft' }
  | { readonly code: 'wrongLength'; readonly expected: number; readonly got: number }
  | { readonly code: 'missingLetter' | 'extraLetter'; readonly letter: string; readonly place: number };

const distinctLetters = (word: string): string[] => [...new Set(lettersOf(word))];
const winningMove = (position: Position): Move | undefined =>
  position.moves.find((move) => guesses(move, position.secrets[0].word));
const missesAmong = (position: Position, moves: readonly Move[]): Move[] =>
  moves.filter((move) => !guesses(move, position.secrets[0].word));

/** Reads the seed as one pick after another among the letters left. Stored games depend on this order. */
function shownLetters(position: Position): string[] {
  const hidden = distinctLetters(position.secrets[0].word);
  const earned = 1 + (position.audience.isCrowd ? position.hints : missesAmong(position, position.moves).length);
  const shown: string[] = [];
  for (let picks = position.seed; shown.length < earned && hidden.length > 1;) {
    const choices = hidden.length;
    shown.push(...hidden.splice(picks % choices, 1));
    picks = Math.floor(picks / choices);
  }
  return shown;
}

/** A letter shows wherever it occurs, so it must be in those places and in no other. */
function contradiction(position: Position, folded: string): DestaqueRefusal | undefined {
  const shown = shownLetters(position);
  for (const [place, actual] of Array.from(lettersOf(position.secrets[0].word)).entries()) {
    const typed = folded.charAt(place);
    if (typed === actual) continue;
    if (shown.includes(actual)) return { code: 'missingLetter', letter: actual, place: place + 1 };
    if (shown.includes(typed)) return { code: 'extraLetter', letter: typed, place: place + 1 };
  }
  return undefined;
}

function hintTimes({ audience, secrets, options: { seconds } }: Position): number[] {
  if (!audience.isCrowd || seconds === undefined) return [];
  // One letter is shown from the start and one is never shown.
  const spare = distinctLetters(secrets[0].word).length - 2;
  const hints = Math.min(spare, Math.floor(seconds / SHORTEST_HINT_GAP_SECONDS) - 1);
  return Array.from({ length: hints }, (_, index) => ((index + 1) * seconds) / (hints + 1));
}

/** With its clue, even a hard word falls at the first try. */
function clueWait(position: Position): number {
  const { audience, options, secrets, hints, moves } = position;
  if (options.level !== 'dificil' || secrets[0].clue === null) return 0;
  const wait = audience.isCrowd
    ? Math.ceil(hintTimes(position).length / 2) - hints
    : MISSES_BEFORE_HARD_CLUE - moves.length;
  return Math.max(wait, 0);
}

function judge(position: Position, { text, by, spelling }: Attempt): Verdict<DestaqueRefusal> {
  const { word } = position.secrets[0];
  const folded = lettersTried(text, word);
  const expected = lettersOf(word).length;
  const ownMoves = movesOf(position, by);
  if (ownMoves.length >= TRIES) return { refusal: { code: 'noTriesLeft' } };
  if (!folded) return { refusal: { code: 'notLetters' } };
  if (folded.length !== expected) return { refusal: { code: 'wrongLength', expected, got: folded.length } };
  if (ownMoves.some((move) => guesses(move, folded))) return { refusal: { code: 'repeated' } };

  const refusal = contradiction(position, folded);
  return refusal ? { refusal } : { guess: keptGuess(text, word, spelling) };
}

export const destaqueRules = guessingGame<object, DestaqueBoard, DestaqueRefusal>({
  suits: ({ word }) => distinctLetters(word).length > 1,
  opensWithHints: true,
  judge,
  tally(position) {
    const winner = winningMove(position)?.by;
    const moves = winner ? movesOf(position, winner) : position.moves;
    return { tries: moves.length, misses: missesAmong(position, moves).length };
  },
  outcome(position) {
    if (winningMove(position)) return 'won';
    return !position.audience.isCrowd && position.moves.length >= TRIES ? 'lost' : undefined;
  },
  board(position) {
    const { word, category, clue } = position.secrets[0];
    const solved = winningMove(position) !== undefined;
    const shown = shownLetters(position);
    const wait = clueWait(position);
    return {
      mask: maskOf(word, (letter) => solved || shown.includes(letter)),
      category,
      clue: wait > 0 ? null : clue,
      clueWait: wait,
      race: position.audience.isCrowd,
      misses: missesAmong(position, position.moves),
      solved,
    };
  },
  hintTimes,
});
