import { isLetters, lettersOf, spell } from '../base/letters.js';
import type { Entry, Level } from '../words/entry.js';

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** Takes the place of a player who has had their data deleted. */
export const NOBODY: Player = { id: '', name: '—' };

/** A word of a game, copied from the dictionary so that editing that breaks no game. */
export interface Secret {
  readonly word: string;
  readonly category: string | null;
  readonly clue: string | null;
  /** Whatever else its game dealt with it. Only that game reads it. */
  readonly extra?: unknown;
}

/** What one game is played on. */
export type Puzzle = readonly [Secret, ...Secret[]];

export const toSecret = ({ word, category, clue }: Secret): Secret => ({ word, category, clue });

export const wordsOf = (secrets: readonly Pick<Secret, 'word'>[]): string[] => secrets.map(({ word }) => word);

/** Where a game gets its words from. It holds all of a deal's randomness. */
export interface WordSource {
  /** For whatever else a game decides by chance. */
  readonly seed: number;
  /** Entries that suit the game, and never the same one twice. Fewer than `count` once they run out. */
  draw(count: number): readonly Entry[];
  /** The other entries of the list or category that an entry is from, in random order. */
  peersOf(entry: Entry): readonly Entry[];
}

export interface Move {
  readonly guess: string;
  /** Kept only in a channel game, where anyone can move. */
  readonly by?: Player;
  /** The right letters with the wrong accents, where accents count. It is a miss. */
  readonly misspelt?: boolean;
}

/** The options that any game can have, which are applied outside its rules. */
export interface SharedOptions {
  readonly category?: string;
  readonly level?: Level;
  readonly seconds?: number;
  /** Written by the author of a challenge. */
  readonly hint?: string;
  /** A whole-word guess needs the right accents. */
  readonly accents?: boolean;
  /** The word may not be Portuguese, so any letters make a guess. */
  readonly anyLetters?: boolean;
  /** It counts for a grade, so a game may give less help. */
  readonly isGraded?: boolean;
}

/** All that the rules see of a game. Colours, lives and points are derived from it. */
export interface Position<Own = object> {
  readonly id: string;
  readonly variant: { readonly name: string };
  readonly audience: { readonly isCrowd: boolean };
  readonly secrets: Puzzle;
  readonly options: Own & SharedOptions;
  /** All of the game's randomness, drawn at its start. */
  readonly seed: number;
  readonly moves: readonly Move[];
  /** How many hints the clock has given. */
  readonly hints: number;
}

export interface Attempt {
  readonly text: string;
  readonly by: Player;
  /** How the text is properly spelt, if it is a known word. */
  readonly spelling?: string;
}

export type Verdict<Refusal> = Move | { readonly refusal: Refusal };

export interface Tally {
  readonly tries: number;
  readonly misses: number;
}

/** One game's rules. `Own` is its options. `Board` is what may be shown, and never holds an unguessed secret. */
export interface Rules<Own = object, Board = unknown, Refusal = unknown> {
  /** Whether the first board gives enough away that skipping a hard word would pay. */
  readonly opensWithHints?: boolean;
  /** Whether it never shows a clue or a category of its own accord, so that only everyday words are fair to draw. */
  readonly givesNoClue?: boolean;
  suits(entry: Secret, options: Own): boolean;
  /** Makes a puzzle of about `size` words. Empty if the source does not have enough. */
  deal(source: WordSource, size: number, variant: string): readonly Secret[];
  /** Set if a challenge of it is one puzzle, and not a round for each word. It takes as many of the entries as it can. */
  readonly wholeList?: { readonly mostWords: number; deal(entries: readonly Entry[], seed: number): readonly Secret[] };
  judge(position: Position<Own>, attempt: Attempt): Verdict<Refusal>;
  outcome(position: Position<Own>): 'won' | 'lost' | undefined;
  tally(position: Position<Own>): Tally;
  /** What a game is worth if it ends now. */
  points(position: Position<Own>): number;
  /** The words that a game that is over asked for, and its player did not get. */
  missed(position: Position<Own>): string[];
  /** `isRevealed` once the game is over and its words may be shown. */
  board(position: Position<Own>, isRevealed: boolean): Board;
  /** Who shares in a crowd's win, if not only whoever made the last move. */
  winners?(position: Position<Own>): readonly Player[];
  /** When the clock gives each hint, in seconds from the start. */
  hintTimes?(position: Position<Own>): readonly number[];
}

export const WIN_POINTS = 60;
export const MISS_COST = 10;

export function winPoints(misses: number): number {
  return WIN_POINTS - MISS_COST * misses;
}

export function guesses(move: Move, word: string): boolean {
  return !move.misspelt && lettersOf(move.guess) === lettersOf(word);
}

const accentedLetters = (text: string): string => spell(text).replace(/\P{L}/gu, '');

/** The move as it is played: where accents count, a right word typed with wrong ones is kept as typed, and misses. */
function checkAccents({ options, secrets }: Position, move: Move, typed: string): Move {
  const secret = options.accents && move.guess.length > 1 && secrets.find(({ word }) => guesses(move, word));
  if (!secret || accentedLetters(typed) === accentedLetters(secret.word)) return move;
  return { guess: spell(typed).length <= secret.word.length ? spell(typed) : accentedLetters(typed), misspelt: true };
}

/** Completes the rules of a game in which every word must be guessed: a win is worth less with each miss. */
export function guessingGame<Own extends object, Board, Refusal>(
  rules: Omit<Rules<Own, Board, Refusal>, 'deal' | 'points' | 'missed'>,
): Rules<Own, Board, Refusal> {
  const isWon = (position: Position<Own>): boolean => rules.outcome(position) === 'won';
  return {
    ...rules,
    deal(source, size) {
      const entries = source.draw(size);
      return entries.length === size ? entries.map(toSecret) : [];
    },
    judge(position, attempt) {
      const verdict = rules.judge(position, attempt);
      return 'refusal' in verdict ? verdict : checkAccents(position, verdict, attempt.text);
    },
    points: (position) => (isWon(position) ? winPoints(rules.tally(position).misses) : 0),
    missed: (position) =>
      wordsOf(position.secrets).filter(
        (word) => !isWon(position) && !position.moves.some((move) => guesses(move, word)),
      ),
  };
}

const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** The letters of a guess at `word`, which may leave out its digits. Undefined if it has other digits, or symbols. */
export function lettersTried(text: string, word: string): string | undefined {
  const guess = spell(text);
  const letters = lettersOf(guess);
  return isLetters(letters) && ['', digitsOf(word)].includes(digitsOf(guess)) ? letters : undefined;
}

/** How a whole-word guess is stored. Spaces and hyphens are free to type, so only a sensible number of them is kept. */
export function keptGuess(text: string, word: string, spelling?: string): string {
  if (lettersOf(spell(text)) === lettersOf(word)) return word;
  return spelling ?? (spell(text).length <= word.length ? spell(text) : lettersOf(spell(text)));
}

/** The moves that count against one player: all of them, unless a crowd plays. */
export function movesOf({ audience, moves }: Position, player: Player): readonly Move[] {
  return audience.isCrowd ? moves.filter((move) => move.by?.id === player.id) : moves;
}

export function playersOf(moves: readonly Move[]): Player[] {
  return [...new Map(moves.flatMap(({ by }) => (by ? [[by.id, by]] : []))).values()];
}
