import type { Options } from '../handler/options.js';
import type { Visual } from '../screen/blocks.js';
import type { Message } from '../screen/reply.js';
import type { Text } from '../screen/text.js';
import type { Position, Rules, SharedOptions } from './rules.js';
import type { GameView } from './view.js';

export interface Preferences {
  readonly visual: Visual;
  readonly hard: boolean;
  readonly strict: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = { visual: 'cores', hard: false, strict: false };

/** One size of a game. Its results are filed under its name, so that name never changes. */
export interface Variant {
  readonly name: string;
  readonly label: string;
  /** What it is, in a few words, if not what the game's description says. */
  readonly pitch?: string;
  /** How many secrets it has. */
  readonly words: number;
  /** The best and the worst that a win can measure. */
  readonly wins: readonly [number, number];
  /** Set if it has a daily game, whose results are filed under this other name. */
  readonly daily?: { readonly name: string; readonly label: string };
}

/** What a value of `modo` stands for: unless it says otherwise, the first variant, for one player, in free play. */
export interface Mode {
  /** As people spell it, where that has accents. */
  readonly label?: string;
  readonly variant?: Variant;
  readonly audience?: 'channel';
  readonly format?: 'daily';
}

/** What a game needs to know of the way in which it is about to be played. */
export interface Terms {
  readonly variant: Variant;
  readonly audience: { readonly isCrowd: boolean };
  readonly format: { readonly isFree: boolean };
}

/** All that is particular to one game. Everything outside its folder serves them all. */
export interface GameKind<Own = object, Board = unknown, Refusal = unknown> {
  /** Its command. */
  readonly name: string;
  readonly description: string;
  readonly rules: Rules<Own, Board, Refusal>;
  readonly view: GameView<Own, Board, Refusal>;
  readonly variants: readonly [Variant, ...Variant[]];
  readonly modes: Readonly<Record<string, Mode>>;
  /** Beyond `chute` and `modo`. Their values are stored with the game, under these keys. */
  readonly options: Options<Own>;
  /** How long a round of it lasts in a match, unless `tempo` says otherwise. */
  readonly matchSeconds: number;
  /** What a word must be, if not every entry suits it. */
  readonly wordRule?: string;
  /** In a channel, a wrong guess is nobody else's business. */
  readonly privateMisses?: boolean;
  defaults?(terms: Terms, preferences: Preferences): Own;
  /** Why these options cannot go together, if so. */
  objection?(terms: Terms, options: Own): Text | undefined;
  /** The options that `Jogar outra` keeps, if not all. */
  keptOptions?(options: Own & SharedOptions): Own;
  /** A word that the options name instead of having one drawn, and why it then scores nothing. */
  chosenWord?(options: Own): { readonly word: string; readonly why: string } | undefined;
  /** Looks back on one board of a finished game. */
  analyse?(game: Position<Own> & { readonly id: string }, board: number): Promise<Message | undefined>;
}

export function kindNamed(kinds: readonly GameKind[], name: string): GameKind {
  const kind = kinds.find((candidate) => candidate.name === name);
  if (!kind) throw new Error('No such game');
  return kind;
}

export function variantNamed({ variants }: GameKind, name: string): Variant {
  return variants.find((variant) => variant.name === name) ?? variants[0];
}
