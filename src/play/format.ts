import type { Day } from '../base/calendar.js';
import type { SharedOptions } from '../games/rules.js';
import type { Block } from '../screen/blocks.js';
import type { Call } from '../screen/call.js';
import type { Button } from '../screen/reply.js';
import type { Text } from '../screen/text.js';
import type { Ranking, StoredResult } from '../store/results.js';
import type { Ending, Game, Scene, Setup } from './game.js';
import type { Seat, Table } from './load.js';

/** What a format gives a new game. */
export type Deal<Series> = Pick<Game<Series>, 'secrets' | 'series' | 'slot'> &
  Partial<Pick<Game, 'attempt' | 'deadline' | 'seed' | 'startedAt'>> & {
    /** The pass through the pool in which its words are met. */
    readonly pass?: number;
  };

/** Where a result goes. */
export interface Filing {
  /** The name that statistics and rankings know it by. */
  readonly game: string;
  /** If not the day on which it ends. */
  readonly day?: Day;
  readonly ranking: Ranking;
  /** Left out of reports. */
  readonly casual?: boolean;
}

/** What a format adds to a screen. */
export interface Extras {
  readonly blocks?: readonly Block[];
  readonly buttons?: readonly Button[];
}

/**
 * Which words a game gets, which slot it takes, its deadline, what it counts for and what comes next. `Series` is what
 * the format stores with each game, such as the day or the round.
 */
export interface Format<Series = unknown> {
  readonly name: string;
  /** In a player's download of their data. */
  readonly label: string;
  /** Its games can be dropped and dealt again at will. */
  readonly isFree: boolean;
  /** Its games are dealt unasked, to everyone at once: an untouched one is in no statistics. */
  readonly isLive?: boolean;
  /** Finishes “Desistir?”. */
  readonly costOfGivingUp: string;
  title(scene: Setup & Pick<Scene<Series>, 'series'>): Text;
  /** What brings one of its boards up to date, if another board may have taken its place by then. */
  address?(series: Series): Call;
  /** Why a player cannot choose these options in it, if so. */
  objection?(options: SharedOptions): Text | undefined;
  filing(game: Setup & Pick<Game<Series>, 'series'>): Filing;
  /** What a win at this moment earns beyond its usual points. */
  bonus?(game: Game<Series>, at: Date): number;
  /** Once a game's ending is saved. */
  onEnded?(table: Table, game: Game<Series>): Promise<void>;
  /**
   * For a format whose clock stops while the program is down. It gives the game back any time that it lost, and says if
   * that clock is stopped still.
   */
  catchUp?(table: Table, game: Game<Series>): Promise<'running' | 'resumed' | 'stopped'>;
  /** If a game that ends this way must not show its word, says where that will be. */
  withholds?(series: Series, ending: Ending): Text | undefined;
  /** The line that follows a game's points, if not its player's total of all time. */
  total?(table: Table, scene: Scene<Series>): Promise<string>;
  /** Why a win scores nothing, if so. */
  unscored?(game: Game<Series>): string | undefined;
  /** For a board that is in play, for one that is over, and for a result that is shared. */
  during(table: Table, scene: Scene<Series>): Extras;
  after(table: Table, scene: Scene<Series>, history: readonly StoredResult[]): Extras | Promise<Extras>;
  shared?(table: Table, scene: Scene<Series>, history: readonly StoredResult[]): Extras;
}

/** A format whose games a player starts alone, by asking. */
export interface OpenFormat<Series = unknown> extends Format<Series> {
  deal(seat: Seat, setup: Setup, options: SharedOptions): Promise<Deal<Series>>;
}
