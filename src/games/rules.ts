import type { Level } from '../dictionary/entry.js';
import { foldPhrase } from '../base/letters.js';

export type Mode = 'livre' | 'diaria' | 'dueto' | 'quarteto' | 'solo' | 'canal' | 'desafio';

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
}

/** What a player chose when starting. */
export interface Options {
  readonly hard?: boolean;
  readonly letters?: number;
  readonly category?: string;
  readonly level?: Level;
  readonly classic?: number;
  readonly seconds?: number;
  /** Written by the author of a challenge. */
  readonly hint?: string;
}

/** All that the rules see of a game. Colours, lives and points are derived from it. */
export interface Round {
  readonly mode: Mode;
  readonly secrets: readonly [Secret, ...Secret[]];
  readonly options: Options;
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

/** One game's rules. `Board` is what may be shown of a round, and never holds an unguessed secret. */
export interface Rules<Board = unknown, Refusal = unknown> {
  readonly suits: (word: string) => boolean;
  readonly judge: (round: Round, attempt: Attempt) => Verdict<Refusal>;
  readonly outcome: (round: Round) => 'won' | 'lost' | undefined;
  readonly tally: (round: Round) => Tally;
  readonly board: (round: Round) => Board;
  /** Whether the first board gives enough away that skipping a hard word would pay. */
  readonly opensWithHints?: boolean;
  /** Who shares in the win of a channel game. */
  readonly winners?: (round: Round) => readonly Player[];
  /** When the clock gives each hint, in seconds from the start. */
  readonly hintTimes?: (round: Round) => readonly number[];
}

export const WIN_POINTS = 60;
export const MISS_COST = 10;

export function winPoints(misses: number): number {
  return WIN_POINTS - MISS_COST * misses;
}

export function guesses(move: Move, word: string): boolean {
  return foldPhrase(move.guess) === foldPhrase(word);
}

/** The moves that count against one player: all of them, unless the game is the channel's. */
export function movesOf(round: Round, player: Player): readonly Move[] {
  return round.mode === 'canal' ? round.moves.filter((move) => move.by?.id === player.id) : round.moves;
}
