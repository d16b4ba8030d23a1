import type { GameKind, Variant } from '../games/kind.js';
import type { Player, Position } from '../games/rules.js';
import type { Visual } from '../screen/blocks.js';
import type { Audience } from './audience.js';
import type { Format } from './format.js';

/** A round is `suspended` while an editor has it voided, and `voided` when its player is out of it for good. */
export type Stop = 'gaveUp' | 'timedOut' | 'suspended' | 'voided';
export type Ending = 'won' | 'lost' | Stop;

/** What is played, by whom and in which format. Each part varies on its own. */
export interface Setup {
  readonly kind: GameKind;
  readonly variant: Variant;
  readonly audience: Audience;
  readonly format: Format;
}

/** One board, from its deal to its ending. */
export interface Game<Series = unknown> extends Setup, Omit<Position, 'audience'> {
  readonly id: string;
  readonly serverId: string;
  /** A player's id, or the channel's. */
  readonly ownerId: string;
  readonly starter: Player;
  /** Its format's own data. */
  readonly series: Series;
  /** What its owner can have only one of. A free game gives its slot back when it ends. */
  readonly slot: string | null;
  /** What its player gets one go at, even after deleting their data. */
  readonly attempt: string | null;
  /** The starter's, in which a public board is drawn. */
  readonly visual: Visual;
  readonly version: number;
  readonly startedAt: Date;
  readonly deadline: Date | null;
  readonly endedAt: Date | null;
  readonly stop: Stop | null;
  /** What it was worth when it ended, bonus included, whether or not that is scored. */
  readonly score: number | null;
  /** The message that shows a timed or public board, so that it can be edited unprompted. */
  readonly message: { readonly ref: string; readonly at: Date } | null;
}

/** A game as the store gives it, with its setup by name. */
export type StoredGame = Omit<Game, keyof Setup> & Readonly<Record<keyof Setup, string>>;

export function endingOf(game: Game): Ending | undefined {
  return game.stop ?? game.kind.rules.outcome(game);
}

/** A free game dropped before any guess neither counts nor shows its word, unless its board already gave hints away. */
export function isFreeToDrop({ format, moves, kind }: Game): boolean {
  return format.isFree && moves.length === 0 && !kind.rules.opensWithHints;
}
