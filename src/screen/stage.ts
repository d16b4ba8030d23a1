import type { Place } from './blocks.js';
import type { Call } from './call.js';

export const PODIUM_PLACES = 3;

export interface Timer {
  readonly endsAt: number;
  /** In all. */
  readonly lastsMs: number;
}

/** What a match's card says, for a front end that has a whole screen to say it with. */
export interface Stage extends Timer {
  readonly phase: 'lobby' | 'round' | 'break' | 'over';
  readonly round: number;
  readonly rounds: number;
  readonly game: string;
  readonly entrants: number;
  /** The best first, and not all of a large crowd. */
  readonly places: readonly Place[];
  /** How many have one of the first three places, ties included. */
  readonly onPodium: number;
  readonly players: number;
  readonly solved: number;
  /** Of the rounds that are over. */
  readonly words: readonly { readonly word: string; readonly clue: string | null }[];
  readonly hostId: string;
  /** An editor opened it, for the whole class. */
  readonly isLesson: boolean;
  /** The address of its players' own screens. */
  readonly seat: Call;
}
