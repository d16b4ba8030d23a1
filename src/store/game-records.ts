import type { Player, Position } from '../games/rules.js';
import type { Visual } from '../screen/blocks.js';
import type { Game as Row } from './generated/client.js';

/** A round is `suspended` while an editor has it voided, and `voided` when its player is out of it for good. */
export type Stop = 'gaveUp' | 'timedOut' | 'suspended' | 'voided';

type PlainColumn = 'id' | 'serverId' | 'ownerId' | 'slot' | 'attempt' | 'seed' | 'hints' | 'version' | 'score';

/** A game's row, whose columns prisma/schema.prisma explains. The store knows each `Part` of its setup only by name. */
export interface GameRecord<Part = { readonly name: string }>
  extends
    Readonly<Pick<Row, PlainColumn | 'startedAt' | 'deadline' | 'endedAt'>>,
    Partial<Readonly<Pick<Row, 'shared'>>>,
    Readonly<Record<'kind' | 'variant' | 'audience' | 'format', Part>>,
    Pick<Position, 'secrets' | 'options' | 'moves'> {
  readonly starter: Player;
  readonly series: unknown;
  readonly visual: Visual;
  readonly stop: Stop | null;
  /** The message that shows a timed or public board, so that it can be edited unprompted. */
  readonly message: { readonly ref: string; readonly at: Date } | null;
}

export type StoredGame = GameRecord<string>;

/** A game to save, with when the change was asked for and when the scheduler must next look at it. */
export interface GameChange {
  readonly game: GameRecord;
  readonly at: Date;
  readonly dueAt: Date | null;
}

/** The `series` of a game that is a round of a challenge or a match. */
export interface RoundSeries {
  readonly challengeId: string;
  readonly round: number;
  readonly rounds: number;
}

/** A row from Prisma, or from Postgres's `to_json`, which gives a timestamp as UTC text with no zone. */
export type GameRow = { [Column in keyof Row]: Date extends Row[Column] ? Row[Column] | string : Row[Column] };

const toDate = (value: Date | string): Date => (typeof value === 'string' ? new Date(`${value}Z`) : value);

export function toGame(row: GameRow): StoredGame {
  const { startedAt, deadline, endedAt, messageRef, messageAt } = row;
  return {
    message: messageRef === null || messageAt === null ? null : { ref: messageRef, at: toDate(messageAt) },
    // Its text and JSON columns hold only what this folder wrote there.
    ...(row as unknown as Omit<StoredGame, 'message'>),
    startedAt: toDate(startedAt),
    deadline: deadline === null ? null : toDate(deadline),
    endedAt: endedAt === null ? null : toDate(endedAt),
  };
}

export const roundOf = ({ series }: Pick<StoredGame, 'series'>): Partial<RoundSeries> => series ?? {};

export function playerIdsOf({ starter, moves }: GameRecord): string[] {
  return [...new Set([starter.id, ...moves.flatMap(({ by }) => (by ? [by.id] : []))])];
}
