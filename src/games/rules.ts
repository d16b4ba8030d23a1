import { isLetters, lettersOf, spell } from '../base/letters.js';
import type { Level } from '../words/entry.js';

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** Takes the place of a player who has had their data deleted. */
export const NOBODY: Player = { id: '', name: '—' };

export interface Secret {
  readonly word: string;
  readonly category: string | null;
  readonly clue: string | null;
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
}

/** All that the rules see of a game. Colours, lives and points are derived from it. */
export interface Position<Own = object> {
  readonly audience: { readonly isCrowd: boolean };
  readonly secrets: readonly [Secret, ...Secret[]];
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

export type Verdict<Refusal> = { readonly guess: string } | { readonly refusal: Refusal };

export interface Tally {
  readonly tries: number;
  readonly misses: number;
}

/** One game's rules. `Own` is its options. `Board` is what may be shown, and never holds an unguessed secret. */
export interface Rules<Own = object, Board = unknown, Refusal = unknown> {
  /** Whether the first board gives enough away that skipping a hard word would pay. */
  readonly opensWithHints?: boolean;
  suits(word: string, options: Own): boolean;
  judge(position: Position<Own>, attempt: Attempt): Verdict<Refusal>;
  outcome(position: Position<Own>): 'won' | 'lost' | undefined;
  tally(position: Position<Own>): Tally;
  board(position: Position<Own>): Board;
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
export function checkAccents({ options, secrets }: Position, move: Move, typed: string): Move {
  const secret = options.accents && move.guess.length > 1 && secrets.find(({ word }) => guesses(move, word));
  if (!secret || accentedLetters(typed) === accentedLetters(secret.word)) return move;
  return { guess: spell(typed).length <= secret.word.length ? spell(typed) : accentedLetters(typed), misspelt: true };
}

const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** The letters of a guess at `word`, which may leave out its digits. Undefined if it has other digits, or symbols. */
export function lettersTried(text: string, word: string): string | undefined {
  const guess = spell(text);
  const letters = lettersOf(guess);
  return isLetters(letters) && ['', digitsOf(word)].includes(digitsOf(guess)) ? letters : undefined;
}

/** The moves that count against one player: all of them, unless a crowd plays. */
export function movesOf({ audience, moves }: Position, player: Player): readonly Move[] {
  return audience.isCrowd ? moves.filter((move) => move.by?.id === player.id) : moves;
}

export function playersOf(moves: readonly Move[]): Player[] {
  return [...new Map(moves.flatMap(({ by }) => (by ? [[by.id, by]] : []))).values()];
}
