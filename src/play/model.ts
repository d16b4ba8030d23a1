// The nouns of play. They refer to each other, so they share a file.
import type { Context } from '../access/context.js';
import type { GameKind, GameVariant } from '../games/kind.js';
import type { Move, Player, Secret, SharedOptions, Tally } from '../games/rules.js';
import type { Block } from '../screen/blocks.js';
import type { Call } from '../screen/call.js';
import type { Message, Receipt, Reply } from '../screen/reply.js';
import type { Request } from '../screen/request.js';
import type { Text } from '../screen/text.js';
import type { GameRecord, Stop } from '../store/game-records.js';
import type { PlayerState } from '../store/open-games.js';
import type { PostKey } from '../store/posts.js';
import type { NewResult, StoredResult } from '../store/results.js';
import type { Db } from '../store/store.js';

export interface Services {
  readonly db: Db;
  readonly kinds: readonly GameKind[];
  readonly formats: Readonly<Record<string, Format> & { free: OpenFormat }>;
  /** The page's public address, if Discord's boards are to lead there. */
  readonly webUrl?: string;
}

/** A request, with the games and formats that there are. */
export interface AppContext extends Context, Services {}

/** That, with what one statement has loaded about the player: all that it takes to play and draw their games. */
export interface PlayerContext extends AppContext, Omit<PlayerState, 'games'> {
  /** The most recently touched first. */
  readonly games: readonly Game[];
}

/** What is played, by whom and in which format. Each part varies on its own. */
export interface Setup extends GameVariant {
  readonly audience: Audience;
  readonly format: Format;
}

/** A setup that a player can start by asking. */
export interface OpenSetup extends Setup {
  readonly format: OpenFormat;
}

/** One board, from its deal to its ending. `Series` is what its format stores with it, such as the day or the round. */
export interface Game<Series = unknown> extends Setup, Omit<GameRecord, keyof Setup> {
  readonly series: Series;
}

export type Outcome = 'won' | 'lost' | Stop;

export interface Ending extends Tally {
  readonly outcome: Outcome;
  /** Set if the game counts for nothing, and says why. */
  readonly whyVoid: string | undefined;
  /** Set if its points count for nothing, and says why. */
  readonly whyUnscored: string | undefined;
  readonly points: number;
  /** Who won a crowd's game. */
  readonly winners: readonly Player[];
}

/** A game as screens get it: its secrets are taken out until they may be shown. */
export interface ShownGame<Series = unknown> extends Omit<Game<Series>, 'secrets' | 'seed' | 'moves'> {
  readonly board: unknown;
  readonly ending: Ending | undefined;
  readonly revealed: readonly Secret[];
  /** Says when they will be shown, if it is over and they are not. */
  readonly withheld: Text | undefined;
}

/** What came of a move. */
export type Turn = { readonly game: Game; readonly saved: boolean } & Ruling;

export type Ruling =
  | { readonly ruling: 'played' | 'ignored' | 'over' | 'late' | 'paused' }
  | { readonly ruling: 'refused'; readonly refusal: unknown };

/** What to say of the request being answered. */
export interface Remark {
  readonly note?: Block;
  /** A refused guess, for the form to open with. */
  readonly draft?: string;
}

/** Who may move in a game, who sees it, and who wins it. */
export interface Audience {
  readonly name: string;
  /** Anyone in the channel moves, on a public board. */
  readonly isCrowd: boolean;
  /** A whole class watches its one board, on the projector. */
  readonly isProjected?: boolean;
  /** How long a game with no time limit lasts without a move. */
  readonly idleMs?: number;
  /** How long past its deadline a late guess leaves a game open, for others' guesses that were sent in time. */
  readonly graceMs: number;
  /** How it announces each way of ending, and asks before giving up. */
  readonly says: Readonly<Record<'won' | 'gaveUp' | 'idle', string> & { costOfGivingUp?: string }>;
  title(label: string): string;
  /** Whose game a request would be playing. */
  ownerOf(request: Request): string;
  checkCanStart?(context: Context): Promise<void>;
  /** The move as it is stored. */
  sign(move: Move, by: Player): Move;
  /** Those whom a win names. */
  winners(game: Game): readonly Player[];
  /** Whose statistics a finished game goes to. */
  credited(game: Game, winners: readonly Player[]): readonly Player[];
  /** The results that its ending tells of. */
  history(db: Db, game: ShownGame): Promise<StoredResult[]>;
  /** Whether the answer to this request becomes the message that is edited when the game changes. */
  takesOverMessage(request: Request, game: Game): boolean;
  /** What that message shows. */
  board(context: PlayerContext, game: Game): Promise<Message>;
  /** The answers to starting a game, to asking for one that is under way, and to a move. */
  started(context: PlayerContext, game: Game, remark: Remark, hasGuessed: boolean): Promise<Reply>;
  shown(context: PlayerContext, game: Game): Promise<Reply>;
  moved(context: PlayerContext, turn: Turn, remark: Remark): Promise<Reply>;
}

/** What a format gives a new game. */
export interface Deal<Series = unknown>
  extends
    Pick<Game<Series>, 'secrets' | 'series' | 'slot'>,
    Partial<Pick<Game, 'attempt' | 'deadline' | 'seed' | 'startedAt'>> {
  /** The pass through the pool in which its words are met. */
  readonly pass?: number;
  /** For its first board. */
  readonly note?: Block;
}

/** What a format adds to a screen. */
export type Extras = Partial<Pick<Message, 'blocks' | 'buttons'>>;

/** Which words a game gets, which slot it takes, its deadline, what it counts for and what comes next. */
export interface Format<Series = unknown> {
  readonly name: string;
  /** In a player's download of their data. */
  readonly label: string;
  /** Its games can be dropped and dealt again at will. */
  readonly isFree?: boolean;
  /** It is not free, but a game of it that ends makes room for another. */
  readonly freesSlot?: boolean;
  /** Its games are dealt unasked, to everyone at once. */
  readonly isLive?: boolean;
  /** Its games are in no statistic. */
  readonly leavesNoResult?: boolean;
  /** Follows “Desistir?”. */
  readonly costOfGivingUp: string;
  title(game: Pick<Game<Series>, keyof Setup | 'series'>): Text;
  /** What brings one of its boards up to date, if another board may have taken its place by then. */
  address?(series: Series): Call;
  /** Why a player cannot choose these options in it, if so. */
  objection?(options: SharedOptions, kind: GameKind): Text | undefined;
  /** The slots of which its boards need to know whether the player has taken them. */
  slotsToCheck?(context: AppContext): string[];
  /** The name that statistics know its result by, how it is ranked, and its day if that is not the one it ends on. */
  countsAs(
    game: Pick<Game<Series>, 'variant' | 'series'>,
  ): Pick<NewResult, 'game' | 'ranking'> & Partial<Pick<NewResult, 'day' | 'casual'>>;
  /** What a win at this moment earns beyond the game's own points. */
  bonus?(game: Game<Series>, at: Date): number;
  /** Its clock is stopped, and it takes no guess. */
  isPaused?(series: Series): boolean;
  whyVoid?(game: Game<Series>, outcome: Outcome): string | undefined;
  whyUnscored?(series: Series): string | undefined;
  /** If a game that was not won must not show its words yet, says when it will. */
  withholds?(context: AppContext, game: Game<Series>): Promise<Text | undefined>;
  /** Once a game's ending is saved. */
  onEnded?(context: AppContext, game: Game<Series>): Promise<void>;
  /** For a format whose clock stops while the program is down: gives the game back any time that it lost. */
  catchUp?(context: AppContext, game: Game<Series>): Promise<'running' | 'resumed' | 'stopped'>;
  /** The line that follows a game's points, if not its player's total of all time. */
  total?(context: AppContext, game: ShownGame<Series>): Promise<string>;
  /** For a board that is in play, for one that is over, and for a result that is shared. */
  during?(context: PlayerContext, game: ShownGame<Series>): Extras;
  after(context: PlayerContext, game: ShownGame<Series>, history: readonly StoredResult[]): Extras | Promise<Extras>;
  shared?(context: PlayerContext, game: ShownGame<Series>, history: readonly StoredResult[]): Extras;
  /** Posts a game that has just been marked as shared, if not as a message of its own. */
  share?(context: PlayerContext, game: Game<Series>): Promise<Reply>;
}

/** A format whose games a player starts alone, by asking. */
export interface OpenFormat<Series = unknown> extends Format<Series> {
  deal(context: PlayerContext, setup: Setup, options: SharedOptions): Promise<Deal<Series>>;
}

/** What a post was, for when the front end says how it went. */
export type Posted =
  | { readonly about: 'board'; readonly gameId: string; readonly version: number; readonly sentAt: number }
  | { readonly about: 'share'; readonly gameId: string }
  /** A challenge's first card, or any later change to the card at `ref`. */
  | { readonly about: 'challenge' | 'card'; readonly challengeId: string; readonly ref?: string }
  /** `isFirst` if nothing was sent for it before. */
  | (PostKey & { readonly about: 'post'; readonly isFirst?: boolean })
  /** A member's shared games of a day, and how many it showed. */
  | (PostKey & { readonly about: 'dayShare'; readonly gameId: string; readonly games: number })
  | { readonly about: 'reminder'; readonly userId: string };

export const receiptOf = (posted: Posted): Receipt => posted;
