import type { Options } from '../handler/options.js';
import type { Visual } from '../screen/blocks.js';
import type { Mosaic } from '../screen/home.js';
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

/** One form of a game, such as the Dueto. Its results are filed under its name, so that name never changes. */
export interface Variant {
  readonly name: string;
  readonly label: string;
  /** What it is, in a few words, if not what the game's description says. */
  readonly pitch?: string;
  /** Its picture on the page. */
  readonly mosaic?: Mosaic;
  /** How many words a game of it has. A round of a match has one. */
  readonly words: number;
  /** What each must be, if that is more than its game asks. */
  readonly wordRule?: string;
  /** How long a round of a match lasts, unless `tempo` says otherwise. Absent if a match cannot have it. */
  readonly roundSeconds?: number;
  /** The best and the worst that a win can measure. The worst may be `Infinity`. */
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
interface Conditions {
  readonly variant: Variant;
  readonly audience: { readonly isCrowd: boolean };
  readonly format: { readonly isFree?: boolean };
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
  /** What a word must be, if not every entry suits it. */
  readonly wordRule?: string;
  /** In a channel, a wrong guess is nobody else's business. */
  readonly privateMisses?: boolean;
  /** Each guess answers one question, so a guess sent twice must not answer the next one. */
  readonly asksInTurn?: boolean;
  defaults?(conditions: Conditions, preferences: Preferences): Own;
  /** Why these options cannot go together, if so. */
  objection?(conditions: Conditions, options: Own): Text | undefined;
  /** The options that `Jogar outra` keeps, if not all. */
  keptOptions?(options: Own & SharedOptions): Own;
  /** A word that the options name instead of having one drawn, and why it then scores nothing. */
  chosenWord?(options: Own): { readonly word: string; readonly why: string } | undefined;
  /** Looks back on one board of a finished game. */
  analyse?(game: Position<Own>, board: number): Promise<Message | undefined>;
}

/** A game, in one of its variants. */
export interface GameVariant {
  readonly kind: GameKind;
  readonly variant: Variant;
}

export const variantsOf = (kinds: readonly GameKind[]): GameVariant[] =>
  kinds.flatMap((kind) => kind.variants.map((variant) => ({ kind, variant })));

/** Finds a game by the names that the store keeps. */
export function gameNamed(kinds: readonly GameKind[], names: Record<keyof GameVariant, string>): GameVariant {
  const kind = kinds.find(({ name }) => name === names.kind);
  if (!kind) throw new Error('No such game');
  return { kind, variant: kind.variants.find(({ name }) => name === names.variant) ?? kind.variants[0] };
}
