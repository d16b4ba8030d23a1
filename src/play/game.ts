// What time does to a game. Deadlines are enforced on every move, and by the sweep when nobody moves.
import { later, SECOND_MS } from '../base/calendar.js';
import { certainTime, type Moment } from '../base/clock.js';
import type { GameKind, Variant } from '../games/kind.js';
import { type Player, playersOf, type Position, type Secret, type Tally, winPoints } from '../games/rules.js';
import { withoutSpoilers } from '../games/spoilers.js';
import type { Visual } from '../screen/blocks.js';
import type { Text } from '../screen/text.js';
import type { Stop } from '../store/game-records.js';
import type { Audience } from './audience.js';
import type { Format } from './format.js';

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

export function endingOf(game: Game): Ending | undefined {
  return game.stop ?? game.kind.rules.outcome(game);
}

/** A free game dropped before any guess neither counts nor shows its word, unless its board already gave hints away. */
export function isFreeToDrop({ format, moves, kind }: Game): boolean {
  return format.isFree && moves.length === 0 && !kind.rules.opensWithHints;
}

/** A guess sent in time may take this long to be handled. */
export const GRACE_MS = 3 * SECOND_MS;

export function isOverdue({ deadline }: Game, at: Date, graceMs = 0): boolean {
  return deadline !== null && at > later(deadline, graceMs);
}

/** The deadline after a move, or the start, at `at`. */
export function deadlineAfter(
  { options: { seconds }, audience: { idleMs }, startedAt, deadline }: Game,
  at: Date,
): Date | null {
  if (seconds !== undefined) return deadline ?? later(startedAt, seconds * SECOND_MS);
  return idleMs === undefined ? deadline : later(at, idleMs);
}

export function hintMoments(game: Game): Date[] {
  const times = game.kind.rules.hintTimes?.(game) ?? [];
  return times.map((seconds) => later(game.startedAt, Math.round(seconds * SECOND_MS)));
}

export function wakeAt(game: Game): Date | null {
  if (game.endedAt || !game.deadline) return null;
  return hintMoments(game)[game.hints] ?? later(game.deadline, GRACE_MS);
}

/** The time by which a game may be ended. A format that catches up has its own answer to a clock that jumps. */
export function timeFor({ format, startedAt }: Game, moment: Moment): Date {
  return format.catchUp ? moment.at : certainTime(moment, startedAt);
}

export interface Finale extends Tally {
  readonly ending: Ending;
  /** Dropped before it began, or annulled: it does not count, and shows no secret. */
  readonly isVoid: boolean;
  /** Empty while they must be kept. */
  readonly secrets: readonly Secret[];
  /** Where they will be shown, if they are kept. */
  readonly withheld: Text | undefined;
  /** Why a win scores nothing, if so. */
  readonly unscored: string | undefined;
  readonly points: number;
  /** Who won a crowd's game. */
  readonly winners: readonly Player[];
}

/** A game as screens get it. */
export interface Scene<Series = unknown> extends Omit<Game<Series>, 'secrets' | 'seed' | 'moves'> {
  readonly board: unknown;
  readonly finale?: Finale;
}

export function finaleOf(game: Game): Finale | undefined {
  const ending = endingOf(game);
  if (!ending) return undefined;
  const { kind, audience, format, options, moves } = game;
  const tally = kind.rules.tally(game);
  const isVoid =
    ending === 'voided' ||
    ending === 'suspended' ||
    (ending === 'gaveUp' ? isFreeToDrop(game) : format.isLive === true && moves.length === 0);
  const withheld = ending === 'won' ? undefined : format.withholds?.(game.series, ending);
  const unscored = kind.chosenWord?.(options)?.why ?? format.unscored?.(game);
  const won = ending === 'won';
  return {
    ...tally,
    ending,
    isVoid,
    secrets: isVoid || withheld !== undefined ? [] : game.secrets,
    withheld,
    unscored,
    points: won && unscored === undefined ? (game.score ?? winPoints(tally.misses)) : 0,
    winners: won && audience.isCrowd ? (kind.rules.winners?.(game) ?? playersOf(moves.slice(-1))) : [],
  };
}

/** The one place where a game's secrets are taken out, until it ends. */
export function sceneOf(game: Game): Scene {
  const finale = finaleOf(game);
  const safe = finale?.secrets.length ? game : withoutSpoilers(game);
  const { secrets, seed, moves, ...shown } = safe;
  return { board: game.kind.rules.board(safe), finale, ...shown };
}
