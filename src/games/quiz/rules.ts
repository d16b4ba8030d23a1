import { fold, foldPhrase, spell } from '../../base/letters.js';
import { LIMITS } from '../../words/entry.js';
import { type Attempt, type Position, type Rules, type Secret, type Verdict, WIN_POINTS, wordsOf } from '../rules.js';
import { dealQuestions } from './deal.js';

export const QUESTIONS = 10;
export const RIGHT_TO_WIN = 7;
/** The variant in which the word is written, not chosen. */
export const WRITTEN = 'quiz-escrever';

export type Question = { readonly clue: string } & (
  { readonly choices: readonly string[] } | { readonly firstLetter: string }
);

export interface Answer {
  readonly isRight: boolean;
  readonly wasWritten: boolean;
  /** Absent while a wrong answer's word is withheld. */
  readonly shown?: Pick<Secret, 'word' | 'clue'> & { readonly given: string };
}

export interface QuizBoard {
  readonly length: number;
  readonly answers: readonly Answer[];
  /** The one to answer now. */
  readonly question?: Question;
  /** Once the game is over, and its words may be shown. */
  readonly missed: readonly Pick<Secret, 'word' | 'clue'>[];
}

export type QuizRefusal = 'notAChoice' | 'noLetters';

/** FNV-1a, with a last mix so that every bit of it depends on the whole text. */
function hash(text: string): number {
  const sum = Array.from(text).reduce((bits, letter) => Math.imul(bits ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d);
}

/** It was dealt with no choices. A review has questions of both sorts. */
const isWritten = ({ extra }: Secret): boolean => extra === undefined;

/** In an order that differs from game to game, and does not depend on which is right. */
function choicesOf({ id }: Position, { extra = [] }: Secret): string[] {
  const stored = extra as readonly string[];
  const rank = (word: string): number => hash(`${word} ${stored.join()} ${id}`);
  return stored.toSorted((a, b) => rank(a) - rank(b));
}

/** By its number, or by its word. */
function choiceMeant(choices: readonly string[], text: string): string | undefined {
  if (/^\d$/.test(text)) return choices[Number(text) - 1];
  const alike = choices.filter((choice) => foldPhrase(choice) === foldPhrase(text));
  return alike.length === 1 ? alike[0] : alike.find((choice) => choice === spell(text));
}

function judge(position: Position, { text }: Attempt): Verdict<QuizRefusal> {
  const secret = position.secrets[position.moves.length] ?? position.secrets[0];
  if (!isWritten(secret)) {
    const guess = choiceMeant(choicesOf(position, secret), text);
    return guess === undefined ? { refusal: 'notAChoice' } : { guess };
  }
  // Phones end a line with a full stop by themselves.
  const written = secret.word.endsWith('.') ? spell(text) : spell(text).replace(/\.$/, '');
  if (!/\p{L}/u.test(written)) return { refusal: 'noLetters' };
  return { guess: written.slice(0, LIMITS.word + 1).toWellFormed() };
}

const rightAnswers = ({ secrets, moves }: Position): number =>
  moves.filter(({ guess }, index) => guess === secrets[index]?.word).length;

function outcome(position: Position): 'won' | 'lost' | undefined {
  const { secrets, moves } = position;
  if (moves.length < secrets.length) return undefined;
  return rightAnswers(position) * QUESTIONS >= secrets.length * RIGHT_TO_WIN ? 'won' : 'lost';
}

/** Those answered wrong, and the one that was left on the board. */
const missedOf = ({ secrets, moves }: Position): Secret[] =>
  secrets.slice(0, moves.length + 1).filter(({ word }, index) => moves[index]?.guess !== word);

function questionOf(position: Position, secret: Secret): Question {
  const clue = secret.clue ?? '';
  // The first letter comes without its accent, which is part of the exercise.
  if (isWritten(secret)) return { clue, firstLetter: fold(secret.word).charAt(0) };
  return { clue, choices: choicesOf(position, secret) };
}

function board(position: Position, isRevealed: boolean): QuizBoard {
  const { secrets, moves } = position;
  const answers = secrets.slice(0, moves.length).map((secret, index) => {
    const { word, clue } = secret;
    const given = moves[index]?.guess ?? '';
    // Only a last answer can be withheld, since a round of a test has just one.
    const isShown = given === word || isRevealed || index < secrets.length - 1;
    return {
      isRight: given === word,
      wasWritten: isWritten(secret),
      shown: isShown ? { word, clue, given } : undefined,
    };
  });
  const next = secrets[moves.length];
  return {
    length: secrets.length,
    answers,
    question: next && questionOf(position, next),
    missed: isRevealed ? missedOf(position).map(({ word, clue }) => ({ word, clue })) : [],
  };
}

export const quizRules: Rules<object, QuizBoard, QuizRefusal> = {
  opensWithHints: true,
  suits: ({ word, clue }) => clue !== null && (clue.length > word.length + 1 || foldPhrase(clue) !== foldPhrase(word)),
  deal: (source, size, variant) => dealQuestions(source, size, variant !== WRITTEN),
  judge,
  outcome,
  tally(position) {
    // A run that was given up is measured against all its questions.
    const tries = position.moves.length > 0 ? position.secrets.length : 0;
    return { tries, misses: tries - rightAnswers(position) };
  },
  points: (position) =>
    outcome(position) === 'won' ? Math.round((WIN_POINTS * rightAnswers(position)) / position.secrets.length) : 0,
  missed: (position) => wordsOf(missedOf(position)),
  board,
};
